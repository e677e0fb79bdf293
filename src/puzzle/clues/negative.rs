//! The negative rules: neighbours with no dot or letter between them do not do what one would say.

use super::dots::{DIFFERENCE, RATIO, differ_by, have_ratio};
use super::xv::{V, X};
use super::{Demands, Field, Kind, Reasoning, Value};
use crate::words;

/// With a difference of 1 this is the non-consecutive rule.
pub static DIFFERENCES: Kind = Kind {
    name: "no-difference",
    title: "Non-consecutive",
    field: Field::Flag("nonconsecutive"),
    iss: "AntiConsecutive",
    cues: &["non-consecutive", "nonconsecutive", "adjacent*not*consecutive"],
    value: Value::Number("difference", 1),
    rule: |clue| format!("Neighbours with no dot between them do not differ by {}.", clue.number()),
    phrase: |clue| match clue.number() {
        1 => "the non-consecutive rule".to_owned(),
        difference => format!("the rule against a difference of {difference}"),
    },
    argument: |clue, narrowing| narrowing.because(format!("These neighbours must not differ by {}", clue.number())),
    demand: |clue, demands| forbid(demands, [&DIFFERENCE, &RATIO], |one, other| differ_by(one, other, clue.number())),
    ..NEGATIVE
};

pub static RATIOS: Kind = Kind {
    name: "no-ratio",
    title: "All black dots are given",
    field: Field::Negative("ratio"),
    value: Value::Number("ratio", 2),
    rule: |clue| format!("Of neighbours with no dot between them, neither is {} times the other.", clue.number()),
    phrase: |clue| format!("the rule against a ratio of {}", clue.number()),
    argument: |clue, narrowing| {
        narrowing.because(format!("These neighbours must not have a ratio of {}", clue.number()))
    },
    demand: |clue, demands| forbid(demands, [&DIFFERENCE, &RATIO], |one, other| have_ratio(one, other, clue.number())),
    ..NEGATIVE
};

pub static XV: Kind = Kind {
    name: "no-xv",
    title: "All X and V are given",
    field: Field::Negative("xv"),
    iss: "StrictXV",
    rule: |_| "Neighbours with no X or V between them do not add up to 10 or 5.".to_owned(),
    phrase: |_| "the rule against an unmarked 10 or 5".to_owned(),
    argument: |_, narrowing| narrowing.because("These neighbours must not add up to 10 or 5"),
    demand: |_, demands| forbid(demands, [&X, &V], |one, other| [5, 10].contains(&(one + other))),
    ..NEGATIVE
};

const NEGATIVE: Kind = Kind {
    reasoning: Reasoning::Neighbours,
    objection: |_, placed| {
        let digits = placed.iter().map(|(cell, digit)| format!("{digit} in {cell}"));
        format!("would be broken by {}", words::list(digits, "and"))
    },
    ..Kind::PLAIN
};

fn forbid(demands: &mut Demands, marks: [&Kind; 2], is_forbidden: impl Fn(u16, u16) -> bool) {
    for cells in demands.pairs([0, 1]) {
        if !demands.clues.iter().any(|clue| marks.contains(&clue.kind) && clue.cells == cells) {
            demands.relate(cells, |one, other| one != other && !is_forbidden(one, other));
        }
    }
}
