//! A solver's state as data to show. Each solver fills in the parts that carry its idea.

use super::{Placement, Step};
use crate::puzzle::{Cell, CellMap, CellSet, DigitSet, Grid, GroupId};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub board: Grid,
    pub narration: Narration,
    /// The digits still to try in each cell, should the search come back to it.
    pub untried: CellMap<DigitSet>,
    /// Placed as one of several options, by a solver that tells guesses from deductions.
    pub guesses: CellSet,
    /// Placed, and no longer undoable.
    pub forgotten: CellSet,
    /// The cells whose givens a trace has taken off the board.
    pub erased: CellSet,
    /// In a fork: the digits that were on the board when it began, and the cell of the user's choice.
    pub kept: CellSet,
    pub chosen: Option<Cell>,
    /// The blank that had nothing left to try, and so caused this step.
    pub stuck: Option<Cell>,
    /// The group being worked on.
    pub group: Option<GroupId>,
    pub counters: Option<Box<Counters>>,
    pub recall: Option<Recall>,
}

/// For each cell and digit, how many placed digits rule that digit out there.
pub type Counters = CellMap<[u8; 16]>;

/// The memory of a solver with bounded recall.
#[derive(Clone, Debug, PartialEq)]
pub struct Recall {
    /// Oldest first.
    pub placements: Vec<Placement>,
    pub capacity: u32,
    /// Both counted from 1.
    pub attempt: u32,
    pub round: u64,
}

/// What a step did and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Narration {
    pub what: String,
    pub why: String,
    /// The line of the algorithm's pseudocode that did it.
    pub line: usize,
}

impl Scene {
    /// A board and a sentence, with nothing else to show.
    pub fn new(board: Grid, step: Option<Step>, line: usize, why: impl Into<String>) -> Self {
        let what = match step {
            None => "Ready to start".to_owned(),
            Some(Step::Place { placement, .. }) => {
                format!("Placed {} in {}", placement.digit, placement.cell.spelled())
            }
            Some(Step::Undo { placement, .. }) => format!("Undid {} in {}", placement.digit, placement.cell.spelled()),
            Some(Step::Erase(given)) => format!("Erased the given {} in {}", given.digit, given.cell.spelled()),
            Some(Step::Group(id)) => format!("Filling {}", board.layout().group(id)),
            Some(Step::DeadEnd(cell)) => format!("Dead end in {}", cell.spelled()),
            Some(Step::Restart) => "Started again from the givens".to_owned(),
        };
        Self {
            narration: Narration { what, why: why.into(), line },
            board,
            untried: CellMap::default(),
            guesses: CellSet::EMPTY,
            forgotten: CellSet::EMPTY,
            erased: CellSet::EMPTY,
            kept: CellSet::EMPTY,
            chosen: None,
            stuck: None,
            group: None,
            counters: None,
            recall: None,
        }
    }
}
