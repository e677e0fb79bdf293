//! The small sums that are written in a grid's cells.

use std::collections::BTreeMap;

use super::cells::GridReading;
use super::clue_network::{LARGEST_SUM, Printed};
use crate::puzzle::clues::combinations;
use crate::puzzle::{Cell, CellSet, DigitSet};

#[derive(Clone, Debug, Default)]
pub struct WrittenSums {
    printed: BTreeMap<Cell, Printed>,
    /// By a cage's cells less one, the sums that so many can make.
    possible: Vec<Vec<u16>>,
}

impl WrittenSums {
    pub fn new(grid: &GridReading) -> Self {
        let size = grid.straight.size;
        let can_make = |cells: usize, sum: u16| combinations(cells, sum.into(), DigitSet::up_to(size)).next().is_some();
        Self {
            printed: grid.cells.iter().map(|own| (own.cell, own.printed)).collect(),
            possible: (1..=size).map(|cells| (1..=LARGEST_SUM).filter(|&sum| can_make(cells, sum)).collect()).collect(),
        }
    }

    /// Those that a cage of these cells can make, with their chances, the likeliest first. There are none unless one of
    /// the cells has more than the `least` chance of holding a sum.
    pub fn of(&self, cells: CellSet, least: f32) -> Vec<(u16, f32)> {
        let printed = cells.iter().filter_map(|cell| self.printed.get(&cell));
        let written = printed.max_by(|one, other| one.chance_of_a_sum().total_cmp(&other.chance_of_a_sum()));
        let Some(written) = written.filter(|printed| printed.chance_of_a_sum() > least) else { return Vec::new() };
        let possible = self.possible.get(cells.len() - 1).into_iter().flatten();
        let mut sums: Vec<(u16, f32)> = possible.map(|&sum| (sum, written.chance_of_sum(sum))).collect();
        sums.sort_by(|one, other| other.1.total_cmp(&one.1));
        sums
    }
}
