//! The user's choices that hold for every document in the window.

use crate::app::compare::settings::CompareSettings;
use crate::app::edit::setter_aids::SetterOptions;
use crate::app::play::tools::Tools;
use crate::app::watch::options::ViewOptions;
use crate::document::Preferences;
use crate::platform::tasks::Wake;

pub struct UserSettings {
    /// For the tasks that these choices start.
    pub wake: Wake,
    pub preferences: Preferences,
    pub view_options: ViewOptions,
    pub compare_settings: CompareSettings,
    pub tools: Tools,
    pub setter: SetterOptions,
    /// A test that predicts whole documents turns it off.
    pub times_games: bool,
    /// In a browser, that of the page.
    pub own_address: Option<String>,
}
