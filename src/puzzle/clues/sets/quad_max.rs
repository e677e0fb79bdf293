//! Quad max: the number on a corner is the highest of the four digits around it.

use crate::puzzle::clues::cases::Case;
use crate::puzzle::clues::{Clue, Demands, Extent, Field, Glyph, Kind, Reasoning, Value};
use crate::puzzle::drawing::{Drawing, Form, Paint, Point};

pub static QUAD_MAX: Kind = Kind {
    name: "quad-max",
    title: "Quad max",
    field: Field::Cells("quadmax"),
    needs_drawing: true,
    cues: &["max", "largest", "highest", "greatest"],
    extent: Extent::Square(2),
    value: Value::Required("highest digit"),
    highest: |_| 16,
    reasoning: Reasoning::Bounds,
    rule: |_| "The number in a diamond on a corner is the highest of the four digits around it.".to_owned(),
    phrase: |clue| format!("the diamond at {}", clue.cells[0]),
    objection: |clue, _| format!("would not have {} as its highest digit", clue.number()),
    argument: |clue, narrowing| {
        narrowing.because(format!("One of its four cells is {}, and none is higher", clue.number()))
    },
    demand,
    glyph: |clue| {
        let square = Drawing::shape(Form::Rectangle, Point::amid(&clue.cells), 36, Paint::BLACK);
        Some(Glyph::Drawn(vec![Drawing { angle: 45, ..square }.saying(clue.label())]))
    },
    ..Kind::PLAIN
};

fn demand(clue: &Clue, demands: &mut Demands) {
    let highest = clue.number();
    let case = |holder: usize| Case::new(4, |place, digit| digit == highest || digit < highest && place != holder);
    demands.one_of(&clue.cells, (0..4).map(case));
}
