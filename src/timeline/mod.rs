//! A run of any source of steps that can be wound to any step.
//!
//! A run can take billions of steps, so steps are never stored. The timeline keeps clones of the solver as
//! checkpoints, and halves their density whenever they outgrow a fixed budget. Any step is the nearest
//! earlier checkpoint run forward.

mod action;
mod cooling;
mod depths;
mod find;
mod playback;
mod player;
mod profile;
mod report;
mod snapshot;
#[cfg(test)]
mod tests;
mod tree;

use std::time::Duration;

use crate::platform::clock::Moment;
use crate::puzzle::Grid;
use crate::search::{DepthRange, Outcome, Search, Step, Tally};
use depths::Depths;

pub use action::{PlaybackAction, Speed};
pub use cooling::Cooling;
pub use depths::Span;
pub use find::{Branch, Direction, Goal};
pub use playback::Playback;
pub use player::Player;
pub use profile::Profile;
pub use report::Report;
pub use snapshot::{Icicle, Lane, Remark, Snapshot, Views, Window};
pub use tree::{Fate, Node, Tree};

/// The bytes that the checkpoints of all timelines under one player may take.
pub const CHECKPOINT_BUDGET: usize = 24 << 20;

/// Steps between two readings of the clock, and at first between two checkpoints.
const BATCH: u64 = 256;

/// A solver at some step, with the totals up to there.
#[derive(Clone)]
pub struct Position {
    pub search: Box<dyn Search>,
    pub tally: Tally,
}

impl Position {
    pub fn new(search: Box<dyn Search>) -> Self {
        Self { search, tally: Tally::default() }
    }

    pub fn step(&mut self) -> Option<Step> {
        self.search.step().ok().inspect(|&step| self.tally.record(step))
    }

    pub fn advance(&mut self, steps: u64) -> Option<Outcome> {
        self.search.advance(steps, &mut self.tally)
    }
}

#[derive(Clone)]
struct Checkpoint {
    position: Position,
    /// Measured on the first pass only, so pauses, drawing and replays add nothing.
    solver_time: Duration,
    /// Over the steps since the checkpoint before.
    depths: DepthRange,
}

impl Checkpoint {
    fn footprint(&self) -> usize {
        size_of::<Self>() + self.position.search.footprint()
    }
}

#[derive(Clone)]
pub struct Timeline {
    /// The board at step 0.
    start: Grid,
    /// Checkpoint `i` is at step `i * interval`.
    checkpoints: Vec<Checkpoint>,
    interval: u64,
    /// The most bytes that they may take, and what they do.
    budget: usize,
    footprint: usize,
    /// The furthest step taken.
    frontier: Checkpoint,
    outcome: Option<Outcome>,
    depths: Depths,
    /// Where the last seek ended, so that stepping forward replays nothing.
    cursor: Position,
    /// The last step that summaries may show.
    horizon: u64,
}

impl Timeline {
    /// A run at its start, whose checkpoints will take at most about `budget` bytes.
    pub fn new(search: Box<dyn Search>, budget: usize) -> Self {
        let position = Position::new(search);
        let most_checkpoints = (budget / size_of::<Checkpoint>()).max(2);
        let start = Checkpoint { position: position.clone(), solver_time: Duration::ZERO, depths: DepthRange::EMPTY };
        Self {
            start: position.search.board(),
            checkpoints: vec![start.clone()],
            interval: BATCH,
            budget,
            footprint: start.footprint(),
            frontier: start,
            outcome: None,
            // Never coarser than the checkpoints, so that every checkpoint falls at the end of a bucket.
            depths: Depths::new(most_checkpoints * 64),
            cursor: position,
            horizon: u64::MAX,
        }
    }

    /// The number of steps taken so far, which is the run's length once it has an outcome.
    pub fn reached(&self) -> u64 {
        self.frontier.position.tally.steps
    }

    /// The last step that summaries show.
    fn shown(&self) -> u64 {
        self.reached().min(self.horizon)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Runs on in batches until it is past `step` or over, or until `patience` is used up after some batch.
    pub fn extend(&mut self, step: u64, patience: Duration) {
        // A browser's clock is slow to read, so one reading ends a batch and begins the next.
        let mut clock = Moment::now();
        let mut spent = Duration::ZERO;
        while self.outcome.is_none() && self.reached() <= step {
            self.run_batch();
            let taken = clock.restart();
            self.frontier.solver_time += taken;
            spent += taken;
            self.depths.compact();
            if self.outcome.is_none() && self.reached().is_multiple_of(self.interval) {
                self.keep_checkpoint();
                spent += clock.restart();
            }
            if spent >= patience {
                break;
            }
        }
    }

    fn run_batch(&mut self) {
        let width = self.depths.width();
        for _ in 0..BATCH.div_ceil(width) {
            if self.outcome.is_some() {
                break;
            }
            self.outcome = self.frontier.position.advance(width);
            let depths = self.frontier.position.tally.take_depths();
            self.frontier.depths = self.frontier.depths.join(depths);
            self.depths.push(depths);
        }
    }

    fn keep_checkpoint(&mut self) {
        self.checkpoints.push(self.frontier.clone());
        self.frontier.depths = DepthRange::EMPTY;
        // A solver's state can grow, so each is measured as it is made. With an odd count the newest is kept.
        self.footprint += self.frontier.footprint();
        if self.footprint > self.budget && self.checkpoints.len() % 2 == 1 {
            let mut index = 0;
            let mut dropped = DepthRange::EMPTY;
            self.checkpoints.retain_mut(|checkpoint| {
                let keep = index % 2 == 0;
                if keep {
                    checkpoint.depths = checkpoint.depths.join(dropped);
                } else {
                    dropped = checkpoint.depths;
                }
                index += 1;
                keep
            });
            self.interval *= 2;
            self.footprint = self.checkpoints.iter().map(Checkpoint::footprint).sum();
        }
    }

    /// The checkpoints on either side of the steps after `index * interval`.
    fn segment(&self, index: u64) -> (&Checkpoint, &Checkpoint) {
        let checkpoint = |index: u64| self.checkpoints.get(index as usize).unwrap_or(&self.frontier);
        (checkpoint(index), checkpoint(index + 1))
    }

    /// The solver after `step` steps, or at the furthest step reached.
    pub fn seek(&mut self, step: u64) -> &Position {
        self.cursor = self.replay_to(step);
        &self.cursor
    }

    fn replay_to(&self, step: u64) -> Position {
        let step = step.min(self.reached());
        let starts = [&self.segment(step / self.interval).0.position, &self.cursor, &self.frontier.position];
        let nearest =
            starts.into_iter().filter(|start| start.tally.steps <= step).max_by_key(|start| start.tally.steps);
        let mut position = nearest.expect("a checkpoint comes before every step").clone();
        position.advance(step - position.tally.steps);
        position
    }

    /// The solver's time up to `step`, interpolated between checkpoints.
    pub fn solver_time(&self, step: u64) -> Duration {
        let step = step.min(self.reached());
        let (before, after) = self.segment(step / self.interval);
        let from = before.position.tally.steps;
        let to = after.position.tally.steps;
        let share = (step - from) as f64 / (to - from).max(1) as f64;
        before.solver_time + (after.solver_time - before.solver_time).mul_f64(share)
    }

    /// An estimate of the share of the search that the steps reached have covered.
    pub fn explored(&self) -> Option<f64> {
        self.frontier.position.search.explored()
    }

    /// The steps of `span` that may be shown, each with the depth after it.
    pub fn steps(&self, span: Span) -> impl Iterator<Item = (Step, u16)> + use<> {
        let mut position = self.replay_to(span.after);
        let count = span.until.min(self.shown()).saturating_sub(span.after);
        (0..count).map_while(move |_| Some((position.step()?, position.tally.depth)))
    }
}
