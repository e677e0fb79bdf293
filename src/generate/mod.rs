//! New puzzles. Attempt `n` of a seed is always the same, so threads change only how soon it is made.

mod cages;
mod carve;
mod deadline;
mod pattern;
mod setting;
mod steering;
mod symmetry;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;
use std::ops::{Range, RangeInclusive};
use std::time::Duration;

pub use carve::minimise;
pub use setting::{Aids, Prospect, is_minimal, prospects};
pub use symmetry::Symmetry;

use crate::batch::{Cancelled, Progress, map_in_order};
use crate::logic::{Board, Rating, Technique, Walk};
use crate::puzzle::{CellSet, Grid, Layout, Random, Seed};
use crate::words;
use carve::Block;
use deadline::Deadline;

/// A request is given up after this many attempts in a row without a puzzle that meets it.
const MOST_FAILURES: u64 = 300_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub layout: Layout,
    /// Whether to cover the grid with cages.
    pub is_killer: bool,
    pub symmetry: Symmetry,
    /// The cells that the givens must be in. The symmetry then plays no part.
    pub pattern: Option<CellSet>,
    pub ratings: RangeInclusive<Rating>,
    /// One that the solution must need.
    pub technique: Option<Technique>,
    pub seed: Seed,
    pub count: u64,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unmet {
    #[error("it was cancelled")]
    Cancelled,
    #[error("no grid can be filled in this layout")]
    Layout,
    #[error("no puzzle is rated from {0} to {1}; the scale starts at 1.0")]
    Range(Rating, Rating),
    #[error("{} is rated {} or more, which is above the difficulty asked for", .0.name(), .0.lowest_rating())]
    Technique(Technique),
    #[error("none of {} in a row met the request; try a wider difficulty or a larger grid", words::counted(*.0, "attempt"))]
    Patience(u64),
    #[error("no puzzle with one solution has this pattern: {0}")]
    Flaw(String),
    #[error(
        "no way was found to fill the pattern with one solution and such a rating; try more cells or wider ratings"
    )]
    Pattern,
}

impl From<Cancelled> for Unmet {
    fn from(Cancelled: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl Request {
    pub const ANY_RATING: RangeInclusive<Rating> = Rating::LOWEST..=Rating::BEYOND;
    /// A request is given up after this long without a puzzle that meets it.
    pub const PATIENCE: Duration = Duration::from_secs(30);

    /// Gives each puzzle to `sink` as it is made. An error from `sink` ends the work.
    pub fn run<Stop: From<Unmet> + Send>(
        &self,
        threads: NonZeroUsize,
        progress: &Progress,
        mut sink: impl FnMut(Grid) -> Result<(), Stop> + Send,
    ) -> Result<(), Stop> {
        let (low, high) = (*self.ratings.start(), *self.ratings.end());
        if high < low.max(Rating::LOWEST) {
            return Err(Unmet::Range(low, high).into());
        }
        if let Some(technique) =
            self.technique.filter(|technique| technique.needed_from().unwrap_or(technique.lowest_rating()) > high)
        {
            return Err(Unmet::Technique(technique).into());
        }
        progress.set_total(self.count);
        if let Some(flaw) = self.pattern.and_then(|cells| pattern::flaw(&self.layout, cells)) {
            return Err(Unmet::Flaw(flaw).into());
        }
        let is_fussy = self.ratings != Self::ANY_RATING || self.technique.is_some() || self.pattern.is_some();
        let out_of_patience =
            |failures: u64| if self.pattern.is_some() { Unmet::Pattern } else { Unmet::Patience(failures) };
        // Classic puzzles are carved side by side, to fill the engine's lanes.
        let share = if !self.layout.is_classic() || self.is_killer || self.is_steered() {
            1
        } else if is_fussy {
            32
        } else {
            256
        };
        let attempts = if is_fussy { u64::MAX } else { self.count };
        let shares = (0..attempts).step_by(share as usize).map(|start| start..attempts.min(start + share));

        let (mut made, mut failures) = (0, 0);
        let work = progress.part();
        let deadline = Deadline::new(Self::PATIENCE, &work);
        let mut deliver = |puzzles: Result<Vec<Option<Grid>>, Unmet>| -> Result<(), Option<Stop>> {
            let puzzles =
                puzzles.map_err(|unmet| if deadline.has_passed() { out_of_patience(failures.max(1)) } else { unmet });
            for puzzle in puzzles.map_err(|unmet| Some(unmet.into()))? {
                failures += 1;
                if let Some(puzzle) = puzzle.filter(|_| made < self.count) {
                    deadline.renew_after(|| sink(puzzle)).map_err(Some)?;
                    progress.advance(1);
                    made += 1;
                    failures = 0;
                }
            }
            match (made, failures) {
                _ if made == self.count => Err(None),
                _ if failures >= MOST_FAILURES => Err(Some(out_of_patience(failures).into())),
                _ => Ok(()),
            }
        };
        let ended = map_in_order(
            shares,
            threads,
            |share| self.attempt(share, &work),
            |puzzles| deliver(puzzles).inspect_err(|_| work.cancel()),
        );
        ended.or_else(|stop| stop.map_or(Ok(()), Err))
    }

    fn attempt(&self, numbers: Range<u64>, progress: &Progress) -> Result<Vec<Option<Grid>>, Unmet> {
        let dice = numbers.map(|number| Random::new(self.seed.plus(number.wrapping_mul(0xd134_2543_de82_ef95))));
        if self.is_steered() {
            return dice.map(|mut dice| self.steer(&mut dice, progress)).collect();
        }
        let mut blocks =
            Block::fill(&self.layout, self.symmetry, dice.clone().collect(), progress)?.ok_or(Unmet::Layout)?;
        if self.is_killer {
            for (block, mut dice) in blocks.iter_mut().zip(dice) {
                block.solution = cages::cover(&block.solution, &mut dice, progress)?;
                block.puzzle = block.solution.clone();
            }
        }
        // Minimal classic puzzles come in every difficulty but the very lowest. Elsewhere most are far too
        // hard, so carving stops short of that.
        let high = *self.ratings.end();
        let minimal_will_do = high == Rating::BEYOND
            || self.layout.is_classic() && !self.is_killer && high >= Technique::HiddenSingle.lowest_rating();
        carve::carve(&mut blocks, (!minimal_will_do).then_some(high), progress)?;
        blocks
            .into_iter()
            .map(|block| Ok(self.accepts(&block.puzzle, &block.solution, progress)?.then_some(block.puzzle)))
            .collect()
    }

    fn accepts(&self, puzzle: &Grid, solution: &Grid, progress: &Progress) -> Result<bool, Cancelled> {
        let (low, high) = (*self.ratings.start(), *self.ratings.end());
        let walk = |ceiling| Walk::new(Board::new(puzzle), solution).up_to(ceiling);
        if high == Rating::BEYOND && self.technique.is_none() {
            return Ok(low <= Rating::LOWEST || walk(low.below()).hardest(progress, |_| ())?.is_none());
        }
        // Practice is spoilt by a step much harder than the one to practise, unless such steps were asked for.
        let practice = self.technique.filter(|_| self.ratings == Self::ANY_RATING).map(Technique::highest_rating);
        let mut used = self.technique.is_none();
        let grade =
            walk(practice.unwrap_or(high)).hardest(progress, |step| used |= Some(step.technique) == self.technique)?;
        let Some(grade) = grade.filter(|grade| grade.rating >= low) else { return Ok(false) };
        match self.technique.filter(|technique| technique.needed_from().is_some_and(|from| from <= grade.rating)) {
            Some(technique) if !used => technique.is_way_forward(puzzle, solution, progress),
            _ => Ok(used),
        }
    }
}
