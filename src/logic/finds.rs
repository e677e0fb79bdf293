//! One search of a board: what it may take for granted, and the deductions that it has come to.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::changed_cells::Fresh;
use super::deduction::{Effect, Evidence, Placements};
use super::graph::{Graph, Shapes};
use super::{Board, Candidate, Deduction, Rating, Technique};
use crate::platform::tasks::Progress;
use crate::puzzle::Grid;

/// By default it keeps only the easiest deductions, and takes nothing for granted.
#[derive(Default)]
pub struct Finds<'a> {
    /// Where a technique need look.
    pub fresh: Fresh,
    /// It never proves anything. It only spares following an assumption that cannot fail.
    pub solution: Option<&'a Grid>,
    kept: Vec<Deduction>,
    /// Present if every deduction is kept.
    listing: Option<Places>,
    progress: Option<&'a Progress>,
    graph: Option<Rc<Graph>>,
}

/// The place among those kept of each technique's simplest way to an effect.
type Places = HashMap<(Technique, Placements, Vec<Candidate>), usize>;

impl<'a> Finds<'a> {
    pub fn easiest(solution: &'a Grid, progress: &'a Progress) -> Self {
        Self { solution: Some(solution), progress: Some(progress), ..Self::default() }
    }

    pub fn every(progress: &'a Progress) -> Self {
        Self { listing: Some(Places::new()), progress: Some(progress), ..Self::default() }
    }

    pub fn keeps_all(&self) -> bool {
        self.listing.is_some()
    }

    pub fn is_cancelled(&self) -> bool {
        self.progress.is_some_and(Progress::is_cancelled)
    }

    /// That of the one board that is being searched.
    pub fn graph(&mut self, board: &Board) -> Rc<Graph> {
        self.graph.get_or_insert_with(|| Rc::new(Graph::new(board))).clone()
    }

    /// Whether a deduction of this rating would be kept.
    pub fn wants(&self, rating: Rating) -> bool {
        self.keeps_all() || self.kept.first().is_none_or(|best| rating <= best.rating)
    }

    /// Offers a deduction rated `extra` tenths above its technique's lowest. One without effect is ignored.
    pub fn offer(&mut self, technique: Technique, extra: usize, effect: Effect, evidence: impl Evidence + 'static) {
        self.offer_rated(technique, technique.lowest_rating() + extra, effect, evidence);
    }

    pub fn offer_rated(&mut self, technique: Technique, rating: Rating, effect: Effect, why: impl Evidence + 'static) {
        let (place, mut remove) = match effect {
            Effect::Place(candidate) => (Placements::from_slice(&[candidate]), Vec::new()),
            Effect::Remove(candidates) => (Placements::new(), candidates),
            Effect::Both(place, remove) => (place, remove),
        };
        if place.is_empty() && remove.is_empty() || !self.wants(rating) {
            return;
        }
        remove.sort_unstable();
        remove.dedup();
        let index = match &mut self.listing {
            Some(listing) => *listing.entry((technique, place.clone(), remove.clone())).or_insert(self.kept.len()),
            None => {
                self.kept.retain(|kept| kept.rating == rating);
                self.kept.len()
            }
        };
        match self.kept.get_mut(index) {
            None => self.kept.push(Deduction { technique, rating, place, remove, evidence: Arc::new(why) }),
            Some(kept) if (rating, why.bulk()) < (kept.rating, kept.evidence.bulk()) => {
                kept.rating = rating;
                kept.evidence = Arc::new(why);
            }
            Some(_) => {}
        }
    }

    pub fn is_empty(&self) -> bool {
        self.kept.is_empty()
    }

    /// The one that does most. Ties are broken by the shape of the position and never by where things are
    /// or what digits are called, so a puzzle takes the same path however it is turned or relabelled.
    pub fn choose(mut self, board: &Board) -> Option<Deduction> {
        let merit = |one: &Deduction| (one.place.len(), one.remove.len(), Reverse(one.technique));
        let best = self.kept.iter().map(merit).max()?;
        self.kept.retain(|one| merit(one) == best);
        let first = &self.kept[0];
        if self.kept.iter().all(|one| (&one.place, &one.remove) == (&first.place, &first.remove)) {
            return self.kept.into_iter().next();
        }
        let shapes = Shapes::new(board);
        self.kept.into_iter().min_by_key(|one| {
            let mut touched: Vec<_> = one.place.iter().chain(&one.remove).map(|&one| shapes.key(one)).collect();
            touched.sort_unstable();
            touched
        })
    }

    /// All of them, by technique and simplest first. One is left out if a simpler one of its technique does all it does.
    pub fn into_list(mut self) -> Vec<Deduction> {
        self.kept.sort_by_key(|one| (one.technique, one.rating, one.evidence.bulk(), Reverse(one.remove.len())));
        let mut listed: Vec<Deduction> = Vec::new();
        for step in self.kept {
            let mut simpler = listed.iter().rev().take_while(|other| other.technique == step.technique);
            let covers = |other: &Deduction| step.remove.iter().all(|one| other.remove.binary_search(one).is_ok());
            if !step.place.is_empty() || !simpler.any(covers) {
                listed.push(step);
            }
        }
        listed
    }
}
