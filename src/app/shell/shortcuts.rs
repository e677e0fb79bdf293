//! The list of keys, from the commands of every feature.

use egui::{Align, Label, Layout, RichText, ScrollArea, Ui};

use crate::app::input::buttons;
use crate::app::input::command::Scope;
use crate::app::shell::keyboard::keyed_commands;
use crate::app::widgets::theme::{self, GAP, ROOM, SMALL};
use crate::app::widgets::{FormFrame, caption, scroll_by_keys};

/// Keys that the board or egui reads, and so are no commands.
const TYPING: &[(Scope, &str, &str)] = &[
    (Scope::Anywhere, "Go to a menu or control", "Tab, Enter"),
    (Scope::Anywhere, "Resize everything", "Ctrl+Plus, Minus, 0"),
    (Scope::Edit, "Enter a digit and move on", "1–9, A–G"),
    (Scope::Edit, "Leave a blank and move on", "0, ., Space"),
    (Scope::Edit, "Erase", "Backspace, Delete"),
    (Scope::Edit, "Move", "Arrows"),
    (Scope::Edit, "Select cells for a clue", "Shift+Arrows"),
    (Scope::Edit, "Add a cage, thermometer or arrow", "K, T, R"),
    (Scope::Edit, "Picture: next doubt, or it is right", "Tab, Enter"),
    (Scope::Edit, "Picture: given or mine, hints", "G, H"),
    (Scope::Watch, "Choose a cell", "Shift+Arrows"),
    (Scope::Watch, "Predict or take over with a digit", "1–9, A–G"),
    (Scope::Watch, "Predict an undo", "U"),
    (Scope::Watch, "Answer a lesson's question", "Its number"),
    (Scope::Watch, "Take over with the cell alone", "Enter"),
    (Scope::Play, "Select several cells", "Shift+Arrows"),
    (Scope::Play, "Next tool", "Space"),
    (Scope::Play, "Corner mark", "Shift+digit"),
    (Scope::Play, "Centre mark", "Ctrl+digit"),
    (Scope::Play, "Colour", "Ctrl+Shift+1–4"),
    (Scope::Play, "Highlight a digit", "Alt+digit"),
    (Scope::Play, "Steps: choose, take", "Arrows, Enter"),
    (Scope::Play, "Steps, path: choose a cell", "Shift+Arrows"),
    (Scope::Play, "Steps, path: ask about a candidate", "1–9, A–G"),
];

const COLUMNS: [&[(Scope, &str)]; 3] = [
    &[(Scope::Anywhere, "Anywhere"), (Scope::Edit, "Edit, and your digits in Play")],
    &[(Scope::Playback, "Any playback"), (Scope::Watch, "Watch")],
    &[(Scope::Play, "Play")],
];

pub const FRAME: FormFrame = FormFrame::showing("Keyboard shortcuts", FormFrame::WIDE);

pub fn show(ui: &mut Ui) {
    ScrollArea::vertical().max_height(ui.ctx().content_rect().height() - 170.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing = egui::vec2(ROOM + GAP, 0.0);
        ui.spacing_mut().interact_size.y = ROOM + 4.0;
        // The scroll bar floats over the right edge.
        ui.set_width(ui.available_width() - GAP);
        ui.columns(if theme::is_narrow(ui) { 1 } else { COLUMNS.len() }, |columns| {
            for (place, sections) in COLUMNS.into_iter().enumerate() {
                let ui = &mut columns[place.min(columns.len() - 1)];
                for &(scope, title) in sections.iter() {
                    section(ui, scope, title);
                }
            }
        });
        scroll_by_keys(ui);
    });
}

fn section(ui: &mut Ui, scope: Scope, title: &str) {
    caption(ui, title);
    let typed = TYPING.iter().filter(|typed| typed.0 == scope).map(|&(_, what, keys)| (what, keys.to_owned()));
    let commands = keyed_commands().filter(|command| command.key_scope == scope);
    let rows: Vec<_> =
        typed.chain(commands.filter_map(|command| Some((command.title, buttons::keys(ui, command)?)))).collect();
    for (what, keys) in rows {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(keys).size(SMALL).color(theme::palette(ui).accent));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(RichText::new(what).size(SMALL)).truncate())
                });
            });
        });
    }
    ui.add_space(GAP);
}
