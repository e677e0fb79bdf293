//! Indexing: a digit says where in its row the number of its own column stands, or the same down a column.

use crate::puzzle::clues::cases::Case;
use crate::puzzle::clues::{Clue, Demands, Extent, Field, Glyph, Kind, Narrowing, Reasoning, described};
use crate::puzzle::drawing::{Drawing, Form, Paint, Point};
use crate::puzzle::{Cell, Digit, Houses, Transform};
use crate::words;

pub static COLUMN: Kind = Kind {
    name: "column-index",
    title: "Column index",
    field: Field::Cells("columnindexer"),
    iss: "Indexing~C",
    cues: &["index", "159", "1-5-9", "which column", "column*position"],
    rule: |_| "V in column C, in a red cell with an arrow to the right, puts C in column V of that row.".to_owned(),
    ..INDEX
};

pub static ROW: Kind = Kind {
    name: "row-index",
    title: "Row index",
    field: Field::Cells("rowindexer"),
    iss: "Indexing~R",
    cues: &["row*index", "index*row", "which row"],
    rule: |_| "V in row R, in a red cell with an arrow downward, puts R in row V of that column.".to_owned(),
    ..INDEX
};

/// What a mirror makes of the first two.
pub static COLUMN_FROM_RIGHT: Kind = Kind {
    name: "column-index-from-right",
    title: "Index from right",
    field: Field::Cells("columnindexerfromright"),
    rule: |_| {
        "Counting from the right, V in column C, in a red cell with an arrow to the left, puts C in column V."
            .to_owned()
    },
    ..INDEX
};

pub static ROW_FROM_BELOW: Kind = Kind {
    name: "row-index-from-below",
    title: "Index from below",
    field: Field::Cells("rowindexerfrombelow"),
    rule: |_| "Counting from below, V in row R, in a red cell with an arrow upward, puts R in row V.".to_owned(),
    ..INDEX
};

const INDEX: Kind = Kind {
    extent: Extent::Cell,
    needs_drawing: true,
    reasoning: Reasoning::Bounds,
    phrase: |clue| format!("the index in {}", clue.cells[0]),
    objection: |_, _| "would point at the wrong digit".to_owned(),
    argument: |clue, narrowing| {
        let (line, place) = pointer(clue, narrowing.layout.size());
        pointer_reason(&line, place, place as u16 + 1, narrowing)
    },
    demand: |clue, demands| {
        let (line, place) = pointer(clue, demands.base.size());
        point_at(&line, place, place as u16 + 1, demands);
    },
    glyph,
    moved,
    ..Kind::PLAIN
};

/// By the quarter turns from counting to the right.
const NAMES: [&str; 4] = ["column-index", "row-index", "column-index-from-right", "row-index-from-below"];

fn turns(clue: &Clue) -> usize {
    NAMES.iter().take_while(|&&name| name != clue.kind.name).count()
}

/// Its row or its column, in the order of counting.
fn line(clue: &Clue, size: usize) -> Vec<Cell> {
    let own = clue.cells[0];
    let cell = |place: usize| {
        let place = if turns(clue) < 2 { place } else { size - 1 - place };
        if turns(clue).is_multiple_of(2) { Cell::at(own.row(), place) } else { Cell::at(place, own.column()) }
    };
    (0..size).map(cell).collect()
}

/// Its line, and its own place there.
fn pointer(clue: &Clue, size: usize) -> (Vec<Cell>, usize) {
    let line = line(clue, size);
    let place = line.iter().take_while(|&&cell| cell != clue.cells[0]).count();
    (line, place)
}

/// The digit at place `pointer` of a house says in which of its places `target` stands.
pub fn point_at(house: &[Cell], pointer: usize, target: u16, demands: &mut Demands) {
    let case = |holder: usize| {
        Case::new(house.len(), |place, digit| {
            (place == pointer) == (usize::from(digit) == holder + 1) && (place == holder) == (digit == target)
        })
    };
    demands.one_of(house, (0..house.len()).map(case));
}

/// Why [`point_at`] narrows its house.
pub fn pointer_reason(house: &[Cell], pointer: usize, target: u16, narrowing: &Narrowing) -> String {
    let cell = house[pointer];
    let side = match (house[0] < house[1], house[0].row() == house[1].row()) {
        (true, true) => "left",
        (false, true) => "right",
        (true, false) => "top",
        (false, false) => "bottom",
    };
    let rule = format!("{cell} says in which place from the {side} the {target} stands");
    let places = narrowing.after[cell];
    if narrowing.lost(cell).is_empty() {
        format!("{rule}, and it is {}.", described(places, narrowing.layout))
    } else if narrowing.grounds().is_empty() {
        format!("{rule}. It can be {target} only if it points at itself, and point at itself only as the {target}.")
    } else {
        format!("{rule}. The {target} can only be in place {}.", words::list(places.iter().map(Digit::get), "or"))
    }
}

fn glyph(clue: &Clue) -> Option<Glyph> {
    let angle = 90 * turns(clue) as i16;
    let beside = Point::of(clue.cells[0]).along(angle + 90, 35);
    let arrow =
        Drawing::new(Form::Arrow, [beside.along(angle, -14), beside.along(angle, 14)], 2, Some(Paint::DARK_GREY));
    Some(Glyph::Drawn(vec![Drawing::shade(&clue.cells, Paint(0xffdcdc)), arrow]))
}

fn moved(clue: &Clue, transform: &Transform, layout: &Houses) -> Option<Clue> {
    let wanted: Vec<Cell> = line(clue, layout.size()).into_iter().map(|cell| transform.target(cell)).collect();
    let kinds = [&COLUMN, &ROW, &COLUMN_FROM_RIGHT, &ROW_FROM_BELOW].into_iter();
    kinds.map(|kind| Clue { kind, ..clue.carried(transform) }).find(|moved| line(moved, layout.size()) == wanted)
}
