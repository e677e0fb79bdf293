//! The ways to fill a few cells, where those are few enough to list.

use std::collections::BTreeSet;

use crate::puzzle::clues::{CellOptions, narrow_cells};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Layout};

/// The most digits in a list of fillings or of sets.
const MOST_LISTED: usize = 24;
/// The search for the fillings of some cells gives up after this many digits tried.
const MOST_TRIES: usize = 600;

pub enum Ways {
    /// A digit for each cell.
    Fillings(Vec<Vec<Digit>>),
    /// Where the cells all differ: their digits, in any order.
    Sets(Vec<DigitSet>),
}

impl Ways {
    pub fn few(fillings: Vec<Vec<Digit>>, cells: &[Cell], layout: &Layout) -> Option<Self> {
        if fillings.len() * cells.len() <= MOST_LISTED {
            return Some(Self::Fillings(fillings));
        }
        let set: CellSet = cells.iter().copied().collect();
        let all_differ = cells.iter().all(|&cell| (set - layout.peers(cell)).len() == 1);
        let bits: BTreeSet<u16> = fillings.iter().map(|way| way.iter().copied().collect::<DigitSet>().bits()).collect();
        let are_few = all_differ && bits.len() * cells.len() <= MOST_LISTED;
        are_few.then(|| Self::Sets(bits.into_iter().map(DigitSet::from_bits).collect()))
    }

    /// Keeps in each cell what some way has there.
    pub fn narrow(&self, cells: &[Cell], options: &mut CellOptions) {
        for (place, &cell) in cells.iter().enumerate() {
            options[cell] = match self {
                Self::Fillings(ways) => ways.iter().map(|way| way[place]).collect(),
                Self::Sets(sets) => sets.iter().fold(DigitSet::EMPTY, |kept, &set| kept | set & options[cell]),
            };
        }
    }

    /// The cells that see a digit in every way.
    pub fn seeing(&self, digit: Digit, cells: &[Cell], options: &CellOptions, layout: &Layout) -> CellSet {
        match self {
            Self::Fillings(ways) => ways.iter().fold(CellSet::ALL, |seeing, way| {
                let holders = cells.iter().zip(way).filter(|&(_, &held)| held == digit);
                seeing & holders.fold(CellSet::EMPTY, |peers, (&cell, _)| peers | layout.peers(cell))
            }),
            Self::Sets(sets) if sets.iter().all(|set| set.contains(digit)) => {
                let places = cells.iter().filter(|&&cell| options[cell].contains(digit));
                places.fold(CellSet::ALL, |seeing, &cell| seeing & layout.peers(cell))
            }
            Self::Sets(_) => CellSet::EMPTY,
        }
    }
}

/// Every filling that meets the constraints with these places, unless that takes too long or there is none.
pub fn fillings(
    cells: &[Cell],
    constraints: &[usize],
    options: &CellOptions,
    layout: &Layout,
) -> Option<Vec<Vec<Digit>>> {
    let mut search = Search { layout, constraints, cells, found: Vec::new(), tries: 0 };
    search.fill(0, options)?;
    (!search.found.is_empty()).then_some(search.found)
}

struct Search<'a> {
    layout: &'a Layout,
    constraints: &'a [usize],
    cells: &'a [Cell],
    found: Vec<Vec<Digit>>,
    tries: usize,
}

impl Search<'_> {
    fn fill(&mut self, filled: usize, options: &CellOptions) -> Option<()> {
        let Some(&cell) = self.cells.get(filled) else {
            self.found.push(self.cells.iter().filter_map(|&cell| options[cell].only()).collect());
            return Some(());
        };
        for digit in options[cell].iter() {
            self.tries += 1;
            if self.tries > MOST_TRIES {
                return None;
            }
            let mut next = options.clone();
            next[cell] = digit.into();
            let mut is_met = true;
            for &peer in self.cells.iter().filter(|&&other| self.layout.peers(cell).contains(other)) {
                next[peer].remove(digit);
                is_met &= !next[peer].is_empty();
            }
            let mut constraints = self.constraints.iter().map(|&place| &*self.layout.constraints()[place].constraint);
            if is_met && constraints.all(|one| narrow_cells(one, &mut next, DigitSet::EMPTY).is_some()) {
                self.fill(filled + 1, &next)?;
            }
        }
        Some(())
    }
}
