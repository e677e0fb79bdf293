//! Which action a key or a paste stands for.

mod playing;

use egui::{Context, Event, Key, Modifiers};

use super::action::{Action, FileAction, ScanAction};
use super::commands::{COMMANDS, Command};
use super::offers::{allows, is_in};
use super::state::{
    Activity, ClueAction, Desk, EditAction, Editor, ExplainAction, ForkAction, Hand, Marking, Open, Proof, ProofAction,
    Screen, SettingAction, Tools, WatchAction,
};
use super::widgets::is_cell;
use crate::puzzle::clues::KINDS;
use crate::puzzle::{Cell, Digit};
use crate::timeline::Direction::{Backward, Forward};

/// A key that has gone down.
#[derive(Clone, Copy)]
struct Stroke {
    key: Key,
    /// That of the key's place, if it is a number key.
    number: Option<u8>,
    modifiers: Modifiers,
}

/// `typing` says that a text field has the keyboard.
pub fn action(event: &Event, desk: &Desk, tools: Tools, screen: &Screen, typing: bool) -> Option<Action> {
    match *event {
        _ if screen.form.is_some() => None,
        Event::Copy if screen.practice.is_some() => None,
        Event::Copy if !typing => Some(Command::Copy.into()),
        Event::Paste(ref text) if !typing => Some(FileAction::Paste(text.clone()).into()),
        Event::PasteImage(ref image) => Some(ScanAction::Paste(image.clone()).into()),
        Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
            // The place of a key says which digit it is, whatever the layout, Shift or NumLock make of it.
            let number = physical_key.and_then(number_of).or(number_of(key));
            let on_board = !screen.control_has_keyboard;
            let stroke = Stroke { key, number, modifiers };
            if screen.practice.is_some() {
                return playing::in_practice(stroke, on_board);
            }
            if on_board && let Some(action) = playing::in_explain(&desk.open, tools, stroke) {
                return Some(action);
            }
            if screen.is_presenting()
                && let Some(command) = presenting(&desk.open, key)
            {
                return Some(command.into());
            }
            if on_board
                && !modifiers.command
                && !modifiers.alt
                && let Some(action) = board_action(&desk.open, key, number, modifiers.shift)
            {
                return Some(action);
            }
            let edits_text = typing && matches!(key, Key::A | Key::Y | Key::Z | Key::Delete);
            if on_board || matches!(key, Key::F1 | Key::F2 | Key::F5) || modifiers.command && !edits_text {
                command(desk, key, number, modifiers).map(Action::Command)
            } else {
                None
            }
        }
        _ => None,
    }
}

/// Some layouts need Shift to type a digit, and it then means no more than the digit. The text that follows a key tells.
pub fn forget_needed_shift(events: &mut [Event]) {
    for index in 1..events.len() {
        if let [Event::Key { modifiers, .. }, Event::Text(text)] = &mut events[index - 1..=index]
            && text.parse::<u8>().is_ok()
        {
            modifiers.shift = false;
        }
    }
}

/// Whether a text field has the keyboard, or a control that the user has tabbed to. A click does not give it one.
pub fn settle_focus(ctx: &Context) -> bool {
    let Some(id) = ctx.memory(|memory| memory.focused()) else { return false };
    if is_cell(id) {
        return false;
    }
    let was_clicked = ctx.input(|input| input.pointer.any_released()) && !ctx.text_edit_focused();
    if was_clicked {
        ctx.memory_mut(|memory| memory.surrender_focus(id));
    }
    !was_clicked
}

fn command(desk: &Desk, key: Key, number: Option<u8>, modifiers: Modifiers) -> Option<Command> {
    let key = match number {
        Some(number) if modifiers.command => Key::from_name(&number.to_string())?,
        _ => key,
    };
    let is_pressed = |keys: egui::KeyboardShortcut| keys.logical_key == key && modifiers.matches_exact(keys.modifiers);
    let pressed = COMMANDS.iter().filter(|entry| entry.shortcut.is_some_and(is_pressed));
    let in_scope = pressed.filter(|entry| is_in(&desk.open.bench, entry.scope));
    in_scope.map(|entry| entry.command).find(|&command| allows(desk, command))
}

/// A clicker has PageUp, PageDown and often Escape. In a lesson the first two already go from stop to stop.
fn presenting(open: &Open, key: Key) -> Option<Command> {
    match key {
        Key::Escape => Some(Command::Present),
        Key::PageUp if open.stop().is_none() => Some(Command::Step(Backward)),
        Key::PageDown if open.stop().is_none() => Some(Command::Step(Forward)),
        _ => None,
    }
}

fn board_action(open: &Open, key: Key, number: Option<u8>, shift: bool) -> Option<Action> {
    let digit = digit_of(key, number).filter(|&digit| open.givens().layout().digits().contains(digit));
    let arrow = arrow_of(key);
    if let Some(drawing) = open.bench.drawing() {
        return match key {
            Key::Space => Some(SettingAction::Mark(open.cursor, !drawing.cells.contains(open.cursor)).into()),
            Key::Enter => Some(SettingAction::Fill(true).into()),
            Key::Escape if drawing.filling.is_some() => Some(SettingAction::Fill(false).into()),
            Key::Escape => Some(SettingAction::Draw(false).into()),
            _ => Some(EditAction::Move(arrow?).into()),
        };
    }
    if let Some(proof) = open.shown_proof() {
        if let Some(digit) = digit.filter(|_| shift) {
            return Some(ProofAction::Mark(digit).into());
        }
        if let Some(action) = proof_action(open, proof, key, shift) {
            return Some(action);
        }
    } else if let Activity::Edit(Editor { painting: None, marking, .. }) = &open.bench.activity
        && let Some(action) = clue_action(open, marking, key, number, arrow.filter(|_| shift))
    {
        return Some(action.into());
    }
    match &open.bench.activity {
        Activity::Compare(_) => None,
        Activity::Watch(watching) => match (&watching.hand, key) {
            (Hand::Predict(_) | Hand::TakeOver, _) if digit.is_some() => Some(ForkAction::Enter(digit).into()),
            (Hand::Predict(_), Key::U | Key::Backspace) => Some(WatchAction::GuessUndo.into()),
            (Hand::TakeOver, Key::Enter) => Some(ForkAction::Enter(None).into()),
            _ if shift => Some(WatchAction::MoveChoice(arrow?).into()),
            _ => None,
        },
        Activity::Explain(explain) if explain.step.is_some() || explain.choices.is_some() => match digit {
            Some(digit) => Some(ExplainAction::Ask(open.cursor, Some(digit)).into()),
            None if shift => Some(EditAction::Move(arrow?).into()),
            None => None,
        },
        Activity::Edit(_) | Activity::Explain(_) => Some(Action::Edit(match key {
            _ if digit.is_some() || number == Some(0) => EditAction::Enter(digit),
            Key::Period | Key::Space => EditAction::Enter(None),
            Key::Backspace => EditAction::Backspace,
            Key::Delete => EditAction::Delete,
            Key::Escape if open.bench.is_painting() => EditAction::Paint(false),
            Key::Enter if open.bench.is_painting() => EditAction::KeepRegions,
            _ if number.is_some() => return None,
            _ => EditAction::Move(arrow?),
        })),
    }
}

/// Once no cell is in doubt, Tab and Enter are as usual again.
fn proof_action(open: &Open, proof: &Proof, key: Key, shift: bool) -> Option<Action> {
    let has_doubts = !proof.doubts(open.document().puzzle()).is_empty();
    match key {
        Key::Tab if has_doubts => Some(ProofAction::Go { backwards: shift }.into()),
        Key::Enter if has_doubts => Some(ProofAction::Confirm.into()),
        Key::G => Some(ProofAction::SwitchRole.into()),
        Key::H => Some(ProofAction::Hint.into()),
        Key::Escape => Some(ProofAction::Show(false).into()),
        _ => None,
    }
}

/// `stretch` is an arrow key with Shift.
fn clue_action(
    open: &Open,
    marking: &Marking,
    key: Key,
    number: Option<u8>,
    stretch: Option<[isize; 2]>,
) -> Option<ClueAction> {
    match (key, stretch) {
        (_, Some([rows, columns])) => {
            let last = open.givens().layout().size() - 1;
            let moved = |line: usize, by: isize| line.saturating_add_signed(by).min(last);
            Some(ClueAction::Drag(Cell::at(moved(open.cursor.row(), rows), moved(open.cursor.column(), columns))))
        }
        _ if number.is_some() && !marking.pending.is_empty() => number.map(ClueAction::Figure),
        (Key::Enter | Key::Space, _) if !marking.pending.is_empty() => Some(ClueAction::Keep),
        (Key::Escape, _) => Some(ClueAction::Cancel),
        _ => KINDS
            .iter()
            .find(|kind| kind.key.is_some_and(|letter| key.name().parse() == Ok(letter)))
            .map(|kind| ClueAction::Mark(kind)),
    }
}

fn number_of(key: Key) -> Option<u8> {
    key.name().parse().ok()
}

fn digit_of(key: Key, number: Option<u8>) -> Option<Digit> {
    let letter = key.name().parse().ok().filter(char::is_ascii_alphabetic).and_then(Digit::from_char);
    number.and_then(Digit::new).or(letter)
}

/// By rows and columns.
fn arrow_of(key: Key) -> Option<[isize; 2]> {
    match key {
        Key::ArrowUp => Some([-1, 0]),
        Key::ArrowDown => Some([1, 0]),
        Key::ArrowLeft => Some([0, -1]),
        Key::ArrowRight => Some([0, 1]),
        _ => None,
    }
}
