//! Running totals over the steps of a run.

use super::Step;
use crate::puzzle::CellMap;

/// The least and the greatest depth over some steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DepthRange {
    pub low: u16,
    pub high: u16,
}

impl DepthRange {
    /// The range of no steps, which changes nothing when joined to another.
    pub const EMPTY: Self = Self { low: u16::MAX, high: 0 };

    pub fn at(depth: u16) -> Self {
        Self { low: depth, high: depth }
    }

    pub fn join(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn contains(self, depth: u16) -> bool {
        (self.low..=self.high).contains(&depth)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub steps: u64,
    pub placements: u64,
    pub undos: u64,
    pub dead_ends: u64,
    /// How many of the solver's digits are on the board.
    pub depth: u16,
    pub last: Option<Step>,
    /// The step that last put a digit in each cell, or 0.
    pub placed_at: CellMap<u64>,
    pub undos_at: CellMap<u64>,
    depths: DepthRange,
}

impl Default for Tally {
    fn default() -> Self {
        Self {
            steps: 0,
            placements: 0,
            undos: 0,
            dead_ends: 0,
            depth: 0,
            last: None,
            placed_at: CellMap::default(),
            undos_at: CellMap::default(),
            depths: DepthRange::EMPTY,
        }
    }
}

impl Tally {
    #[inline(always)]
    pub fn record(&mut self, step: Step) {
        self.steps += 1;
        self.last = Some(step);
        self.dead_ends += u64::from(step.is_dead_end());
        match step {
            Step::Place { placement, .. } => {
                self.placements += 1;
                self.depth += 1;
                self.placed_at[placement.cell] = self.steps;
            }
            Step::Undo { placement, .. } => {
                self.undos += 1;
                self.depth -= 1;
                self.undos_at[placement.cell] += 1;
            }
            Step::Restart => self.depth = 0,
            Step::Group(_) | Step::DeadEnd(_) | Step::Erase(_) => {}
        }
        self.depths = self.depths.join(DepthRange::at(self.depth));
    }

    /// The depths after each step since the last call.
    pub fn take_depths(&mut self) -> DepthRange {
        std::mem::replace(&mut self.depths, DepthRange::EMPTY)
    }
}
