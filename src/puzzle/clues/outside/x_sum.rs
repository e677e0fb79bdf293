//! X-sums: the first digit says how many digits add up to the clue.

use super::common::{OUTSIDE, framed};
use crate::puzzle::clues::cases::Case;
use crate::puzzle::clues::{Clue, Demands, Field, Kind, Narrowing, Value};
use crate::puzzle::drawing::Form;
use crate::words;

pub static X_SUM: Kind = Kind {
    name: "x-sum",
    title: "X-sum",
    field: Field::Outside("xsum"),
    iss: "XSum",
    cues: &["x-sum", "x sum", "xsum", "sum*first x", "sum*first n "],
    value: Value::Required("sum"),
    rule: |_| "A circled number outside is the sum of the X digits nearest to it, where X is the first.".to_owned(),
    objection: |clue, _| format!("could not add up to {}", clue.number()),
    argument,
    demand,
    glyph: |clue| framed(clue, Form::Circle, 68, 0),
    ..OUTSIDE
};

fn argument(clue: &Clue, narrowing: &Narrowing) -> String {
    let first = clue.cells[0];
    let total = clue.number();
    match narrowing.before[first].only() {
        Some(count) => {
            let reason = narrowing.sum_reason(&clue.cells[..=count.index()], total.into());
            format!("{first} is {count}, so that many digits make {total}. {reason}")
        }
        None => {
            let counts = words::list(narrowing.after[first].iter(), "or");
            format!("{first} counts the digits that make {total}, itself among them. Only {counts} digits can.")
        }
    }
}

fn demand(clue: &Clue, demands: &mut Demands) {
    let size = clue.cells.len();
    let total = i32::from(clue.number());
    let rest = demands.base.digits().sum() - total;
    let case = |count: usize| {
        Case::new(size, |place, digit| (place == 0) == (usize::from(digit) == count))
            .with_sum(0..count, total)
            .with_sum(count..size, rest)
    };
    demands.one_of(&clue.cells, (1..=size).map(case));
}
