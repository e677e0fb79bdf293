//! What has changed since a technique last found nothing. A pattern that lies wholly in the rest was there before,
//! and had nothing to remove even then.

use super::{Board, Candidate, Deduction};
use crate::puzzle::{CellSet, DigitSet, GroupId};

#[derive(Clone, Copy)]
pub struct Fresh {
    /// Those that have lost a place.
    digits: DigitSet,
    /// Those that have lost a candidate.
    pub cells: CellSet,
}

/// Everything.
impl Default for Fresh {
    fn default() -> Self {
        Self { digits: DigitSet::up_to(16), cells: CellSet::ALL }
    }
}

impl Fresh {
    pub const NOTHING: Self = Self { digits: DigitSet::EMPTY, cells: CellSet::EMPTY };

    pub fn of_removal(Candidate { cell, digit }: Candidate) -> Self {
        Self { digits: digit.into(), cells: cell.into() }
    }

    /// `board` is the one before it.
    pub fn of_placement(Candidate { cell, digit }: Candidate, board: &Board) -> Self {
        let cells = board.layout().peers(cell) & board.places(digit) | cell.into();
        Self { digits: board.candidates(cell) | digit.into(), cells }
    }

    /// `board` is the one before it.
    pub fn of_step(step: &Deduction, board: &Board) -> Self {
        let mut fresh = Self::NOTHING;
        for &placed in &step.place {
            fresh.add(Self::of_placement(placed, board));
        }
        for &removed in &step.remove {
            fresh.add(Self::of_removal(removed));
        }
        fresh
    }

    pub fn add(&mut self, other: Self) {
        self.digits = self.digits | other.digits;
        self.cells = self.cells | other.cells;
    }

    /// The same digits, in any cell.
    pub fn anywhere(self) -> Self {
        Self { cells: CellSet::ALL, ..self }
    }

    pub fn digits(self, board: &Board) -> DigitSet {
        self.digits & board.layout().digits()
    }

    pub fn groups(self, board: &Board) -> impl Iterator<Item = GroupId> {
        board.layout().group_ids().filter(move |&id| !(board.layout().group(id).set & self.cells).is_empty())
    }
}
