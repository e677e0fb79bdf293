//! What a format drops of a puzzle, and why it may refuse one.

use std::collections::BTreeSet;
use std::io;

use crate::platform::tasks::Cancelled;
use crate::puzzle::Rules;
use crate::sheet::{Puzzle, Unknown};
use crate::words;

/// A part of a puzzle that some formats drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Rules,
    Regions,
    Clues,
    WrittenRules,
    Unaccounted,
    Titles,
    Authors,
    Notes,
    Forks,
    Lessons,
    Traces,
    Pictures,
    /// A file of grids is read at one size, so puzzles of another would come back damaged.
    Sizes,
}

impl Loss {
    /// The parts that a puzzle has.
    pub(super) fn parts_of(puzzle: &Puzzle) -> impl Iterator<Item = Self> {
        let layout = puzzle.givens.layout();
        let parts = [
            (Self::Rules, layout.rules() != Rules::Classic),
            (Self::Regions, layout.is_jigsaw()),
            (Self::Clues, !layout.clues().is_empty()),
            (Self::WrittenRules, !puzzle.written_rules.is_empty()),
            (Self::Unaccounted, !puzzle.unaccounted.is_empty()),
            (Self::Titles, !puzzle.title.is_empty()),
            (Self::Authors, !puzzle.author.is_empty()),
            (Self::Notes, puzzle.is_played()),
            (Self::Forks, !puzzle.forks.is_empty() || !puzzle.set_aside.is_empty()),
            (Self::Lessons, puzzle.stop.is_some()),
            (Self::Traces, puzzle.trace.is_some()),
            (Self::Pictures, puzzle.picture.is_some()),
        ];
        parts.into_iter().filter_map(|(part, is_present)| is_present.then_some(part))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Rules => "the extra rules",
            Self::Regions => "jigsaw regions",
            Self::Clues => "cages, lines, dots and other clues",
            Self::WrittenRules => "written rules",
            Self::Unaccounted => "the note of what else its source held",
            Self::Titles => "titles",
            Self::Authors => "authors",
            Self::Notes => "your own digits and pencil marks",
            Self::Forks => "forks",
            Self::Lessons => "the stops of a lesson",
            Self::Traces => "traces",
            Self::Pictures => "the picture that it was read from",
            Self::Sizes => "puzzles of a second size",
        }
    }

    /// A sentence on what a format dropped, if anything.
    pub fn warning(lost: &BTreeSet<Self>) -> Option<String> {
        let parts = words::list(lost.iter().map(|part| part.name()), "or");
        (!lost.is_empty()).then(|| format!("This format has no place for {parts}."))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error("{program} opens only 9×9 puzzles, and this one is {size}×{size}")]
    Size { program: &'static str, size: usize },
    #[error("a link cannot say {0} as this puzzle means it, and would open another puzzle")]
    ClueInLink(String),
    #[error("a link would add {0}, which this puzzle does not have")]
    RuleFromLink(String),
    #[error("a link would open another puzzle, since {0}")]
    UnknownInLink(Unknown),
    #[error("its link would be too long for Sudoscope to read back")]
    LongLink,
    #[error("DIMACS holds one puzzle, and this is a second")]
    SecondFormula,
    #[error("{0} can be filled in too many ways to write as clauses")]
    ManyClauses(String),
}

impl From<WriteError> for io::Error {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::Io(error) => error,
            refusal => Self::other(refusal),
        }
    }
}
