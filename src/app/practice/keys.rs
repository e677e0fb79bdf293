//! The keys in Practice. None reaches the document that lies behind.

use egui::Key;

use crate::app::input::command::Input;
use crate::app::input::keystroke::Keystroke;
use crate::app::practice::action::ExerciseAction;
use crate::app::practice::commands::PRACTICE;
use crate::app::shell::commands::{QUIT, SHORTCUTS};
use crate::puzzle::Layout;

/// Those that work whatever has the keyboard.
pub fn page_input(stroke: Keystroke) -> Option<Input> {
    match stroke.key {
        Key::Escape | Key::F2 => Some(PRACTICE.into()),
        Key::F1 => Some(SHORTCUTS.into()),
        Key::Q if stroke.modifiers.command => Some(QUIT.into()),
        Key::PageUp => Some(ExerciseAction::Page(-1).into()),
        Key::PageDown => Some(ExerciseAction::Page(1).into()),
        _ => None,
    }
}

pub fn board_action(stroke: Keystroke) -> Option<ExerciseAction> {
    match stroke.key {
        _ if stroke.modifiers.command => None,
        Key::Enter => Some(ExerciseAction::Proceed),
        Key::H => Some(ExerciseAction::Hint),
        _ => stroke.digit(&Layout::classic()).map(ExerciseAction::Mark).or(stroke.arrow().map(ExerciseAction::Move)),
    }
}
