//! What can be wrong with one entry, and how each is worded.

use super::limits::{LINE_LIMIT, LINK_LIMIT, RULES_LIMIT};
use crate::puzzle::clues::ClueError;
use crate::puzzle::{Cell, Digit, Layout, LayoutError, ParseGridError};
use crate::search::{Fork, ForkError, SettingError};
use crate::sheet::StopError;
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Layout(#[from] LayoutError),
    #[error(transparent)]
    Grid(#[from] ParseGridError),
    #[error(transparent)]
    Clue(#[from] ClueError),
    #[error(transparent)]
    Stop(#[from] StopError),
    #[error(transparent)]
    Setting(#[from] SettingError),
    #[error("{}", .0.to_string().trim_end_matches('.'))]
    Fork(#[from] ForkError),

    #[error("expected {expected} cells, found {found}{}", other_size(*found))]
    CellCount { expected: usize, found: usize },
    #[error("expected {expected} rows, found {found}")]
    RowCount { expected: usize, found: usize },
    #[error("expected {expected} rows, found {found}, and cannot tell which empty rows belong")]
    EmptyRows { expected: usize, found: usize },
    #[error("expected a row of {expected} cells, found {found}")]
    RowLength { expected: usize, found: usize },
    #[error("expected {expected} cells in row {row}, found {found}")]
    NumberedRowLength { row: usize, expected: usize, found: usize },
    #[error("empty rows or columns at its edges leave it open where the grid starts")]
    OpenEdges,
    #[error("expected {expected}, found {found:?}")]
    Unexpected { expected: &'static str, found: String },
    #[error("expected a digit or a blank, found {0:?}")]
    Symbol(char),
    #[error("expected a digit or a blank, found the error of a formula")]
    Formula,
    #[error("a {size}×{size} grid has no digit {digit}")]
    NoSuchDigit { size: usize, digit: String },
    #[error("a {size}×{size} grid has no cell {cell}; rows and columns count from 1")]
    NoSuchCell { size: usize, cell: String },
    #[error("{cell} is given twice, as {first} and as {second}")]
    GivenTwice { cell: Cell, first: Digit, second: Digit },
    #[error("it has 0, G and another blank mark, so 0 could be a digit or a blank")]
    ZeroOrBlank,
    #[error("it has 0 beside another blank mark and no 9, so its digits may run from 0 to 8")]
    DigitsFromZero,
    #[error("it has the length of a sukaku, but not each candidate in its own place among the {0} of its cell")]
    SukakuOrder(usize),

    #[error("this is a {0} puzzle, which Sudoscope cannot play")]
    OtherGame(String),
    #[error("this jigsaw puzzle comes without its regions")]
    NoRegions,
    #[error("this jigsaw names its regions only by SudokuWiki's number for them; its link needs a jigmap")]
    NumberedShape,
    #[error("its regions do not divide its grid evenly, and Sudoscope plays no grid without boxes or regions")]
    UnevenRegions,
    #[error(
        "this is a killer in a form that Sudoscope cannot read; give its cages as a map of letters with sums such as a=15, or as lines such as \"15: r1c1 r1c2\""
    )]
    KillerForm,
    #[error("the killer's {0} leads to no sum")]
    NoSum(Cell),
    #[error("the killer's cage at {0} has two sums")]
    TwoSums(Cell),

    #[error("the data of this link is damaged or cut short")]
    DamagedLink,
    #[error("a link is limited to {} characters of data, and {} MiB unpacked", words::number(LINK_LIMIT as u64), LINE_LIMIT >> 20)]
    LongLink,
    #[error("the link holds a lesson, which must be opened alone")]
    LessonInList,
    #[error(
        "of SudokuWiki's packed links, those of jigsaws and killers cannot be read; use its link with plain digits"
    )]
    PackedVariant,
    #[error("the game ID is damaged or cut short")]
    DamagedGameId,
    #[error("written rules are limited to {} characters", words::number(RULES_LIMIT as u64))]
    LongRules,
    #[error("a cell or a digit of this saved game lies outside a 9×9 grid")]
    BeyondSavedGame,
    #[error("OpenSudoku's cells are read up to version 5, and these are {0:?}")]
    OpenSudokuVersion(String),

    /// In the words of the parser.
    #[error("{0}")]
    Syntax(String),
    #[error("it is a version {version} document from a newer Sudoscope; this one reads up to version {newest}")]
    Newer { version: u32, newest: u32 },
    #[error("unknown {what} {name:?}")]
    UnknownName { what: &'static str, name: String },
    #[error("a puzzle has at most {} forks", Fork::MOST)]
    ManyForks,
    #[error("no run is that long")]
    LongRun,

    #[error("{field}: {problem}")]
    InField { field: &'static str, problem: Box<Self> },
    #[error("{problem} in column {column}")]
    InColumn { column: usize, problem: Box<Self> },
    #[error("{problem} (in {table})")]
    InTable { table: String, problem: Box<Self> },
    #[error("{problem} before the text on line {line}")]
    BeforeText { line: u64, problem: Box<Self> },
}

impl Problem {
    /// The wrong number of cells for a grid of this size.
    pub fn cell_count(size: usize, found: usize) -> Self {
        Self::CellCount { expected: size * size, found }
    }

    pub fn unexpected(expected: &'static str, found: impl ToString) -> Self {
        Self::Unexpected { expected, found: found.to_string().chars().take(40).collect() }
    }

    pub fn in_field(self, field: &'static str) -> Self {
        Self::InField { field, problem: Box::new(self) }
    }
}

/// Names the size that so many cells would make, if we lack it.
fn other_size(cells: usize) -> String {
    let size = cells.isqrt();
    if size < 5 || size * size != cells || Layout::SIZES.contains(&size) {
        return String::new();
    }
    format!("; {}", LayoutError::Size(size))
}
