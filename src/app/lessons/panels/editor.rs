//! The tools of whoever makes a lesson: the list of its stops, and what can be done with them.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Align, Id, Ui};

use crate::app::export::commands::{COPY_LESSON, EXPORT_LESSON};
use crate::app::files::commands::SAVE;
use crate::app::input::buttons;
use crate::app::input::output::Output;
use crate::app::lessons::action::LessonAction;
use crate::app::lessons::commands::{
    ADD_STOP, EDIT_LESSON, EDIT_STOP, MOVE_STOP_EARLIER, MOVE_STOP_HERE, MOVE_STOP_LATER, OPEN_HAND_INS, REMOVE_STOP,
    RENAME_LESSON,
};
use crate::app::present::commands::PRESENT;
use crate::app::widgets::theme::{self, ROW};
use crate::app::widgets::{Field, Follow, Table, list, note};
use crate::document::DocumentData;
use crate::formats::one_line;
use crate::sheet::{Question, Stop};

const STOPS: Table<2> = Table([Field("Stop", Align::Max, Some(28.0)), Field("Note", Align::Min, None)]);
const MOST_ROWS: usize = 6;

pub fn stops(data: &DocumentData, ui: &mut Ui, out: &mut Output) {
    let palette = theme::palette(ui);
    let keys = data.puzzles.keys();
    let current = data.puzzles.number(data.current) as u64 - 1;
    let follow = Follow { token: Id::unique(data.current), row: &|| Some(current) };
    let height = (ROW * keys.len().min(MOST_ROWS) as f32).min(ui.available_height() / 3.0);
    list(ui, "Stops", height, keys.len() as u64, Some(follow), |ui, row, rect| {
        let key = keys[row as usize];
        let stop = data.puzzles.item(key).entry().ok().and_then(|puzzle| puzzle.stop);
        let text = stop.map_or("(no stop)".to_owned(), |stop| summary(&stop));
        let fill = (row == current).then(|| palette.wash(palette.accent, 0.16));
        let cells = [((row + 1).to_string(), palette.muted), (text, palette.ink)];
        out.on_click(STOPS.row(ui, rect, row, cells, fill), LessonAction::GoTo(key));
    });
    ui.horizontal_wrapped(|ui| {
        buttons::titled(ui, out, MOVE_STOP_EARLIER, "Earlier");
        buttons::titled(ui, out, MOVE_STOP_LATER, "Later");
        buttons::titled(ui, out, EDIT_STOP, "Edit…");
    });
    ui.separator();
}

fn summary(stop: &Stop) -> String {
    match &stop.question {
        _ if !stop.note.is_empty() => one_line(&stop.note),
        Some(Question::Choice { ask, .. }) => one_line(ask),
        _ => stop.run_title(),
    }
}

pub fn right_answer(stop: &Stop, ui: &mut Ui) {
    if let Some(Question::Choice { answers, right, .. }) = &stop.question {
        note(ui, format!("The right answer, shown only while you edit: {}", answers[right - 1]));
    }
}

pub fn tools(ui: &mut Ui, out: &mut Output) {
    if out.allows(MOVE_STOP_HERE) {
        buttons::titled(ui, out, MOVE_STOP_HERE, "Move this stop here");
    }
    ui.horizontal(|ui| {
        buttons::titled(ui, out, ADD_STOP, "Add this moment…");
        buttons::plain(ui, out, SAVE);
    });
    ui.horizontal(|ui| {
        MenuButton::new("This lesson…").config(MenuConfig::new().style(buttons::menu_style)).ui(ui, |ui| {
            buttons::sections(
                ui,
                out,
                &[&[REMOVE_STOP, RENAME_LESSON], &[PRESENT, COPY_LESSON, EXPORT_LESSON, OPEN_HAND_INS]],
            );
        });
        let take = ui.button("Take it").on_hover_text("Go through it from the start, as a student would");
        out.on_click(take, EDIT_LESSON);
    });
}
