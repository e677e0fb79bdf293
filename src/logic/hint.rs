//! Answers to a player: what to do next, what is wrong with a position, and why a candidate is gone.

use std::fmt;

use super::pruning::pruned;
use super::{Board, Candidate, Deduction, Path, Repertoire, Solved, Steps};
use crate::platform::tasks::{Cancelled, Progress};
use crate::puzzle::{Cell, Grid, Layout};
use crate::sheet::{Note, Puzzle};

/// A hint looks no further ahead for a digit than this many steps, or this many chains.
const MOST_STEPS_AHEAD: usize = 80;
const MOST_CHAINS_AHEAD: usize = 6;

/// The first step that the next digit needs, on a way that always takes the simplest step that the player knows.
pub fn hint(position: &Solved, repertoire: &Repertoire, progress: &Progress) -> Result<Option<Deduction>, Cancelled> {
    let mut position = position.clone();
    let mut taken: Vec<(Board, Deduction)> = Vec::new();
    let is_far = |taken: &[(Board, Deduction)]| {
        let chains = taken.iter().filter(|(_, step)| step.technique.is_chain()).count();
        taken.len() >= MOST_STEPS_AHEAD || chains >= MOST_CHAINS_AHEAD
    };
    while !is_far(&taken) {
        let steps = Steps::new(position.clone()).until(|steps| steps.simplest_known(repertoire).is_some(), progress)?;
        let Some(step) = steps.simplest_known(repertoire) else { break };
        taken.push((position.board.clone(), step.clone()));
        if !step.place.is_empty() {
            taken = pruned(&taken, |_| false);
            break;
        }
        step.apply(&mut position.board);
    }
    Ok(taken.into_iter().next().map(|(_, step)| step))
}

/// How much of the next step a hint has given away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    #[default]
    Nothing,
    Where,
    Which,
    Whole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The player wrote this, and the solution has something else.
    WrongDigit(Candidate),
    /// The cell has pencil marks, and its true digit is not among them.
    MissingMark(Candidate),
}

impl Mistake {
    /// The wrong digits if there are any, since those take true marks with them, and else the missing marks.
    pub fn all(puzzle: &Puzzle, solution: &Grid) -> Vec<Self> {
        let mistakes = puzzle.notes.iter().filter_map(|(&cell, &note)| match (note, solution.get(cell)?) {
            (Note::Digit(digit), truth) if digit != truth => Some(Self::WrongDigit(Candidate { cell, digit })),
            (Note::Marks(marks), digit) if !marks.contains(digit) => Some(Self::MissingMark(Candidate { cell, digit })),
            _ => None,
        });
        let mut mistakes: Vec<Self> = mistakes.collect();
        let is_digit = |mistake: &Self| matches!(mistake, Self::WrongDigit(_));
        if mistakes.iter().any(is_digit) {
            mistakes.retain(is_digit);
        }
        mistakes
    }

    /// As much as a hint says of it at this stage.
    pub fn told(self, stage: Stage, layout: &Layout) -> String {
        match stage {
            Stage::Whole => self.to_string(),
            _ => format!("Something that you wrote in {} is wrong.", layout.group(layout.region_of(self.cell()))),
        }
    }

    pub fn cell(self) -> Cell {
        let (Self::WrongDigit(candidate) | Self::MissingMark(candidate)) = self;
        candidate.cell
    }
}

/// It never gives the true digit away.
impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::WrongDigit(candidate) => write!(f, "Your {candidate} is not in the solution."),
            Self::MissingMark(_) => {
                write!(f, "The centre marks in {} leave out the digit that belongs there.", self.cell())
            }
        }
    }
}

/// Why a blank lacks a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    /// This cell held the digit from the start.
    Blocked(Cell),
    /// A clue about that cell leaves it out.
    RuledOut,
    /// The player's pencil marks leave it out.
    Unmarked,
    /// The step with this index removed it, or placed the digit nearby.
    Step(usize),
}

impl Path {
    /// Why `candidate` is not on the board after `steps` steps, if it is not.
    pub fn absence(&self, steps: usize, Candidate { cell, digit }: Candidate) -> Option<Absence> {
        match (0..=steps).find(|&step| !self.board(step).candidates(cell).contains(digit))? {
            0 => Some(match self.board(0).grid().blockers(cell, digit).first() {
                Some(blocker) => Absence::Blocked(blocker),
                None if Board::new(self.board(0).grid()).candidates(cell).contains(digit) => Absence::Unmarked,
                None => Absence::RuledOut,
            }),
            step => Some(Absence::Step(step - 1)),
        }
    }
}
