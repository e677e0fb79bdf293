//! New puzzles. Attempt `n` of a seed is always the same, so threads change only how soon it is made.

mod cages;
mod carve;
mod deadline;
mod symmetry;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;
use std::ops::{Range, RangeInclusive};
use std::time::Duration;

pub use carve::minimise;
pub use symmetry::Symmetry;

use crate::batch::{Cancelled, Progress, map_in_order};
use crate::logic::{Board, Exercise, Rating, Technique, Walk};
use crate::puzzle::{Grid, Layout, Random, Seed};
use crate::words;
use carve::Block;
use deadline::Deadline;

/// A request is given up after this many attempts in a row, or this long, without a puzzle that meets it.
const PATIENCE: (u64, Duration) = (100_000, Duration::from_secs(30));

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub layout: Layout,
    /// Whether to cover the grid with cages.
    pub is_killer: bool,
    pub symmetry: Symmetry,
    pub ratings: RangeInclusive<Rating>,
    /// One that the path to the solution must use. A named pattern must apply where the ladder has nothing easier.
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
}

impl From<Cancelled> for Unmet {
    fn from(Cancelled: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl Request {
    pub const ANY_RATING: RangeInclusive<Rating> = Rating::LOWEST..=Rating::BEYOND;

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
        if let Some(technique) = self.technique.filter(|technique| technique.lowest_rating() > high) {
            return Err(Unmet::Technique(technique).into());
        }
        progress.set_total(self.count);
        let is_fussy = self.ratings != Self::ANY_RATING || self.technique.is_some();
        // Classic puzzles are carved side by side, to fill the engine's lanes.
        let share = if !self.layout.is_classic() || self.is_killer {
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
        let deadline = Deadline::new(PATIENCE.1, &work);
        let mut deliver = |puzzles: Result<Vec<Option<Grid>>, Unmet>| -> Result<(), Option<Stop>> {
            let puzzles =
                puzzles.map_err(|unmet| if deadline.has_passed() { Unmet::Patience(failures.max(1)) } else { unmet });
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
                _ if failures >= PATIENCE.0 => Err(Some(Unmet::Patience(failures).into())),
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
        blocks.into_iter().map(|block| Ok(self.accepts(&block, progress)?.then_some(block.puzzle))).collect()
    }

    fn accepts(&self, block: &Block, progress: &Progress) -> Result<bool, Cancelled> {
        let (low, high) = (*self.ratings.start(), *self.ratings.end());
        let walk = |ceiling| Walk::new(Board::new(&block.puzzle), &block.solution).up_to(ceiling);
        if high == Rating::BEYOND && self.technique.is_none() {
            return Ok(low <= Rating::LOWEST || walk(low.below()).hardest(progress, |_| ())?.is_none());
        }
        // Practice is spoilt by a step much harder than the one to practise, unless such steps were asked for.
        let practice = self.technique.filter(|_| self.ratings == Self::ANY_RATING).map(Technique::highest_rating);
        if let Some(named) = self.technique.filter(|technique| !technique.is_on_ladder()) {
            let grade = walk(practice.unwrap_or(high)).hardest(progress, |_| ())?;
            if grade.is_none_or(|grade| grade.rating < low.max(named.lowest_rating())) {
                return Ok(false);
            }
            let exercise = Exercise::find(named, &block.puzzle, &block.solution, progress)?;
            return Ok(exercise.is_some_and(|exercise| exercise.floor == named.lowest_rating()));
        }
        let mut used = self.technique.is_none();
        let grade =
            walk(practice.unwrap_or(high)).hardest(progress, |step| used |= Some(step.technique) == self.technique)?;
        Ok(used && grade.is_some_and(|grade| grade.rating >= low))
    }
}
