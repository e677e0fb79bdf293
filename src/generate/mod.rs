//! New puzzles. Attempt `n` of a seed is always the same, so threads change only how soon it is made.

mod cages;
mod carve;
mod deadline;
mod guided;
mod pattern;
mod setter_report;
mod symmetry;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;
use std::ops::{Range, RangeInclusive};
use std::time::Duration;

use crate::logic::{Board, Rating, Technique, Walk};
use crate::platform::tasks::{Cancelled, Progress, map_in_order};
use crate::puzzle::{CellSet, Grid, Layout, Random, Seed};
use crate::words;
use carve::Block;
use deadline::Deadline;

pub use carve::minimise;
pub use setter_report::{Prospect, Spares, is_minimal, prospects};
pub use symmetry::Symmetry;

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

/// Why no more attempts are made.
enum End<Failure> {
    Enough,
    Failed(Failure),
}

impl Request {
    pub const ANY_RATING: RangeInclusive<Rating> = Rating::LOWEST..=Rating::BEYOND;
    /// A request is given up after this long without a puzzle that meets it.
    pub const PATIENCE: Duration = Duration::from_secs(30);

    /// Gives each puzzle to `sink` as it is made. An error from `sink` ends the work.
    pub fn run<Failure: From<Unmet> + Send>(
        &self,
        threads: NonZeroUsize,
        progress: &Progress,
        mut sink: impl FnMut(Grid) -> Result<(), Failure> + Send,
    ) -> Result<(), Failure> {
        self.check()?;
        progress.set_total(self.count);
        // Threads take attempts in shares. A fussy request has no end of them, and is stopped by `deliver`.
        let attempts = if self.is_fussy() { u64::MAX } else { self.count };
        let share = self.attempts_at_once();
        let shares = (0..attempts).step_by(share as usize).map(|start| start..attempts.min(start + share));

        let mut made = 0;
        let mut failures = 0;
        // The attempts have a progress of their own, so that ending them does not cancel the caller's work.
        let work = progress.part();
        let deadline = Deadline::new(Self::PATIENCE, &work);
        let mut deliver = |attempted: Result<Vec<Option<Grid>>, Unmet>| {
            let attempted = match attempted {
                Ok(attempted) => attempted,
                Err(_) if deadline.has_passed() => return Err(End::Failed(self.given_up(failures.max(1)).into())),
                Err(unmet) => return Err(End::Failed(unmet.into())),
            };
            for puzzle in attempted {
                failures += 1;
                if made < self.count
                    && let Some(puzzle) = puzzle
                {
                    deadline.renew_after(|| sink(puzzle)).map_err(End::Failed)?;
                    progress.advance(1);
                    made += 1;
                    failures = 0;
                }
            }
            if made == self.count {
                Err(End::Enough)
            } else if failures >= MOST_FAILURES {
                Err(End::Failed(self.given_up(failures).into()))
            } else {
                Ok(())
            }
        };
        let ended = map_in_order(
            shares,
            threads,
            |share| self.attempt(share, &work),
            |attempted| deliver(attempted).inspect_err(|_| work.cancel()),
        );
        match ended {
            Ok(()) | Err(End::Enough) => Ok(()),
            Err(End::Failed(failure)) => Err(failure),
        }
    }

    /// Refuses what no attempt could meet.
    fn check(&self) -> Result<(), Unmet> {
        let low = *self.ratings.start();
        let high = *self.ratings.end();
        if high < low.max(Rating::LOWEST) {
            return Err(Unmet::Range(low, high));
        }
        if let Some(technique) = self.technique
            && technique.needed_from().unwrap_or(technique.lowest_rating()) > high
        {
            return Err(Unmet::Technique(technique));
        }
        if let Some(cells) = self.pattern
            && let Some(flaw) = pattern::flaw(&self.layout, cells)
        {
            return Err(Unmet::Flaw(flaw));
        }
        Ok(())
    }

    /// Whether an attempt may fail.
    fn is_fussy(&self) -> bool {
        self.ratings != Self::ANY_RATING || self.technique.is_some() || self.pattern.is_some()
    }

    /// Classic puzzles are carved side by side, to fill the engine's lanes.
    fn attempts_at_once(&self) -> u64 {
        if !self.layout.is_classic() || self.is_killer || self.is_guided() {
            1
        } else if self.is_fussy() {
            32
        } else {
            256
        }
    }

    fn given_up(&self, failures: u64) -> Unmet {
        if self.pattern.is_some() { Unmet::Pattern } else { Unmet::Patience(failures) }
    }

    fn attempt(&self, numbers: Range<u64>, progress: &Progress) -> Result<Vec<Option<Grid>>, Unmet> {
        let dice = numbers.map(|number| Random::new(self.seed.plus(number.wrapping_mul(0xd134_2543_de82_ef95))));
        if self.is_guided() {
            return dice.map(|mut dice| self.guided_attempt(&mut dice, progress)).collect();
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
        let low = *self.ratings.start();
        let high = *self.ratings.end();
        let walk = |ceiling| Walk::new(Board::new(puzzle), solution).up_to(ceiling);
        let Some(technique) = self.technique else {
            if high == Rating::BEYOND {
                // It is hard enough if the easier steps alone do not solve it.
                return Ok(low <= Rating::LOWEST || walk(low.below()).hardest(progress, |_| ())?.is_none());
            }
            return Ok(walk(high).hardest(progress, |_| ())?.is_some_and(|grade| grade.rating >= low));
        };

        // Practice is spoilt by a step much harder than the one to practise, unless such steps were asked for.
        let ceiling = if self.ratings == Self::ANY_RATING { technique.highest_rating() } else { high };
        let mut is_used = false;
        let grade = walk(ceiling).hardest(progress, |step| is_used |= step.technique == technique)?;
        let Some(grade) = grade.filter(|grade| grade.rating >= low) else { return Ok(false) };
        if !is_used && technique.may_be_way_forward(grade.rating) {
            return technique.is_way_forward(puzzle, solution, progress);
        }
        Ok(is_used)
    }
}
