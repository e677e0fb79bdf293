//! Solvers that move one step at a time.
//!
//! Each is a cloneable, deterministic state machine with no recursion, clock or thread. The window,
//! `trace` and `solve` all run the same machine. A new solver is a file that implements [`Search`] and
//! a line in [`ALGORITHMS`].

mod algorithm;
mod counted;
mod dlx;
mod fewest;
mod forward;
mod group;
mod occupancy;
mod scene;
mod settings;
mod step;
mod tally;
#[cfg(test)]
mod tests;

pub use algorithm::{Algorithm, Search};
pub use scene::{Recall, Scene};
pub use settings::Settings;
pub use step::{Outcome, Placement, Step, Surrender};
pub use tally::{DepthRange, Tally};

use crate::puzzle::{Clash, Grid, Seed};

/// Every stepping solver, in the order of the menus.
pub static ALGORITHMS: &[&Algorithm] =
    &[&counted::ALGORITHM, &forward::ALGORITHM, &group::ALGORITHM, &fewest::ALGORITHM, &dlx::ALGORITHM];

impl Algorithm {
    pub fn named(name: &str) -> Option<&'static Self> {
        ALGORITHMS.iter().copied().find(|algorithm| algorithm.name == name)
    }

    /// The nearest one that sees a contradiction earlier.
    pub fn further_sighted(&self) -> Option<&'static Self> {
        let better = ALGORITHMS.iter().copied().filter(|other| other.foresight > self.foresight);
        better.min_by_key(|other| other.foresight)
    }
}

/// An algorithm with its settings: with the givens, all that decides a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
