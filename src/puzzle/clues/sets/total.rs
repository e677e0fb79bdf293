//! Sums whose digits may repeat.

use super::contains::labelled;
use crate::puzzle::clues::{Extent, Field, Kind, Reasoning, Value};

pub static SUM: Kind = Kind {
    name: "sum",
    title: "Sum",
    field: Field::Cells("sum"),
    needs_drawing: true,
    iss: "Sum",
    cues: &["sum", "add up", "total"],
    extent: Extent::Cells,
    value: Value::Required("sum"),
    reasoning: Reasoning::Bounds,
    rule: |_| {
        "A number after = is the sum of its cage, or of the two cells at its circle. Digits may repeat.".to_owned()
    },
    phrase: |clue| format!("the sum of {} at {}", clue.label(), clue.cells[0]),
    objection: |clue, _| format!("could not add up to {}", clue.number()),
    argument: |clue, narrowing| narrowing.sum_reason(narrowing.cells, clue.number().into()),
    demand: |clue, demands| demands.add_up(&clue.cells, clue.number()),
    glyph: |clue| Some(labelled(clue, "=")),
    ..Kind::PLAIN
};
