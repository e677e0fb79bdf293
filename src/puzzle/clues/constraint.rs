//! The three things that a rule can be: a house, cells that must differ, or a constraint.

use super::Clue;
use crate::puzzle::{Cell, CellSet, DigitSet, GroupKind, Layout};

/// The most cells of one constraint.
pub const MOST_CELLS: usize = 32;

pub trait Constraint: Send + Sync {
    fn cells(&self) -> &[Cell];

    /// Takes away candidates that cannot be part of a way to meet it. `digits` has those of each of its cells.
    ///
    /// It returns `None` if it cannot be met, and must do so when every cell has one digit and they break it.
    /// Otherwise it returns digits that one of its cells is known to hold.
    fn narrow(&self, digits: &mut [DigitSet]) -> Option<DigitSet>;

    /// The same, where each of `held` is known to be in one of its cells.
    fn narrow_holding(&self, digits: &mut [DigitSet], _held: DigitSet) -> Option<DigitSet> {
        self.narrow(digits)
    }

    /// What its cells add up to, if that is known.
    fn total(&self) -> Option<i32> {
        None
    }
}

/// What the clues of a puzzle come to.
pub struct Demands<'a> {
    /// The layout without them.
    pub base: &'a Layout,
    pub clues: &'a [Clue],
    /// Each holds every digit once.
    pub houses: Vec<(GroupKind, usize, CellSet)>,
    /// Within each, the cells all differ.
    pub apart: Vec<CellSet>,
    pub constraints: Vec<Box<dyn Constraint>>,
}

impl<'a> Demands<'a> {
    pub fn new(base: &'a Layout, clues: &'a [Clue]) -> Self {
        Self { base, clues, houses: Vec::new(), apart: Vec::new(), constraints: Vec::new() }
    }

    pub(super) fn constrain(&mut self, constraint: impl Constraint + 'static) {
        self.constraints.push(Box::new(constraint));
    }

    /// Each pair of cells that lie these many rows and columns apart, either way round, once.
    pub(super) fn pairs(&self, distances: [usize; 2]) -> Vec<[Cell; 2]> {
        let fits = |[one, other]: &[Cell; 2]| {
            let rows = one.row().abs_diff(other.row());
            let columns = one.column().abs_diff(other.column());
            one < other && (distances == [rows, columns] || distances == [columns, rows])
        };
        self.base.cells().flat_map(|one| self.base.cells().map(move |other| [one, other])).filter(fits).collect()
    }
}
