//! The form in which a teacher writes a stop of a lesson.

use egui::{ScrollArea, TextEdit, Ui};

use crate::app::lessons::form::{StopForm, StopTarget};
use crate::app::widgets::fields::with_margin;
use crate::app::widgets::theme::{self, CONTROL};
use crate::app::widgets::{FormFrame, Icon, caption, follow_focus, icon_button, named, note, segmented};
use crate::formats::TITLE_LIMIT;
use crate::sheet::{Question, Stop, Subject, Tool};
use crate::words;

/// The height of the window that the form needs beside its fields.
const SURROUNDINGS: f32 = 170.0;
const FEEDBACK_INDENT: f32 = 80.0;

pub const TITLE_FRAME: FormFrame = FormFrame::asking("Rename the lesson", "Rename", FormFrame::NARROW);

pub fn title_form(title: &mut String, ui: &mut Ui) {
    caption(ui, "Title of the lesson");
    let field = TextEdit::singleline(title).hint_text("My lesson").char_limit(TITLE_LIMIT);
    named(ui.add(with_margin(field, f32::INFINITY)), "Title of the lesson");
}

pub fn frame(form: &StopForm) -> FormFrame {
    match form.target {
        StopTarget::Present => FormFrame::asking("This stop", "Keep the changes", FormFrame::NARROW),
        _ => FormFrame::asking("Add this moment to a lesson", "Add the stop", FormFrame::NARROW),
    }
}

pub fn show(form: &mut StopForm, ui: &mut Ui) {
    let most = ui.ctx().content_rect().height() - SURROUNDINGS;
    ScrollArea::vertical().min_scrolled_height(most).max_height(most).show(ui, |ui| {
        fields(form, ui);
        follow_focus(ui);
    });
}

fn fields(StopForm { stop, target, lesson }: &mut StopForm, ui: &mut Ui) {
    let is_a_race = matches!(stop.subject, Subject::Race(_));
    let view = if is_a_race || *target == StopTarget::Present { "" } else { ", with the view that is on show" };
    note(ui, format!("{}, at step {}{view}.", stop.run_title(), words::number(stop.step)));
    if let Some((_, name)) = lesson {
        let name: String = name.chars().take(17).chain(name.chars().nth(17).map(|_| '…')).collect();
        let options = [
            (StopTarget::Lesson, format!("Add to “{name}”")),
            (StopTarget::NewLesson, "Start a new lesson".to_owned()),
        ];
        *target = segmented(ui, ui.available_width(), *target, &options).unwrap_or(*target);
    }
    if *target == StopTarget::NewLesson {
        title_form(&mut stop.lesson_title, ui);
    }
    caption(ui, "Note");
    let field = TextEdit::multiline(&mut stop.note).hint_text("What should a student notice here?").desired_rows(4);
    let field = named(ui.add(with_margin(field, f32::INFINITY)), "Note");
    if stop.note.is_empty()
        && ui.memory(|memory| memory.focused().is_none())
        && !ui.input(|input| input.pointer.any_down())
    {
        field.request_focus();
    }
    ui.checkbox(&mut stop.hides_future, "Hide the future");
    caption(ui, "Tools on show");
    ui.horizontal_wrapped(|ui| {
        for tool in Tool::ALL {
            if ui.checkbox(&mut stop.tools.contains(&tool), tool.title()).changed() && !stop.tools.remove(&tool) {
                stop.tools.insert(tool);
            }
        }
    });
    caption(ui, "Question");
    let was_predicting = stop.question == Some(Question::Predict);
    kind(stop, ui);
    stop.hides_future |= !was_predicting && stop.question == Some(Question::Predict);
    if let Some(Question::Choice { ask, answers, right, because, feedback }) = &mut stop.question {
        named(ui.add(with_margin(TextEdit::singleline(ask).hint_text("The question"), f32::INFINITY)), "The question");
        choices(answers, feedback, right, ui);
        let field = TextEdit::singleline(because).hint_text("Why it is right (optional)");
        named(ui.add(with_margin(field, f32::INFINITY)), "Why it is right");
    }
    if let Err(problem) = stop.check() {
        ui.colored_label(theme::palette(ui).amber, format!("{}.", words::capitalised(problem)));
    }
}

fn kind(Stop { subject, question, .. }: &mut Stop, ui: &mut Ui) {
    #[derive(Clone, Copy, PartialEq)]
    enum QuestionKind {
        None,
        Predict,
        Choice,
    }
    let present = match question {
        None => QuestionKind::None,
        Some(Question::Predict) => QuestionKind::Predict,
        Some(Question::Choice { .. }) => QuestionKind::Choice,
    };
    let mut options = vec![
        (QuestionKind::None, "None"),
        (QuestionKind::Predict, "Predict the step"),
        (QuestionKind::Choice, "Multiple choice"),
    ];
    options.retain(|&(kind, _)| kind != QuestionKind::Predict || !matches!(subject, Subject::Race(_)));
    match segmented(ui, ui.available_width(), present, &options).filter(|&picked| picked != present) {
        None => {}
        Some(QuestionKind::None) => *question = None,
        Some(QuestionKind::Predict) => *question = Some(Question::Predict),
        Some(QuestionKind::Choice) => {
            let answers = vec![String::new(); 2];
            *question = Some(Question::Choice {
                ask: String::new(),
                answers,
                right: 1,
                because: String::new(),
                feedback: Vec::new(),
            });
        }
    }
}

fn choices(answers: &mut Vec<String>, feedback: &mut Vec<String>, right: &mut usize, ui: &mut Ui) {
    let mut removed = None;
    let count = answers.len();
    feedback.resize(count, String::new());
    for (number, (answer, own_feedback)) in (1..).zip(answers.iter_mut().zip(feedback.iter_mut())) {
        ui.horizontal(|ui| {
            named(ui.radio_value(right, number, "Right"), &format!("Answer {number} is right"));
            let field =
                with_margin(TextEdit::singleline(answer).hint_text("An answer"), ui.available_width() - 2.0 * CONTROL);
            named(ui.add(field), &format!("Text of answer {number}"));
            if count > 2 && icon_button(ui, Icon::Close, &format!("Remove answer {number}")).clicked() {
                removed = Some(number);
            }
        });
        if number != *right {
            ui.horizontal(|ui| {
                ui.add_space(FEEDBACK_INDENT);
                let field = TextEdit::singleline(own_feedback).hint_text("Why it is wrong (optional)");
                let field = with_margin(field, ui.available_width() - 2.0 * CONTROL);
                named(ui.add(field), &format!("Feedback on answer {number}"));
            });
        }
    }
    if let Some(number) = removed {
        answers.remove(number - 1);
        feedback.remove(number - 1);
        *right = (*right - usize::from(number < *right)).min(answers.len());
    }
    while feedback.pop_if(|last| last.is_empty()).is_some() {}
    if count < Stop::MOST_ANSWERS && ui.button("Add an answer").clicked() {
        answers.push(String::new());
    }
}
