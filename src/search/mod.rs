//! Solvers that move one step at a time.
//!
//! Each is a cloneable, deterministic state machine with no recursion, clock or thread. The window,
//! `trace` and `solve` all run the same machine. A new solver is a file that implements [`Search`] and
//! a line in [`ALGORITHMS`].

mod counted;
mod dlx;
mod fewest;
mod group;
mod occupancy;
mod scene;
mod step;
mod tally;
#[cfg(test)]
mod tests;

use std::num::NonZeroU32;

pub use scene::{Recall, Scene};
pub use step::{Outcome, Placement, Step, Surrender};
pub use tally::{DepthRange, Tally};

use crate::puzzle::{Clash, Grid, Seed};

/// Every stepping solver, in the order of the menus.
pub static ALGORITHMS: &[&Algorithm] = &[&counted::ALGORITHM, &group::ALGORITHM, &fewest::ALGORITHM, &dlx::ALGORITHM];

pub struct Algorithm {
    /// On the command line and in documents.
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub pseudocode: &'static [&'static str],
    /// Whether [`Settings`] change its run.
    pub randomized: bool,
    /// Takes givens that do not clash.
    start: fn(&Grid, &Settings) -> Box<dyn Search>,
}

impl Algorithm {
    pub fn named(name: &str) -> Option<&'static Self> {
        ALGORITHMS.iter().copied().find(|algorithm| algorithm.name == name)
    }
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

/// What steers a randomized solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub seed: Seed,
    /// How many placements can still be undone.
    pub recall: u32,
    /// Rounds in an attempt, or 0 for no limit.
    pub rounds: u32,
    pub attempts: NonZeroU32,
}

impl Settings {
    pub const RECALL: u32 = 30;
    pub const ROUNDS: u32 = 1_000;
    pub const ATTEMPTS: NonZeroU32 = NonZeroU32::new(1_000).expect("not zero");

    pub fn seeded(seed: Seed) -> Self {
        Self { seed, recall: Self::RECALL, rounds: Self::ROUNDS, attempts: Self::ATTEMPTS }
    }
}

/// An algorithm with its settings: with the givens, all that decides a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solver {
    pub algorithm: &'static Algorithm,
    pub settings: Settings,
}

impl Solver {
    /// The algorithm with its usual settings and a fresh seed.
    pub fn new(algorithm: &'static Algorithm) -> Self {
        Self { algorithm, settings: Settings::seeded(Seed::fresh()) }
    }

    pub fn start(&self, givens: &Grid) -> Result<Box<dyn Search>, Clash> {
        givens.clash().map_or_else(|| Ok((self.algorithm.start)(givens, &self.settings)), Err)
    }
}

/// A search in progress.
pub trait Search: Fork + Send {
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
pub trait Fork {
    fn fork(&self) -> Box<dyn Search>;
}

impl<S: Search + Clone + 'static> Fork for S {
    fn fork(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Search> {
    fn clone(&self) -> Self {
        (**self).fork()
    }
}

/// How far along a depth-first search is, if all branches of a choice were equally large. Each item
/// is a choice on the path: the branches finished there, and the branches in all.
fn share_explored(choices: impl Iterator<Item = (usize, usize)>) -> f64 {
    let mut weight = 1.0;
    let finished = choices.map(|(finished, branches)| {
        weight /= branches.max(1) as f64;
        weight * finished as f64
    });
    finished.sum()
}
