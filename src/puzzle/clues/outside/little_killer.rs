//! Little killers: a diagonal adds up to the number at its arrow.

use super::common::OUTSIDE;
use crate::puzzle::clues::{Clue, Extent, Field, Glyph, Kind, Reach, Value, viewpoint};
use crate::puzzle::drawing::{Drawing, Form, Paint, Point};

pub static LITTLE_KILLER: Kind = Kind {
    name: "little-killer",
    title: "Little killer",
    field: Field::Outside("littlekillersum"),
    needs_drawing: false,
    iss: "LittleKiller",
    cues: &["little killer", "sum*diagonal", "diagonal*sum"],
    extent: Extent::Outside(Reach::Diagonal),
    value: Value::Required("sum"),
    rule: |_| {
        "A number with an arrow outside the grid is the sum of that diagonal, where digits may repeat.".to_owned()
    },
    phrase: |clue| format!("the diagonal of {} from {}", clue.label(), clue.cells[0]),
    objection: |clue, _| format!("could not add up to {}", clue.number()),
    argument: |clue, narrowing| narrowing.sum_reason(narrowing.cells, clue.number().into()),
    demand: |clue, demands| demands.add_up(&clue.cells, clue.number()),
    glyph,
    ..OUTSIDE
};

fn glyph(clue: &Clue) -> Option<Glyph> {
    let at = |hundredths: i32| viewpoint(&clue.cells).towards(Point::of(clue.cells[0]), hundredths);
    let arrow = Drawing::new(Form::Arrow, [at(28), at(46)], 3, Some(Paint::BLACK));
    Some(Glyph::Drawn(vec![arrow, Drawing::label(at(8), 34, clue.label())]))
}
