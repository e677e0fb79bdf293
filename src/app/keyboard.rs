//! Keys, pastes and dropped files become actions, strictly in the order in which they came.

use egui::{Event, FocusDirection, Key, Modifiers};

use super::App;
use super::action::Action;
use super::commands::{COMMANDS, Command};
use super::state::{EditAction, ExplainAction, Mode, WatchAction};
use super::widgets::cell_id;
use crate::puzzle::Digit;

impl App {
    pub(super) fn read_input(&mut self) {
        if let Some(file) = self.ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.open(file);
        }
        let typing = self.ctx.text_edit_focused();
        let mut unused = Vec::new();
        for event in self.ctx.input_mut(|input| std::mem::take(&mut input.events)) {
            let action = match &event {
                _ if self.form.is_some() => None,
                Event::Copy if !typing => Some(Command::Copy.into()),
                Event::Paste(text) if !typing => Some(Action::Paste(text.clone())),
                &Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                    self.key_action(key, physical_key, modifiers, typing)
                }
                _ => None,
            };
            if let Some(action) = action {
                self.ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                self.apply(action);
            } else {
                unused.push(event);
            }
        }
        self.ctx.input_mut(|input| input.events = unused);
    }

    /// The board keeps the keyboard unless a text field has it, or the user has tabbed to a control.
    pub(super) fn note_focus(&mut self) {
        let focused = self.ctx.memory(|memory| memory.focused());
        let mut control = focused.filter(|&id| self.givens().layout().cells().all(|cell| cell_id(cell) != id));
        if let Some(id) =
            control.take_if(|_| self.ctx.input(|input| input.pointer.any_released()) && !self.ctx.text_edit_focused())
        {
            self.ctx.memory_mut(|memory| memory.surrender_focus(id));
        }
        self.board_has_keyboard = control.is_none() && !self.ctx.any_popup_open() && self.form.is_none();
    }

    fn key_action(&self, key: Key, physical: Option<Key>, modifiers: Modifiers, typing: bool) -> Option<Action> {
        // The place of a key says which digit it is, whatever the layout, Shift or NumLock make of it.
        let number = physical.and_then(number_of).or(number_of(key));
        if self.board_has_keyboard
            && !modifiers.command
            && !modifiers.alt
            && let Some(action) = self.board_action(key, number, modifiers.shift)
        {
            return Some(action);
        }
        let reaches_us =
            self.board_has_keyboard || matches!(key, Key::F1) || modifiers.command && !(typing && key == Key::Z);
        let key =
            number.filter(|_| modifiers.command).and_then(|number| Key::from_name(&number.to_string())).unwrap_or(key);
        let mut entries = COMMANDS.iter().filter(|entry| {
            entry
                .shortcut
                .is_some_and(|shortcut| shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers))
        });
        entries.find(|entry| reaches_us && self.allows(entry.command)).map(|entry| entry.command.into())
    }

    fn board_action(&self, key: Key, number: Option<u8>, shift: bool) -> Option<Action> {
        let letter = key.name().parse().ok().filter(char::is_ascii_alphabetic).and_then(Digit::from_char);
        let digit =
            number.and_then(Digit::new).or(letter).filter(|&digit| self.givens().layout().digits().contains(digit));
        let arrow = match key {
            Key::ArrowUp => Some([-1, 0]),
            Key::ArrowDown => Some([1, 0]),
            Key::ArrowLeft => Some([0, -1]),
            Key::ArrowRight => Some([0, 1]),
            _ => None,
        };
        let on_path = self.mode == Mode::Explain && self.explain.step.is_some();
        match self.mode {
            Mode::Compare => None,
            Mode::Watch => arrow.filter(|_| shift).map(|offset| WatchAction::MoveChoice(offset).into()),
            Mode::Explain if on_path => match (digit, arrow.filter(|_| shift)) {
                (Some(digit), _) => Some(ExplainAction::Ask(self.editor.cursor, Some(digit)).into()),
                (_, offset) => offset.map(|offset| EditAction::Move(offset).into()),
            },
            Mode::Edit | Mode::Explain => Some(Action::Edit(match key {
                _ if digit.is_some() || number == Some(0) => EditAction::Enter(digit),
                Key::Period | Key::Space => EditAction::Enter(None),
                Key::Backspace => EditAction::Backspace,
                Key::Delete => EditAction::Delete,
                Key::Escape if self.editor.painting.is_some() => EditAction::Paint(false),
                Key::Enter if self.editor.painting.is_some() => EditAction::KeepRegions,
                _ => EditAction::Move(arrow.filter(|_| number.is_none())?),
            })),
        }
    }
}

fn number_of(key: Key) -> Option<u8> {
    key.name().parse().ok()
}
