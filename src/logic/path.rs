//! The way from a position to the solution, and the rating that it gives a puzzle.

use super::ladder::LadderSearch;
use super::pruning::pruned;
use super::{Assessment, Board, Deduction, Grade, Rating, Solved};
use crate::engine::{self, Verdict};
use crate::platform::tasks::{Cancelled, Progress};
use crate::puzzle::{Clash, Grid};

/// Why a grid has no path and no rating.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    #[error("The grid is full, so there is nothing to solve.")]
    Full,
    #[error("It has several solutions, so logic cannot choose among them.")]
    Multiple,
    #[error("It has no solution.")]
    NoSolution,
    #[error("None of its solutions has all that you have written.")]
    DeadEnd,
    #[error("Its givens clash: {0}.")]
    Invalid(Clash),
}

impl Obstacle {
    /// The one solution of a puzzle that has a path.
    pub fn check(givens: &Grid, verdict: Verdict) -> Result<Grid, Self> {
        match verdict {
            Verdict::Unique(_) if givens.is_full() => Err(Self::Full),
            Verdict::Unique(solution) => Ok(solution),
            Verdict::Multiple(_) => Err(Self::Multiple),
            Verdict::NoSolution => Err(Self::NoSolution),
            Verdict::Invalid(clash) => Err(Self::Invalid(clash)),
        }
    }

    /// In piped output.
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Multiple => "multiple",
            Self::NoSolution => "none",
            Self::DeadEnd => "mistake",
            Self::Invalid(_) => "invalid",
        }
    }
}

/// A solve in progress.
pub struct Walk<'a> {
    board: Board,
    solution: &'a Grid,
    /// Whether that is the puzzle's only one, as some techniques need.
    is_unique: bool,
    /// No step is rated higher.
    ceiling: Rating,
    ladder_search: LadderSearch,
}

impl<'a> Walk<'a> {
    pub fn new(board: Board, solution: &'a Grid) -> Self {
        Self { board, solution, is_unique: true, ceiling: Rating::BEYOND, ladder_search: LadderSearch::default() }
    }

    pub fn of(position: &'a Solved) -> Self {
        Self { is_unique: position.is_unique, ..Self::new(position.board.clone(), &position.solution) }
    }

    pub fn up_to(self, ceiling: Rating) -> Self {
        Self { ceiling, ..self }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Takes the next step, if there is one.
    pub fn step(&mut self, progress: &Progress) -> Result<Option<Deduction>, Cancelled> {
        self.ladder_search.step(&mut self.board, self.solution, self.is_unique, self.ceiling, progress)
    }

    /// The hardest step from here, or `None` if there is none or the ceiling stops the solve.
    pub fn hardest(
        mut self,
        progress: &Progress,
        mut seen: impl FnMut(&Deduction),
    ) -> Result<Option<Grade>, Cancelled> {
        let mut hardest = None;
        while let Some(deduction) = self.step(progress)? {
            seen(&deduction);
            hardest = hardest.max(Some(deduction.grade()));
            if deduction.rating == Rating::BEYOND {
                return Ok(hardest);
            }
        }
        let is_solved = self.board.blanks().is_empty();
        Ok(if is_solved { hardest } else { None })
    }
}

pub(super) fn solution_of(givens: &Grid, progress: &Progress) -> Result<Result<Grid, Obstacle>, Cancelled> {
    Ok(Obstacle::check(givens, Verdict::new(givens, engine::search_one(givens, 2, progress)?)))
}

/// Rates a puzzle by its hardest step.
pub fn grade(givens: &Grid, progress: &Progress) -> Result<Result<Grade, Obstacle>, Cancelled> {
    Ok(assess(givens, progress)?.map(|assessment| assessment.grade))
}

pub fn assess(givens: &Grid, progress: &Progress) -> Result<Result<Assessment, Obstacle>, Cancelled> {
    let solution = match solution_of(givens, progress)? {
        Ok(solution) => solution,
        Err(obstacle) => return Ok(Err(obstacle)),
    };
    let mut used = Vec::new();
    let grade = Walk::new(Board::new(givens), &solution).hardest(progress, |step| used.push(step.technique))?;
    Ok(grade.map(|grade| Assessment::new(grade, used)).ok_or(Obstacle::Full))
}

/// The steps from a position to the solution, or as far as logic goes where there are several.
#[derive(Clone, Debug)]
pub struct Path {
    /// Each with the board before it.
    pub steps: Vec<(Board, Deduction)>,
    pub end: Board,
}

impl Path {
    #[cfg(test)]
    pub fn of_puzzle(givens: &Grid, progress: &Progress) -> Result<Result<Self, Obstacle>, Cancelled> {
        match solution_of(givens, progress)? {
            Ok(solution) => Self::new(Walk::new(Board::new(givens), &solution), usize::MAX, progress).map(Ok),
            Err(obstacle) => Ok(Err(obstacle)),
        }
    }

    /// The first steps of a walk, `most` at the most.
    pub fn new(mut walk: Walk, most: usize, progress: &Progress) -> Result<Self, Cancelled> {
        let mut steps = Vec::new();
        let mut before = walk.board.clone();
        while steps.len() < most
            && let Some(deduction) = walk.step(progress)?
        {
            steps.push((std::mem::replace(&mut before, walk.board.clone()), deduction));
        }
        // Where the grid is not filled, the last removals are the result. The rating needs its hardest step.
        let placed = steps.iter().rposition(|(_, step)| !step.place.is_empty()).map_or(0, |last| last + 1);
        let hardest = steps.iter().map(|(_, step)| step.grade()).max();
        let mut kept = pruned(&steps, |index| index >= placed);
        if !kept.iter().any(|(_, step)| Some(step.grade()) == hardest) {
            let first = steps.iter().position(|(_, step)| Some(step.grade()) == hardest);
            kept = pruned(&steps, |index| index >= placed || Some(index) == first);
        }
        if let Some((board, step)) = kept.last() {
            before = board.clone();
            step.apply(&mut before);
        }
        Ok(Self { steps: kept, end: before })
    }

    pub fn hardest(&self) -> Option<Grade> {
        self.steps.iter().map(|(_, deduction)| deduction.grade()).max()
    }

    /// The board after this many steps.
    pub fn board(&self, steps: usize) -> &Board {
        self.steps.get(steps).map_or(&self.end, |(board, _)| board)
    }
}
