//! Thermometers: the digits rise from the bulb.

use super::{Clue, Constraint, Extent, Field, Glyph, Kind, Reasoning};
use crate::puzzle::{Cell, Digit, DigitSet};
use crate::words;

pub static THERMOMETER: Kind = Kind {
    name: "thermometer",
    title: "Thermometer",
    key: Some('T'),
    field: Field::Lines("thermometer"),
    iss: "Thermo",
    cues: &["thermo", "increase*bulb"],
    extent: Extent::Line,
    reasoning: Reasoning::Bounds,
    rule: |_| "The digits on a thermometer rise from its bulb.".to_owned(),
    phrase: |clue| format!("the thermometer from {}", clue.cells[0]),
    objection,
    argument: |_, narrowing| {
        let alone =
            format!("Its {} cells rise from the bulb, by at least 1 each", words::spelled(narrowing.cells.len()));
        narrowing.because_or("Its digits rise from the bulb", alone)
    },
    demand: |clue, demands| demands.constrain(Rising(clue.cells.clone())),
    glyph: |clue| Some(Glyph::Tube(clue.cells.clone())),
    ..Kind::PLAIN
};

fn objection(_: &Clue, placed: &[(Cell, Digit)]) -> String {
    match placed.windows(2).find(|pair| pair[0].1 >= pair[1].1) {
        Some(pair) => format!("would go from {} to {}", pair[0].1, pair[1].1),
        None => {
            format!("would have no room to rise through {}", words::list(placed.iter().map(|(_, digit)| digit), "and"))
        }
    }
}

struct Rising(Vec<Cell>);

impl Constraint for Rising {
    fn cells(&self) -> &[Cell] {
        &self.0
    }

    fn is_exact_on_last_cell(&self) -> bool {
        true
    }

    fn narrow(&self, digits: &mut [DigitSet]) -> Option<DigitSet> {
        for next in 1..digits.len() {
            digits[next] = digits[next] - DigitSet::up_to(digits[next - 1].first()?.get().into());
        }
        for next in (1..digits.len()).rev() {
            digits[next - 1] = digits[next - 1] & DigitSet::up_to(digits[next].last()?.index());
        }
        Some(DigitSet::EMPTY)
    }
}
