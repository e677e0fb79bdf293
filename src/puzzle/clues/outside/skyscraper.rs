//! Skyscrapers: the clue counts the digits that are higher than all before them.

use super::common::{OUTSIDE, framed};
use crate::puzzle::clues::{Clue, Constraint, Field, Kind, Narrowing, narrow_cells};
use crate::puzzle::drawing::Form;
use crate::puzzle::{Cell, DigitSet};
use crate::words;

pub static SKYSCRAPER: Kind = Kind {
    name: "skyscraper",
    title: "Skyscraper",
    field: Field::Outside("skyscraper"),
    iss: "Skyscraper",
    cues: &["skyscraper", "building", "taller"],
    highest: |clue| clue.cells.len() as u16,
    rule: |_| {
        "A number in a square outside counts the digits, seen from it, that are higher than all before.".to_owned()
    },
    objection: |clue, _| format!("could not see exactly {}", clue.number()),
    argument,
    demand: |clue, demands| demands.constrain(Skyline { cells: clue.cells.clone(), seen: clue.number().into() }),
    glyph: |clue| framed(clue, Form::Rectangle, 60, 0),
    ..OUTSIDE
};

fn argument(clue: &Clue, narrowing: &Narrowing) -> String {
    let seen = usize::from(clue.number());
    let example = narrowing.changed().find_map(|cell| Some((cell, narrowing.lost(cell).last()?)));
    let Some((cell, digit)) = example.filter(|_| seen > 1) else {
        return "Only the first digit is seen, so it is the highest.".to_owned();
    };
    let can_see = |seen: usize| {
        let mut options = narrowing.before.clone();
        options[cell] = digit.into();
        narrow_cells(&Skyline { cells: clue.cells.clone(), seen }, &mut options, DigitSet::EMPTY).is_some()
    };
    let outcome = if (1..seen).any(can_see) { "fewer" } else { "more" };
    let rule = format!("It sees {} digits, each higher than all before", words::spelled(seen));
    format!("{} With {digit} in {cell}, {outcome} would be seen.", narrowing.because(rule))
}

/// An automaton along the line. Its state is how many digits have been seen, and the highest of them.
struct Skyline {
    cells: Vec<Cell>,
    seen: usize,
}

/// By how many have been seen, a bit for each digit that may be the highest. Bit 0 stands for none yet.
type States = [u32; 18];

fn above_lowest(bits: u32) -> u32 {
    bits.wrapping_neg() ^ bits
}

fn below_highest(bits: u32) -> u32 {
    bits.checked_ilog2().map_or(0, |highest| (1 << highest) - 1)
}

impl Constraint for Skyline {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, digits: &mut [DigitSet]) -> Option<DigitSet> {
        let heights = |set: DigitSet| u32::from(set.bits()) << 1;
        let mut reached = [States::default(); 17];
        reached[0][0] = 1;
        for (place, &set) in digits.iter().enumerate() {
            // The highest of so many different digits is at least their number.
            let possible = u32::MAX << (place + 1);
            for seen in 1..=self.seen.min(place + 1) {
                let hidden = reached[place][seen] & above_lowest(heights(set));
                let visible = heights(set) & above_lowest(reached[place][seen - 1]);
                reached[place + 1][seen] = (hidden | visible) & possible;
            }
        }
        let mut wanted = States::default();
        wanted[self.seen] = reached[digits.len()][self.seen];
        for (set, before) in digits.iter_mut().zip(&reached).rev() {
            let mut kept = 0;
            let mut earlier = States::default();
            for seen in 1..=self.seen {
                let hidden = wanted[seen] & before[seen] & above_lowest(heights(*set));
                let visible = wanted[seen] & heights(*set) & above_lowest(before[seen - 1]);
                kept |= visible | below_highest(hidden);
                earlier[seen] |= hidden;
                earlier[seen - 1] |= before[seen - 1] & below_highest(visible);
            }
            *set = *set & DigitSet::from_bits((kept >> 1) as u16);
            set.first()?;
            wanted = earlier;
        }
        Some(DigitSet::EMPTY)
    }
}
