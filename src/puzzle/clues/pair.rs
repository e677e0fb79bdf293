//! The constraint that any relation between two cells comes to.

use super::Constraint;
use crate::puzzle::{Cell, Digit, DigitSet};

pub struct Pair {
    cells: [Cell; 2],
    /// For each digit of the first cell, those that the second may have.
    partners: [DigitSet; 16],
}

impl Pair {
    pub fn new(cells: [Cell; 2], holds: impl Fn(u16, u16) -> bool) -> Self {
        let partners = |first: usize| {
            (0..16).map(Digit::from_index).filter(|second| holds(first as u16 + 1, second.get().into())).collect()
        };
        Self { cells, partners: std::array::from_fn(partners) }
    }
}

impl Constraint for Pair {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, digits: &mut [DigitSet]) -> Option<DigitSet> {
        let mut seconds = DigitSet::EMPTY;
        for first in digits[0].iter() {
            let partners = self.partners[first.index()] & digits[1];
            seconds = seconds | partners;
            if partners.is_empty() {
                digits[0].remove(first);
            }
        }
        digits[1] = seconds;
        (!seconds.is_empty()).then_some(DigitSet::EMPTY)
    }
}
