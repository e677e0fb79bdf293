//! The way into a presentation.

use egui::Key;

use crate::app::input::command::{Command, PLAIN, Scope};
use crate::app::present::action::PresentAction;
use crate::app::session::workspace::Workspace;

pub const PRESENT: Command = Command::new(Scope::Anywhere, "Present", || PresentAction::Toggle.into())
    .key(PLAIN, Key::F5)
    .in_browser(Key::F)
    .only_if(Workspace::may_change_givens);

pub const WITH_KEYS: &[Command] = &[PRESENT];
