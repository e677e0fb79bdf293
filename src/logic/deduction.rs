//! One step of reasoning, and the choice among those on offer.

use std::fmt::Debug;
use std::sync::Arc;

use super::graph::Graph;
use super::{Board, Candidate, Grade, Rating, Story, Technique};

/// Why a deduction holds.
pub trait Evidence: Debug + Send + Sync {
    /// Adds the argument to a story. The conclusion is added afterwards.
    fn tell(&self, board: &Board, story: &mut Story);
}

#[derive(Clone, Debug)]
pub struct Deduction {
    pub technique: Technique,
    pub rating: Rating,
    pub place: Option<Candidate>,
    /// Sorted, and without what a placement removes by the rules alone.
    pub remove: Vec<Candidate>,
    evidence: Arc<dyn Evidence>,
}

impl Deduction {
    pub fn grade(&self) -> Grade {
        Grade { rating: self.rating, technique: self.technique }
    }

    pub fn apply(&self, board: &mut Board) {
        self.remove.iter().for_each(|&candidate| board.remove(candidate));
        self.place.inspect(|&candidate| board.place(candidate));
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

/// The easiest deductions offered so far.
#[derive(Default)]
pub struct Finds(Vec<Deduction>);

impl Finds {
    /// Whether a deduction of this rating would be kept.
    pub fn wants(&self, rating: Rating) -> bool {
        self.0.first().is_none_or(|best| rating <= best.rating)
    }

    /// Offers a deduction rated `extra` tenths above its technique's lowest. One without effect is ignored.
    pub fn offer(&mut self, technique: Technique, extra: usize, effect: Effect, evidence: impl Evidence + 'static) {
        self.offer_rated(technique, technique.lowest_rating() + extra, effect, evidence);
    }

    pub fn offer_rated(&mut self, technique: Technique, rating: Rating, effect: Effect, why: impl Evidence + 'static) {
        let (place, mut remove) = match effect {
            Effect::Place(candidate) => (Some(candidate), Vec::new()),
            Effect::Remove(candidates) => (None, candidates),
        };
        if self.wants(rating) && (place.is_some() || !remove.is_empty()) {
            remove.sort_unstable();
            remove.dedup();
            self.0.retain(|kept| kept.rating == rating);
            self.0.push(Deduction { technique, rating, place, remove, evidence: Arc::new(why) });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The one that does most. Ties are broken by the shape of the position and never by where things are
    /// or what digits are called, so a puzzle takes the same path however it is turned or relabelled.
    pub fn choose(mut self, board: &Board) -> Option<Deduction> {
        let merit = |one: &Deduction| (one.place.is_some(), one.remove.len(), std::cmp::Reverse(one.technique));
        let best = self.0.iter().map(merit).max()?;
        self.0.retain(|one| merit(one) == best);
        let graph = self.0.iter().any(|one| (one.place, &one.remove) != (self.0[0].place, &self.0[0].remove));
        let graph = graph.then(|| Graph::new(board));
        self.0.into_iter().min_by_key(|one| {
            let touched = one.place.iter().chain(&one.remove);
            let mut nodes: Vec<_> = touched.filter_map(|&candidate| graph.as_ref()?.node(candidate)).collect();
            nodes.sort_unstable();
            nodes
        })
    }
}
