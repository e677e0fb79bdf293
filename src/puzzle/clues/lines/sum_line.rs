//! Sum lines: the line splits wholly into runs that each add up to its number.

use smallvec::{SmallVec, smallvec};

use super::common::{LINE, is_loop, tagged};
use crate::puzzle::clues::{CellDigits, Clue, Constraint, Demands, Field, Kind, Narrowing, Value};
use crate::puzzle::{Cell, Digit, DigitSet};

pub static SUM_LINE: Kind = Kind {
    name: "sum-line",
    title: "Sum line",
    field: Field::Lines("sumline"),
    iss: "SumLine",
    cues: &["ten line", "10 line", "10-line", "ten-line", "sum line", "groups*sum", "segments*sum", "strings*sum"],
    value: Value::Number("sum", 10),
    highest: |_| 47,
    rule: |clue| format!("A grey line marked {0} splits wholly into runs that add up to {0}.", clue.number()),
    objection: |clue, _| format!("could not split into runs of {}", clue.number()),
    argument,
    demand,
    glyph: |clue| tagged(clue, 0xb8b8b8, clue.number()),
    ..LINE
};

fn argument(clue: &Clue, narrowing: &Narrowing) -> String {
    let total = i32::from(clue.number());
    match narrowing.sums_of(narrowing.cells).into_inner() {
        (_, most) if most < 2 * total => format!("It is one run. {}", narrowing.sum_reason(narrowing.cells, total)),
        _ => narrowing.because(format!("It splits into runs that each add up to exactly {total}")),
    }
}

fn demand(clue: &Clue, demands: &mut Demands) {
    let is_loop = is_loop(clue);
    let cells = clue.cells[usize::from(is_loop)..].to_vec();
    let differs = |place: usize| place > 0 && demands.base.peers(cells[place]).contains(cells[place - 1]);
    let differs = (0..cells.len()).map(differs).collect();
    demands.constrain(Runs { cells, differs, total: clue.number().into(), is_loop });
}

/// An automaton along the line. Its state is the sum of the run so far, and a set of states has a bit for each.
struct Runs {
    cells: Vec<Cell>,
    /// Whether each cell must differ from the one before.
    differs: Vec<bool>,
    total: u32,
    is_loop: bool,
}

impl Runs {
    /// Adds to `kept` the digits of each way along the line that starts and ends in this state.
    fn add_ways(&self, state: u64, digits: &[DigitSet], kept: &mut [DigitSet]) -> Option<()> {
        let unfinished = (1 << self.total) - 1;
        // For each candidate in turn, the states in which it can be reached.
        let mut before: SmallVec<[u64; 256]> = SmallVec::new();
        let mut last = Reached::in_any_way(state);
        for (set, &differs) in digits.iter().zip(&self.differs) {
            let mut next = Reached::default();
            for digit in set.iter() {
                let states = last.beside(digit, differs);
                before.push(states);
                let sums = states << digit.get();
                next.add(digit, sums & unfinished | sums >> self.total & 1);
            }
            (next.once != 0).then_some(())?;
            last = next;
        }
        (last.once & state != 0).then_some(())?;
        let mut last = Reached::in_any_way(state);
        let mut differs = false;
        for ((set, kept), &differs_before) in digits.iter().zip(kept).zip(&self.differs).rev() {
            let start = before.len() - set.len();
            let mut next = Reached::default();
            for (digit, before) in set.iter().zip(&before[start..]) {
                let states = last.beside(digit, differs);
                let from = (states & !1 | (states & 1) << self.total) >> digit.get() & before;
                next.add(digit, from);
                *kept = *kept | DigitSet::from_bits(u16::from(from != 0) << digit.index());
            }
            before.truncate(start);
            (last, differs) = (next, differs_before);
        }
        Some(())
    }
}

/// The states on one side of a cell, by the digit in it that leads there.
#[derive(Default)]
struct Reached {
    by_digit: [u64; 16],
    /// By at least one digit, and by at least two.
    once: u64,
    twice: u64,
}

impl Reached {
    fn in_any_way(states: u64) -> Self {
        Self { once: states, twice: states, ..Self::default() }
    }

    fn add(&mut self, digit: Digit, states: u64) {
        self.by_digit[digit.index()] = states;
        self.twice |= self.once & states;
        self.once |= states;
    }

    /// Those that are open to a digit in the next cell.
    fn beside(&self, digit: Digit, differs: bool) -> u64 {
        if differs { self.twice | self.once & !self.by_digit[digit.index()] } else { self.once }
    }
}

impl Constraint for Runs {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, digits: &mut [DigitSet]) -> Option<DigitSet> {
        let mut kept: CellDigits = smallvec![DigitSet::EMPTY; digits.len()];
        // A loop may begin in the middle of a run.
        for sum in 0..if self.is_loop { self.total } else { 1 } {
            if self.add_ways(1 << sum, digits, &mut kept).is_some() && kept[..] == *digits {
                break;
            }
        }
        digits.copy_from_slice(&kept);
        kept[0].first().map(|_| DigitSet::EMPTY)
    }

    fn is_costly(&self) -> bool {
        self.cells.len() > 16
    }
}
