//! Arrows: the digits along the shaft add up to the number in the bulb. The clue's first cells are the bulb.

use super::sum::Sum;
use super::sum_reasons::as_range;
use super::{Clue, Demands, Extent, Field, Glyph, Kind, Narrowing, Reasoning, Value};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Houses, Transform};

pub static ARROW: Kind = Kind {
    name: "arrow",
    title: "Arrow",
    key: Some('R'),
    field: Field::Arrows("arrow"),
    iss: "Arrow",
    cues: &["arrow"],
    extent: Extent::Line,
    value: Value::Number("bulb length", 1),
    highest: |clue| (clue.cells.len() as u16 - 1).min(3),
    reasoning: Reasoning::Bounds,
    rule: |_| "The digits along an arrow add up to the number in its bulb.".to_owned(),
    phrase: |clue| format!("the arrow from {}", clue.cells[0]),
    objection,
    argument,
    demand,
    glyph: |clue| {
        let (bulb, shaft) = parts(clue);
        Some(Glyph::Arrow { bulb, shaft: shaft.to_vec() })
    },
    moved,
    ..Kind::PLAIN
};

/// A bulb is read from the left or from the top, so a move that reverses it would exchange its tens and units.
fn moved(clue: &Clue, transform: &Transform, _: &Houses) -> Option<Clue> {
    parts(clue).0.into_iter().map(|cell| transform.target(cell)).is_sorted().then(|| clue.carried(transform))
}

/// The bulb, in reading order, and the shaft.
fn parts(clue: &Clue) -> (Vec<Cell>, &[Cell]) {
    let (bulb, shaft) = clue.cells.split_at(clue.number().into());
    let mut bulb = bulb.to_vec();
    bulb.sort_unstable();
    (bulb, shaft)
}

/// What a cell's digit counts for in the bulb, and 0 on the shaft.
fn place_value(clue: &Clue, cell: Cell) -> i32 {
    parts(clue).0.iter().rev().position(|&other| other == cell).map_or(0, |power| 10_i32.pow(power as u32))
}

fn demand(clue: &Clue, demands: &mut Demands) {
    let (bulb, shaft) = parts(clue);
    let mut terms: Vec<(i32, CellSet)> = bulb.iter().map(|&cell| (-place_value(clue, cell), cell.into())).collect();
    terms.push((1, shaft.iter().copied().collect()));
    demands.constrain(Sum::weighted(&terms, 0, demands.base));
}

/// The number in the bulb and the sum along the shaft, as far as these digits give them.
fn sides(clue: &Clue, digits: impl Iterator<Item = (Cell, Digit)>) -> (i32, i32) {
    digits.fold((0, 0), |(bulb, shaft), (cell, digit)| match (place_value(clue, cell), i32::from(digit.get())) {
        (0, digit) => (bulb, shaft + digit),
        (worth, digit) => (bulb + worth * digit, shaft),
    })
}

fn objection(clue: &Clue, placed: &[(Cell, Digit)]) -> String {
    let (bulb, shaft) = sides(clue, placed.iter().copied());
    let has_bulb = parts(clue).0.iter().all(|cell| placed.iter().any(|(other, _)| other == cell));
    match has_bulb {
        true if placed.len() == clue.cells.len() || shaft > bulb => {
            format!("would reach {shaft} against a bulb of {bulb}")
        }
        true => format!("could not add up to its bulb of {bulb}"),
        false => "could no longer match its bulb".to_owned(),
    }
}

fn argument(clue: &Clue, narrowing: &Narrowing) -> String {
    let (bulb, shaft) = parts(clue);
    let number = |end: fn(DigitSet) -> Option<Digit>| {
        sides(clue, bulb.iter().filter_map(|&cell| Some((cell, end(narrowing.before[cell])?)))).0
    };
    let low = number(DigitSet::first);
    let high = number(DigitSet::last);
    let (least, most) = narrowing.sums_of(shaft).into_inner();
    let only_bulb_changes = narrowing.changed().all(|cell| bulb.contains(&cell));
    match shaft {
        [_] => narrowing.because("Its shaft is one cell, which equals the bulb"),
        _ if low == high => format!("Its bulb is {low}. {}", narrowing.sum_reason(shaft, low)),
        _ if only_bulb_changes => format!("Its shaft adds up to {}.", as_range(&(least..=most))),
        _ if least >= low && most > high => {
            format!("Its shaft adds up to at least {least}, and its bulb is at most {high}: {} to spare.", high - least)
        }
        _ => format!("Its bulb is {low} to {high}, and its shaft must match. That could make {least} to {most}."),
    }
}
