//! Magic squares: a 3×3 of different digits whose rows, columns and diagonals add up to 15.

use crate::puzzle::clues::cases::Case;
use crate::puzzle::clues::{Clue, Demands, Extent, Field, Glyph, Kind, Reasoning};
use crate::puzzle::drawing::{Drawing, Paint};

pub static MAGIC_SQUARE: Kind = Kind {
    name: "magic-square",
    title: "Magic square",
    field: Field::Cells("magicsquare"),
    needs_drawing: true,
    cues: &["magic"],
    extent: Extent::Square(3),
    reasoning: Reasoning::Combinations,
    rule: |_| "A magic square holds 1 to 9, and its rows, columns and diagonals add up to 15.".to_owned(),
    phrase: |clue| format!("the magic square at {}", clue.cells[0]),
    objection: |_, _| "could not have 15 along every line".to_owned(),
    argument: |_, narrowing| narrowing.because("It has 5 in the middle, even corners, and 15 along every line"),
    demand,
    glyph: |clue| {
        Some(Glyph::Drawn(vec![Drawing::shade(&clue.cells, Paint(0xdfe2ff)), Drawing::cage(&clue.cells, "magic")]))
    },
    ..Kind::PLAIN
};

/// There are only eight: 5 in the middle, and these digits around it from some corner, either way round.
fn demand(clue: &Clue, demands: &mut Demands) {
    const RING: [u16; 8] = [2, 7, 6, 1, 8, 3, 4, 9];
    const RING_PLACES: [usize; 8] = [0, 1, 2, 5, 8, 7, 6, 3];
    let case = |way: usize| {
        let (start, step) = (way / 2 * 2, if way.is_multiple_of(2) { 1 } else { 7 });
        let around = |place: usize| RING_PLACES.iter().position(|&other| other == place);
        Case::new(9, |place, digit| digit == around(place).map_or(5, |steps| RING[(start + steps * step) % 8]))
    };
    demands.apart.push(clue.set());
    demands.one_of(&clue.cells, (0..8).map(case));
}
