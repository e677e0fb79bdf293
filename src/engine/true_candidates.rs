//! Which candidates are part of some solution, and of how many where that is few.
//!
//! Each solution settles one candidate of every cell, so most are settled by searches meant for others.

use std::collections::HashSet;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use super::{Next, Solutions};
use crate::platform::tasks::{Cancelled, Progress};
use crate::puzzle::{Cell, CellMap, Digit, DigitSet, Grid, Random, Seed};

/// Solutions are counted up to this many for each candidate.
const MOST_COUNTED: u8 = 9;

/// A puzzle with no more solutions than this has them all listed, which settles everything at once.
const MOST_LISTED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    Undecided,
    /// Exactly so many solutions have it, and maybe none.
    Exactly(u8),
    /// One has it, and the count is not known yet.
    Some,
    /// More have it than are counted.
    Many,
}

impl Support {
    const CODED: [Self; 3] = [Self::Undecided, Self::Some, Self::Many];

    fn code(self) -> u8 {
        match self {
            Self::Undecided => 0,
            Self::Some => 1,
            Self::Many => 2,
            Self::Exactly(count) => 3 + count,
        }
    }
}

/// A task fills it in while the window reads it.
#[derive(Default)]
pub struct TrueCandidates(CellMap<[AtomicU8; 16]>);

struct Search<'a> {
    results: &'a TrueCandidates,
    givens: &'a Grid,
    progress: &'a Progress,
    /// Without the candidates that are known to be false.
    allowed: CellMap<DigitSet>,
    solutions: HashSet<String>,
    /// How many of those have each candidate.
    seen: CellMap<[u32; 16]>,
}

impl TrueCandidates {
    pub fn support(&self, cell: Cell, digit: Digit) -> Support {
        let code = self.0[cell][digit.index()].load(Relaxed);
        Support::CODED.get(usize::from(code)).copied().unwrap_or_else(|| Support::Exactly(code - 3))
    }

    fn set(&self, cell: Cell, digit: Digit, support: Support) {
        self.0[cell][digit.index()].store(support.code(), Relaxed);
    }

    /// Quick answers come first: whether a candidate is true, then the counts, and last what takes a long search.
    pub fn find(&self, givens: &Grid, progress: &Progress) -> Result<(), Cancelled> {
        let all = givens.layout().digits();
        let allowed = CellMap::from_fn(|_| all);
        let mut search =
            Search { results: self, givens, progress, allowed, solutions: HashSet::new(), seen: CellMap::default() };
        let candidates: Vec<(Cell, Digit)> =
            givens.blanks().flat_map(|cell| all.iter().map(move |digit| (cell, digit))).collect();
        for &(cell, digit) in candidates.iter().filter(|&&(cell, digit)| !givens.unblocked(cell).contains(digit)) {
            search.settle(cell, digit);
        }
        if search.list(Solutions::new(givens), 1, |search| search.solutions.len() >= MOST_LISTED)? {
            for &(cell, digit) in &candidates {
                search.settle(cell, digit);
            }
        }
        for (turns, enough) in [(1, 1), (1, MOST_COUNTED + 1), (u32::MAX, 1), (u32::MAX, MOST_COUNTED + 1)] {
            for &(cell, digit) in &candidates {
                search.look_for(cell, digit, turns, enough.into())?;
            }
        }
        Ok(())
    }
}

impl Search<'_> {
    /// For a candidate whose solutions have all been seen.
    fn settle(&mut self, cell: Cell, digit: Digit) {
        let count = u8::try_from(self.seen[cell][digit.index()]).ok().filter(|&count| count <= MOST_COUNTED);
        self.results.set(cell, digit, count.map_or(Support::Many, Support::Exactly));
        if count == Some(0) {
            self.allowed[cell].remove(digit);
        }
    }

    fn look_for(&mut self, cell: Cell, digit: Digit, turns: u32, enough: u32) -> Result<(), Cancelled> {
        let has_enough = |search: &Self| search.seen[cell][digit.index()] >= enough;
        if has_enough(self) || matches!(self.results.support(cell, digit), Support::Exactly(_)) {
            return Ok(());
        }
        let allowed = |other: Cell| if other == cell { digit.into() } else { self.allowed[other] };
        // A random solution has more that is new than the first one would.
        let dice = Random::new(Seed(self.solutions.len() as u64));
        if self.list(Solutions::within(self.givens, allowed).shuffled(dice), turns, has_enough)? {
            self.settle(cell, digit);
        }
        Ok(())
    }

    /// Takes solutions until there are enough or one takes too many turns. Returns whether it has had them all.
    fn list(
        &mut self,
        mut solutions: Solutions,
        turns: u32,
        has_enough: impl Fn(&Self) -> bool,
    ) -> Result<bool, Cancelled> {
        while !has_enough(self) {
            match solutions.next_within(turns, self.progress)? {
                Next::Found(solution) => self.count(&solution),
                Next::Exhausted => return Ok(true),
                Next::Undecided => break,
            }
        }
        Ok(false)
    }

    fn count(&mut self, solution: &Grid) {
        if !self.solutions.insert(solution.to_string()) {
            return;
        }
        for (cell, digit) in solution.filled() {
            let seen = &mut self.seen[cell][digit.index()];
            *seen += 1;
            self.results.set(cell, digit, if *seen > MOST_COUNTED.into() { Support::Many } else { Support::Some });
        }
    }
}
