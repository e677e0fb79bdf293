//! Zippers: cells equally far from the middle have one sum, which is the middle digit if there is one.

use super::common::{LINE, tagged};
use crate::puzzle::Cell;
use crate::puzzle::clues::equal_sums::EqualSums;
use crate::puzzle::clues::{Clue, Field, Kind};

pub static ZIPPER: Kind = Kind {
    name: "zipper",
    title: "Zipper",
    field: Field::Lines("zipperline"),
    iss: "Zipper",
    cues: &["zipper", "distance*cent", "equidistant", "cent*sum", "sum*cent", "middle*sum", "sum*middle"],
    rule: |_| {
        "On a lilac line (Z), cells equally far from the middle have the same sum, which a middle cell holds."
            .to_owned()
    },
    objection: |_, _| "would have pairs of different sums".to_owned(),
    argument: |clue, narrowing| narrowing.equal_sums_reason(&pairs(clue), "mirrored pair"),
    demand: |clue, demands| demands.constrain(EqualSums::new(&pairs(clue), demands.base)),
    glyph: |clue| tagged(clue, 0xc3b8ff, "Z"),
    ..LINE
};

/// A middle cell counts as one.
fn pairs(clue: &Clue) -> Vec<Vec<Cell>> {
    let cells = &clue.cells;
    let half = cells.len() / 2;
    let mut groups: Vec<Vec<Cell>> =
        (0..half).map(|place| vec![cells[place], cells[cells.len() - 1 - place]]).collect();
    if cells.len() % 2 == 1 {
        groups.push(vec![cells[half]]);
    }
    groups
}
