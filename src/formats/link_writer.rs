//! A link that opens a puzzle in a web player: Sudoku Exchange for a classic 9×9, and SudokuPad for any other.

use serde_json::{Value, json};

use super::f_puzzles;
use crate::puzzle::clues::{CANDIDATES, Clue, Extent};
use crate::puzzle::{Cell, Digit, DigitSet, GroupKind, Layout};
use crate::sheet::Puzzle;

pub fn link(puzzle: &Puzzle) -> String {
    if is_digits_alone(puzzle) {
        return format!("https://sudokuexchange.com/play/?s={}", puzzle.givens.to_string().replace('.', "0"));
    }
    let packed = lz_str::compress_to_base64(data(puzzle).to_string().as_str());
    format!("https://sudokupad.app/fpuzzles{}", packed.replace('+', "%2B").replace('/', "%2F"))
}

/// Whether its link has nothing but its givens.
pub fn is_digits_alone(puzzle: &Puzzle) -> bool {
    puzzle.givens.layout().is_classic() && puzzle.written_rules.is_empty()
}

/// Whether its link gives every clue back. A negative rule there follows the numbers of the dots, and ours need not.
pub fn keeps_clues(puzzle: &Puzzle, link: &str) -> bool {
    let read_back = f_puzzles::read_link(link).and_then(Result::ok);
    let is_kept = |clue: &Clue| read_back.as_ref().is_some_and(|back| back.givens.layout().clues().contains(clue));
    puzzle.givens.layout().clues().iter().all(is_kept)
}

/// In the JSON of f-puzzles.
fn data(puzzle: &Puzzle) -> Value {
    let layout = puzzle.givens.layout();
    let regions = layout.regions();
    let cell = |cell: Cell| {
        let mut data = puzzle.givens.get(cell).map_or(json!({}), |digit| json!({"value": digit.get(), "given": true}));
        if layout.is_jigsaw() {
            data["region"] = regions[layout.position(cell)].into();
        }
        data
    };
    let cells: Vec<Value> = layout.cells().map(cell).collect();
    let mut data = json!({
        "size": layout.size(),
        "title": puzzle.title,
        "author": puzzle.author,
        "ruleset": puzzle.written_rules,
        "grid": cells.chunks(layout.size()).collect::<Vec<&[Value]>>(),
    });
    add_rules(&mut data, layout);
    for clue in layout.clues() {
        add_clue(&mut data, clue);
    }
    data
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}

fn append(data: &mut Value, field: &str, entry: Value) {
    match &mut data[field] {
        Value::Array(entries) => entries.push(entry),
        absent => *absent = json!([entry]),
    }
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

fn add_clue(data: &mut Value, clue: &Clue) {
    let (kind, cells) = (clue.kind, names(&clue.cells));
    let number = clue.value.map(|number| number.to_string());
    match (kind.field, kind.extent) {
        _ if *kind == CANDIDATES => {
            let digits: Value = DigitSet::from_bits(clue.number()).iter().map(Digit::get).collect();
            data["grid"][clue.cells[0].row()][clue.cells[0].column()]["givenPencilMarks"] = digits;
        }
        (Some(field), Extent::Grid) if clue.number() <= 1 => data[field] = true.into(),
        (_, Extent::Grid) => append(data, "negative", kind.name.trim_start_matches("no-").into()),
        (None, _) => append(data, "xv", json!({"cells": cells, "value": kind.title})),
        (Some(field), Extent::Cell) => append(data, field, json!({"cell": cells[0]})),
        (Some(field), Extent::Pair | Extent::Area) => {
            append(data, field, json!({"cells": cells, "value": number.unwrap_or_default()}))
        }
        (Some(field), Extent::Line) => {
            // The line of an arrow starts in the last cell of its bulb.
            let bulb = usize::from(clue.number());
            let mut entry = json!({"lines": [names(&clue.cells[bulb.saturating_sub(1)..])]});
            if bulb > 0 {
                entry["cells"] = names(&clue.cells[..bulb]);
            }
            append(data, field, entry);
        }
    }
}
