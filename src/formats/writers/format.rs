//! The formats that can be written, and what each cannot hold.

use super::link;
use super::loss::{Loss, WriteError};
use crate::formats::native;
use crate::sheet::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One puzzle a line, in whichever form holds it.
    List,
    Line,
    Grid,
    Sdk,
    Ss,
    Csv,
    Json,
    OpenSudoku,
    Link,
    /// Links to our own page: one for each puzzle, and one for all the stops of a lesson.
    Web,
    Ron,
    /// For SAT solvers. It is not read.
    Dimacs,
}

impl Format {
    pub const ALL: [Self; 12] = [
        Self::List,
        Self::Line,
        Self::Grid,
        Self::Sdk,
        Self::Ss,
        Self::Csv,
        Self::Json,
        Self::OpenSudoku,
        Self::Link,
        Self::Web,
        Self::Ron,
        Self::Dimacs,
    ];

    #[cfg(any(test, feature = "internals"))]
    pub fn readable() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(|&format| format != Self::Dimacs)
    }

    fn names(self) -> Names {
        let (name, title, extension) = match self {
            Self::List => ("list", "One puzzle a line", "txt"),
            Self::Line => ("line", "Digits alone, one puzzle a line", "sdm"),
            Self::Grid => ("grid", "Text grid", "txt"),
            Self::Sdk => ("sdk", "SadMan", "sdk"),
            Self::Ss => ("ss", "Simple Sudoku", "ss"),
            Self::Csv => ("csv", "CSV", "csv"),
            Self::Json => ("json", "JSON", "json"),
            Self::OpenSudoku => ("opensudoku", "OpenSudoku", "opensudoku"),
            Self::Link => ("link", "Links to a web player", "txt"),
            Self::Web => ("web", "Links to Sudoscope's page", "txt"),
            Self::Ron => ("ron", "Sudoscope", "ron"),
            Self::Dimacs => ("dimacs", "Clauses for a SAT solver (DIMACS)", "cnf"),
        };
        Names { name, title, extension }
    }

    /// On the command line.
    pub fn name(self) -> &'static str {
        self.names().name
    }

    /// In menus.
    pub fn title(self) -> &'static str {
        self.names().title
    }

    pub fn extension(self) -> &'static str {
        self.names().extension
    }

    /// The parts of a puzzle that it has no place for.
    pub fn losses(self, puzzle: &Puzzle) -> impl Iterator<Item = Loss> {
        Loss::parts_of(puzzle).filter(move |&part| !self.holds(part, puzzle))
    }

    fn holds(self, part: Loss, puzzle: &Puzzle) -> bool {
        let is_name = matches!(part, Loss::Titles | Loss::Authors);
        let is_work = matches!(part, Loss::Notes | Loss::Forks | Loss::Lessons);
        match self {
            Self::Ron => true,
            Self::Web => part != Loss::Pictures,
            _ if matches!(part, Loss::Traces | Loss::Pictures) => false,
            Self::List => !is_digits_alone(puzzle),
            Self::Json => !is_work,
            Self::Link if part == Loss::Unaccounted => link::holds_unaccounted(puzzle),
            Self::Link => !is_work && !link::is_digits_alone(puzzle),
            Self::Grid | Self::Sdk | Self::Csv | Self::OpenSudoku => is_name,
            Self::Dimacs => is_name || matches!(part, Loss::Rules | Loss::Regions | Loss::Clues),
            Self::Line | Self::Ss => false,
        }
    }

    /// Fails if the program that the format belongs to could not open the puzzle.
    pub(super) fn check(self, puzzle: &Puzzle) -> Result<(), WriteError> {
        match (self, puzzle.givens.layout().size()) {
            (Self::Sdk | Self::Ss | Self::OpenSudoku, size) if size != 9 => {
                Err(WriteError::Size { program: self.title(), size })
            }
            _ => Ok(()),
        }
    }
}

struct Names {
    name: &'static str,
    title: &'static str,
    extension: &'static str,
}

/// Whether a line of its digits drops no more than its names, its trace and its picture.
fn is_digits_alone(puzzle: &Puzzle) -> bool {
    Loss::parts_of(puzzle).all(|part| matches!(part, Loss::Titles | Loss::Authors | Loss::Traces | Loss::Pictures))
}

/// A puzzle's digits, or where it has rules or work beyond those, its document on one line.
pub fn list_line(puzzle: &Puzzle) -> String {
    if is_digits_alone(puzzle) { puzzle.givens.to_string() } else { native::write_line(puzzle) }
}
