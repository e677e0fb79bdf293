//! The arithmetic that a player would do on paper: the sum of the selected cells, and what a cage can still hold.

use egui::{Label, RichText, ScrollArea, Ui};

use crate::app::widgets::theme::{self, SMALL};
use crate::logic::Board;
use crate::puzzle::clues::Clue;
use crate::puzzle::{CellSet, Digit, DigitSet};
use crate::sheet::{Note, Puzzle};
use crate::words;

const MOST_COMBINATIONS: usize = 40;

/// It keeps its height, so that nothing below it moves with the selection.
pub fn show(puzzle: &Puzzle, selection: CellSet, ui: &mut Ui) {
    let layout = puzzle.givens.layout();
    let mut cages = layout.cages().filter(|cage| cage.value.is_some());
    let lines = if cages.clone().next().is_some() { 3.0 } else { 1.0 };
    let cage = cages.find(|cage| (selection - cage.set()).is_empty());
    let texts = [(selection.len() > 1).then(|| sum(puzzle, selection)), cage.map(|cage| combinations(puzzle, cage))];
    let height = lines * (SMALL + 5.0);
    ScrollArea::vertical().id_salt("sums").auto_shrink(false).min_scrolled_height(height).max_height(height).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for text in texts.into_iter().flatten() {
                ui.add(Label::new(RichText::new(text).size(SMALL + 1.0).color(theme::palette(ui).ink)).wrap());
            }
        },
    );
}

/// It goes by whole cages and by what is written, and works nothing out.
fn sum(puzzle: &Puzzle, selection: CellSet) -> String {
    let position = puzzle.position();
    let written = |cell| match (position.get(cell), puzzle.notes.get(&cell)) {
        (Some(digit), _) => Some(digit.into()),
        (_, Some(&Note::Marks(marks))) => Some(marks),
        _ => None,
    };
    let mut loose = selection;
    let mut caged = 0;
    for cage in puzzle.givens.layout().cages().filter(|cage| cage.value.is_some()) {
        if (cage.set() - loose).is_empty() {
            loose = loose - cage.set();
            caged += u32::from(cage.number());
        }
    }
    let sets: Vec<DigitSet> = loose.iter().filter_map(written).collect();
    let total = |end: fn(DigitSet) -> Option<Digit>| -> u32 {
        caged + sets.iter().filter_map(|&set| end(set)).map(|digit| u32::from(digit.get())).sum::<u32>()
    };
    let range = match [total(DigitSet::first), total(DigitSet::last)] {
        [low, high] if low == high => low.to_string(),
        [low, high] => format!("{low} to {high}"),
    };
    match loose.len() - sets.len() {
        empty if empty == selection.len() => format!("{} cells, all empty", selection.len()),
        0 => format!("{} cells, sum {range}", selection.len()),
        empty => format!("{} cells, sum {range} with {empty} still empty", selection.len()),
    }
}

fn combinations(puzzle: &Puzzle, cage: &Clue) -> String {
    let sets = Board::of_player(puzzle).combinations(cage);
    let name = words::capitalised(cage.phrase().trim_start_matches("the "));
    match sets.len() {
        0 => format!("{name}: no combination is left"),
        count if count > MOST_COMBINATIONS => format!("{name}: {count} combinations"),
        _ => format!("{name}: {}", words::joined(sets, ", ")),
    }
}
