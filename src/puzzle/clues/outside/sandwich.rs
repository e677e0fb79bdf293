//! Sandwiches: the sum of the digits between the 1 and the highest digit.

use super::common::{OUTSIDE, signed};
use crate::puzzle::DigitSet;
use crate::puzzle::clues::cases::Case;
use crate::puzzle::clues::{Clue, Demands, Field, Kind, Narrowing, Value};
use crate::words;

pub static SANDWICH: Kind = Kind {
    name: "sandwich",
    title: "Sandwich",
    field: Field::Outside("sandwichsum"),
    needs_drawing: false,
    iss: "Sandwich",
    cues: &["sandwich", "sum*between"],
    value: Value::Required("sum"),
    lowest: 0,
    rule: |_| {
        "A plain number outside is the sum of the digits between the 1 and the highest digit of its row or column."
            .to_owned()
    },
    objection: |clue, _| format!("could not have {} between its ends", clue.number()),
    argument,
    demand,
    glyph: |clue| signed(clue, ""),
    ..OUTSIDE
};

fn argument(clue: &Clue, narrowing: &Narrowing) -> String {
    let cells = &clue.cells;
    let size = cells.len();
    let total = clue.number();
    let crusts = DigitSet::such_that(|digit| [1, size].contains(&digit.into()));
    let pairs = (0..size).flat_map(|first| (first + 1..size).map(move |last| [first, last]));
    let pairs: Vec<[usize; 2]> = pairs.filter(|ends| narrowing.allows(ends.map(|end| (cells[end], crusts)))).collect();
    let mut lengths: Vec<usize> = pairs.iter().map(|[first, last]| last - first - 1).collect();
    lengths.sort_unstable();
    lengths.dedup();
    let takes = match lengths[..] {
        [0] => format!("The 1 and the {size} are side by side"),
        [1] => format!("{total} between the 1 and the {size} takes 1 cell here"),
        _ => format!("{total} between the 1 and the {size} takes {} cells here", words::list(&lengths, "or")),
    };
    let ends = |&[first, last]: &[usize; 2]| format!("{} and {}", cells[first], cells[last]);
    match pairs[..] {
        [[first, last]] if narrowing.before[cells[first]] | narrowing.before[cells[last]] == crusts => {
            let filling = &cells[first + 1..last];
            let reason = narrowing.sum_reason(filling, total.into());
            format!("The 1 and the {size} are in {}, around {total}. {reason}", ends(&pairs[0]))
        }
        [_] | [_, _] | [_, _, _] => {
            format!("{takes}, which fits only between {}.", words::joined(pairs.iter().map(ends), ", or "))
        }
        _ => narrowing.because(takes),
    }
}

fn demand(clue: &Clue, demands: &mut Demands) {
    let size = clue.cells.len();
    let inside = i32::from(clue.number());
    let outside = demands.base.digits().sum() - 1 - size as i32 - inside;
    let ends = (0..size).flat_map(|last| (0..last).map(move |first| [first, last]));
    let case = |[first, last]: [usize; 2]| {
        Case::new(size, |place, digit| [first, last].contains(&place) == [1, size].contains(&digit.into()))
            .with_sum(first + 1..last, inside)
            .with_sum((0..first).chain(last + 1..size), outside)
    };
    demands.one_of(&clue.cells, ends.map(case));
}
