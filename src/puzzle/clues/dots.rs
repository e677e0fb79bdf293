//! Dots between two cells: white for a difference, and black for a ratio.

use super::{Clue, Extent, Field, Figure, Glyph, Kind, Narrowing, Reasoning, Value};
use crate::puzzle::{Cell, Digit};
use crate::words;

pub static DIFFERENCE: Kind = Kind {
    name: "difference",
    title: "White dot",
    key: Some('W'),
    field: Field::Cells("difference"),
    iss: "WhiteDot",
    cues: &["kropki", "dot*consecutive", "dot*differ", "circle*consecutive"],
    extent: Extent::Pair,
    value: Value::Number("difference", 1),
    reasoning: Reasoning::Neighbours,
    rule: |_| "The digits at a white dot differ by its number, or by 1 if it has none.".to_owned(),
    phrase: |clue| format!("the white dot at {}", words::list(&clue.cells, "and")),
    objection: |clue, placed| format!("would {} a difference of {}", lack(placed), clue.number()),
    argument: |clue, narrowing| {
        let rule = format!("The two differ by {}", clue.number());
        narrowing.because_or(&rule, format!("{rule}, so they are {}", pairs(narrowing, clue, differ_by)))
    },
    demand: |clue, demands| demands.relate(ends(clue), |one, other| differ_by(one, other, clue.number())),
    glyph: |clue| Some(dot(clue, Figure::Ring, 1)),
    ..Kind::PLAIN
};

pub static RATIO: Kind = Kind {
    name: "ratio",
    title: "Black dot",
    key: Some('L'),
    field: Field::Cells("ratio"),
    iss: "BlackDot",
    cues: &["kropki", "ratio", "double", "twice"],
    extent: Extent::Pair,
    value: Value::Number("ratio", 2),
    reasoning: Reasoning::Neighbours,
    rule: |_| "At a black dot, one digit is the other times its number, or times 2 if it has none.".to_owned(),
    phrase: |clue| format!("the black dot at {}", words::list(&clue.cells, "and")),
    objection: |clue, placed| format!("would {} a ratio of {}", lack(placed), clue.number()),
    argument: |clue, narrowing| {
        let times = if clue.number() == 2 { "twice".to_owned() } else { format!("{} times", clue.number()) };
        let rule = format!("One is {times} the other");
        narrowing.because_or(&rule, format!("{rule}, so they are {}", pairs(narrowing, clue, have_ratio)))
    },
    demand: |clue, demands| demands.relate(ends(clue), |one, other| have_ratio(one, other, clue.number())),
    glyph: |clue| Some(dot(clue, Figure::Disc, 2)),
    ..Kind::PLAIN
};

pub(super) fn differ_by(one: u16, other: u16, difference: u16) -> bool {
    one.abs_diff(other) == difference
}

pub(super) fn have_ratio(one: u16, other: u16, ratio: u16) -> bool {
    one.min(other) * ratio == one.max(other)
}

pub(super) fn ends(clue: &Clue) -> [Cell; 2] {
    [clue.cells[0], clue.cells[1]]
}

fn dot(clue: &Clue, figure: Figure, usual: u16) -> Glyph {
    Glyph::Edge(ends(clue), figure, if clue.number() == usual { String::new() } else { clue.number().to_string() })
}

fn lack(placed: &[(Cell, Digit)]) -> String {
    match placed {
        [(_, one), (_, other)] => format!("join {one} and {other}, which lack"),
        _ => "leave no digit with".to_owned(),
    }
}

/// Every pair of digits that a dot allows, as in "1-2, 2-4 or 3-6".
fn pairs(narrowing: &Narrowing, clue: &Clue, holds: fn(u16, u16, u16) -> bool) -> String {
    let size = narrowing.layout.size() as u16;
    let all = (1..=size).flat_map(|low| (low..=size).map(move |high| (low, high)));
    let allowed = all.filter(|&(low, high)| holds(low, high, clue.number()));
    words::list(allowed.map(|(low, high)| format!("{low}-{high}")), "or")
}
