//! The end of a lesson: the score, the questions that were missed, and the hand-in.

use egui::{Button, TextEdit, Ui};

use crate::app::input::output::Output;
use crate::app::lessons::action::LessonAction;
use crate::app::session::open::OpenDocument;
use crate::app::widgets::theme::{self, GAP};
use crate::app::widgets::{caption, card, heading, named, note};
use crate::formats::TITLE_LIMIT;
use crate::lesson::{Answer, Answers, Asked, questions};

pub fn show(open: &OpenDocument, answers: &Answers, ui: &mut Ui, out: &mut Output) {
    let all: Vec<Asked> = questions(open.document().puzzles()).collect();
    let missed: Vec<&Asked> = all.iter().filter(|asked| !asked.is_right(answers.get(&asked.id))).collect();
    let palette = theme::palette(ui);
    card(ui, if missed.is_empty() { palette.green } else { palette.accent }, |ui| {
        heading(ui, format!("{} of {} right", all.len() - missed.len(), all.len()), palette.ink);
        note(ui, "Only first answers count.");
    });
    if !missed.is_empty() {
        caption(ui, "Missed");
    }
    for asked in missed {
        out.on_click(ui.link(asked.title()), LessonAction::GoTo(asked.key));
        let text = match answers.get(&asked.id) {
            None => "Not answered yet.".to_owned(),
            Some(Answer::Seen) => "The answer was on show before you gave one.".to_owned(),
            answer => format!("You answered: {}", asked.text_of(answer)),
        };
        note(ui, text);
    }
    ui.add_space(GAP);
    caption(ui, "A file to send to your teacher");
    let mut name = open.lesson.student.clone();
    let field = TextEdit::singleline(&mut name).hint_text("Your name").char_limit(TITLE_LIMIT);
    if named(ui.add(field.desired_width(f32::INFINITY).margin(GAP)), "Your name").changed() {
        out.push(LessonAction::SetStudent(name.clone()));
    }
    ui.horizontal_wrapped(|ui| {
        let save = ui.add_enabled(!name.trim().is_empty(), Button::new("Save a hand-in…"));
        out.on_click(save.on_disabled_hover_text("Type your name first"), LessonAction::SaveHandIn);
        out.on_click(ui.button("Start again…"), LessonAction::AskToStartAgain);
    });
    confirm_new_start(open, ui, out);
}

pub fn confirm_new_start(open: &OpenDocument, ui: &mut Ui, out: &mut Output) {
    if open.lesson.asks_to_start_again {
        card(ui, theme::palette(ui).amber, |ui| {
            ui.label("The answers to this lesson will be forgotten. A hand-in that you have saved stays as it is.");
            out.on_click(ui.button("Forget them"), LessonAction::StartAgain);
        });
    }
}
