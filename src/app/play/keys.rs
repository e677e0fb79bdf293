//! The keys of a player that are no commands. They follow SudokuPad and HoDoKu where ours leave them free.

use egui::Key;

use crate::app::board::action::BoardAction;
use crate::app::input::action::Action;
use crate::app::input::keystroke::Keystroke;
use crate::app::play::action::{ExplainAction, PlayAction};
use crate::app::play::state::Game;
use crate::app::play::tools::{Tool, Tools};
use crate::app::session::open::OpenDocument;
use crate::puzzle::Layout;
use crate::sheet::Colour;
use crate::timeline::Direction::{Backward, Forward};

pub fn action(game: &Game, open: &OpenDocument, tools: Tools, stroke: Keystroke) -> Option<Action> {
    let layout = open.givens().layout();
    if game.step.is_none() && game.choices.is_none() {
        let typed = || BoardAction::of_key(stroke, layout).filter(|_| stroke.is_plain()).map(Action::Board);
        return while_writing(layout, tools, stroke).or_else(typed);
    }
    if game.step.is_none()
        && stroke.modifiers.is_none()
        && let Some(action) = in_list(stroke.key)
    {
        return Some(action.into());
    }
    match stroke.digit(layout) {
        _ if !stroke.is_plain() => None,
        Some(digit) => Some(ExplainAction::Ask(open.cursor, Some(digit)).into()),
        None => Some(BoardAction::Move(stroke.shifted_arrow()?).into()),
    }
}

fn while_writing(layout: &Layout, tools: Tools, stroke: Keystroke) -> Option<Action> {
    let Keystroke { key, number, modifiers } = stroke;
    let digit = stroke.digit(layout);
    let colour = number.and_then(|number| Colour::ALL.get(usize::from(number).checked_sub(1)?).copied());
    match (modifiers.command, modifiers.shift, modifiers.alt) {
        // Alt and Shift with a letter are the keys of the modes.
        (false, shift, true) if number == Some(0) || digit.is_some() && (number.is_some() || !shift) => {
            let highlighted = if digit == tools.highlighted { None } else { digit };
            Some(Tools { highlighted, ..tools }.into())
        }
        (true, true, false) if tools.tool == Tool::CandidateColour && colour.is_some() => {
            Some(Tools { colour: colour?, ..tools }.into())
        }
        (true, true, false) if colour.is_some() => Some(PlayAction::Write(Tool::CellColour, digit?).into()),
        (true, false, false) if number.is_some() => Some(PlayAction::Write(Tool::Centre, digit?).into()),
        (false, true, false) if digit.is_some() => Some(PlayAction::Write(Tool::Corner, digit?).into()),
        (true, _, false) | (_, true, false) => Some(PlayAction::Stretch(stroke.arrow()?).into()),
        (false, false, false) if key == Key::Space => Some(PlayAction::UseTool(tools.tool.next()).into()),
        _ if key == Key::Escape => Some(PlayAction::Deselect.into()),
        _ => None,
    }
}

fn in_list(key: Key) -> Option<ExplainAction> {
    match key {
        Key::ArrowUp => Some(ExplainAction::Advance(Backward)),
        Key::ArrowDown => Some(ExplainAction::Advance(Forward)),
        Key::ArrowRight => Some(ExplainAction::Unfold),
        Key::ArrowLeft => Some(ExplainAction::Fold),
        Key::Enter => Some(ExplainAction::Take),
        Key::Escape => Some(ExplainAction::CloseList),
        _ => None,
    }
}
