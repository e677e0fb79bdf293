//! Neighbours of which one is the greater: by a sign between them, or around a maximum or a minimum.

use crate::puzzle::Cell;
use crate::puzzle::clues::dots::ends;
use crate::puzzle::clues::{Clue, Demands, Extent, Field, Glyph, Kind, Reasoning};
use crate::puzzle::drawing::{Drawing, Paint, Point};

pub static GREATER: Kind = Kind {
    name: "greater",
    title: "Greater than",
    field: Field::Cells("greaterthan"),
    needs_drawing: true,
    cues: &["inequalit", "greater", "smaller", "larger", "less than", "lower"],
    extent: Extent::OrderedPair,
    rule: |_| "A sign between two cells opens towards the greater digit.".to_owned(),
    phrase: |clue| format!("the sign between {} and {}", clue.cells[0], clue.cells[1]),
    argument: |clue, narrowing| narrowing.because(format!("{} is greater than {}", clue.cells[0], clue.cells[1])),
    demand: |clue, demands| demands.relate(ends(clue), |one, other| one > other),
    glyph: |clue| {
        let [greater, smaller] = ends(clue).map(Point::of);
        Some(Glyph::Drawn(vec![Drawing::sign(Point::amid(&clue.cells), 40, greater.angle_to(smaller))]))
    },
    ..ORDER
};

pub static MAXIMUM: Kind = Kind {
    name: "maximum",
    title: "Maximum",
    field: Field::Cell("maximum"),
    cues: &["maximum", "fortress", "greater than*adjacent", "larger than*adjacent", "than*neighbo"],
    rule: |_| "A cell with outward arrows is greater than each neighbour without them.".to_owned(),
    argument: |_, narrowing| narrowing.because("It is greater than its plain neighbours"),
    demand: |clue, demands| around(clue, |own, neighbour| own > neighbour, demands),
    glyph: |clue| arrows(clue, 0),
    ..ORDER
};

pub static MINIMUM: Kind = Kind {
    name: "minimum",
    title: "Minimum",
    field: Field::Cell("minimum"),
    cues: &["minimum", "less than*adjacent", "smaller than*adjacent", "than*neighbo"],
    rule: |_| "A cell with inward arrows is smaller than each neighbour without them.".to_owned(),
    argument: |_, narrowing| narrowing.because("It is smaller than its plain neighbours"),
    demand: |clue, demands| around(clue, |own, neighbour| own < neighbour, demands),
    glyph: |clue| arrows(clue, 180),
    ..ORDER
};

const ORDER: Kind = Kind {
    extent: Extent::Cell,
    reasoning: Reasoning::Neighbours,
    phrase: |clue| format!("the {} in {}", clue.kind.name, clue.cells[0]),
    objection: |_, _| "would have the greater digit on the wrong side".to_owned(),
    ..Kind::PLAIN
};

fn around(clue: &Clue, holds: fn(u16, u16) -> bool, demands: &mut Demands) {
    let own = clue.cells[0];
    let Demands { base, clues, .. } = *demands;
    let is_marked = |cell: Cell| clues.iter().any(|other| other.kind == clue.kind && other.cells == [cell]);
    for neighbour in base.cells().filter(|&cell| cell.shares_edge(own) && !is_marked(cell)) {
        demands.relate([own, neighbour], holds);
    }
}

fn arrows(clue: &Clue, turn: i16) -> Option<Glyph> {
    let signs = [0, 90, 180, 270].map(|side| Drawing::sign(Point::of(clue.cells[0]).along(side, 39), 22, side + turn));
    Some(Glyph::Drawn([Drawing::shade(&clue.cells, Paint(0xe2e2e2))].into_iter().chain(signs).collect()))
}
