//! One document: a puzzle with all that has been written on it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::givens::StoredGivens;
use super::play::StoredPlay;
use super::runs::{StoredFork, StoredRun, StoredSetAside, StoredStop, read_forks};
use super::trace::{StoredTrace, from_base64};
use super::unaccounted::StoredUnaccounted;
use crate::formats::reading::{Damage, Problem, ReadError, TITLE_LIMIT, one_line, paragraphs};
use crate::sheet::{Picture, Play, Puzzle, Spent};

/// The version that is written. Every earlier one must keep opening.
const VERSION: u32 = 5;

pub(super) const OPENING: &str = "Sudoscope(";

/// A puzzle and the run that was chosen for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Stored {
    pub puzzle: Puzzle,
    pub run: Option<StoredRun>,
    /// Whether its title or its author was past the limit, and has been cut.
    pub is_cut: bool,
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clues: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    written_rules: String,
    /// What versions 3 and 4 have in place of the next.
    #[serde(default, skip_serializing)]
    unused_drawings: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unaccounted: Option<StoredUnaccounted>,
    givens: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    digits: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    corners: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    colours: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bookmark: Option<StoredPlay>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    spent: Option<Spent>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    run: Option<StoredRun>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    forks: Vec<StoredFork>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stop: Option<StoredStop>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    set_aside: Vec<StoredSetAside>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    trace: Option<StoredTrace>,
    /// In Base64.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
}

fn ron() -> ron::Options {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
}

/// The text after any comments and white space at its start.
pub(super) fn significant(text: &str) -> &str {
    ron::Deserializer::from_str(text).map_or(text, |parser| parser.remainder())
}

/// Whether the text starts like a document, or like a list of them in brackets. A document on one line with more
/// below it is a line of a text.
pub fn recognises(start: &str) -> bool {
    let start = significant(start);
    if let Some((first, rest)) = start.split_once('\n')
        && is_document_line(first)
        && !significant(rest).is_empty()
    {
        return false;
    }
    significant(start.strip_prefix('[').unwrap_or(start)).starts_with(OPENING)
}

pub fn is_document_line(line: &str) -> bool {
    line.trim_start().starts_with(OPENING) && line.trim_end().ends_with(')')
}

/// `None` unless the line is a whole document.
pub fn read_line(line: &str) -> Option<Result<Puzzle, Problem>> {
    let read = || read_whole(line).map(|stored| stored.puzzle).map_err(|damage| damage.problem);
    is_document_line(line).then(read)
}

/// Reads a text that is one document.
pub fn read(text: &str) -> Result<Stored, ReadError> {
    read_whole(text).map_err(refusal)
}

fn read_whole(text: &str) -> Result<Stored, Damage> {
    let (stored, length) = read_first(text, 1)?;
    match significant(&text[length..]) {
        "" => Ok(stored),
        rest => Err(Damage::at_line(text[..length].lines().count() as u64, Problem::unexpected("the end", rest))),
    }
}

/// For damage that leaves nothing more to read.
pub(super) fn refusal(damage: Damage) -> ReadError {
    match damage.problem {
        Problem::Newer { version, newest } => ReadError::Newer { version, newest },
        _ => ReadError::Document(damage),
    }
}

/// Reads the document at the start of a text that starts on this line. Also returns the bytes that it takes.
pub(super) fn read_first(text: &str, line: u64) -> Result<(Stored, usize), Damage> {
    let record = parse::<StoredDocument>(text, line);
    let version = match &record {
        Ok((record, _)) => record.version,
        Err(_) => parse::<Versioned>(text, line).map_or(0, |(record, _)| record.version),
    };
    if version > VERSION {
        return Err(Damage::at_line(line, Problem::Newer { version, newest: VERSION }));
    }
    let (record, length) = record?;
    Ok((record.into_stored().map_err(|problem| Damage::at_line(line, problem))?, length))
}

fn parse<T: serde::de::DeserializeOwned>(text: &str, line: u64) -> Result<(T, usize), Damage> {
    let refuse = |error: ron::error::SpannedError| {
        Damage::at_line(line + error.span.start.line as u64 - 1, Problem::Syntax(one_line(&error.code.to_string())))
    };
    let mut parser = ron::Deserializer::from_str_with_options(text, &ron()).map_err(refuse)?;
    let value = T::deserialize(&mut parser).map_err(|error| refuse(parser.span_error(error)))?;
    Ok((value, text.len() - parser.remainder().len()))
}

const SERIALISES: &str = "strings and numbers always serialise";

pub fn write(puzzle: &Puzzle, run: Option<StoredRun>) -> String {
    let style = ron::ser::PrettyConfig::new().new_line("\n");
    format!("Sudoscope{}\n", ron().to_string_pretty(&StoredDocument::new(puzzle, run), style).expect(SERIALISES))
}

/// The same on one line, without its ending. A trace or a picture would make it too long.
pub fn write_line(puzzle: &Puzzle) -> String {
    format!(
        "Sudoscope{}",
        ron()
            .to_string(&StoredDocument { trace: None, picture: None, ..StoredDocument::new(puzzle, None) })
            .expect(SERIALISES)
    )
}

/// The same for a link, which has room for a run and a trace.
pub fn write_for_link(puzzle: &Puzzle, run: Option<StoredRun>) -> String {
    format!(
        "Sudoscope{}",
        ron().to_string(&StoredDocument { picture: None, ..StoredDocument::new(puzzle, run) }).expect(SERIALISES)
    )
}

impl StoredDocument {
    fn new(puzzle: &Puzzle, run: Option<StoredRun>) -> Self {
        let layout = puzzle.givens.layout();
        let StoredGivens { rules, regions, clues, givens } = StoredGivens::new(&puzzle.givens);
        let StoredPlay { digits, marks, corners, colours } = StoredPlay::new(&puzzle.play(), layout);
        Self {
            version: VERSION,
            title: puzzle.title.clone(),
            author: puzzle.author.clone(),
            rules,
            regions,
            clues,
            written_rules: puzzle.written_rules.clone(),
            unused_drawings: Vec::new(),
            unaccounted: (!puzzle.unaccounted.is_empty()).then(|| StoredUnaccounted::new(&puzzle.unaccounted)),
            givens,
            digits,
            marks,
            corners,
            colours,
            bookmark: puzzle.bookmark.as_ref().map(|play| StoredPlay::new(play, layout)),
            spent: Some(puzzle.spent).filter(|&spent| spent != Spent::default()),
            run,
            forks: puzzle.forks.iter().map(StoredFork::new).collect(),
            stop: puzzle.stop.as_deref().map(StoredStop::new),
            set_aside: puzzle.set_aside.iter().map(StoredSetAside::new).collect(),
            trace: puzzle.trace.as_ref().map(StoredTrace::new),
            picture: puzzle.picture.as_ref().map(|picture| BASE64_STANDARD.encode(&picture.0)),
        }
    }

    fn into_stored(self) -> Result<Stored, Problem> {
        let givens = StoredGivens { rules: self.rules, regions: self.regions, clues: self.clues, givens: self.givens };
        let mut puzzle = Puzzle {
            title: one_line(&self.title),
            author: one_line(&self.author),
            written_rules: paragraphs(&self.written_rules)?,
            ..givens.read()?.into()
        };
        let layout = puzzle.givens.layout().clone();

        // Before version 5, written rules could only come from elsewhere.
        let unaccounted = self.unaccounted.unwrap_or_else(|| StoredUnaccounted {
            drawings: self.unused_drawings,
            written_rules: self.version < 5 && !puzzle.written_rules.is_empty(),
            ..StoredUnaccounted::default()
        });
        unaccounted.add_to(&mut puzzle.unaccounted, layout.size())?;

        let play = StoredPlay { digits: self.digits, marks: self.marks, corners: self.corners, colours: self.colours };
        Play { notes: puzzle.notes, annotations: puzzle.annotations } = play.read(&layout)?;
        if let Some(bookmark) = self.bookmark {
            puzzle.bookmark = Some(Box::new(bookmark.read(&layout).map_err(|problem| problem.in_field("bookmark"))?));
        }
        puzzle.spent = self.spent.unwrap_or_default();
        puzzle.drop_stray_notes();

        puzzle.forks = read_forks(self.forks, &puzzle.givens)?;
        if let Some(stop) = self.stop {
            let stop = stop.read(&puzzle.givens).and_then(|stop| Ok(stop.check().map(|()| stop)?));
            puzzle.stop = Some(Box::new(stop.map_err(|problem| problem.in_field("stop"))?));
        }
        for aside in self.set_aside {
            puzzle.set_aside.push(aside.read().map_err(|problem| problem.in_field("set_aside"))?);
        }
        puzzle.trace = self.trace.map(StoredTrace::read).transpose().map_err(|problem| problem.in_field("trace"))?;
        let picture = self.picture.map(|text| from_base64(&text).map_err(|problem| problem.in_field("picture")));
        puzzle.picture = picture.transpose()?.map(Picture);
        let is_cut = [self.title, self.author].iter().any(|name| name.chars().count() > TITLE_LIMIT);
        Ok(Stored { puzzle, run: self.run, is_cut })
    }
}
