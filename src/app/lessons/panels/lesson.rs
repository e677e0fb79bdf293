//! The panel of a lesson: the stop on show, or at the end the score.

use egui::{Align, Button, Frame, Layout, Panel, ScrollArea, Ui};

use crate::app::collection::commands::{CLOSE_COLLECTION, NEXT_PUZZLE, PREVIOUS_PUZZLE};
use crate::app::input::buttons;
use crate::app::input::output::Output;
use crate::app::lessons::action::LessonAction;
use crate::app::lessons::built_in::LESSONS;
use crate::app::lessons::following::{has_a_score, is_at_moment_of};
use crate::app::lessons::panels::{editor, question, score};
use crate::app::present::commands::PRESENT;
use crate::app::session::open::OpenDocument;
use crate::app::widgets::theme::{self, CONTROL, GAP};
use crate::app::widgets::{Icon, caption, follow_focus, heading, icon_button, note, primary};
use crate::document::{DocumentData, Origin};
use crate::lesson::{Answers, questions};
use crate::sheet::{Stop, Tool};
use crate::timeline::Direction::{Backward, Forward};

pub fn place(data: &DocumentData) -> String {
    format!("Stop {} of {}", data.puzzles.number(data.current), data.puzzles.count())
}

pub fn show(open: &OpenDocument, stop: &Stop, answers: &Answers, ui: &mut Ui, out: &mut Output) {
    let data = open.document().data();
    top(open, stop, ui, out);
    if open.lesson.shows_score {
        ScrollArea::vertical().id_salt("score").show(ui, |ui| ending(open, answers, ui, out));
        return;
    }
    let footer = Panel::bottom("lesson foot").frame(Frame::new()).resizable(false).show_separator_line(false);
    footer.show(ui, |ui| foot(open, stop, ui, out));
    if open.lesson.is_editing {
        editor::stops(data, ui, out);
    }
    let scrolled = ScrollArea::vertical().id_salt(data.current).max_height(ui.available_height() - CONTROL - 2.0 * GAP);
    scrolled.show(ui, |ui| words(open, stop, answers, ui, out));
    ui.add_space(GAP);
    ui.horizontal_wrapped(|ui| way_on(open, ui, out));
}

/// The same for a column that scrolls as a whole. `task` draws what the student is to use before going on.
pub fn in_one_column(
    open: &OpenDocument,
    stop: &Stop,
    answers: &Answers,
    ui: &mut Ui,
    out: &mut Output,
    task: impl FnOnce(&mut Ui, &mut Output),
) {
    top(open, stop, ui, out);
    if open.lesson.shows_score {
        return ending(open, answers, ui, out);
    }
    if open.lesson.is_editing {
        editor::stops(open.document().data(), ui, out);
    }
    words(open, stop, answers, ui, out);
    task(ui, out);
    ui.horizontal_wrapped(|ui| way_on(open, ui, out));
    foot(open, stop, ui, out);
}

fn top(open: &OpenDocument, stop: &Stop, ui: &mut Ui, out: &mut Output) {
    let data = open.document().data();
    ui.horizontal(|ui| {
        caption(ui, if open.lesson.shows_score { "The end".to_owned() } else { place(data) });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let close = icon_button(ui, Icon::Close, "Leave the lesson");
            out.on_click(close.on_hover_text("Leave the lesson"), CLOSE_COLLECTION);
            if !open.lesson.shows_score && !is_at_moment_of(&open.session, stop) {
                out.on_click(ui.link("Back to this stop"), LessonAction::BackToStop);
            }
        });
    });
    heading(ui, data.lesson_name(), theme::palette(ui).ink);
}

fn words(open: &OpenDocument, stop: &Stop, answers: &Answers, ui: &mut Ui, out: &mut Output) {
    question::words(open, stop, ui, out);
    question::first_answer(open, answers, ui);
    if open.lesson.is_editing {
        editor::right_answer(stop, ui);
    } else if open.document().data().beside(Backward).is_none() {
        earlier_answers(open, answers, ui, out);
    }
    follow_focus(ui);
}

/// On a shared computer they may be those of someone else.
fn earlier_answers(open: &OpenDocument, answers: &Answers, ui: &mut Ui, out: &mut Output) {
    if open.session.answer.is_none()
        && questions(open.document().puzzles()).any(|asked| answers.contains_key(&asked.id))
    {
        out.on_click(ui.link("This lesson has been begun here. Start again…"), LessonAction::AskToStartAgain);
        score::confirm_new_start(open, ui, out);
    }
}

fn ending(open: &OpenDocument, answers: &Answers, ui: &mut Ui, out: &mut Output) {
    score::show(open, answers, ui, out);
    next_lesson(open.document().data(), ui, out);
    follow_focus(ui);
}

fn foot(open: &OpenDocument, stop: &Stop, ui: &mut Ui, out: &mut Output) {
    ui.add_space(GAP);
    if open.lesson.is_editing {
        return editor::tools(ui, out);
    }
    ui.horizontal(|ui| {
        if !theme::is_narrow(ui) {
            buttons::plain(ui, out, PRESENT);
        }
        if stop.tools.len() < Tool::ALL.len() {
            let title = if open.lesson.shows_all_tools { "Fewer tools" } else { "All tools" };
            out.on_click(ui.link(title), LessonAction::ToggleAllTools);
        }
    });
}

fn way_on(open: &OpenDocument, ui: &mut Ui, out: &mut Output) {
    let data = open.document().data();
    out.on_click(ui.add_enabled(data.beside(Backward).is_some(), Button::new("Back")), PREVIOUS_PUZZLE);
    if data.beside(Forward).is_some() {
        out.on_click(ui.add(primary(ui, "Next stop")).on_hover_text("PageDown"), NEXT_PUZZLE);
    } else if has_a_score(open) {
        out.on_click(ui.add(primary(ui, "See your score")), LessonAction::ShowScore);
    } else if !next_lesson(data, ui, out) {
        note(ui, "That is the last stop.");
    }
}

/// Says whether there is one.
fn next_lesson(data: &DocumentData, ui: &mut Ui, out: &mut Output) -> bool {
    let place = LESSONS.iter().position(|lesson| data.origin == Origin::BuiltIn(lesson.file));
    let Some(next) = place.map(|place| place + 1).filter(|&next| next < LESSONS.len()) else { return false };
    out.on_click(ui.add(primary(ui, "Next lesson")).on_hover_text(LESSONS[next].title()), LessonAction::Start(next));
    true
}
