//! A link that opens a puzzle in a web player: Sudoku Exchange for a classic 9×9, and SudokuPad for any other.

use serde_json::{Value, json};

use super::loss::WriteError;
use crate::engine::{self, Effort};
use crate::formats::links::{append, names, pack, read_f_puzzles, write_clue, write_drawing};
use crate::formats::reading::LINK_LIMIT;
use crate::platform::tasks::Progress;
use crate::puzzle::clues::{CAGE, Clue, Glyph, REGION};
use crate::puzzle::{Cell, Grid, GroupKind, Layout};
use crate::sheet::Puzzle;

pub fn link(puzzle: &Puzzle, progress: &Progress) -> Result<String, WriteError> {
    if is_digits_alone(puzzle) {
        return Ok(format!("https://sudokuexchange.com/play/?s={}", puzzle.givens.to_string().replace('.', "0")));
    }
    let givens = puzzle.givens.in_layout(&as_sudoku_pad_plays(puzzle.givens.layout()));
    let mut data = data(&givens);
    let rules = rules_as_read(&data, givens.layout())?;
    // A setter's own text started from ours, and stands alone.
    let is_own = !puzzle.written_rules.is_empty() && !puzzle.unaccounted.has_foreign_rules;
    let ours = if is_own { "" } else { &rules };
    data["ruleset"] = format!("{}\n{ours}", puzzle.written_rules).trim().into();
    for (field, name) in [("title", &puzzle.title), ("author", &puzzle.author)] {
        if !name.is_empty() {
            data[field] = name.as_str().into();
        }
    }

    let found = engine::search_within(&givens, Effort::Brief, progress)?;
    let only = found.as_ref().and_then(|found| found.only());
    // What we do not play is not in the link either, so its written rules would speak of clues that it lacks.
    if let Some(unplayed) = puzzle.unaccounted.mention().filter(|_| puzzle.unaccounted.unknown(only).is_some()) {
        return Err(WriteError::UnknownInLink(unplayed));
    }
    let stored = puzzle.unaccounted.solution.as_ref().filter(|_| !puzzle.unaccounted.is_accepted);
    if let Some(solution) = stored.or(only) {
        let digit = |cell: Cell| solution.get(cell).map_or(json!("."), |digit| json!(digit.get()));
        data["solution"] = givens.layout().cells().map(digit).collect();
    }
    let packed = pack(&data);
    if packed.len() > LINK_LIMIT {
        return Err(WriteError::LongLink);
    }
    Ok(format!("https://sudokupad.app/fpuzzles{packed}"))
}

/// Whether its link has nothing but its givens.
pub fn is_digits_alone(puzzle: &Puzzle) -> bool {
    puzzle.givens.layout().is_classic() && puzzle.written_rules.is_empty() && !puzzle.unaccounted.is_open()
}

/// A link has a place for written rules and a solution, and none for drawings or the user's word.
pub fn holds_unaccounted(puzzle: &Puzzle) -> bool {
    puzzle.unaccounted.mention().is_none() && !puzzle.unaccounted.is_accepted
}

/// SudokuPad takes an extra region to hold the lowest digits. A smaller one is the same rule as a cage without a sum.
fn as_sudoku_pad_plays(layout: &Layout) -> Layout {
    let played = |clue: &Clue| {
        let is_small_region = *clue.kind == REGION && clue.cells.len() < layout.size();
        if is_small_region { Clue::new(&CAGE, clue.cells.clone(), None) } else { clue.clone() }
    };
    layout
        .with_clues(layout.clues().iter().map(played).collect())
        .expect("a cage fits where a region does")
        .with_named_rules()
}

/// The rules in words, unless the data would lose or gain a clue. A negative rule there follows the numbers of the
/// dots, and ours need not.
fn rules_as_read(data: &Value, layout: &Layout) -> Result<String, WriteError> {
    let read = read_f_puzzles(data).map_err(|_| WriteError::ClueInLink("its clues".to_owned()))?;
    let ours = layout.clues();
    let theirs = read.givens.layout().clues();
    if let Some(lost) = ours.iter().find(|clue| !theirs.contains(clue)) {
        return Err(WriteError::ClueInLink(lost.phrase()));
    }
    if let Some(gained) = theirs.iter().find(|clue| !ours.contains(clue)) {
        return Err(WriteError::RuleFromLink(gained.phrase()));
    }
    Ok(read.givens.layout().all_rules_in_words())
}

/// In the JSON of f-puzzles.
fn data(givens: &Grid) -> Value {
    let layout = givens.layout();
    let regions = layout.regions();
    let cell = |cell: Cell| {
        let mut data = givens.get(cell).map_or(json!({}), |digit| json!({"value": digit.get(), "given": true}));
        if layout.has_no_boxes() {
            data["region"] = Value::Null;
        } else if layout.is_jigsaw() {
            data["region"] = regions[layout.position(cell)].into();
        }
        data
    };
    let cells: Vec<Value> = layout.cells().map(cell).collect();
    let mut data = json!({"size": layout.size(), "grid": cells.chunks(layout.size()).collect::<Vec<&[Value]>>()});
    add_rules(&mut data, layout);
    for clue in layout.clues() {
        write_clue(&mut data, clue);
        if let Some(Glyph::Drawn(drawings)) = clue.glyph().filter(|_| clue.kind.needs_drawing) {
            for drawing in &drawings {
                write_drawing(&mut data, drawing, clue.kind.title);
            }
        }
    }
    data
}

fn add_rules(data: &mut Value, layout: &Layout) {
    if layout.rules().has_diagonals() {
        data["diagonal+"] = true.into();
        data["diagonal-"] = true.into();
    }
    for window in layout.without_clues().groups().iter().filter(|group| group.kind == GroupKind::Window) {
        append(data, "extraregion", json!({"cells": names(&window.cells)}));
    }
}
