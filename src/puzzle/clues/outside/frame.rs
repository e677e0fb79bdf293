//! Clues about the first few cells of a row or a column: their sum, or digits among them.

use super::common::{OUTSIDE, signed};
use crate::puzzle::clues::sets::contains;
use crate::puzzle::clues::{Extent, Field, Kind, Reach, Reasoning, Value};

pub static FRAME: Kind = Kind {
    name: "frame",
    title: "Frame sum",
    field: Field::Outside("framesum"),
    cues: &["frame", "sum*first", "sum*nearest", "sum*closest"],
    extent: Extent::Outside(Reach::Start),
    value: Value::Required("sum"),
    reasoning: Reasoning::Combinations,
    rule: |clue| format!("A number after = outside is the sum of the {} nearest digits.", clue.cells.len()),
    objection: |clue, _| format!("could not add up to {}", clue.number()),
    argument: |clue, narrowing| narrowing.sum_reason(narrowing.cells, clue.number().into()),
    demand: |clue, demands| demands.add_up(&clue.cells, clue.number()),
    glyph: |clue| signed(clue, "="),
    ..OUTSIDE
};

pub static OUTSIDE_DIGITS: Kind = Kind {
    name: "outside",
    title: "Outside digits",
    field: Field::Outside("outsidedigits"),
    cues: &["outside sudoku", "appear*first", "appear*nearest", "appear*closest", "placed*first"],
    extent: Extent::Outside(Reach::Start),
    value: Value::List,
    reasoning: Reasoning::Combinations,
    rule: |clue| format!("Digits after + outside are among the {} nearest digits.", clue.cells.len()),
    objection: contains::objection,
    argument: contains::argument,
    demand: contains::demand,
    glyph: |clue| signed(clue, "+"),
    ..OUTSIDE
};
