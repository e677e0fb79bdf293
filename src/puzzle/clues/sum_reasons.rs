//! Why a sum narrows its cells, in the words of a person: by its few combinations, or by how little it has to spare.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::combinations::combinations;
use super::narrowing::{Narrowing, described};
use super::options::narrow_cells;
use super::sum::Sum;
use crate::puzzle::{Cell, CellSet, Digit, DigitSet};
use crate::words;

/// The most digits in a list of combinations.
const MOST_LISTED: usize = 20;

/// As in "1+2+6".
fn as_sum(digits: DigitSet) -> String {
    words::joined(digits.iter().map(Digit::get), "+")
}

/// As in "7" or "5 to 9".
pub fn as_range(range: &RangeInclusive<i32>) -> String {
    if range.start() == range.end() {
        range.start().to_string()
    } else {
        format!("{} to {}", range.start(), range.end())
    }
}

impl Narrowing<'_> {
    /// The least and the most that some cells add up to, before it.
    pub fn sums_of(&self, cells: &[Cell]) -> RangeInclusive<i32> {
        let can_make = |&total: &i32| {
            let sum = Sum::weighted(&[(1, cells.iter().copied().collect())], total, self.layout);
            narrow_cells(&sum, &mut self.before.clone(), DigitSet::EMPTY).is_some()
        };
        let ends = |end: fn(DigitSet) -> Option<Digit>| {
            cells.iter().filter_map(|&cell| end(self.before[cell])).map(|digit| i32::from(digit.get())).sum::<i32>()
        };
        let loose = ends(DigitSet::first)..=ends(DigitSet::last);
        loose.clone().find(can_make).unwrap_or(*loose.start())..=loose.clone().rfind(can_make).unwrap_or(*loose.end())
    }

    /// For cells that add up to `total`.
    pub fn sum_reason(&self, cells: &[Cell], total: i32) -> String {
        let (known, open): (Vec<Cell>, Vec<Cell>) = cells.iter().partition(|&&cell| self.before[cell].len() == 1);
        let rest = total - known.iter().map(|&cell| self.before[cell].sum()).sum::<i32>();
        let subject = match (&known[..], open.len()) {
            (_, 0) => return format!("They add up to {total}."),
            ([], 1) => return format!("It has only one cell, which makes {total}."),
            (&[one], 1) => return format!("They add up to {total}, and {one} is {}.", self.before[one]),
            (_, 1) => return format!("The other digits add up to {}, which leaves {rest}.", total - rest),
            ([], count) => format!("The {} cells add up to {rest}", words::spelled(count)),
            (_, count) => {
                format!("With {} there already, the other {} add up to {rest}", total - rest, words::spelled(count))
            }
        };
        let sets = self.sets_of(&open, rest).filter(|sets| sets.len() * open.len() <= MOST_LISTED);
        let Some(sets) = sets else { return format!("{subject}{}", self.by_extremes(&open, rest)) };
        let listed = words::list(sets.iter().copied().map(as_sum), "or");
        let is_every_set = combinations(open.len(), rest, self.layout.digits()).count() == sets.len();
        let ways = if is_every_set {
            format!(", so they are {listed}")
        } else {
            format!(", and their candidates leave only {listed}")
        };
        let used = sets.iter().fold(DigitSet::EMPTY, |used, &set| used | set);
        let needed = sets.iter().fold(used, |needed, &set| needed & set);
        let only_here = |cell: Cell| {
            let others = open.iter().filter(|&&other| other != cell);
            others.fold(needed, |digits, &other| digits - self.before[other]).first()
        };
        let detail = match open.iter().find(|&&cell| !(self.lost(cell) & used).is_empty()) {
            Some(&cell)
                if open.len() > 2
                    && let Some(digit) = only_here(cell) =>
            {
                format!(" Only {cell} can take the {digit}.")
            }
            Some(&cell) => self.without_partners(cell, self.lost(cell) & used, &open, rest),
            None => String::new(),
        };
        format!("{subject}{ways}.{detail}")
    }

    /// The sets of digits that these cells can still take, if they must all differ.
    fn sets_of(&self, open: &[Cell], total: i32) -> Option<Vec<DigitSet>> {
        let set: CellSet = open.iter().copied().collect();
        let all_differ = open.iter().all(|&cell| (set - self.layout.peers(cell)).len() == 1);
        let fits = |&digits: &DigitSet| self.allows(open.iter().map(|&cell| (cell, digits)));
        let mut sets: Vec<DigitSet> =
            all_differ.then(|| combinations(open.len(), total, self.layout.digits()).filter(fits).collect())?;
        sets.sort_by_key(|set| Reverse(set.bits().reverse_bits()));
        Some(sets)
    }

    /// What follows the statement of the sum.
    fn by_extremes(&self, open: &[Cell], total: i32) -> String {
        let Some(&cell) = open.iter().max_by_key(|&&cell| (self.lost(cell).len(), Reverse(cell))) else {
            return ".".to_owned();
        };
        let others: Vec<Cell> = open.iter().copied().filter(|&other| other != cell).collect();
        let sums = self.sums_of(&others);
        let leaves = self.lost(cell).iter().map(|digit| total - i32::from(digit.get()));
        let is_below = leaves.clone().any(|rest| rest < *sums.start());
        let is_above = leaves.clone().any(|rest| rest > *sums.end());
        let bound = match (is_below, is_above) {
            _ if self.lost(cell).is_empty() => return ".".to_owned(),
            _ if others.len() == 1 || !is_below && !is_above => {
                return format!(".{}", self.without_partners(cell, self.lost(cell), open, total));
            }
            (true, true) => as_range(&sums),
            (true, _) => format!("at least {}", sums.start()),
            (false, _) => format!("at most {}", sums.end()),
        };
        let likewise = if self.changed().count() > 1 { ", and so on for each" } else { "" };
        format!(". Those besides {cell} make {bound}{likewise}.")
    }

    /// Why a cell loses digits that the sum could use elsewhere.
    fn without_partners(&self, cell: Cell, lost: DigitSet, open: &[Cell], total: i32) -> String {
        if let &[one, other] = open {
            let partner = if cell == one { other } else { one };
            return format!(" Here {partner} is {}.", described(self.before[partner], self.layout));
        }
        let rests = words::list(lost.iter().map(|digit| total - i32::from(digit.get())), "or");
        format!(" With {} in {cell}, the rest could not make {rests}.", words::list(lost.iter(), "or"))
    }

    /// For two groups of cells whose sums have a known difference.
    pub fn difference_reason(&self, first: CellSet, second: CellSet) -> String {
        let [first, second] =
            [first, second].map(|cells| as_range(&self.sums_of(&cells.iter().collect::<Vec<Cell>>())));
        format!("The first can be {first}, and the second {second}.")
    }

    /// For groups of cells that all have one sum. `group` is what one of them is called.
    pub fn equal_sums_reason(&self, groups: &[Vec<Cell>], group: &str) -> String {
        let ranges: Vec<RangeInclusive<i32>> = groups.iter().map(|cells| self.sums_of(cells)).collect();
        let places = 0..groups.len();
        let floor = places.clone().max_by_key(|&place| (ranges[place].start(), -ranges[place].end())).unwrap_or(0);
        let ceiling = places.min_by_key(|&place| (ranges[place].end(), place != floor)).unwrap_or(0);
        let name = |place: usize| match &groups[place][..] {
            cells @ ([_] | [_, _]) => words::joined(cells, "+"),
            cells => format!("the {group} from {}", cells[0]),
        };
        let rule = format!("Each {group} has the same sum");
        let common = *ranges[floor].start()..=*ranges[ceiling].end();
        let is_by_bounds = |(cells, own): (&Vec<Cell>, &RangeInclusive<i32>)| {
            *own != common || cells.iter().all(|&cell| self.lost(cell).is_empty())
        };
        if !groups.iter().zip(&ranges).all(is_by_bounds) {
            self.because(rule)
        } else if floor == ceiling {
            format!("{rule}, and {} is {}.", name(floor), as_range(&common))
        } else {
            let (least, most) = common.into_inner();
            format!("{rule}. Here {} is at least {least}, and {} at most {most}.", name(floor), name(ceiling))
        }
    }
}
