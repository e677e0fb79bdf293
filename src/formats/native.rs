//! Sudoscope's own document, in RON. docs/formats.md describes it.
//!
//! The build script compiles this file too, to check the examples, so it uses only the puzzle model.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Digit, DigitSet, Grid, Layout, Note, Puzzle, Rules, Seed};

/// The newest version, which is the one written. Every earlier one must keep opening.
const VERSION: u32 = 1;

/// A puzzle and the run that was chosen for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Stored {
    pub puzzle: Puzzle,
    pub run: Option<Run>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub algorithm: String,
    pub seed: Seed,
    pub recall: u32,
    pub rounds: u32,
    pub attempts: NonZeroU32,
    /// The step on screen, if the run was being watched.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step: Option<u64>,
}

#[derive(Debug, thiserror::Error)]
pub enum DocumentError {
    #[error("it is a version {0} document from a newer Sudoscope; this one reads up to version {VERSION}")]
    Newer(u32),
    #[error("it is not a valid Sudoscope document: {0}")]
    Invalid(String),
}

fn invalid(problem: impl ToString) -> DocumentError {
    DocumentError::Invalid(problem.to_string())
}

/// Read first and alone, so that a newer document is refused for its version and not for a field.
#[derive(Deserialize)]
#[serde(rename = "Sudoscope")]
struct Stamp {
    version: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Sudoscope", deny_unknown_fields)]
struct Record {
    version: u32,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    author: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    regions: Vec<String>,
    givens: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    digits: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    run: Option<Run>,
}

fn ron() -> ron::Options {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
}

/// The text after any comments and white space at its start.
fn significant(mut text: &str) -> &str {
    while let Some(comment) = text.trim_start().strip_prefix("//") {
        text = comment.split_once('\n').map_or("", |(_, rest)| rest);
    }
    text.trim_start()
}

/// Whether the text starts like a document, or like a list of them.
pub fn recognises(start: &str) -> bool {
    let start = significant(start);
    let start = significant(start.strip_prefix('[').unwrap_or(start));
    start.strip_prefix("Sudoscope").is_some_and(|rest| rest.starts_with('('))
}

pub fn is_list(text: &str) -> bool {
    significant(text).starts_with('[')
}

/// Reads one document, or a list of them.
pub fn read(text: &str) -> Result<Vec<Stored>, DocumentError> {
    fn all<T: serde::de::DeserializeOwned>(text: &str) -> Result<Vec<T>, DocumentError> {
        let read = if is_list(text) { ron().from_str(text) } else { ron().from_str(text).map(|one| vec![one]) };
        read.map_err(|error| invalid(format!("line {}: {}", error.span.start.line, error.code)))
    }
    match all::<Stamp>(text)?.iter().map(|stamp| stamp.version).max() {
        Some(version) if version > VERSION => Err(DocumentError::Newer(version)),
        _ => all::<Record>(text)?.into_iter().map(Record::into_stored).collect(),
    }
}

pub fn write(puzzle: &Puzzle, run: Option<Run>) -> String {
    let layout = puzzle.givens.layout();
    let digits = Grid::from_fn(layout, |cell| match puzzle.notes.get(&cell) {
        Some(&Note::Digit(digit)) => Some(digit),
        _ => None,
    });
    let marks = layout.cells().map(|cell| match puzzle.notes.get(&cell) {
        Some(Note::Marks(marks)) => marks.to_string(),
        _ => ".".to_owned(),
    });
    let marks: Vec<String> = marks.collect::<Vec<String>>().chunks(layout.size()).map(|row| row.join(" ")).collect();
    let record = Record {
        version: VERSION,
        title: puzzle.title.clone(),
        author: puzzle.author.clone(),
        rules: (layout.rules() != Rules::Classic).then(|| layout.rules().name().to_owned()),
        regions: if layout.is_jigsaw() { region_map(layout).rows() } else { Vec::new() },
        givens: puzzle.givens.rows(),
        digits: if digits.filled_count() > 0 { digits.rows() } else { Vec::new() },
        marks: if digits.filled_count() < puzzle.notes.len() { marks } else { Vec::new() },
        run,
    };
    let style = ron::ser::PrettyConfig::new().new_line("\n");
    format!("Sudoscope{}\n", ron().to_string_pretty(&record, style).expect("strings and numbers always serialise"))
}

/// A grid with the number of each cell's region in it.
pub fn region_map(layout: &Layout) -> Grid {
    let regions = layout.regions();
    Grid::from_fn(layout, |cell| Digit::new(regions[layout.position(cell)] + 1))
}

/// The inverse of [`region_map`], with the size and rules of the map's own layout.
pub fn jigsaw_of(map: &Grid) -> Result<Layout, crate::puzzle::LayoutError> {
    let regions: Vec<u8> = map.filled().map(|(_, digit)| digit.get() - 1).collect();
    Layout::jigsaw(map.layout().size(), map.layout().rules(), &regions)
}

impl Record {
    fn into_stored(self) -> Result<Stored, DocumentError> {
        let named = |name: &str| Rules::named(name).ok_or_else(|| invalid(format!("unknown rules {name:?}")));
        let rules = self.rules.as_deref().map_or(Ok(Rules::Classic), named)?;
        let mut layout = Layout::new(self.givens.len(), rules).map_err(invalid)?;
        let grid = |layout: &Layout, field: &str, rows: &[String]| match rows
            .iter()
            .position(|row| row.chars().count() != layout.size())
        {
            Some(row) => Err(invalid(format!("row {} of {field} needs {} cells", row + 1, layout.size()))),
            None => Grid::parse(layout, &rows.concat()).map_err(|error| invalid(format!("{field}: {error}"))),
        };
        if !self.regions.is_empty() {
            layout = jigsaw_of(&grid(&layout, "regions", &self.regions)?).map_err(invalid)?;
        }
        let mut puzzle =
            Puzzle { title: self.title, author: self.author, ..grid(&layout, "givens", &self.givens)?.into() };

        let marks: Vec<&str> = self.marks.iter().flat_map(|row| row.split_whitespace()).collect();
        if !marks.is_empty() && marks.len() != layout.size().pow(2) {
            return Err(invalid("marks needs an entry for every cell"));
        }
        for (cell, marks) in layout.cells().zip(marks).filter(|&(_, marks)| marks != ".") {
            let digit = |symbol| Digit::from_char(symbol).filter(|&digit| layout.digits().contains(digit));
            let digits: Option<DigitSet> = marks.chars().map(digit).collect();
            puzzle.note(cell, Note::Marks(digits.ok_or_else(|| invalid(format!("marks: {marks:?} is not digits")))?));
        }
        if !self.digits.is_empty() {
            grid(&layout, "digits", &self.digits)?
                .filled()
                .for_each(|(cell, digit)| puzzle.note(cell, Note::Digit(digit)));
        }
        Ok(Stored { puzzle, run: self.run })
    }
}
