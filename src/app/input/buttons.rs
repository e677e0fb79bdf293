//! Commands as buttons and menu items, with their titles and keys.

use egui::{Button, Response, Style, Ui, vec2};

use crate::app::input::command::Command;
use crate::app::input::output::Output;
use crate::app::widgets::theme::{GAP, TIGHT, is_narrow};
use crate::app::widgets::{self, Icon, icon_button};

pub fn keys(ui: &Ui, command: Command) -> Option<String> {
    command.shortcut.map(|shortcut| ui.ctx().format_shortcut(&shortcut))
}

fn offer(ui: &mut Ui, out: &mut Output, command: Command, widget: impl FnOnce(&mut Ui) -> Response) {
    let response = ui.add_enabled(out.allows(command), widget);
    let title = command.title;
    let tip = keys(ui, command).map_or_else(|| title.to_owned(), |keys| format!("{title} ({keys})"));
    out.on_click(response.on_hover_text(tip), command);
}

pub fn plain(ui: &mut Ui, out: &mut Output, command: Command) {
    let mut button = Button::new(command.title);
    if out.is_on(command) {
        button = button.selected(true);
    }
    offer(ui, out, command, |ui| ui.add(button));
}

/// With a shorter title than the command's own.
pub fn titled(ui: &mut Ui, out: &mut Output, command: Command, title: &str) {
    offer(ui, out, command, |ui| ui.button(title));
}

pub fn primary(ui: &mut Ui, out: &mut Output, command: Command, title: &str) {
    offer(ui, out, command, |ui| ui.add(widgets::primary(ui, title)));
}

pub fn icon(ui: &mut Ui, out: &mut Output, command: Command, icon: Icon) {
    offer(ui, out, command, |ui| icon_button(ui, icon, command.title));
}

pub fn menu_items(ui: &mut Ui, out: &mut Output, commands: &[Command]) {
    for &command in commands {
        let mut item = Button::new(command.title);
        if let Some(keys) = keys(ui, command).filter(|_| !is_narrow(ui)) {
            item = item.shortcut_text(keys);
        }
        if out.is_on(command) {
            item = item.selected(true);
        }
        out.on_click(ui.add_enabled(out.allows(command), item), command);
    }
}

pub fn sections(ui: &mut Ui, out: &mut Output, sections: &[&[Command]]) {
    for (index, commands) in sections.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        menu_items(ui, out, commands);
    }
}

pub fn menu_style(style: &mut Style) {
    egui::containers::menu::menu_style(style);
    style.spacing.button_padding = vec2(GAP, TIGHT);
    style.spacing.item_spacing.y = 0.0;
    style.wrap_mode = Some(egui::TextWrapMode::Extend);
}
