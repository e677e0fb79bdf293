//! The menu bar.

use std::path::PathBuf;

use egui::containers::menu::MenuConfig;
use egui::{MenuBar, ScrollArea, Ui};

use crate::app::collection::commands::{
    ADDITIONS, FIND_DUPLICATES, NEXT_PUZZLE, PREVIOUS_PUZZLE, REMOVE_SELECTION, SELECT_ALL,
};
use crate::app::edit::commands::{MINIMISE, TURNS};
use crate::app::export::commands::{
    COPY, COPY_GRID, COPY_LESSON, COPY_LINK, COPY_MOMENT, EXPORT_GIF, EXPORT_HANDOUT, EXPORT_LESSON, EXPORT_PICTURE,
    EXPORT_PUZZLES, PRINT, WEB_ADDRESS,
};
use crate::app::files::action::FileAction;
use crate::app::files::commands::{NEW, OPEN, SAVE, SAVE_AS, UNSAVED_WORK};
use crate::app::files::examples::EXAMPLES;
use crate::app::files::purpose::{Destination, Purpose};
use crate::app::generate::commands::GENERATE;
use crate::app::input::buttons::{self, menu_items, sections};
use crate::app::input::output::Output;
use crate::app::lessons::action::LessonAction;
use crate::app::lessons::built_in::LESSONS;
use crate::app::lessons::commands::{ADD_STOP, EDIT_LESSON, NEW_LESSON, OPEN_HAND_INS};
use crate::app::marking;
use crate::app::marking::action::TraceAction;
use crate::app::marking::commands::{CLOSE_TRACE, MARK_FOLDER, OPEN_TRACE, SHOW_MARKS};
use crate::app::play::commands::RESTART;
use crate::app::playback::commands::HIDE_FUTURE;
use crate::app::practice::commands::PRACTICE;
use crate::app::present::commands::PRESENT;
use crate::app::session::mode::Mode;
use crate::app::shell::commands::{
    DARK_THEME, LEGEND, LIGHT_THEME, PASTE, QUIT, REDO, SHORTCUTS, SYSTEM_THEME, UNDO, show_command,
};
use crate::app::watch::commands::{CANDIDATES, PREDICT, TAKE_OVER, WHY_SLOW, WIDE};
use crate::app::widgets::note;
use crate::app::widgets::theme::CONTROL;
use crate::document::file_name;
use crate::platform::IS_BROWSER;
use crate::words;

pub fn show(recent: &[PathBuf], ui: &mut Ui, out: &mut Output) {
    MenuBar::new().style(buttons::menu_style).config(MenuConfig::new().style(buttons::menu_style)).ui(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        menu(ui, "File", |ui| file(recent, ui, out));
        menu(ui, "Edit", |ui| {
            sections(
                ui,
                out,
                &[
                    &[UNDO, REDO],
                    &[COPY, COPY_GRID, COPY_LINK, PASTE],
                    &[COPY_MOMENT, WEB_ADDRESS],
                    &[MINIMISE, RESTART, CLOSE_TRACE],
                ],
            );
            menu(ui, "Turn and disguise", |ui| menu_items(ui, out, &TURNS));
            ui.separator();
            sections(ui, out, &[&ADDITIONS, &[SELECT_ALL, REMOVE_SELECTION, FIND_DUPLICATES]]);
        });
        menu(ui, "View", |ui| {
            let themes = [SYSTEM_THEME, LIGHT_THEME, DARK_THEME];
            sections(
                ui,
                out,
                &[
                    &Mode::ALL.map(show_command),
                    &[PREVIOUS_PUZZLE, NEXT_PUZZLE, SHOW_MARKS],
                    &[CANDIDATES, WIDE],
                    &themes,
                ],
            );
        });
        menu(ui, "Learn", |ui| {
            for (place, lesson) in LESSONS.iter().enumerate() {
                out.on_click(
                    ui.button(format!("Lesson {}: {}", place + 1, lesson.title())),
                    LessonAction::Start(place),
                );
            }
            ui.separator();
            sections(
                ui,
                out,
                &[
                    &[PRACTICE],
                    &[PREDICT, TAKE_OVER, WHY_SLOW, HIDE_FUTURE],
                    &[NEW_LESSON, ADD_STOP, EDIT_LESSON, COPY_LESSON, OPEN_HAND_INS],
                    &[PRESENT],
                ],
            );
        });
        menu(ui, "Help", |ui| menu_items(ui, out, &[LEGEND, SHORTCUTS]));
    });
}

/// One that is taller than the window scrolls.
fn menu(ui: &mut Ui, title: impl Into<String>, items: impl FnOnce(&mut Ui)) {
    ui.menu_button(title.into(), |ui| {
        let room = ui.ctx().content_rect().height() - 2.5 * CONTROL;
        ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, items);
    });
}

fn file(recent: &[PathBuf], ui: &mut Ui, out: &mut Output) {
    menu_items(ui, out, &[NEW, GENERATE, OPEN, OPEN_TRACE, MARK_FOLDER]);
    // A page is given files, and cannot go back to them.
    if !IS_BROWSER {
        ui.add_enabled_ui(!recent.is_empty(), |ui| {
            menu(ui, "Open recent", |ui| {
                for path in recent {
                    let item = ui.button(file_name(path)).on_hover_text(path.display().to_string());
                    out.on_click(item, FileAction::Chosen(Purpose::Open(Destination::Board), path.clone()));
                }
            });
        });
    }
    menu(ui, "Examples", |ui| {
        examples(ui, out);
        out.on_click(ui.button(marking::EXAMPLE_TITLE), TraceAction::Example);
    });
    menu_items(ui, out, &[UNSAVED_WORK]);
    ui.separator();
    menu_items(ui, out, &[SAVE, SAVE_AS]);
    menu(ui, "Export", |ui| {
        menu_items(ui, out, &[EXPORT_PUZZLES, EXPORT_PICTURE, EXPORT_GIF, EXPORT_HANDOUT, EXPORT_LESSON])
    });
    menu_items(ui, out, &[PRINT]);
    ui.separator();
    if IS_BROWSER {
        note(ui, "The desktop program also has recent files,\na command line, and traces that it follows live.");
    } else {
        menu_items(ui, out, &[QUIT]);
    }
}

fn examples(ui: &mut Ui, out: &mut Output) {
    let mut items = |ui: &mut Ui, places: &[usize]| {
        for &place in places {
            out.on_click(ui.button(&EXAMPLES[place].puzzle.title), FileAction::OpenExample(place));
        }
    };
    let places: Vec<usize> = (0..EXAMPLES.len()).collect();
    for folder in places.chunk_by(|&one, &next| EXAMPLES[one].folder == EXAMPLES[next].folder) {
        let name = EXAMPLES[folder[0]].folder.trim_start_matches(char::is_numeric).replace('-', " ");
        if name.is_empty() {
            items(ui, folder);
        } else {
            menu(ui, words::capitalised(name.trim()), |ui| items(ui, folder));
        }
    }
}
