//! X and V between two cells, which add up to 10 and to 5.

use super::dots::ends;
use super::sum::Sum;
use super::{Clue, Extent, Field, Figure, Glyph, Kind, Reasoning};
use crate::words;

pub static X: Kind = Kind { name: "x", title: "X", key: Some('X'), field: Field::Letter("X"), iss: "X", ..LETTER };
pub static V: Kind = Kind { name: "v", title: "V", key: Some('V'), field: Field::Letter("V"), iss: "V", ..LETTER };

const LETTER: Kind = Kind {
    extent: Extent::Pair,
    reasoning: Reasoning::Neighbours,
    rule: |_| "The digits at an X add up to 10, and those at a V to 5.".to_owned(),
    phrase: |clue| format!("the {} at {}", clue.kind.title, words::list(&clue.cells, "and")),
    objection: |clue, placed| match placed {
        [(_, one), (_, other)] => format!("would reach {}", one.get() + other.get()),
        _ => format!("could not reach {}", total(clue)),
    },
    argument: |clue, narrowing| narrowing.sum_reason(&clue.cells, total(clue)),
    demand: |clue, demands| demands.constrain(Sum::distinct(&clue.cells, total(clue))),
    glyph: |clue| Some(Glyph::Edge(ends(clue), Figure::Square, clue.kind.title.to_owned())),
    ..Kind::PLAIN
};

fn total(clue: &Clue) -> i32 {
    if *clue.kind == X { 10 } else { 5 }
}
