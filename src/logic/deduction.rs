//! One step of reasoning.

use std::fmt::Debug;
use std::sync::Arc;

use smallvec::SmallVec;

use super::{Board, Candidate, Grade, Rating, Story, Technique};
use crate::puzzle::clues::CellOptions;
use crate::puzzle::{CellSet, Layout};

pub type Placements = SmallVec<[Candidate; 4]>;

/// Why a deduction holds.
pub trait Evidence: Debug + Send + Sync {
    /// Adds the argument to a story. The conclusion is added afterwards.
    fn tell(&self, board: &Board, story: &mut Story);

    /// How many cells or claims there are to take in, where steps of one rating differ in that.
    fn bulk(&self) -> usize {
        0
    }

    /// The name of its form, where a technique has several that are argued in different ways.
    fn form(&self) -> Option<&'static str> {
        None
    }

    /// If it is one rule that narrows some cells in any position: does so, and returns the cells.
    fn narrow(&self, _: &Layout, _: &mut CellOptions) -> Option<CellSet> {
        None
    }
}

#[derive(Clone, Debug)]
pub struct Deduction {
    pub technique: Technique,
    pub rating: Rating,
    /// Only a step with a clue places more than one, or places and removes.
    pub place: Placements,
    /// Sorted, and without what a placement removes by the rules alone.
    pub remove: Vec<Candidate>,
    pub(super) evidence: Arc<dyn Evidence>,
}

impl Deduction {
    pub fn grade(&self) -> Grade {
        Grade { rating: self.rating, technique: self.technique }
    }

    pub fn form(&self) -> Option<&'static str> {
        self.evidence.form()
    }

    pub fn apply(&self, board: &mut Board) {
        for &candidate in self.remove.iter() {
            board.remove(candidate);
        }
        for &candidate in &self.place {
            board.place(candidate);
        }
    }

    /// Whether it removes a candidate, outright or by the digit that it places.
    pub fn rules_out(&self, candidate: Candidate, layout: &Layout) -> bool {
        self.remove.contains(&candidate) || self.place.iter().any(|placed| placed.denies(candidate, layout))
    }

    /// The words and the picture, for the board on which the deduction was made.
    pub fn story(&self, board: &Board) -> Story {
        let mut story = Story::new(board.layout());
        self.evidence.tell(board, &mut story);
        story.conclude(&self.place, &self.remove, board);
        story
    }
}

/// What a deduction does to the board.
pub enum Effect {
    Place(Candidate),
    Remove(Vec<Candidate>),
    Both(Placements, Vec<Candidate>),
}

impl Effect {
    /// Leaves some cells only these options, and places those that this brings down to one digit.
    pub fn leaving(options: &CellOptions, cells: CellSet, board: &Board) -> Self {
        let changed: CellSet = board.lost(options, cells).map(|one| one.cell).collect();
        let mut place = Placements::new();
        // One of them may get its digit only from another's.
        let next = |place: &Placements| {
            changed.iter().filter(|&cell| place.iter().all(|placed| placed.cell != cell)).find_map(|cell| {
                let seen = place.iter().filter(|placed| board.layout().peers(cell).contains(placed.cell));
                Some(Candidate { cell, digit: (options[cell] - seen.map(|placed| placed.digit).collect()).only()? })
            })
        };
        while let Some(placed) = next(&place) {
            place.push(placed);
        }
        place.sort_unstable();
        let is_implied = |one: &Candidate| place.iter().any(|placed| placed.denies(*one, board.layout()));
        let remove = board.lost(options, cells).filter(|one| !is_implied(one)).collect();
        Self::Both(place, remove)
    }

    pub fn removing(candidates: impl IntoIterator<Item = Candidate>) -> Self {
        Self::Remove(candidates.into_iter().collect())
    }
}
