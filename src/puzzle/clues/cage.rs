//! Killer cages: the digits differ, and add up to the sum if there is one.

use super::sum::Sum;
use super::{Clue, Extent, Field, Glyph, Kind, Reasoning, Value};
use crate::puzzle::{Cell, Digit};
use crate::words;

pub static CAGE: Kind = Kind {
    name: "cage",
    title: "Cage",
    key: Some('K'),
    field: Field::Cells("killercage"),
    iss: "Cage",
    cues: &["killer", "cage*sum", "cage*total", "cage*repeat"],
    extent: Extent::Area,
    value: Value::Optional("sum"),
    reasoning: Reasoning::Combinations,
    rule: |_| "The digits in a cage differ, and add up to its number if it has one.".to_owned(),
    phrase: |clue| clue.value.map_or("the cage".to_owned(), |sum| format!("the cage of {sum}")),
    objection,
    argument: |clue, narrowing| narrowing.sum_reason(narrowing.cells, clue.number().into()),
    demand: |clue, demands| {
        demands.apart.push(clue.set());
        if let Some(sum) = clue.value {
            demands.constrain(Sum::distinct(&clue.cells, sum.into()));
        }
    },
    glyph: |clue| Some(Glyph::Outline(clue.set(), clue.value)),
    ..Kind::PLAIN
};

fn objection(clue: &Clue, placed: &[(Cell, Digit)]) -> String {
    let reached: u16 = placed.iter().map(|(_, digit)| u16::from(digit.get())).sum();
    match (clue.cells.len() - placed.len(), clue.number().checked_sub(reached)) {
        (_, None) => format!("would reach {reached}"),
        (0, _) => format!("would reach only {reached}"),
        (blanks, Some(0)) => format!("would be reached with {} to go", words::counted(blanks as u64, "cell")),
        (1, Some(rest)) => format!("would need {rest} from its last cell"),
        (blanks, Some(rest)) => format!("would need {rest} from its other {blanks} cells"),
    }
}
