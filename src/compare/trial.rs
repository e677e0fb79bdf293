//! One run of a solver, and the totals over several.

use std::time::Duration;

use crate::platform::clock::LEAST_MEASURED;
use crate::search::{Outcome, Solver};
use crate::timeline::Report;
use crate::words;

pub struct Trial {
    pub solver: Solver,
    pub report: Report,
}

impl Trial {
    pub fn solved(&self) -> bool {
        self.report.outcome == Some(Outcome::Solved)
    }
}

/// What a run is judged by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Placements,
    Guesses,
    Backtracks,
    Checks,
    Time,
}

impl Measure {
    pub const ALL: [Self; 5] = [Self::Placements, Self::Guesses, Self::Backtracks, Self::Checks, Self::Time];

    pub const fn title(self) -> &'static str {
        match self {
            Self::Placements => "Placed",
            Self::Guesses => "Guesses",
            Self::Backtracks => "Backtracks",
            Self::Checks => "Checks",
            Self::Time => "Time",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Placements => "digits placed",
            Self::Guesses => "placements that were one of several options",
            Self::Backtracks => "digits taken back",
            Self::Checks => "looks at one constraint",
            Self::Time => "the solver's own time",
        }
    }

    /// Time is in nanoseconds. A trace tells only its placements and backtracks.
    pub fn of(self, report: &Report) -> Option<u64> {
        match self {
            Self::Placements => Some(report.placements),
            Self::Backtracks => Some(report.undos),
            Self::Guesses => Some(report.effort?.guesses),
            Self::Checks => Some(report.effort?.checks),
            Self::Time => report.effort.map(|_| report.solver_time.as_nanos() as u64),
        }
    }

    /// A value, with a count in the words of `number`.
    pub fn text(self, value: Option<u64>, number: fn(u64) -> String) -> String {
        match (self, value) {
            (_, None) => "–".to_owned(),
            (Self::Time, Some(time)) if Duration::from_nanos(time) < LEAST_MEASURED => {
                format!("< {} ms", LEAST_MEASURED.as_millis())
            }
            (Self::Time, Some(time)) => words::duration(Duration::from_nanos(time)),
            (_, Some(count)) => number(count),
        }
    }
}

/// Of one solver's trials.
pub struct Totals {
    pub count: usize,
    /// How many were stopped before their end.
    pub unfinished: usize,
    /// The steps of each that solved its puzzle, rising.
    pub solved_steps: Vec<u64>,
    /// The lower quartile, the median and the upper quartile of the steps of all.
    pub quartiles: [u64; 3],
    pub most_steps: u64,
    sums: [u64; Measure::ALL.len()],
}

impl Totals {
    pub(super) fn new<'a>(trials: impl Iterator<Item = &'a Trial> + Clone) -> Self {
        let sorted_steps = |trials: &mut dyn Iterator<Item = &'a Trial>| {
            let mut steps: Vec<u64> = trials.map(|trial| trial.report.steps).collect();
            steps.sort_unstable();
            steps
        };
        let steps = sorted_steps(&mut trials.clone());
        Self {
            count: steps.len(),
            unfinished: trials.clone().filter(|trial| trial.report.outcome.is_none()).count(),
            solved_steps: sorted_steps(&mut trials.clone().filter(|trial| trial.solved())),
            quartiles: [1, 2, 3].map(|quarter| steps.get(steps.len() * quarter / 4).copied().unwrap_or(0)),
            most_steps: steps.last().copied().unwrap_or(0),
            sums: Measure::ALL.map(|measure| trials.clone().filter_map(|trial| measure.of(&trial.report)).sum()),
        }
    }

    pub fn sum(&self, measure: Measure) -> u64 {
        self.sums[measure as usize]
    }

    pub fn share_solved(&self) -> f32 {
        self.solved_steps.len() as f32 / self.count.max(1) as f32
    }
}
