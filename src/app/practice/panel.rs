//! Techniques and practice: the list of techniques, a position, and the technique's page.

use egui::{Align, Button, CentralPanel, Frame, Layout, Panel, ScrollArea, Ui};

use crate::app::input::output::Output;
use crate::app::practice::action::{ExerciseAction, PracticeAction};
use crate::app::practice::commands::PRACTICE;
use crate::app::practice::state::Practice;
use crate::app::widgets::theme::{self, GAP, ROOM};
use crate::app::widgets::{
    board, caption, card, choice, empty_state, follow_focus, has_changed, heading, named, note, primary, prose, strong,
};
use crate::logic::{Appraisal, Exercise, Rating, Repertoire, Role, Technique};
use crate::puzzle::{CellSet, DigitSet};
use crate::render::{BoardView, Mark, Ring};
use crate::words;

pub fn show(practice: &Practice, repertoire: &Repertoire, ui: &mut Ui, out: &mut Output) {
    let palette = theme::palette(ui);
    let width = ui.available_width();
    let side = Frame::new().fill(palette.surface).inner_margin(ROOM);
    let backdrop = Frame::new().fill(palette.backdrop).inner_margin(GAP);
    let exercise = |ui: &mut Ui, out: &mut Output| match &practice.exercise {
        Some(exercise) => position(practice, exercise, ui, out),
        None => empty_state(ui, "Looking for a position…"),
    };
    let text = |ui: &mut Ui, out: &mut Output| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            page(practice, ui, out);
            follow_focus(ui);
        });
    };
    if theme::is_narrow(ui) {
        Panel::top("technique")
            .frame(side.inner_margin(GAP))
            .show(ui, |ui| technique_choice(practice.technique, ui, out));
        let board = Panel::top("exercise").frame(backdrop).exact_size(width.min(ui.available_height() * 0.56));
        board.show(ui, |ui| exercise(ui, out));
        CentralPanel::default().frame(side).show(ui, |ui| text(ui, out));
        return;
    }
    let panel =
        Panel::left("techniques").frame(side).resizable(false).exact_size((width * 0.23).clamp(220.0, 300.0).round());
    panel.show(ui, |ui| techniques(practice.technique, repertoire, ui, out));
    let panel =
        Panel::right("page").frame(side).resizable(false).exact_size((width * 0.28).clamp(260.0, 460.0).round());
    panel.show(ui, |ui| text(ui, out));
    CentralPanel::default().frame(backdrop).show(ui, |ui| exercise(ui, out));
}

fn technique_choice(chosen: Technique, ui: &mut Ui, out: &mut Output) {
    ui.horizontal(|ui| {
        out.on_click(ui.button("Back to the puzzle"), PRACTICE);
        let name = |technique: &Technique| technique.name().to_owned();
        out.extend(
            choice(ui, "Technique", ui.available_width(), &chosen, Technique::simplest_first(), name)
                .map(ExerciseAction::Choose),
        );
    });
}

fn techniques(chosen: Technique, repertoire: &Repertoire, ui: &mut Ui, out: &mut Output) {
    out.on_click(ui.button("Back to the puzzle").on_hover_text("Esc"), PRACTICE);
    caption(ui, "Hints use those that are ticked");
    let is_new = has_changed(ui, "chosen", chosen);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        for technique in Technique::simplest_first() {
            ui.horizontal(|ui| {
                let switch = ui.checkbox(&mut repertoire.knows(technique), ());
                out.on_click(
                    named(switch, &format!("Use {}", technique.name())),
                    PracticeAction::SwitchTechnique(technique),
                );
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let name = ui.add(egui::Button::selectable(technique == chosen, technique.name()).wrap());
                    if is_new && technique == chosen {
                        name.scroll_to_me(None);
                    }
                    out.on_click(name, ExerciseAction::Choose(technique));
                });
            });
        }
        follow_focus(ui);
    });
}

fn position(practice: &Practice, exercise: &Exercise, ui: &mut Ui, out: &mut Output) {
    let palette = theme::palette(ui);
    let mut view = BoardView::of_position(palette, &exercise.givens, &exercise.board);
    if let Some(answer) = practice.answer() {
        view.tell(&answer.story(&exercise.board), usize::MAX);
    } else {
        if practice.has_hint {
            view.wash(hinted(exercise).1, palette.role(Role::Key), 0.16);
        }
        for candidate in &practice.marked {
            let places = exercise.answers.iter().all(|answer| !answer.place.is_empty());
            view.cells[candidate.cell].marks[candidate.digit.index()] =
                Some(if places { Mark::Lit(palette.green) } else { Mark::Struck });
        }
        view.cells[practice.cursor].ring = Some(Ring::Solid(palette.accent));
    }
    let pointer = board(ui, ui.available_rect_before_wrap(), &view, Some(practice.cursor), "entered");
    if pointer.clicked
        && let Some(cell) = pointer.cell
    {
        out.push(ExerciseAction::Select(cell));
        out.extend(pointer.digit.map(ExerciseAction::Mark));
    }
}

/// Where the first answer is, in a sentence and as cells. It names the digit if there is only one.
fn hinted(exercise: &Exercise) -> (String, CellSet) {
    let story = exercise.answers[0].story(&exercise.board);
    let (place, focus) = &story.focus;
    let digits: DigitSet = story.candidates.iter().map(|(candidate, _)| candidate.digit).collect();
    let digit = digits.only().filter(|_| exercise.answers[0].place.is_empty());
    let named: CellSet = story.cells.iter().filter(|&&(_, role)| role == Role::Key).map(|&(cell, _)| cell).collect();
    let (place, cells) = if named.len() > 1 { ("the shaded cells", named) } else { (place.as_str(), *focus) };
    (digit.map_or(format!("Look at {place}."), |digit| format!("Look at the {digit}s, starting in {place}.")), cells)
}

fn page(practice: &Practice, ui: &mut Ui, out: &mut Output) {
    let palette = theme::palette(ui);
    let technique = practice.technique;
    heading(ui, technique.name(), palette.ink);
    ui.label(technique.idea());
    for [term, meaning] in technique.terms() {
        note(ui, format!("{term}: {meaning}."));
    }
    let rating = technique.lowest_rating();
    let ladder = if technique.is_on_ladder() {
        ""
    } else {
        " That only orders the hints: it never adds to the rating of a puzzle."
    };
    let from = if rating == Rating::BEYOND { "" } else { "from " };
    note(ui, format!("Rated {from}{rating}, which is {}.{ladder}", rating.difficulty().name()));
    let Some(exercise) = &practice.exercise else { return };
    for rule in exercise.givens.layout().rule_sentences(|_| true) {
        note(ui, rule);
    }
    let Some(answer) = practice.answer() else { return task(practice, exercise, ui, out) };
    if practice.appraisal.is_some() {
        card(ui, palette.green, |ui| _ = ui.label(strong("That is right.").color(palette.green)));
    }
    let next = primary(ui, if practice.is_example { "Try it yourself" } else { "Another position" });
    out.on_click(ui.add(next).on_hover_text("Enter"), ExerciseAction::Proceed);
    let what = match (practice.is_example, practice.round) {
        (false, _) => "The answer",
        (true, 0) => "An example",
        (true, _) => "First, another form of it",
    };
    caption(ui, answer.form().map_or(what.to_owned(), |form| format!("{what}: {form}")));
    for sentence in answer.story(&exercise.board).sentences() {
        prose(ui, sentence);
    }
}

fn task(practice: &Practice, exercise: &Exercise, ui: &mut Ui, out: &mut Output) {
    let palette = theme::palette(ui);
    let places = exercise.answers.iter().filter(|answer| !answer.place.is_empty()).count();
    let verb = match places {
        0 => "removes",
        _ if places == exercise.answers.len() => "places",
        _ => "removes or places",
    };
    ui.label(strong(format!("Find one here, and mark what it {verb}.")));
    note(ui, "Click a candidate, or go to its cell and type it.");
    ui.horizontal_wrapped(|ui| {
        let check = ui.add_enabled(!practice.marked.is_empty(), primary(ui, "Check"));
        out.on_click(check.on_hover_text("Enter"), ExerciseAction::Proceed);
        out.on_click(ui.add_enabled(!practice.has_hint, Button::new("Hint")).on_hover_text("H"), ExerciseAction::Hint);
        out.on_click(ui.button("Show me").on_hover_text("H, after the hint"), ExerciseAction::Reveal);
    });
    if practice.has_hint {
        card(ui, palette.role(Role::Key), |ui| _ = ui.label(hinted(exercise).0));
    }
    let (colour, verdict) = match &practice.appraisal {
        Some(Appraisal::Wrong(wrong)) => {
            (palette.red, format!("No {} here {verb} {}.", practice.technique.name(), words::list(wrong, "or")))
        }
        Some(Appraisal::Incomplete(_)) if practice.marked.is_empty() => {
            (palette.amber, "Nothing is marked yet.".to_owned())
        }
        Some(Appraisal::Incomplete(missing)) => (palette.amber, format!("Right so far. It removes {missing} more.")),
        Some(Appraisal::Right(_)) | None => return,
    };
    card(ui, colour, |ui| _ = ui.label(verdict));
}
