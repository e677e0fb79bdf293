//! Sudoscope's own document, in RON. docs/formats.md describes it.

use super::native_play::{StoredPlay, read_grid};
use serde::{Deserialize, Serialize};

use super::ReadError;
use super::limits::{one_line, paragraphs};
pub use super::native_runs::StoredRun;
use super::native_runs::{StoredFork, StoredStop};
use crate::puzzle::clues::Clue;
use crate::puzzle::{Digit, Grid, Layout, Rules};
use crate::search::Fork;
use crate::sheet::{Play, Puzzle};

/// The newest version. Every earlier one must keep opening, and the lowest that holds a puzzle is written.
const VERSION: u32 = 4;

/// A puzzle and the run that was chosen for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Stored {
    pub puzzle: Puzzle,
    pub run: Option<StoredRun>,
}

pub(super) fn invalid(problem: impl ToString) -> ReadError {
    ReadError::Document(problem.to_string())
}

/// Read alone where a record fails, so that a newer document is refused for its version and not for a field.
#[derive(Deserialize)]
#[serde(rename = "Sudoscope")]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Sudoscope", deny_unknown_fields)]
struct StoredDocument {
    version: u32,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    author: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    regions: Vec<String>,
    /// These three came with version 3.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clues: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    written_rules: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unused_drawings: Vec<String>,
    givens: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    digits: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<String>,
    /// These three came with version 4.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    corners: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    colours: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bookmark: Option<StoredPlay>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    run: Option<StoredRun>,
    /// These two came with version 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    forks: Vec<StoredFork>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stop: Option<StoredStop>,
}

fn ron() -> ron::Options {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
}

/// The text after any comments and white space at its start.
pub(super) fn significant(text: &str) -> &str {
    ron::Deserializer::from_str(text).map_or(text, |parser| parser.remainder())
}

/// Whether the text starts like a document, or like a list of them.
pub fn recognises(start: &str) -> bool {
    let start = significant(start);
    let start = significant(start.strip_prefix('[').unwrap_or(start));
    start.strip_prefix("Sudoscope").is_some_and(|rest| rest.starts_with('('))
}

/// Reads a text that is one document.
pub fn read(text: &str) -> Result<Stored, ReadError> {
    let (stored, length) = read_first(text, 1)?;
    if significant(&text[length..]).is_empty() { Ok(stored) } else { Err(invalid("text follows its end")) }
}

/// Reads the document at the start of a text that starts on this line. Also returns the bytes that it takes.
pub(super) fn read_first(text: &str, line: u64) -> Result<(Stored, usize), ReadError> {
    let record = parse::<StoredDocument>(text, line);
    let version = match &record {
        Ok((record, _)) => record.version,
        Err(_) => parse::<Versioned>(text, line)?.0.version,
    };
    if version > VERSION {
        return Err(ReadError::Newer { version, newest: VERSION });
    }
    let (record, length) = record?;
    Ok((record.into_stored()?, length))
}

fn parse<T: serde::de::DeserializeOwned>(text: &str, line: u64) -> Result<(T, usize), ReadError> {
    let refuse = |error: ron::error::SpannedError| {
        invalid(format!("line {}: {}", line + error.span.start.line as u64 - 1, error.code))
    };
    let mut parser = ron::Deserializer::from_str_with_options(text, &ron()).map_err(refuse)?;
    let value = T::deserialize(&mut parser).map_err(|error| refuse(parser.span_error(error)))?;
    Ok((value, text.len() - parser.remainder().len()))
}

pub fn write(puzzle: &Puzzle, run: Option<StoredRun>) -> String {
    let layout = puzzle.givens.layout();
    let StoredPlay { digits, marks, corners, colours } = StoredPlay::new(&puzzle.play(), layout);
    let record = StoredDocument {
        version: lowest_version(puzzle),
        title: puzzle.title.clone(),
        author: puzzle.author.clone(),
        rules: (layout.rules() != Rules::Classic).then(|| layout.rules().name().to_owned()),
        regions: if layout.is_jigsaw() { region_map(layout).rows() } else { Vec::new() },
        clues: layout.clues().iter().map(Clue::to_string).collect(),
        written_rules: puzzle.written_rules.clone(),
        unused_drawings: puzzle.unused_drawings.clone(),
        givens: puzzle.givens.rows(),
        digits,
        marks,
        corners,
        colours,
        bookmark: puzzle.bookmark.as_ref().map(|play| StoredPlay::new(play, layout)),
        run,
        forks: puzzle.forks.iter().map(StoredFork::new).collect(),
        stop: puzzle.stop.as_deref().map(StoredStop::new),
    };
    let style = ron::ser::PrettyConfig::new().new_line("\n");
    format!("Sudoscope{}\n", ron().to_string_pretty(&record, style).expect("strings and numbers always serialise"))
}

fn lowest_version(puzzle: &Puzzle) -> u32 {
    if !puzzle.jottings.is_empty() || puzzle.bookmark.is_some() {
        4
    } else if !puzzle.givens.layout().clues().is_empty() || puzzle.has_preface() {
        3
    } else if !puzzle.forks.is_empty() || puzzle.stop.is_some() {
        2
    } else {
        1
    }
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

impl StoredDocument {
    fn into_stored(self) -> Result<Stored, ReadError> {
        let named = |name: &str| Rules::named(name).ok_or_else(|| invalid(format!("unknown rules {name:?}")));
        let rules = self.rules.as_deref().map_or(Ok(Rules::Classic), named)?;
        let mut layout = Layout::new(self.givens.len(), rules).map_err(invalid)?;
        let grid = |layout: &Layout, field: &str, rows: &[String]| read_grid(layout, field, rows).map_err(invalid);
        if !self.regions.is_empty() {
            layout = jigsaw_of(&grid(&layout, "regions", &self.regions)?).map_err(invalid)?;
        }
        let clues: Result<Vec<Clue>, String> = self.clues.iter().map(|clue| clue.parse()).collect();
        layout =
            clues.and_then(|clues| layout.with_clues(clues)).map_err(|problem| invalid(format!("clues: {problem}")))?;
        let mut puzzle = Puzzle {
            title: self.title,
            author: self.author,
            written_rules: paragraphs(&self.written_rules),
            unused_drawings: self.unused_drawings.iter().take(8).map(|name| one_line(name)).collect(),
            ..grid(&layout, "givens", &self.givens)?.into()
        };

        let play = StoredPlay { digits: self.digits, marks: self.marks, corners: self.corners, colours: self.colours };
        Play { notes: puzzle.notes, jottings: puzzle.jottings } = play.read(&layout).map_err(invalid)?;
        if let Some(bookmark) = self.bookmark {
            let play = bookmark.read(&layout).map_err(|problem| invalid(format!("bookmark: {problem}")))?;
            puzzle.bookmark = Some(Box::new(play));
        }
        puzzle.drop_stray_notes();
        if self.forks.len() > Fork::MOST {
            return Err(invalid(format!("a puzzle has at most {} forks", Fork::MOST)));
        }
        for fork in self.forks {
            puzzle.forks.push(fork.read(&puzzle.givens).map_err(|problem| invalid(format!("forks: {problem}")))?);
        }
        if let Some(stop) = self.stop {
            let stop = stop.read(&puzzle.givens).map_err(|problem| invalid(format!("stop: {problem}")))?;
            puzzle.stop = Some(Box::new(stop));
        }
        Ok(Stored { puzzle, run: self.run })
    }
}
