//! What belongs to the window as a whole.

use crate::app::session::mode::Mode;
use crate::document::Theme;
use crate::platform::tasks::Progress;
use crate::timeline::Direction;

pub enum ShellAction {
    Show(Mode),
    UndoOrRedo(Direction),
    /// Ask the system for the clipboard's contents.
    RequestPaste,
    Theme(Theme),
    ShowShortcuts,
    ShowLegend,
    Cancel(Progress),
    Dismiss,
    Quit,
}
