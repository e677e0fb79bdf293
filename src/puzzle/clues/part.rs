//! The constraints that a person reasons about at once: those of one clue that hang together, or of a
//! rule for the whole grid at one place.

use super::options::{CellOptions, narrow_cells};
use super::{Clue, ClueConstraint, Extent, Reasoning};
use crate::puzzle::{Cell, CellSet, DigitSet};

/// A longer line of neighbours is taken in pieces.
const MOST_PAIRS: usize = 6;

pub struct CluePart {
    /// Its place among the clues.
    pub clue: usize,
    /// Their places among the constraints.
    pub constraints: Vec<usize>,
    /// Each once, in the clue's own order.
    pub cells: Vec<Cell>,
    pub set: CellSet,
    /// Whether it tells only what its first cell does to the others.
    pub is_one_way: bool,
}

impl CluePart {
    /// A clue that needs no reasoning has none.
    pub(super) fn all(clues: &[Clue], constraints: &[ClueConstraint]) -> Vec<Self> {
        let mut parts = Vec::new();
        let places: Vec<usize> = (0..constraints.len()).collect();
        let cells_of = |place: usize| constraints[place].constraint.cells();
        for own in places.chunk_by(|&one, &next| constraints[one].clue == constraints[next].clue) {
            let number = constraints[own[0]].clue;
            let clue = &clues[number];
            let part = |first: &[Cell], own: Vec<usize>, is_one_way: bool| {
                let set: CellSet = own.iter().flat_map(|&place| cells_of(place)).copied().collect();
                let mut cells = Vec::new();
                for cell in first.iter().copied().chain(set.iter()) {
                    if set.contains(cell) && !cells.contains(&cell) {
                        cells.push(cell);
                    }
                }
                Self { clue: number, constraints: own, cells, set, is_one_way }
            };
            match (clue.kind.reasoning, clue.kind.extent) {
                (Reasoning::Plain, _) => {}
                (Reasoning::Neighbours, Extent::Grid) => {
                    for cell in own.iter().flat_map(|&place| cells_of(place)).copied().collect::<CellSet>().iter() {
                        let around = own.iter().copied().filter(|&place| cells_of(place).contains(&cell));
                        parts.push(part(&[cell], around.collect(), true));
                    }
                }
                (_, Extent::Grid) => parts.extend(own.iter().map(|&place| part(&[], vec![place], false))),
                (Reasoning::Neighbours, _) => {
                    let meet =
                        |&one: &usize, &next: &usize| cells_of(one).iter().any(|cell| cells_of(next).contains(cell));
                    for run in own.chunk_by(meet) {
                        let pieces = run.chunks(run.len().div_ceil(run.len().div_ceil(MOST_PAIRS)));
                        parts.extend(pieces.map(|piece| part(&clue.cells, piece.to_vec(), false)));
                    }
                }
                _ => parts.push(part(&clue.cells, own.to_vec(), false)),
            }
        }
        parts
    }

    /// As [`super::Constraint::narrow`], until nothing more follows. `constraints` are all those of the layout.
    pub fn narrow(&self, constraints: &[ClueConstraint], options: &mut CellOptions) -> Option<DigitSet> {
        let count = |options: &CellOptions| self.cells.iter().map(|&cell| options[cell].len()).sum::<usize>();
        let first = self.cells[0];
        let mut held = DigitSet::EMPTY;
        loop {
            let before = count(options);
            for &place in &self.constraints {
                let kept = options[first];
                held = held | narrow_cells(&*constraints[place].constraint, options, DigitSet::EMPTY)?;
                if self.is_one_way {
                    options[first] = kept;
                }
            }
            if self.is_one_way || count(options) == before {
                return Some(held);
            }
        }
    }
}
