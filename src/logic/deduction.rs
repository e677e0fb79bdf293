//! One step of reasoning.

use std::fmt::Debug;
use std::sync::Arc;

use super::{Board, Candidate, Grade, Rating, Story, Technique};
use crate::puzzle::Layout;

/// Why a deduction holds.
pub trait Evidence: Debug + Send + Sync {
    /// Adds the argument to a story. The conclusion is added afterwards.
    fn tell(&self, board: &Board, story: &mut Story);

    /// How many cells or claims there are to take in, where steps of one rating differ in that.
    fn bulk(&self) -> usize {
        0
    }
}

#[derive(Clone, Debug)]
pub struct Deduction {
    pub technique: Technique,
    pub rating: Rating,
    pub place: Option<Candidate>,
    /// Sorted, and without what a placement removes by the rules alone.
    pub remove: Vec<Candidate>,
    pub(super) evidence: Arc<dyn Evidence>,
}

impl Deduction {
    pub fn grade(&self) -> Grade {
        Grade { rating: self.rating, technique: self.technique }
    }

    pub fn apply(&self, board: &mut Board) {
        for &candidate in self.remove.iter() {
            board.remove(candidate);
        }
        if let Some(candidate) = self.place {
            board.place(candidate);
        }
    }

    /// Whether it removes a candidate, outright or by the digit that it places.
    pub fn rules_out(&self, candidate: Candidate, layout: &Layout) -> bool {
        self.remove.contains(&candidate) || self.place.is_some_and(|placed| placed.denies(candidate, layout))
    }

    /// The words and the picture, for the board on which the deduction was made.
    pub fn story(&self, board: &Board) -> Story {
        let mut story = Story::new(board.layout());
        self.evidence.tell(board, &mut story);
        story.conclude(self.place, &self.remove);
        story
    }
}

/// What a deduction does to the board.
pub enum Effect {
    Place(Candidate),
    Remove(Vec<Candidate>),
}

impl Effect {
    pub fn removing(candidates: impl IntoIterator<Item = Candidate>) -> Self {
        Self::Remove(candidates.into_iter().collect())
    }
}
