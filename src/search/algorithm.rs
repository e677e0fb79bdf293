//! What every stepping solver provides.

use super::{Outcome, Scene, Settings, Step, Tally};
use crate::puzzle::Grid;

pub struct Algorithm {
    /// On the command line and in documents.
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub pseudocode: &'static [&'static str],
    /// Whether [`Settings`] change its run.
    pub randomized: bool,
    /// Takes givens that do not clash.
    pub(super) start: fn(&Grid, &Settings) -> Box<dyn Search>,
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

/// A search in progress.
pub trait Search: CloneSearch + Send {
    /// Takes the next step. Once the run is over it changes nothing and gives the outcome.
    fn step(&mut self) -> Result<Step, Outcome>;

    /// The givens and the digits placed so far.
    fn board(&self) -> Grid;

    /// What to show after `last`, the step just taken.
    fn scene(&self, last: Option<Step>) -> Scene;

    /// The share of the search tree ruled out so far, if the algorithm walks one in order.
    fn explored(&self) -> Option<f64>;

    /// About how many bytes a clone takes.
    fn footprint(&self) -> usize;

    /// Takes up to `steps` steps and records them. Being compiled for each solver, it is much faster
    /// than calling [`Search::step`] through a pointer.
    fn advance(&mut self, steps: u64, tally: &mut Tally) -> Option<Outcome> {
        (0..steps).find_map(|_| self.step().map(|step| tally.record(step)).err())
    }
}

/// Clones a search behind a pointer.
pub trait CloneSearch {
    fn clone_search(&self) -> Box<dyn Search>;
}

impl<S: Search + Clone + 'static> CloneSearch for S {
    fn clone_search(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Search> {
    fn clone(&self) -> Self {
        (**self).clone_search()
    }
}

/// How far along a depth-first search is, if all branches of a choice were equally large. Each item
/// is a choice on the path: the branches finished there, and the branches in all.
pub(super) fn share_explored(choices: impl Iterator<Item = (usize, usize)>) -> f64 {
    let mut weight = 1.0;
    let finished = choices.map(|(finished, branches)| {
        weight /= branches.max(1) as f64;
        weight * finished as f64
    });
    finished.sum()
}
