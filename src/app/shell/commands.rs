//! The commands of the window as a whole.

use egui::Key;

use crate::app::input::command::{ALT_SHIFT, CTRL, CTRL_SHIFT, Command, PLAIN, Scope};
use crate::app::session::mode::Mode;
use crate::app::shell::action::ShellAction;
use crate::document::Theme;
use crate::timeline::Direction::{Backward, Forward};

pub const QUIT: Command = Command::new(Scope::Anywhere, "Quit", || ShellAction::Quit.into()).key(CTRL, Key::Q);
pub const UNDO: Command = Command::new(Scope::Anywhere, "Undo", || ShellAction::UndoOrRedo(Backward).into())
    .key(CTRL, Key::Z)
    .only_if(|workspace| workspace.may_change_givens() && workspace.documents.can_undo_or_redo(Backward));
pub const REDO: Command = Command::new(Scope::Anywhere, "Redo", || ShellAction::UndoOrRedo(Forward).into())
    .key(CTRL_SHIFT, Key::Z)
    .only_if(|workspace| workspace.may_change_givens() && workspace.documents.can_undo_or_redo(Forward));
pub const PASTE: Command =
    Command::new(Scope::Anywhere, "Paste a puzzle", || ShellAction::RequestPaste.into()).key(CTRL, Key::V);
pub const SHOW_EDIT: Command = Command::new(Scope::Anywhere, "Edit", || ShellAction::Show(Mode::Edit).into())
    .key(ALT_SHIFT, Key::E)
    .on_if(|workspace| workspace.session().mode() == Mode::Edit);
pub const SHOW_WATCH: Command = Command::new(Scope::Anywhere, "Watch", || ShellAction::Show(Mode::Watch).into())
    .key(ALT_SHIFT, Key::W)
    .only_if(|workspace| !workspace.session().is_painting())
    .on_if(|workspace| workspace.session().mode() == Mode::Watch);
pub const SHOW_COMPARE: Command = Command::new(Scope::Anywhere, "Compare", || ShellAction::Show(Mode::Compare).into())
    .key(ALT_SHIFT, Key::C)
    .only_if(|workspace| !workspace.session().is_painting())
    .on_if(|workspace| workspace.session().mode() == Mode::Compare);
pub const SHOW_PLAY: Command = Command::new(Scope::Anywhere, "Play", || ShellAction::Show(Mode::Play).into())
    .key(ALT_SHIFT, Key::P)
    .only_if(|workspace| !workspace.session().is_painting())
    .on_if(|workspace| workspace.session().mode() == Mode::Play);
pub const SYSTEM_THEME: Command =
    Command::new(Scope::Anywhere, "Follow the system", || ShellAction::Theme(Theme::System).into())
        .on_if(|workspace| workspace.settings.preferences.theme == Theme::System);
pub const LIGHT_THEME: Command = Command::new(Scope::Anywhere, "Light", || ShellAction::Theme(Theme::Light).into())
    .on_if(|workspace| workspace.settings.preferences.theme == Theme::Light);
pub const DARK_THEME: Command = Command::new(Scope::Anywhere, "Dark", || ShellAction::Theme(Theme::Dark).into())
    .on_if(|workspace| workspace.settings.preferences.theme == Theme::Dark);
pub const LEGEND: Command =
    Command::new(Scope::Anywhere, "What the marks in Watch mean", || ShellAction::ShowLegend.into());
pub const SHORTCUTS: Command =
    Command::new(Scope::Anywhere, "Keyboard shortcuts", || ShellAction::ShowShortcuts.into()).key(PLAIN, Key::F1);

pub const WITH_KEYS: &[Command] =
    &[QUIT, UNDO, REDO, REDO.key(CTRL, Key::Y), PASTE, SHOW_EDIT, SHOW_PLAY, SHOW_WATCH, SHOW_COMPARE, SHORTCUTS];

pub fn show_command(mode: Mode) -> Command {
    match mode {
        Mode::Edit => SHOW_EDIT,
        Mode::Watch => SHOW_WATCH,
        Mode::Compare => SHOW_COMPARE,
        Mode::Play => SHOW_PLAY,
    }
}
