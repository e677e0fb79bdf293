//! An algorithm with its settings.

use super::objections::WithObjections;
use super::{Algorithm, Search, Settings};
use crate::puzzle::{Clash, Grid, Seed};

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

    /// Whether it takes the same steps as another. Only a randomized algorithm heeds its settings.
    pub fn runs_like(&self, other: &Self) -> bool {
        self.algorithm == other.algorithm && (!self.algorithm.randomized || self.settings == other.settings)
    }

    pub fn start(&self, givens: &Grid) -> Result<Box<dyn Search>, Clash> {
        givens.clash().map_or_else(|| Ok(self.start_unchecked(givens)), Err)
    }

    /// Takes givens that do not clash.
    pub(super) fn start_unchecked(&self, givens: &Grid) -> Box<dyn Search> {
        let search = (self.algorithm.start)(givens, &self.settings);
        if givens.layout().clues().is_empty() { search } else { Box::new(WithObjections(search)) }
    }
}
