//! Renban: the line's digits are consecutive, in any order.

use super::common::{LINE, tagged};
use crate::puzzle::clues::combinations::{Lanes, narrow_to_sets};
use crate::puzzle::clues::{Clue, Constraint, Demands, Field, Kind, Narrowing};
use crate::puzzle::{Cell, Digit, DigitSet};
use crate::words;

pub static RENBAN: Kind = Kind {
    name: "renban",
    title: "Renban",
    field: Field::Lines("renban"),
    iss: "Renban",
    cues: &["renban", "consecutive digits", "consecutive set", "consecutive*order", "consecutive*sequence"],
    rule: |_| "A purple line (R) holds a run of consecutive digits, each once, in any order.".to_owned(),
    objection: |clue, _| format!("could not be {} consecutive digits", clue.set().len()),
    argument,
    demand,
    glyph: |clue| tagged(clue, 0xe2a9f0, "R"),
    ..LINE
};

fn argument(_: &Clue, narrowing: &Narrowing) -> String {
    let count = narrowing.cells.len();
    let runs = (count..=narrowing.layout.size()).map(|top| DigitSet::up_to(top) - DigitSet::up_to(top - count));
    let fitting = runs.filter(|&run| narrowing.allows(narrowing.cells.iter().map(|&cell| (cell, run))));
    let ends = fitting.filter_map(|run| Some(format!("{}–{}", run.first()?, run.last()?)));
    let rule = format!("It has {} consecutive digits", words::spelled(count));
    let places = |digit: Digit| narrowing.cells.iter().filter(move |&&cell| narrowing.before[cell].contains(digit));
    let absent = narrowing.layout.digits().iter().filter(|&digit| places(digit).next().is_none());
    let reason = match (narrowing.grounds().len(), words::list(absent, "or")) {
        (0..=2, _) => narrowing.because(rule),
        (_, absent) if absent.is_empty() => format!("{rule}."),
        (_, absent) => format!("{rule}, and no cell of it can be {absent}."),
    };
    let only_place = |cell: Cell| {
        let digit = narrowing.after[cell].only().filter(|&digit| places(digit).count() == 1)?;
        Some(format!(" Only {cell} can take the {digit}."))
    };
    let hidden = narrowing.changed().find_map(only_place).unwrap_or_default();
    format!("{reason} They can only be {}.{hidden}", words::list(ends, "or"))
}

fn demand(clue: &Clue, demands: &mut Demands) {
    let cells: Vec<Cell> = clue.set().iter().collect();
    let size = demands.base.size();
    let run = |below: usize| {
        let top = below + cells.len();
        if top <= size { (DigitSet::up_to(top) - DigitSet::up_to(below)).bits() } else { 0 }
    };
    let runs = std::array::from_fn(run);
    demands.apart.push(clue.set());
    demands.constrain(Run { cells, runs });
}

struct Run {
    cells: Vec<Cell>,
    runs: Lanes,
}

impl Constraint for Run {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, digits: &mut [DigitSet]) -> Option<DigitSet> {
        self.narrow_holding(digits, DigitSet::EMPTY)
    }

    fn narrow_holding(&self, digits: &mut [DigitSet], held: DigitSet) -> Option<DigitSet> {
        narrow_to_sets(digits, &self.runs, held)
    }

    fn tells_held_digits(&self) -> bool {
        true
    }
}
