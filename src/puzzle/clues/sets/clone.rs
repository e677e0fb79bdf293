//! Clones: two lists of cells that are equal, place by place.

use crate::puzzle::Cell;
use crate::puzzle::clues::{Clue, Extent, Field, Glyph, Kind, Reasoning};
use crate::puzzle::drawing::{Drawing, Paint, Point};
use crate::words;

pub static CLONE: Kind = Kind {
    name: "clone",
    title: "Clone",
    field: Field::Clones("clone"),
    cues: &["clone", "identical", "same digits", "same relative"],
    extent: Extent::TwoLists,
    reasoning: Reasoning::Neighbours,
    rule: |_| "Shaded shapes that are clones hold the same digits in the same places.".to_owned(),
    phrase: |clue| format!("the clone from {}", clue.cells[0]),
    objection: |_, _| "would differ from its twin".to_owned(),
    argument: |_, narrowing| narrowing.because(format!("{} are twins", words::list(narrowing.cells, "and"))),
    demand: |clue, demands| {
        for cells in twins(clue) {
            demands.relate(cells, |one, other| one == other);
        }
    },
    glyph,
    ..Kind::PLAIN
};

fn twins(clue: &Clue) -> impl Iterator<Item = [Cell; 2]> {
    clue.cells.iter().zip(&clue.cells[clue.cells.len() / 2..]).map(|(&one, &other)| [one, other])
}

/// The first cell of the copy names the cell that it repeats.
fn glyph(clue: &Clue) -> Option<Glyph> {
    let [original, copy] = twins(clue).next()?;
    let Point(x, y) = Point::of(copy);
    let label = Drawing::label(Point(x, y + 37), 18, format!("={original}"));
    Some(Glyph::Drawn(vec![Drawing::shade(&clue.cells, Paint(0xe4e0d0)), label]))
}
