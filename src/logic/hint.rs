//! Answers to a player: what is wrong with a position, and why a candidate is gone.

use super::board::Board;
use std::fmt;

use super::{Candidate, Path};
use crate::puzzle::{Cell, Grid};
use crate::sheet::{Note, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The player wrote this, and the solution has something else.
    WrongDigit(Candidate),
    /// The cell has pencil marks, and its true digit is not among them.
    MissingMark(Candidate),
}

impl Mistake {
    /// A wrong digit if there is one, and else a missing mark.
    pub fn find(puzzle: &Puzzle, solution: &Grid) -> Option<Self> {
        let mistakes = puzzle.notes.iter().filter_map(|(&cell, &note)| match (note, solution.get(cell)?) {
            (Note::Digit(digit), truth) if digit != truth => Some(Self::WrongDigit(Candidate { cell, digit })),
            (Note::Marks(marks), digit) if !marks.contains(digit) => Some(Self::MissingMark(Candidate { cell, digit })),
            _ => None,
        });
        mistakes.min_by_key(|mistake| matches!(mistake, Self::MissingMark(_)))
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
                write!(f, "The pencil marks in {} leave out the digit that belongs there.", self.cell())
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
