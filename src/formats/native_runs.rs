//! The parts of Sudoscope's own document that speak of runs: the solver, forks, and a stop of a lesson.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Cell, Digit, Grid, Seed};
use crate::search::{Algorithm, Fork, Settings, Solver};
use crate::sheet::{Question, Stop, View};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredRun {
    pub algorithm: String,
    pub seed: Seed,
    pub recall: u32,
    pub rounds: u32,
    pub attempts: NonZeroU32,
    /// The step on screen, if the run was being watched.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step: Option<u64>,
}

impl StoredRun {
    pub fn new(solver: &Solver, step: Option<u64>) -> Self {
        let Settings { seed, recall, rounds, attempts } = solver.settings;
        Self { algorithm: solver.algorithm.name.to_owned(), seed, recall, rounds, attempts, step }
    }

    /// `None` if the algorithm is unknown.
    pub fn solver(&self) -> Option<Solver> {
        let settings = Settings { seed: self.seed, recall: self.recall, rounds: self.rounds, attempts: self.attempts };
        Some(Solver { algorithm: Algorithm::named(&self.algorithm)?, settings })
    }

    fn known_solver(&self) -> Result<Solver, String> {
        self.solver().ok_or_else(|| format!("unknown algorithm {:?}", self.algorithm))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredFork {
    /// With the step at which the fork left it.
    run: StoredRun,
    #[serde(default, skip_serializing_if = "is_default")]
    detour: u64,
    board: Vec<String>,
    cell: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    digit: Option<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredStop {
    run: StoredRun,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fork: Option<StoredFork>,
    #[serde(default)]
    view: View,
    #[serde(default, skip_serializing_if = "is_default")]
    shows_future: bool,
    note: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    question: Option<Question>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl StoredFork {
    pub fn new(fork: &Fork) -> Self {
        Self {
            run: StoredRun::new(&fork.solver, Some(fork.step)),
            detour: fork.detour,
            board: fork.board.rows(),
            cell: fork.cell.to_string(),
            digit: fork.digit.map(Digit::get),
        }
    }

    pub fn read(self, givens: &Grid) -> Result<Fork, String> {
        let digit = |value: u8| Digit::new(value).ok_or_else(|| format!("{value} is not a digit"));
        let step = self.run.step.unwrap_or(0);
        if step.max(self.detour) > u64::MAX / 4 {
            return Err("no run is that long".to_owned());
        }
        let fork = Fork {
            solver: self.run.known_solver()?,
            step,
            detour: self.detour,
            board: Grid::parse(givens.layout(), &self.board.concat()).map_err(|error| error.to_string())?,
            cell: Cell::named(&self.cell).ok_or_else(|| format!("{:?} is not a cell such as r1c1", self.cell))?,
            digit: self.digit.map(digit).transpose()?,
        };
        fork.check(givens).map_err(|sentence| sentence.trim_end_matches('.').to_owned())?;
        Ok(fork)
    }
}

impl StoredStop {
    pub fn new(stop: &Stop) -> Self {
        Self {
            run: StoredRun::new(&stop.solver, Some(stop.step)),
            fork: stop.fork.as_ref().map(StoredFork::new),
            view: stop.view,
            shows_future: !stop.hides_future,
            note: stop.note.clone(),
            question: stop.question.clone(),
        }
    }

    pub fn read(self, givens: &Grid) -> Result<Stop, String> {
        let stop = Stop {
            solver: self.run.known_solver()?,
            fork: self.fork.map(|fork| fork.read(givens)).transpose()?,
            step: self.run.step.unwrap_or(0),
            view: self.view,
            hides_future: !self.shows_future,
            note: self.note,
            question: self.question,
        };
        stop.check()?;
        Ok(stop)
    }
}
