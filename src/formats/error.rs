//! What can be wrong with input: one entry of it, or all of it.

use std::fmt;

use super::limits::CELL_LIMIT;
use super::{LINE_LIMIT, NESTING_LIMIT, WHOLE_LIMIT};
use crate::sheet::Puzzle;
use crate::words;

/// One place in a list of puzzles: a puzzle, or what is wrong with the text that stood for one.
pub type Entry = Result<Puzzle, Damage>;

/// An entry that could not be read. The entries around it are unaffected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    pub place: Place,
    pub problem: String,
}

/// Both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Line(u64),
    /// Among the puzzles of a format whose parser gives no lines.
    Entry(usize),
}

impl Place {
    pub(super) fn number(self) -> u64 {
        match self {
            Self::Line(line) => line,
            Self::Entry(entry) => entry as u64,
        }
    }
}

impl Damage {
    pub(super) fn at_line(line: u64, problem: impl ToString) -> Self {
        Self { place: Place::Line(line), problem: problem.to_string() }
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.place {
            Place::Line(line) => write!(f, "line {line}: {}", self.problem),
            Place::Entry(entry) => write!(f, "entry {entry}: {}", self.problem),
        }
    }
}

/// The refusal of a kind of puzzle that has other rules than ours.
pub(super) fn unplayable(kind: &str) -> String {
    format!("this is a {kind} puzzle, which Sudoscope cannot play")
}

pub(super) fn unknown_rule(name: &str) -> String {
    format!("it has the rule {:?}, which Sudoscope cannot play", super::one_line(name))
}

/// The refusal of a rule that we have, where its clues are missing or written in some other way.
pub(super) fn unknown_form(name: &str) -> String {
    format!("it has the rule {:?} in a form that Sudoscope cannot read", super::one_line(name))
}

/// Reading cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("it is not text (it holds NUL bytes)")]
    Binary,
    #[error("line {0} is longer than the limit of {limit} MiB", limit = LINE_LIMIT >> 20)]
    LongLine(u64),
    #[error("one value of JSON or XML is limited to {} MiB; a list of objects, or of one puzzle a line, has no such limit", WHOLE_LIMIT >> 20)]
    TooLarge,
    #[error("tables are limited to {} MiB unpacked, and .ods to {} cells; CSV has no such limit", WHOLE_LIMIT >> 20, words::number(CELL_LIMIT as u64))]
    LargeWorkbook,
    #[error("the file of a picture is limited to {} MiB", WHOLE_LIMIT >> 20)]
    LargePicture,
    #[error("it is in {0} format; take a screenshot of it, or save it as PNG, JPEG, WebP or GIF")]
    OtherPicture(&'static str),
    #[error("this is an old or a locked Office file; save it as .xlsx, .ods or CSV, without a password")]
    OldOffice,
    #[error("it is nested deeper than the limit of {NESTING_LIMIT} levels")]
    TooDeep,
    #[error("it is not valid {format}: {problem}")]
    Syntax { format: &'static str, problem: String },
    #[error("it is a version {version} document from a newer Sudoscope; this one reads up to version {newest}")]
    Newer { version: u32, newest: u32 },
    #[error("it is not a valid Sudoscope document: {0}")]
    Document(String),
    #[error("it has rules under {0:?}, which are read only from a file with no other text around its data")]
    Wrapped(String),
    #[error("no puzzle found: line 1 is text above JSON, which has no comments; take that line out")]
    TextAboveJson,
    #[error(
        "this link does not carry its puzzle in a form that Sudoscope reads, and Sudoscope never uses the network; open it in a browser and bring a screenshot instead"
    )]
    EmptyLink,
    #[error("this is a SAT formula in DIMACS form, and not a puzzle")]
    Dimacs,
    #[error("this looks like a samurai of five grids, which Sudoscope cannot play")]
    Samurai,
    #[error("this looks like {0}×{0}; {sizes}", sizes = if *.0 > 16 { "the largest is 16×16" } else { "the sizes are 4, 6, 8, 9, 12 and 16" })]
    OtherSize(usize),
    #[error(transparent)]
    Layout(#[from] crate::puzzle::LayoutError),
    #[error("it reads as {}; say which with --size", words::list(.0.iter().map(|size| format!("{size}×{size}")), "or"))]
    AmbiguousSize(Vec<usize>),
    #[error("no puzzle found: expected {0} rows of {0} cells or a line of {cells}, with 0 or . for a blank", cells = .0 * .0)]
    NoPuzzle(usize),
    #[error("no board or step found: expected whole {0}×{0} boards, or lines such as \"place r1c4 7\"")]
    NoTrace(usize),
}
