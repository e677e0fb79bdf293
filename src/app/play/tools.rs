//! What a player writes with, and what each tool does to a puzzle.

use crate::document::Preferences;
use crate::logic::{Board, Candidate, Deduction};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet};
use crate::sheet::{Colour, Note, Puzzle};

/// What a digit's key does in Play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Digit,
    Corner,
    /// The candidates, which hints go by.
    Centre,
    /// The digits from 1 stand for the colours.
    CellColour,
    CandidateColour,
}

impl Tool {
    /// They go round.
    pub fn next(self) -> Self {
        match self {
            Self::Digit => Self::Corner,
            Self::Corner => Self::Centre,
            Self::Centre => Self::CellColour,
            Self::CellColour | Self::CandidateColour => Self::Digit,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tools {
    pub tool: Tool,
    /// The one that candidates get.
    pub colour: Colour,
    pub highlighted: Option<Digit>,
    /// Whether cells with two candidates are highlighted.
    pub shows_pairs: bool,
}

/// A hand that writes in some cells at once. Where they all have what it would write, it takes that away.
pub struct CellWriter {
    pub cells: CellSet,
    /// Whether a digit strikes itself from the marks that it sees.
    pub tidies: bool,
}

fn marks_of(puzzle: &Puzzle, cell: Cell) -> DigitSet {
    if let Some(&Note::Marks(marks)) = puzzle.notes.get(&cell) { marks } else { DigitSet::EMPTY }
}

/// Takes a candidate out of the marks of either kind.
pub fn strike(puzzle: &mut Puzzle, Candidate { cell, digit }: Candidate) {
    if marks_of(puzzle, cell).contains(digit) {
        puzzle.note(cell, Note::Marks(marks_of(puzzle, cell) - digit.into()));
    }
    puzzle.annotations.strike(cell, digit);
}

pub fn mark_candidates(board: &Board, puzzle: &mut Puzzle) {
    for cell in board.blanks().iter() {
        puzzle.note(cell, Note::Marks(board.candidates(cell)));
    }
}

/// Writes what some steps from `start` come to. A removal can only be kept as the marks of its cell.
pub fn write_steps<'a>(
    start: &Board,
    steps: impl Iterator<Item = &'a Deduction>,
    puzzle: &mut Puzzle,
    preferences: &Preferences,
) {
    let mut board = start.clone();
    let mut narrowed = CellSet::EMPTY;
    for step in steps {
        step.apply(&mut board);
        for &Candidate { cell, digit } in &step.place {
            CellWriter { cells: cell.into(), tidies: !preferences.leaves_marks }.write_digit(puzzle, digit);
        }
        for &removed in &step.remove {
            strike(puzzle, removed);
            narrowed.insert(removed.cell);
        }
    }
    for cell in (narrowed & board.blanks()).iter() {
        puzzle.note(cell, Note::Marks(board.candidates(cell)));
    }
}

impl CellWriter {
    fn blanks(&self, puzzle: &Puzzle) -> CellSet {
        self.cells & puzzle.position().blanks().collect()
    }

    pub fn write_digit(&self, puzzle: &mut Puzzle, digit: Digit) {
        let open = self.cells & puzzle.givens.blanks().collect();
        for cell in open.iter() {
            puzzle.note(cell, Note::Digit(digit));
            if self.tidies {
                for peer in Candidate::each(puzzle.givens.layout().peers(cell), digit) {
                    strike(puzzle, peer);
                }
            }
        }
    }

    pub fn toggle_centre(&self, puzzle: &mut Puzzle, digit: Digit) {
        // A digit gives way to a mark only in a cell that was chosen alone.
        let cells = if self.cells.len() == 1 { self.cells } else { self.blanks(puzzle) };
        let adds = cells.iter().any(|cell| !marks_of(puzzle, cell).contains(digit));
        for cell in cells.iter() {
            let others = marks_of(puzzle, cell) - digit.into();
            puzzle.note(cell, Note::Marks(if adds { others | digit.into() } else { others }));
            if !adds {
                puzzle.annotations.colours.remove(&(cell, Some(digit)));
            }
        }
    }

    pub fn toggle_corner(&self, puzzle: &mut Puzzle, digit: Digit) {
        let cells = self.blanks(puzzle);
        let annotations = &mut puzzle.annotations;
        let adds = cells.iter().any(|cell| !annotations.corners_of(cell).contains(digit));
        for cell in cells.iter() {
            let others = annotations.corners_of(cell) - digit.into();
            annotations.corners.insert(cell, if adds { others | digit.into() } else { others });
        }
    }

    /// With a digit, it colours that candidate and not the cells. A cell whose marks lack it is passed over.
    pub fn toggle_colour(&self, puzzle: &mut Puzzle, digit: Option<Digit>, colour: Colour) {
        let may_hold = |cell: Cell, digit| marks_of(puzzle, cell).is_empty() || marks_of(puzzle, cell).contains(digit);
        let cells = match digit {
            Some(digit) => self.blanks(puzzle).iter().filter(|&cell| may_hold(cell, digit)).collect(),
            None => self.cells,
        };
        let colours = &mut puzzle.annotations.colours;
        let adds = cells.iter().any(|cell| colours.get(&(cell, digit)) != Some(&colour));
        for cell in cells.iter() {
            if adds {
                colours.insert((cell, digit), colour);
            } else {
                colours.remove(&(cell, digit));
            }
        }
    }

    /// Erases one layer: the tool's own if there is anything in it, and else the topmost.
    pub fn erase(&self, puzzle: &mut Puzzle, tool: Tool) {
        let before = puzzle.play();
        let is_kept = |cell: &Cell| !self.cells.contains(*cell);
        for layer in [tool, Tool::Digit, Tool::Centre, Tool::Corner, Tool::CandidateColour, Tool::CellColour] {
            let notes = &mut puzzle.notes;
            let annotations = &mut puzzle.annotations;
            match layer {
                Tool::Digit => notes.retain(|cell, note| is_kept(cell) || matches!(note, Note::Marks(_))),
                Tool::Centre => notes.retain(|cell, note| is_kept(cell) || matches!(note, Note::Digit(_))),
                Tool::Corner => annotations.corners.retain(|cell, _| is_kept(cell)),
                Tool::CandidateColour => {
                    annotations.colours.retain(|(cell, digit), _| is_kept(cell) || digit.is_none())
                }
                Tool::CellColour => annotations.colours.retain(|(cell, digit), _| is_kept(cell) || digit.is_some()),
            }
            if puzzle.play() != before {
                return;
            }
        }
    }
}
