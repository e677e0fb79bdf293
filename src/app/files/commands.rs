//! The commands that open and save documents.

use egui::Key;

use crate::app::files::action::FileAction;
use crate::app::input::command::{CTRL, CTRL_SHIFT, Command, Scope};

pub const NEW: Command =
    Command::new(Scope::Anywhere, "New empty grid", || FileAction::New.into()).key(CTRL, Key::N).in_browser(Key::N);
pub const OPEN: Command = Command::new(Scope::Anywhere, "Open…", || FileAction::Open.into()).key(CTRL, Key::O);
pub const UNSAVED_WORK: Command =
    Command::new(Scope::Anywhere, "Unsaved work…", || FileAction::ShowUnsavedWork.into()).key(CTRL_SHIFT, Key::O);
pub const SAVE: Command = Command::new(Scope::Anywhere, "Save", || FileAction::Save.into()).key(CTRL, Key::S);
pub const SAVE_AS: Command =
    Command::new(Scope::Anywhere, "Save as…", || FileAction::SaveAs.into()).key(CTRL_SHIFT, Key::S);

pub const WITH_KEYS: &[Command] = &[NEW, OPEN, UNSAVED_WORK, SAVE, SAVE_AS];
