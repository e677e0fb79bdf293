//! Commands as buttons and menu items, with their titles and keys from the table.

use egui::{Button, Response, Ui};

use crate::app::App;
use crate::app::action::Out;
use crate::app::commands::Command;
use crate::app::widgets::{self, Icon, icon_button};

pub fn keys(ui: &Ui, command: Command) -> Option<String> {
    command.entry().shortcut.map(|shortcut| ui.ctx().format_shortcut(&shortcut))
}

fn offer(app: &App, ui: &mut Ui, out: &mut Out, command: Command, widget: impl FnOnce(&mut Ui) -> Response) {
    let response = ui.add_enabled(app.allows(command), widget);
    let title = command.entry().title;
    let tip = keys(ui, command).map_or_else(|| title.to_owned(), |keys| format!("{title} ({keys})"));
    out.on_click(response.on_hover_text(tip), command);
}

pub fn plain(app: &App, ui: &mut Ui, out: &mut Out, command: Command) {
    let button = Button::new(command.entry().title);
    offer(app, ui, out, command, |ui| ui.add(if app.is_on(command) { button.selected(true) } else { button }));
}

pub fn primary(app: &App, ui: &mut Ui, out: &mut Out, command: Command, title: &str) {
    offer(app, ui, out, command, |ui| ui.add(widgets::primary(ui, title)));
}

pub fn icon(app: &App, ui: &mut Ui, out: &mut Out, command: Command, icon: Icon) {
    offer(app, ui, out, command, |ui| icon_button(ui, icon, command.entry().title));
}

pub fn menu_items(app: &App, ui: &mut Ui, out: &mut Out, commands: &[Command]) {
    for &command in commands {
        let mut item = Button::new(command.entry().title);
        if let Some(keys) = keys(ui, command) {
            item = item.shortcut_text(keys);
        }
        if app.is_on(command) {
            item = item.selected(true);
        }
        out.on_click(ui.add_enabled(app.allows(command), item), command);
    }
}
