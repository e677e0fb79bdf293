//! What a clue does to the candidates of its cells, as a kind of clue needs it to give its reasons.

use std::cmp::Reverse;

use super::options::{CellOptions, widen};
use crate::puzzle::{Cell, DigitSet, Houses};
use crate::words;

/// The most cells that a sentence gives as its grounds.
const MOST_GROUNDS: usize = 3;

/// Narrows options by one rule, and returns whether it can be met.
pub type Narrower<'a> = &'a dyn Fn(&mut CellOptions) -> bool;

pub struct Narrowing<'a> {
    pub layout: &'a Houses,
    pub cells: &'a [Cell],
    pub before: &'a CellOptions,
    pub after: CellOptions,
    narrow: Narrower<'a>,
}

impl<'a> Narrowing<'a> {
    pub fn new(layout: &'a Houses, cells: &'a [Cell], before: &'a CellOptions, narrow: Narrower<'a>) -> Self {
        let mut after = before.clone();
        narrow(&mut after);
        Self { layout, cells, before, after, narrow }
    }

    pub fn lost(&self, cell: Cell) -> DigitSet {
        self.before[cell] - self.after[cell]
    }

    pub fn changed(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied().filter(|&cell| !self.lost(cell).is_empty())
    }

    /// Whether the rule can be met with these cells held to these digits.
    pub fn allows(&self, limits: impl IntoIterator<Item = (Cell, DigitSet)>) -> bool {
        let mut options = self.before.clone();
        for (cell, digits) in limits {
            options[cell] = options[cell] & digits;
        }
        self.cells.iter().all(|&cell| !options[cell].is_empty()) && (self.narrow)(&mut options)
    }

    /// The cells whose candidates it rests on, each with the most that it could hold. Digits are preferred.
    pub fn grounds(&self) -> Vec<(Cell, DigitSet)> {
        let all = self.layout.digits();
        let mut cells = self.cells.to_vec();
        cells.sort_by_key(|&cell| (self.lost(cell).is_empty(), Reverse(self.before[cell].len())));
        let mut options = self.before.clone();
        widen(&mut options, cells.into_iter().map(|cell| (cell, all)), |options| {
            let mut after = options.clone();
            (self.narrow)(&mut after) && self.changed().all(|cell| (after[cell] & self.lost(cell)).is_empty())
        });
        let told = |&cell: &Cell| (cell, if self.before[cell].len() <= 3 { self.before[cell] } else { options[cell] });
        let mut grounds: Vec<(Cell, DigitSet)> =
            self.cells.iter().filter(|&&cell| options[cell] != all).map(told).collect();
        // A cell may also come down to one digit because it lacked the others that the rule allows.
        let mut allowed = options.clone();
        (self.narrow)(&mut allowed);
        let is_decided =
            |&cell: &Cell| self.after[cell].len() == 1 && self.before[cell].len() > 3 && options[cell] == all;
        let lacked = self.changed().filter(is_decided).map(|cell| (cell, allowed[cell] - self.before[cell]));
        let lacked =
            lacked.filter(|(_, digits)| (1..=2).contains(&digits.len())).map(|(cell, digits)| (cell, all - digits));
        grounds.extend(lacked.take(MOST_GROUNDS.saturating_sub(grounds.len())));
        grounds
    }

    /// A rule in a sentence that ends with the grounds, as in "They differ by 1, and r1c1 is 4."
    pub fn because(&self, rule: impl std::fmt::Display) -> String {
        self.because_or(&rule, &rule)
    }

    /// The same, or `alone` where it follows whatever the cells hold.
    pub fn because_or(&self, rule: impl std::fmt::Display, alone: impl std::fmt::Display) -> String {
        let mut grounds = self.grounds();
        let has_more = grounds.len() > MOST_GROUNDS;
        while has_more && grounds.len() >= MOST_GROUNDS {
            let widest = (0..grounds.len()).max_by_key(|&place| grounds[place].1.len());
            grounds.remove(widest.unwrap_or(0));
        }
        let facts = grounds.iter().map(|&(cell, digits)| format!("{cell} is {}", described(digits, self.layout)));
        match (grounds.len(), words::list(facts, "and")) {
            (0, _) => format!("{alone}."),
            (1, facts) if !rule.to_string().contains(", ") => format!("{rule}, and {facts}."),
            (_, facts) if has_more => format!("{rule}. For a start, {facts}."),
            (_, facts) => format!("{rule}. Here {facts}."),
        }
    }
}

/// What a cell with these candidates is: "4", "1, 2 or 7", "at least 4", "3 to 7" or "not 5".
pub fn described(digits: DigitSet, layout: &Houses) -> String {
    let others = layout.digits() - digits;
    let Some((low, high)) = digits.first().zip(digits.last()) else { return "nothing".to_owned() };
    let is_run = high.index() - low.index() + 1 == digits.len();
    match digits.len() {
        0..=3 => words::list(digits.iter(), "or"),
        _ if is_run && low.index() == 0 => format!("at most {high}"),
        _ if is_run && high.index() + 1 == layout.size() => format!("at least {low}"),
        _ if is_run => format!("{low} to {high}"),
        count if others.len() < count => format!("not {}", words::list(others.iter(), "or")),
        _ => words::list(digits.iter(), "or"),
    }
}
