//! The clues of a variant: the tools for them in Edit, and its rules under the board.

use egui::{Align, CollapsingHeader, Frame, Label, Panel, RichText, ScrollArea, Ui};

use crate::app::edit::action::ClueAction;
use crate::app::edit::clue_selection::ClueSelection;
use crate::app::edit::panels::palette;
use crate::app::edit::state::Editor;
use crate::app::input::output::Output;
use crate::app::session::puzzle::{Activity, PuzzleSession};
use crate::app::widgets::theme::{self, GAP, SMALL, TIGHT};
use crate::app::widgets::{card, named, note, primary, strong};
use crate::puzzle::clues::{Clue, Extent, Kind, Reach, Value};
use crate::puzzle::{Cell, Layout};
use crate::sheet::{Puzzle, Unknown};
use crate::words;

pub fn tools(
    layout: &Layout,
    clue_selection: &ClueSelection,
    cursor: Cell,
    in_margin: Option<&'static Kind>,
    is_tracing: bool,
    ui: &mut Ui,
    out: &mut Output,
) {
    let header =
        CollapsingHeader::new("Cages, lines and dots").open((is_tracing || clue_selection.is_active()).then_some(true));
    header.show_unindented(ui, |ui| {
        if let Some(clue) = clue_selection.pending.first() {
            if clue.kind.extent == Extent::Outside(Reach::Diagonal) {
                note(ui, "Click the same place again for its other diagonal.");
            }
            return number(clue, ui, out);
        }
        match in_margin {
            Some(kind) => note(ui, format!("{}: click in the margin, and type the clue.", kind.title)),
            None => note(ui, "Drag over cells, then pick a clue or press its key. A line starts at its bulb."),
        }
        palette::show(layout, in_margin, ui, out);
        for clue in layout.clues().iter().filter(|clue| clue.cells.is_empty() || clue.cells.contains(&cursor)) {
            entry(clue, ui, out);
        }
    });
}

fn value_name(clue: &Clue) -> Option<&'static str> {
    match clue.kind.value {
        Value::None => None,
        Value::Optional(name) | Value::Number(name, _) | Value::Required(name) => Some(name),
        Value::Digits | Value::List => Some("digits"),
    }
}

fn entry(clue: &Clue, ui: &mut Ui, out: &mut Output) {
    let phrase = clue.phrase();
    ui.horizontal(|ui| {
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            out.on_click(named(ui.button("Remove"), &format!("Remove {phrase}")), ClueAction::Remove(clue.clone()));
            if let Some(name) = value_name(clue) {
                let button = named(ui.button(format!("{}…", words::capitalised(name))), &format!("Change {phrase}"));
                out.on_click(button, ClueAction::Renumber(clue.clone()));
            }
            let label = Label::new(words::capitalised(&phrase)).truncate();
            ui.with_layout(egui::Layout::left_to_right(Align::Center), |ui| ui.add(label));
        });
    });
}

/// The number of a pending clue, which the keys and the pad type.
fn number(clue: &Clue, ui: &mut Ui, out: &mut Output) {
    let name = value_name(clue).unwrap_or_default();
    let typed = clue.label();
    card(ui, theme::palette(ui).accent, |ui| {
        ui.label(strong(format!("{}, {name}: {typed}_", clue.kind.title)));
        note(ui, format!("Type its {name}, then press Enter or go on to other cells."));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            // A set of digits is typed on the pad.
            if matches!(clue.kind.value, Value::Digits | Value::List) {
                return;
            }
            for figure in 0..10 {
                out.on_click(
                    named(ui.button(figure.to_string()), &format!("Figure {figure}")),
                    ClueAction::Figure(figure),
                );
            }
        });
        ui.horizontal(|ui| {
            out.on_click(ui.add(primary(ui, "Keep")), ClueAction::Keep);
            out.on_click(ui.button("Cancel"), ClueAction::Cancel);
            if !typed.is_empty() && clue.kind.extent.is_outside() {
                out.on_click(ui.button("Remove"), ClueAction::Remove(clue.clone()));
            }
        });
    });
}

/// Takes the bottom of `ui` for the puzzle's rules, if it has any beyond the classic ones.
pub fn rules(puzzle: &Puzzle, session: &PuzzleSession, ui: &mut Ui) {
    let mut puzzle = puzzle.as_published();
    // A pending clue has its rule already, or the board would move under the drag that keeps it.
    if let Activity::Edit(Editor { clue_selection, .. }) = &session.activity
        && !clue_selection.pending.is_empty()
        && let Ok(layout) = clue_selection.kept(puzzle.givens.layout())
    {
        puzzle.givens = puzzle.givens.in_layout(&layout);
    }
    let palette = theme::palette(ui);
    let rules = puzzle.rules();
    // Clues that have been traced to one solution are no longer missing.
    let is_traced = |mention: &Unknown| matches!(mention, Unknown::Unread(_)) && session.analysis.solution().is_some();
    let doubt =
        puzzle.unaccounted.mention().filter(|mention| !is_traced(mention)).map(|mention| words::sentences([mention]));
    let texts = [doubt.map(|doubt| (doubt, palette.amber)), (!rules.is_empty()).then_some((rules, palette.muted))];
    let texts: Vec<(String, egui::Color32)> = texts.into_iter().flatten().collect();
    if texts.is_empty() {
        return;
    }
    let font = egui::FontId::proportional(SMALL);
    let height_of = |(text, colour): &(String, _)| {
        ui.painter().layout(text.clone(), font.clone(), *colour, ui.available_width() - GAP).size().y + GAP
    };
    let height = texts.iter().map(height_of).sum::<f32>().min(ui.available_height() / 5.0) + TIGHT;
    let panel = Panel::bottom("rules").frame(Frame::new()).resizable(false).show_separator_line(false);
    panel.exact_size(height).show(ui, |ui| {
        ui.add_space(TIGHT);
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            for (text, colour) in texts {
                ui.label(RichText::new(text).size(SMALL).color(colour));
            }
        });
    });
}
