//! Where the steps of a run come from. The timeline and the views do not know which.

use super::{Fork, Search, Solver};
use crate::puzzle::{Cell, Clash, Digit, Grid};

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Solver(Solver),
    Fork(Fork),
}

impl Source {
    pub fn start(&self, givens: &Grid) -> Result<Box<dyn Search>, Clash> {
        match self {
            Self::Solver(solver) => solver.start(givens),
            Self::Fork(fork) => Ok(fork.start(givens)),
        }
    }

    pub fn solver(&self) -> Solver {
        match self {
            Self::Solver(solver) | Self::Fork(Fork { solver, .. }) => *solver,
        }
    }

    /// What to call its run.
    pub fn title(&self) -> String {
        match self {
            Self::Solver(solver) => solver.algorithm.title.to_owned(),
            Self::Fork(fork) => format!("{}, with {}", fork.solver.algorithm.title, fork.name()),
        }
    }

    pub fn fork(&self) -> Option<&Fork> {
        if let Self::Fork(fork) = self { Some(fork) } else { None }
    }

    /// The fork that leaves this run after `steps` steps, when `board` is on show.
    pub fn fork_at(&self, steps: u64, board: Grid, cell: Cell, digit: Option<Digit>) -> Fork {
        let (step, detour) = self.fork().map_or((steps, 0), |parent| (parent.step, parent.detour + steps));
        Fork { solver: self.solver(), step, detour, board, cell, digit }
    }
}
