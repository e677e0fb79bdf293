//! A setter's tools in Edit, and what they show on the board.

use std::time::Duration;

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Button, CollapsingHeader, ProgressBar, RichText, Ui};

use crate::app::board::action::BoardAction;
use crate::app::edit::action::{ClueAction, EditAction};
use crate::app::edit::commands::TURNS;
use crate::app::edit::setter_aids::{PatternAction, PatternDraft, SetterAids, SetterOptions};
use crate::app::edit::state::Editor;
use crate::app::input::buttons;
use crate::app::input::output::Output;
use crate::app::widgets::fields::rating;
use crate::app::widgets::theme::{self, RADIUS, SMALL, TIGHT};
use crate::app::widgets::{caption, heading, named, note, primary, segmented};
use crate::engine::{Support, TrueCandidates};
use crate::generate::{Prospect, Request, Symmetry};
use crate::puzzle::{Cell, Digit, Grid};
use crate::render::{BoardView, Mark, Ring};
use crate::words;

pub fn mark(editor: &Editor, setter: SetterOptions, cursor: Cell, view: &mut BoardView) {
    let palette = view.palette;
    if let Some(drawing) = &editor.drawing {
        let empty = Grid::empty(view.givens.layout());
        *view = BoardView::new(palette, &empty, &empty, palette.ink);
        return view.wash(drawing.cells, palette.accent, 0.55);
    }
    if !setter.is_on || editor.painting.is_some() {
        return;
    }
    for cell in (setter.symmetry.gaps(&view.givens) - cursor.into()).iter() {
        view.cells[cell].ring = Some(Ring::Dashed(palette.violet));
    }
    if let Some(Ok(spares)) = &editor.setting.spares.result {
        for cell in spares.givens.iter() {
            view.cells[cell].spare = true;
        }
        for &cell in spares.clues.iter().flat_map(|clue| &clue.cells) {
            view.cells[cell].is_in_spare_clue = true;
        }
    }
    if let Some(candidates) = &editor.setting.candidates {
        true_candidates(candidates, view);
    }
}

/// A count says something only in a cell that has a choice.
fn true_candidates(candidates: &TrueCandidates, view: &mut BoardView) {
    let givens = view.givens.clone();
    let digits = givens.layout().digits();
    for cell in givens.blanks() {
        let left = digits.iter().filter(|&digit| candidates.support(cell, digit) != Support::Exactly(0));
        for digit in left.clone() {
            view.cells[cell].marks[digit.index()] = Some(match candidates.support(cell, digit) {
                Support::Undecided => Mark::Undecided,
                Support::Exactly(count) if left.clone().count() > 1 => Mark::Supported(count),
                _ => Mark::Plain,
            });
        }
    }
}

pub fn tools(givens: &Grid, setting: &SetterAids, setter: SetterOptions, cursor: Cell, ui: &mut Ui, out: &mut Output) {
    let section = CollapsingHeader::new("Setting a puzzle").open(Some(setter.is_on)).show_unindented(ui, |ui| {
        candidates_switch(setting, setter, ui, out);
        spares(setting, ui, out);
        caption(ui, format!("A digit in {cursor} would leave"));
        prospects(givens, setting, cursor, ui, out);
        symmetry(setter, ui, out);
        ui.horizontal_wrapped(|ui| {
            out.on_click(ui.button("Draw a pattern"), EditAction::StartPattern);
            let menu = MenuButton::new("Turn and disguise").config(MenuConfig::new().style(buttons::menu_style));
            menu.ui(ui, |ui| {
                buttons::menu_items(ui, out, &TURNS);
                if let Some(own) = givens.get(cursor)
                    && givens.layout().allows_renaming()
                {
                    swaps(givens, own, ui, out);
                }
            });
        });
        if !setter.symmetry.gaps(givens).is_empty() {
            note(ui, "A dashed cell is the partner of a given.");
        }
    });
    out.on_click(section.header_response, SetterOptions { is_on: !setter.is_on, ..setter });
}

fn swaps(givens: &Grid, own: Digit, ui: &mut Ui, out: &mut Output) {
    ui.separator();
    for other in (givens.layout().digits() - own.into()).iter() {
        out.on_click(ui.button(format!("Swap {own} and {other}")), EditAction::Swap([own, other]));
    }
}

fn candidates_switch(setting: &SetterAids, setter: SetterOptions, ui: &mut Ui, out: &mut Output) {
    let is_searching = setting.candidate_search.task.is_some();
    let title = if is_searching { "True candidates (searching…)" } else { "True candidates, until it is unique" };
    let switch = named(ui.checkbox(&mut !setter.hides_candidates, title), "True candidates");
    out.on_click(switch, SetterOptions { hides_candidates: !setter.hides_candidates, ..setter });
    if setting.candidates.is_some() {
        note(ui, "A raised number counts a digit's solutions.");
    }
    if is_searching {
        ui.ctx().request_repaint_after(Duration::from_millis(50));
    }
}

fn spares(setting: &SetterAids, ui: &mut Ui, out: &mut Output) {
    let Some(Ok(spares)) = &setting.spares.result else { return note(ui, "Looking for spare givens and clues…") };
    let clues =
        if spares.clues.is_empty() { String::new() } else { format!(" Spare clues, hatched: {}.", spares.clues.len()) };
    note(ui, format!("Spare givens, circled: {}.{clues}", spares.givens.len()));
    if spares.clues.is_empty() {
        return;
    }
    CollapsingHeader::new("Remove a spare clue").show_unindented(ui, |ui| {
        note(ui, "Any one can go. Another may then be needed.");
        for clue in &spares.clues {
            let button = ui.add(Button::new(words::capitalised(clue.phrase())).truncate());
            if button.hovered() || button.has_focus() {
                out.hover.lit = clue.set();
            }
            out.on_click(button, ClueAction::Remove(clue.clone()));
        }
    });
}

/// Every digit keeps its place, so that nothing moves while the answers come.
fn prospects(givens: &Grid, setting: &SetterAids, cursor: Cell, ui: &mut Ui, out: &mut Output) {
    let palette = theme::palette(ui);
    let width = (ui.available_width() - 2.0 * TIGHT) / 3.0 - 1.0;
    let known = setting.prospects.result.iter().flatten().flatten();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(TIGHT);
        ui.spacing_mut().button_padding.x = TIGHT;
        for digit in givens.layout().digits().iter() {
            let (outcome, colour) = match known.clone().find(|(other, _)| *other == digit).map(|(_, prospect)| prospect)
            {
                None => ("…".to_owned(), palette.muted),
                Some(Prospect::NoSolution) => ("no solution".to_owned(), palette.muted),
                Some(Prospect::Several) => match setting.candidates.as_ref().map(|all| all.support(cursor, digit)) {
                    Some(Support::Exactly(count)) => (format!("{count} solutions"), palette.amber),
                    _ => ("several".to_owned(), palette.amber),
                },
                Some(Prospect::One(None)) => ("one".to_owned(), palette.green),
                Some(Prospect::One(Some(grade))) => (format!("one, at {}", grade.rating), palette.green),
            };
            let text = RichText::new(format!("{digit}: {outcome}")).size(SMALL + 1.0).color(colour);
            out.on_click(ui.add(Button::new(text).min_size(egui::vec2(width, 0.0))), BoardAction::Enter(Some(digit)));
        }
    });
}

fn symmetry(setter: SetterOptions, ui: &mut Ui, out: &mut Output) {
    caption(ui, "Symmetric entry");
    let options = Symmetry::ALL.map(|symmetry| (symmetry, words::capitalised(symmetry.name())));
    out.extend(
        segmented(ui, ui.available_width(), setter.symmetry, &options)
            .map(|symmetry| SetterOptions { symmetry, ..setter }),
    );
}

pub fn pattern(drawing: &PatternDraft, setter: SetterOptions, ui: &mut Ui, out: &mut Output) {
    heading(ui, "Draw a pattern", theme::palette(ui).ink);
    note(
        ui,
        "Click or drag over the cells that are to be givens, or use the arrows and Space. Filling gives them all new digits.",
    );
    symmetry(setter, ui, out);
    let (mut low, mut high) = drawing.ratings.clone().into_inner();
    ui.columns_const(|[left, right]| {
        rating(left, "Rated from", &mut low);
        rating(right, "Rated up to", &mut high);
    });
    if (low..=high) != drawing.ratings {
        out.push(PatternAction::Ratings(low..=high));
    }
    ui.horizontal(|ui| {
        let fill = primary(ui, &format!("Fill {}", words::counted(drawing.cells.len() as u64, "cell")));
        out.on_click(ui.add_enabled(drawing.filling.is_none(), fill), PatternAction::StartFilling);
        out.on_click(ui.button("Clear"), PatternAction::Clear);
        out.on_click(ui.button("Cancel"), EditAction::Abandon);
    });
    if let Some(began) = drawing.filling {
        ui.ctx().request_repaint_after(Duration::from_millis(100));
        note(ui, format!("Trying digits, for up to {} seconds…", Request::PATIENCE.as_secs()));
        let bar = ProgressBar::new(began.elapsed().div_duration_f32(Request::PATIENCE)).fill(theme::palette(ui).accent);
        named(ui.add(bar.desired_height(RADIUS)), "Filling");
        out.on_click(ui.button("Stop"), PatternAction::StopFilling);
    }
}
