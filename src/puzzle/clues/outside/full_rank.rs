//! Full rank: the clue is its line's rank among all rows and columns, read from both ends as numbers.
//!
//! Each digit starts one line from each of the four sides. So a rank gives the first digit, and says how many of the
//! other three lines with that digit are lower.

use super::common::{OUTSIDE, signed};
use crate::puzzle::clues::{Clue, Constraint, Demands, Field, Kind, Narrowing, Value};
use crate::puzzle::{Cell, Digit, DigitSet};

pub static FULL_RANK: Kind = Kind {
    name: "full-rank",
    title: "Full rank",
    field: Field::Outside("fullrank"),
    iss: "FullRank",
    cues: &["rank"],
    value: Value::Required("rank"),
    highest: |clue| 4 * clue.cells.len() as u16,
    rule: |_| {
        "Read from both ends, the rows and columns are numbers. A clue after # is its number's rank, from the lowest, \
         and has no tie."
            .to_owned()
    },
    objection: |clue, _| format!("could not have rank {}", clue.number()),
    argument,
    demand,
    glyph: |clue| signed(clue, "#"),
    ..OUTSIDE
};

fn argument(clue: &Clue, narrowing: &Narrowing) -> String {
    let rank = clue.number();
    let first = rank.div_ceil(4);
    if !narrowing.lost(clue.cells[0]).is_empty() {
        return format!("Each digit starts four lines, so rank {rank} starts with {first}.");
    }
    let order = ["lowest", "second lowest", "second highest", "highest"][usize::from(rank - 1) % 4];
    narrowing.because(format!("It is the {order} of the four lines that start with {first}"))
}

/// The places of its cells in reading order.
type Line = Vec<usize>;

struct Rank {
    cells: Vec<Cell>,
    own: Line,
    first: Digit,
    /// How many of the other three are lower.
    lower: usize,
    sides: Vec<Side>,
}

struct Side {
    lines: Vec<Line>,
    /// Whether its line with that digit may be lower, and may be higher. Another clue can tell.
    orders: [bool; 2],
}

fn demand(clue: &Clue, demands: &mut Demands) {
    let layout = demands.base;
    let size = layout.size();
    let places = |clue: &Clue| clue.cells.iter().map(|&cell| layout.position(cell)).collect::<Line>();
    let own = places(clue);
    let first = |clue: &Clue| (clue.number() - 1) / 4;
    let side = |way: usize| {
        let place = |line: usize, step: usize| {
            let step = if way.is_multiple_of(2) { step } else { size - 1 - step };
            if way < 2 { line * size + step } else { step * size + line }
        };
        let lines: Vec<Line> = (0..size).map(|line| (0..size).map(|step| place(line, step)).collect()).collect();
        let is_rival =
            |other: &&Clue| other.kind == clue.kind && first(other) == first(clue) && lines.contains(&places(other));
        let rival = demands.clues.iter().find(is_rival).map(Clue::number);
        Side { orders: rival.map_or([true; 2], |rank| [rank < clue.number(), rank > clue.number()]), lines }
    };
    let sides = (0..4).map(side).filter(|side| !side.lines.contains(&own)).collect();
    let first = Digit::from_index(first(clue).into());
    demands.constrain(Rank {
        cells: layout.cells().collect(),
        own,
        first,
        lower: usize::from(clue.number() - 1) % 4,
        sides,
    });
}

fn may_be_lower(low: &[usize], high: &[usize], digits: &[DigitSet]) -> bool {
    for (&low, &high) in low.iter().zip(high).filter(|(low, high)| low != high) {
        if digits[low].first() < digits[high].last() {
            return true;
        }
        if (digits[low] & digits[high]).is_empty() {
            return false;
        }
    }
    false
}

/// Up to the first place where the two may differ.
fn make_lower(low: &[usize], high: &[usize], digits: &mut [DigitSet]) -> Option<()> {
    for step in (1..low.len()).filter(|&step| low[step] != high[step]) {
        let gap = usize::from(!may_be_lower(&low[step + 1..], &high[step + 1..], digits));
        let [low, high] = [low[step], high[step]];
        digits[low] = digits[low] & DigitSet::up_to(digits[high].last()?.index() + 1 - gap);
        digits[high] = digits[high] - DigitSet::up_to(digits[low].first()?.index() + gap);
        if digits[low].first()? < digits[high].last()? {
            break;
        }
    }
    Some(())
}

impl Constraint for Rank {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, digits: &mut [DigitSet]) -> Option<DigitSet> {
        let own = &self.own;
        digits[own[0]] = digits[own[0]] & self.first.into();
        digits[own[0]].first()?;
        // For each side, a bit for each line that may be the lower one, and for each that may be the higher.
        let mut options = [[0_u32; 2]; 3];
        for (side, [lower, higher]) in self.sides.iter().zip(&mut options) {
            for (place, line) in side.lines.iter().enumerate().filter(|(_, line)| digits[line[0]].contains(self.first))
            {
                *lower |= u32::from(side.orders[0] && may_be_lower(&line[1..], &own[1..], digits)) << place;
                *higher |= u32::from(side.orders[1] && may_be_lower(&own[1..], &line[1..], digits)) << place;
            }
        }
        let never = |order: usize| options.iter().filter(|lines| lines[order] == 0).count();
        let more_lower = self.lower.checked_sub(never(1))?;
        let more_higher = (3 - self.lower).checked_sub(never(0))?;
        for (side, [lower, higher]) in self.sides.iter().zip(options) {
            let (lower, higher) = match (lower.min(higher), more_lower, more_higher) {
                (1.., 0, _) => (0, higher),
                (1.., _, 0) => (lower, 0),
                _ => (lower, higher),
            };
            let lines = lower | higher;
            for (_, line) in side.lines.iter().enumerate().filter(|(place, _)| lines >> place & 1 == 0) {
                digits[line[0]].remove(self.first);
                digits[line[0]].first()?;
            }
            let last = &side.lines[lines.checked_ilog2()? as usize];
            match (lines.is_power_of_two(), lower, higher) {
                (true, _, 0) => make_lower(last, own, digits)?,
                (true, 0, _) => make_lower(own, last, digits)?,
                _ => {}
            }
        }
        Some(DigitSet::EMPTY)
    }

    fn is_costly(&self) -> bool {
        true
    }
}
