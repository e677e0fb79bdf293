//! How a class has done: the answers to each question, and each student's score.

use egui::{Align, Label, Rect, ScrollArea, Ui, vec2};

use crate::app::input::output::Output;
use crate::app::lessons::action::LessonAction;
use crate::app::widgets::theme::{self, ROOM, ROW};
use crate::app::widgets::{Field, Table, card, heading, list, note, strong};
use crate::lesson::{Results, Student};
use crate::words;

const STUDENTS: Table<4> = Table([
    Field("Student", Align::Min, None),
    Field("Score", Align::Max, Some(64.0)),
    Field("Missed", Align::Min, Some(110.0)),
    Field("File", Align::Min, Some(130.0)),
]);
const ANSWERS: Table<3> = Table([
    Field("Answer", Align::Min, None),
    Field("Right", Align::Max, Some(48.0)),
    Field("Count", Align::Max, Some(48.0)),
]);

pub fn page(results: &Results, lesson: &str, ui: &mut Ui, out: &mut Output) {
    let count = words::counted(results.students.len() as u64, "hand-in");
    heading(ui, format!("{count} for “{lesson}”"), theme::palette(ui).ink);
    ui.horizontal_wrapped(|ui| {
        out.on_click(ui.button("Export as CSV…"), LessonAction::ExportResults);
        out.on_click(ui.button("Close the results"), LessonAction::CloseResults);
    });
    troubles(results, ui);
    ui.spacing_mut().item_spacing.x = 2.0 * ROOM;
    ui.columns_const(|[left, right]| {
        ScrollArea::vertical().id_salt("questions").auto_shrink(false).show(left, |ui| questions(results, ui));
        students(results, right);
    });
}

fn troubles(results: &Results, ui: &mut Ui) {
    let left_out = results.left_out.iter().map(|(file, error)| format!("{file} does not count: {error}."));
    let changed = results.students.iter().filter(|student| student.took_another_version).map(|student| &student.name);
    let changed = changed
        .clone()
        .next()
        .map(|_| format!("{} took the lesson when it had other questions.", words::list(changed, "and")));
    let twice = results.students.chunk_by(|one, next| one.name.to_lowercase() == next.name.to_lowercase());
    let twice =
        twice.filter(|same| same.len() > 1).map(|same| format!("{} has {} hand-ins.", same[0].name, same.len()));
    let sentences: Vec<String> = left_out.chain(changed).chain(twice).collect();
    if !sentences.is_empty() {
        card(ui, theme::palette(ui).amber, |ui| {
            ScrollArea::vertical()
                .id_salt("left out")
                .max_height(3.0 * ROW)
                .show(ui, |ui| ui.label(sentences.join(" ")));
        });
    }
}

fn questions(results: &Results, ui: &mut Ui) {
    let palette = theme::palette(ui);
    for (place, asked) in results.questions.iter().enumerate() {
        ui.add(Label::new(strong(asked.title())).wrap());
        ui.push_id(place, |ui| {
            for (row, (text, is_right, count)) in (0..).zip(results.tally(place)) {
                let rect = Table::<3>::next_row(ui);
                let colour = if is_right { palette.green } else { palette.muted };
                let share = count as f32 / results.students.len().max(1) as f32;
                let bar = Rect::from_min_size(rect.min, vec2(rect.width() * share, rect.height() - 2.0));
                ui.painter().rect_filled(bar, 2, palette.wash(colour, 0.2));
                let mark = if is_right { "right" } else { "" };
                let cells = [(text.clone(), palette.ink), (mark.to_owned(), colour), (count.to_string(), palette.ink)];
                ANSWERS.row(ui, rect, row, cells, None).on_hover_text(text);
            }
        });
        ui.add_space(ROOM);
    }
}

fn students(results: &Results, ui: &mut Ui) {
    let palette = theme::palette(ui);
    STUDENTS.header(ui, None);
    list(ui, "Students", ui.available_height(), results.students.len() as u64, None, |ui, row, rect| {
        let Student { name, file, answers, score, .. } = &results.students[row as usize];
        let pairs = || results.questions.iter().zip(answers.iter().map(Option::as_ref));
        let missed =
            pairs().filter(|(asked, answer)| !asked.is_right(*answer)).map(|(asked, _)| asked.number.to_string());
        let missed = match &missed.collect::<Vec<String>>()[..] {
            [] => String::new(),
            [only] => format!("stop {only}"),
            several => format!("stops {}", several.join(", ")),
        };
        let cells = [
            (name.clone(), palette.ink),
            (format!("{score} of {}", answers.len()), palette.ink),
            (missed, palette.ink),
            (file.clone(), palette.muted),
        ];
        STUDENTS.row(ui, rect, row, cells, None).on_hover_ui_at_pointer(|ui| {
            for (asked, answer) in pairs() {
                note(ui, format!("Stop {}: {}", asked.number, asked.text_of(answer)));
            }
        });
    });
}
