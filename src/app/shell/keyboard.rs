//! Which action a key or a paste stands for.

use egui::{Context, Event, Key, Popup};

use crate::app::export::commands::COPY;
use crate::app::files::action::FileAction;
use crate::app::input::action::Action;
use crate::app::input::command::{ALT_SHIFT, Command, Input};
use crate::app::input::keystroke::Keystroke;
use crate::app::photo::action::PhotoAction;
use crate::app::session::puzzle::Activity;
use crate::app::session::workspace::Workspace;
use crate::app::shell::action::ShellAction;
use crate::app::shell::commands::QUIT;
use crate::app::widgets::is_cell;
use crate::app::{
    collection, edit, export, files, generate, lessons, marking, photo, play, playback, practice, present, shell, watch,
};
use crate::platform::IS_BROWSER;

/// Every command that has a key. Where two share one, the first that is allowed has it.
pub fn keyed_commands() -> impl Iterator<Item = Command> {
    let features = [
        files::commands::WITH_KEYS,
        generate::commands::WITH_KEYS,
        export::commands::WITH_KEYS,
        shell::commands::WITH_KEYS,
        marking::commands::WITH_KEYS,
        collection::commands::WITH_KEYS,
        playback::commands::WITH_KEYS,
        watch::commands::WITH_KEYS,
        lessons::commands::WITH_KEYS,
        present::commands::WITH_KEYS,
        play::commands::WITH_KEYS,
        practice::commands::WITH_KEYS,
    ];
    features.into_iter().flatten().copied().filter(|command| !IS_BROWSER || command.title != QUIT.title)
}

pub fn input(event: &Event, workspace: &Workspace) -> Option<Input> {
    let screen = &workspace.screen;
    let is_typing = workspace.ctx.text_edit_focused();
    match *event {
        _ if screen.form.is_some() => None,
        Event::Copy if !is_typing && screen.practice.is_none() => Some(COPY.into()),
        Event::Paste(ref text) if !is_typing => Some(FileAction::Paste(text.clone()).into()),
        Event::PasteImage(ref image) => Some(PhotoAction::Paste(image.clone()).into()),
        Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
            key_input(Keystroke::new(key, physical_key, modifiers), workspace)
        }
        _ => None,
    }
}

/// What lies on top has the first claim: Practice, a presentation, the board, and then the commands.
fn key_input(stroke: Keystroke, workspace: &Workspace) -> Option<Input> {
    let screen = &workspace.screen;
    let has_page = workspace.open().page.is_some();
    let is_on_board = !screen.control_has_keyboard && !has_page;
    if screen.practice.is_some() {
        let on_board = || practice::keys::board_action(stroke).filter(|_| is_on_board).map(Input::from);
        return practice::keys::page_input(stroke).or_else(on_board);
    }
    if screen.is_presenting()
        && let Some(command) = present::keys::command(workspace.open(), stroke.key)
    {
        return Some(command.into());
    }
    if has_page && !screen.control_has_keyboard {
        match stroke.key {
            Key::Escape => return Some(ShellAction::Show(workspace.session().mode()).into()),
            Key::PageUp | Key::PageDown => return command(stroke, workspace).map(Input::Command),
            _ => {}
        }
    }
    if is_on_board && let Some(action) = board_action(stroke, workspace) {
        return Some(action.into());
    }
    let edits_text = workspace.ctx.text_edit_focused() && matches!(stroke.key, Key::A | Key::Y | Key::Z | Key::Delete);
    let works_anywhere = matches!(stroke.key, Key::F1 | Key::F2 | Key::F5)
        || stroke.modifiers.command && !edits_text
        || stroke.modifiers.matches_exact(ALT_SHIFT) && !workspace.ctx.text_edit_focused();
    if is_on_board || works_anywhere { command(stroke, workspace).map(Input::Command) } else { None }
}

fn board_action(stroke: Keystroke, workspace: &Workspace) -> Option<Action> {
    let open = workspace.open();
    match &open.session.activity {
        Activity::Play(game) => play::keys::action(game, open, workspace.settings.tools, stroke),
        _ if !stroke.is_plain() => None,
        Activity::Edit(_) if let Some(review) = open.shown_scan_review() => photo::keys::action(review, open, stroke),
        Activity::Edit(editor) => edit::keys::action(editor, open, stroke),
        _ if let Some(answer) = lessons::keys::action(open, stroke) => Some(answer.into()),
        Activity::Watch(watching) => watch::keys::action(watching, stroke),
        Activity::Compare(_) => None,
    }
}

fn command(Keystroke { key, modifiers, .. }: Keystroke, workspace: &Workspace) -> Option<Command> {
    let is_pressed = |keys: egui::KeyboardShortcut| keys.logical_key == key && modifiers.matches_exact(keys.modifiers);
    let mut pressed = keyed_commands().filter(|command| command.shortcut.is_some_and(is_pressed));
    pressed.find(|command| command.key_scope.holds(workspace.session()) && command.is_allowed(workspace))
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

/// Closes a menu or a drop-down list whose item was chosen by a key, as egui does only for a click.
pub fn leave_menu(ctx: &Context) {
    if ctx.any_popup_open() && ctx.input(|input| input.key_pressed(Key::Enter) || input.key_pressed(Key::Space)) {
        Popup::close_all(ctx);
        ctx.memory_mut(|memory| memory.stop_text_input());
    }
}
