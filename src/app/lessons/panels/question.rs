//! A stop's note and its question, with what comes of an answer.

use egui::{Align, Button, Label, Layout, RichText, Ui};

use crate::app::input::output::Output;
use crate::app::lessons::action::LessonAction;
use crate::app::session::open::OpenDocument;
use crate::app::widgets::theme::{self, BODY, CONTROL, ROOM};
use crate::app::widgets::{has_changed, note, strong};
use crate::lesson::{Answer, Answers, QuestionId};
use crate::sheet::{Question, Stop};

pub fn words(open: &OpenDocument, stop: &Stop, ui: &mut Ui, out: &mut Output) {
    let palette = theme::palette(ui);
    let chosen = open.session.answer;
    if !stop.note.is_empty() {
        ui.add(Label::new(RichText::new(&stop.note).size(BODY + 1.0).line_height(Some(ROOM + 5.0))).wrap());
    }
    let Some(Question::Choice { ask, answers, right, because, feedback }) = &stop.question else { return };
    ui.add(Label::new(strong(ask)).wrap());
    let is_roomy = ui.available_width() > 400.0;
    let layout =
        if is_roomy { Layout::left_to_right(Align::Min).with_main_wrap(true) } else { Layout::top_down(Align::Min) };
    ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), CONTROL), layout, |ui| {
        for (number, answer) in (1..).zip(answers) {
            let button = Button::new(answer).selected(chosen == Some(number));
            let button = ui.add(if is_roomy { button } else { button.wrap() });
            out.on_click(
                button.on_hover_text(format!("Answer {number}: press {number}")),
                LessonAction::Answer(number),
            );
        }
    });
    let is_new = has_changed(ui, "answer", chosen);
    let verdict = match chosen {
        None => return,
        Some(answer) if answer == *right => ui.colored_label(palette.green, format!("Right. {because}")),
        Some(answer) => {
            let own = feedback.get(answer - 1).filter(|text| !text.is_empty());
            ui.colored_label(palette.red, format!("No. {}", own.map_or("Try another answer.", String::as_str)))
        }
    };
    if is_new {
        verdict.scroll_to_me(None);
    }
}

/// What counts for a student who has come back to a question, or tried again.
pub fn first_answer(open: &OpenDocument, answers: &Answers, ui: &mut Ui) {
    let puzzle = open.document().puzzle();
    let first = QuestionId::of(puzzle).and_then(|id| answers.get(&id)).filter(|_| !open.lesson.is_editing);
    let text = match (first, puzzle.stop.as_ref().and_then(|stop| stop.question.as_ref())) {
        (Some(&Answer::Choice(number)), Some(Question::Choice { answers, .. }))
            if open.session.answer != Some(number) =>
        {
            answers.get(number.wrapping_sub(1))
        }
        (Some(Answer::Prediction { guess, .. }), _) => Some(guess),
        (Some(Answer::Seen), _) => return note(ui, "The answer has been on show, so this question no longer scores."),
        (None, Some(Question::Predict)) if !open.lesson.is_editing => {
            return note(ui, "Guess before you step on, or it does not score.");
        }
        (None, Some(Question::Choice { .. })) if !open.lesson.is_editing => {
            return note(ui, "Only your first answer counts.");
        }
        _ => None,
    };
    if let Some(text) = text {
        note(ui, format!("Your first answer counts: {text}"));
    }
}
