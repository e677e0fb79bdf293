//! The formats that can be written, and what each cannot hold.

use std::collections::BTreeSet;

use super::link_writer;
use crate::sheet::Puzzle;
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Line,
    Grid,
    Sdk,
    Ss,
    Csv,
    Json,
    OpenSudoku,
    Link,
    Ron,
}

impl Format {
    pub const ALL: [Self; 9] =
        [Self::Line, Self::Grid, Self::Sdk, Self::Ss, Self::Csv, Self::Json, Self::OpenSudoku, Self::Link, Self::Ron];

    /// Its name on the command line, its name in menus, and its files' extension.
    fn names(self) -> [&'static str; 3] {
        match self {
            Self::Line => ["line", "One puzzle a line", "sdm"],
            Self::Grid => ["grid", "Text grid", "txt"],
            Self::Sdk => ["sdk", "SadMan", "sdk"],
            Self::Ss => ["ss", "Simple Sudoku", "ss"],
            Self::Csv => ["csv", "CSV", "csv"],
            Self::Json => ["json", "JSON", "json"],
            Self::OpenSudoku => ["opensudoku", "OpenSudoku", "opensudoku"],
            Self::Link => ["link", "Links to a web player", "txt"],
            Self::Ron => ["ron", "Sudoscope", "ron"],
        }
    }

    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    pub fn title(self) -> &'static str {
        self.names()[1]
    }

    pub fn extension(self) -> &'static str {
        self.names()[2]
    }

    pub(super) fn holds(self, part: Loss, puzzle: &Puzzle) -> bool {
        match part {
            Loss::Titles | Loss::Authors if self == Self::Link => !link_writer::is_digits_alone(puzzle),
            Loss::Clues if self == Self::Link => link_writer::keeps_clues(puzzle, &link_writer::link(puzzle)),
            Loss::Titles => !matches!(self, Self::Line | Self::Ss),
            Loss::Authors => !matches!(self, Self::Line | Self::Ss | Self::OpenSudoku),
            Loss::Sizes => !matches!(self, Self::Grid | Self::Sdk | Self::Ss),
            Loss::Rules | Loss::Regions | Loss::Clues | Loss::WrittenRules => {
                matches!(self, Self::Json | Self::Link | Self::Ron)
            }
            Loss::Notes | Loss::Forks | Loss::Lessons => self == Self::Ron,
        }
    }
}

/// A part of a puzzle that some formats drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Rules,
    Regions,
    Clues,
    WrittenRules,
    Titles,
    Authors,
    Notes,
    Forks,
    Lessons,
    /// A file of grids is read at one size, so puzzles of another would come back damaged.
    Sizes,
}

impl Loss {
    fn name(self) -> &'static str {
        match self {
            Self::Rules => "the extra rules",
            Self::Regions => "jigsaw regions",
            Self::Clues => "cages, lines, dots and other clues",
            Self::WrittenRules => "written rules",
            Self::Titles => "titles",
            Self::Authors => "authors",
            Self::Notes => "your own digits and pencil marks",
            Self::Forks => "forks",
            Self::Lessons => "the stops of a lesson",
            Self::Sizes => "puzzles of a second size",
        }
    }

    /// A sentence on what a format dropped, if anything.
    pub fn warning(lost: &BTreeSet<Self>) -> Option<String> {
        let parts = words::list(lost.iter().map(|part| part.name()), "or");
        (!lost.is_empty()).then(|| format!("This format has no place for {parts}."))
    }
}
