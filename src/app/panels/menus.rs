//! The menu bar.

use egui::containers::menu::{MenuConfig, menu_style};
use egui::{MenuBar, Style, Ui, vec2};

use super::buttons::menu_items;
use crate::app::App;
use crate::app::action::{Action, Out};
use crate::app::commands::Command::{self, *};
use crate::app::dialog::Purpose;
use crate::app::examples::{EXAMPLES, Example};
use crate::app::files::file_name;
use crate::app::state::{Form, Mode};
use crate::app::theme::{GAP, TIGHT};
use crate::document::Theme::{Dark, Light, System};
use crate::formats::Format;
use crate::timeline::Direction::{Backward, Forward};
use crate::words;

pub fn style(style: &mut Style) {
    menu_style(style);
    style.spacing.button_padding = vec2(GAP, TIGHT);
    style.spacing.item_spacing.y = 0.0;
    style.wrap_mode = Some(egui::TextWrapMode::Extend);
}

pub fn show(app: &App, ui: &mut Ui, out: &mut Out) {
    MenuBar::new().style(style).config(MenuConfig::new().style(style)).ui(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.menu_button("File", |ui| file(app, ui, out));
        ui.menu_button("Edit", |ui| {
            sections(app, ui, out, &[&[Undo, Redo], &[Copy, CopyGrid, Paste], &[Minimise, ClearNotes]])
        });
        ui.menu_button("View", |ui| {
            let (neighbours, themes) = ([Backward, Forward].map(Neighbour), [System, Light, Dark].map(Theme));
            sections(app, ui, out, &[&Mode::ALL.map(Show), &neighbours, &[Candidates], &themes]);
        });
        ui.menu_button("Help", |ui| menu_items(app, ui, out, &[Shortcuts]));
    });
}

pub fn sections(app: &App, ui: &mut Ui, out: &mut Out, sections: &[&[Command]]) {
    for (index, commands) in sections.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        menu_items(app, ui, out, commands);
    }
}

fn file(app: &App, ui: &mut Ui, out: &mut Out) {
    menu_items(app, ui, out, &[New, Generate, Open]);
    ui.add_enabled_ui(!app.preferences.recent.is_empty(), |ui| {
        ui.menu_button("Open Recent", |ui| {
            for path in &app.preferences.recent {
                let item = ui.button(file_name(path)).on_hover_text(path.display().to_string());
                out.on_click(item, Action::Chosen(Purpose::Open, path.clone()));
            }
        });
    });
    ui.menu_button("Examples", |ui| examples(ui, out));
    if !app.waiting.is_empty() {
        ui.menu_button("Unsaved Work", |ui| {
            for draft in &app.waiting {
                let givens = words::counted(draft.puzzle.givens.filled_count() as u64, "given");
                out.on_click(ui.button(format!("{}, {givens}", draft.name())), Action::Adopt(Box::new(draft.clone())));
            }
        });
    }
    ui.separator();
    menu_items(app, ui, out, &[Save, SaveAs]);
    ui.menu_button("Export", |ui| {
        for format in Format::ALL {
            let form = Form::Export { format, selection: app.selected() > 1 };
            // Only a selection leaves a question to ask.
            let action = if app.selected() > 1 { Action::Form(Some(form)) } else { Action::Submit(form) };
            out.on_click(ui.button(format!("{} (.{})…", format.title(), format.extension())), action);
        }
        ui.separator();
        menu_items(app, ui, out, &[ExportSvg, ExportPng, ExportGif]);
    });
    sections(app, ui, out, &[&[Print], &[Quit]]);
}

fn examples(ui: &mut Ui, out: &mut Out) {
    let mut items = |ui: &mut Ui, shelf: &[Example]| {
        shelf.iter().for_each(|example| {
            out.on_click(ui.button(&example.puzzle.title), Action::Adopt(Box::new(example.draft())))
        });
    };
    for shelf in EXAMPLES.chunk_by(|one, next| one.shelf == next.shelf) {
        match shelf[0].shelf {
            "" => items(ui, shelf),
            name => {
                _ = ui.menu_button(
                    words::capitalised(name.trim_start_matches(char::is_numeric).replace('-', " ").trim()),
                    |ui| items(ui, shelf),
                )
            }
        }
    }
}
