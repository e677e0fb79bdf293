//! Puzzles to text, one after another, with a note of what each format cannot hold.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::{self, Write};

use quick_xml::escape::escape;

use super::boxed::{boxed_grid, simple_sudoku};
use super::dimacs::dimacs;
use super::format::{Format, list_line};
use super::link::link;
use super::loss::{Loss, WriteError};
use crate::formats::links::own_link;
use crate::formats::native::{self, Extras, StoredUnaccounted};
use crate::formats::reading::{one_line, region_map};
use crate::platform::tasks::Progress;
use crate::puzzle::clues::{CAGE, Clue};
use crate::puzzle::{Grid, Rules};
use crate::sheet::Puzzle;

/// A puzzle's own, each on one line.
struct Names {
    title: String,
    author: String,
}

pub struct Writer<W> {
    out: W,
    format: Format,
    count: usize,
    lost: BTreeSet<Loss>,
    /// The first RON document, until it is known whether a list must open before it.
    first: String,
    /// OpenSudoku has one author for the whole file.
    author: String,
    first_size: Option<usize>,
    /// That of the page to which links lead.
    address: String,
    /// The stops of a lesson, until all have come.
    stops: Vec<Puzzle>,
    /// Cancels the search for a link's solution, and the making of clauses.
    progress: Progress,
}

impl<W: Write> Writer<W> {
    pub fn new(out: W, format: Format) -> Self {
        Self {
            out,
            format,
            count: 0,
            lost: BTreeSet::new(),
            first: String::new(),
            author: String::new(),
            first_size: None,
            address: String::new(),
            stops: Vec::new(),
            progress: Progress::default(),
        }
    }

    pub fn cancelled_by(self, progress: &Progress) -> Self {
        Self { progress: progress.clone(), ..self }
    }

    pub fn linking_to(self, address: &str) -> Self {
        Self { address: address.trim().to_owned(), ..self }
    }

    pub fn output(&mut self) -> &mut W {
        &mut self.out
    }

    /// A puzzle that is refused leaves the text as it was.
    pub fn write(&mut self, puzzle: &Puzzle) -> Result<(), WriteError> {
        self.write_stored(puzzle, Extras::default())
    }

    /// Only Sudoscope's own formats keep the extras.
    pub fn write_stored(&mut self, puzzle: &Puzzle, extras: Extras) -> Result<(), WriteError> {
        self.format.check(puzzle)?;
        let givens = &puzzle.givens;
        let names = Names { title: one_line(&puzzle.title), author: one_line(&puzzle.author) };
        let is_first = self.count == 0;
        let gap = if is_first { "" } else { "\n" };
        let tagged = |tag: &str, text: &str| if text.is_empty() { String::new() } else { format!("{tag}{text}\n") };
        let out = &mut self.out;
        match self.format {
            Format::List => writeln!(out, "{}", list_line(puzzle))?,
            Format::Line => writeln!(out, "{givens}")?,
            Format::Link => writeln!(out, "{}", link(puzzle, &self.progress)?)?,
            Format::Web if puzzle.stop.is_some() => self.stops.push(puzzle.clone()),
            Format::Web => self.write_web(&native::write_for_link(puzzle, extras.run))?,
            Format::Grid => {
                let heading = tagged("Title: ", &names.title) + &tagged("Author: ", &names.author);
                write!(out, "{gap}{heading}{}", boxed_grid(givens, |_, symbol| symbol.to_string()))?;
            }
            Format::Sdk => {
                let heading = tagged("#A ", &names.author) + &tagged("#D ", &names.title);
                writeln!(out, "{gap}{heading}{}", givens.rows().join("\n"))?;
            }
            Format::Ss => write!(out, "{gap}{}", simple_sudoku(givens))?,
            Format::Csv => self.write_csv(givens, &names)?,
            Format::Json => self.write_json(puzzle, &names)?,
            Format::OpenSudoku => self.write_open_sudoku(givens, &names)?,
            Format::Ron => self.write_ron(&native::write(puzzle, extras.run), &extras.comment)?,
            Format::Dimacs if !is_first => return Err(WriteError::SecondFormula),
            Format::Dimacs => {
                let heading = tagged("c Title: ", &names.title) + &tagged("c Author: ", &names.author);
                write!(out, "{heading}{}", dimacs(givens, &self.progress)?)?;
            }
        }
        self.count += 1;
        self.note_losses(puzzle, &names);
        Ok(())
    }

    fn write_web(&mut self, documents: &str) -> Result<(), WriteError> {
        Ok(writeln!(self.out, "{}", own_link(&self.address, documents).ok_or(WriteError::LongLink)?)?)
    }

    fn write_lesson_link(&mut self) -> Result<(), WriteError> {
        let mut stops = std::mem::take(&mut self.stops);
        let Some(title) = stops.first().map(|first| first.title.clone()) else { return Ok(()) };
        // A lesson without a title goes by its file's name, and a link has none.
        let untitled = stops.iter_mut().flat_map(|puzzle| &mut puzzle.stop).filter(|stop| stop.lesson_title.is_empty());
        untitled.for_each(|stop| stop.lesson_title.clone_from(&title));
        let documents: Vec<String> = stops.iter().map(|stop| native::write_for_link(stop, None)).collect();
        self.write_web(&format!("[\n{}]", documents.join(",\n")))
    }

    fn write_csv(&mut self, givens: &Grid, names: &Names) -> io::Result<()> {
        let mut table = csv::WriterBuilder::new().buffer_capacity(512).from_writer(&mut self.out);
        if self.count == 0 {
            table.write_record(["puzzle", "title", "author"])?;
        }
        // A spreadsheet would round a line of digits as a number, unless it has a dot or the apostrophe.
        let line = if givens.blanks().nth(1).is_some() { givens.to_string() } else { format!("'{givens}") };
        table.write_record([&line, &*spreadsheet_text(&names.title), &*spreadsheet_text(&names.author)])?;
        table.flush()
    }

    fn write_json(&mut self, puzzle: &Puzzle, names: &Names) -> io::Result<()> {
        let layout = puzzle.givens.layout();
        let regions = if layout.is_jigsaw() { region_map(layout).to_string() } else { String::new() };
        let (cages, others): (Vec<&Clue>, Vec<&Clue>) = layout.clues().iter().partition(|clue| *clue.kind == CAGE);
        let texts = |clues: Vec<&Clue>| clues.into_iter().map(Clue::to_string).collect();
        let has_preface = !puzzle.written_rules.is_empty() || !puzzle.unaccounted.is_empty();
        let record = JsonRecord {
            puzzle: &puzzle.givens.to_string(),
            title: &names.title,
            author: &names.author,
            rules: if layout.rules() == Rules::Classic { "" } else { layout.rules().name() },
            regions: &regions,
            cages: texts(cages),
            constraints: texts(others),
            ruleset: &puzzle.written_rules,
            unaccounted: has_preface.then(|| StoredUnaccounted::new(&puzzle.unaccounted)),
        };
        let opening = if self.count == 0 { "[" } else { "," };
        write!(self.out, "{opening}\n  {}", serde_json::to_string(&record)?)
    }

    fn write_open_sudoku(&mut self, givens: &Grid, Names { title, author }: &Names) -> io::Result<()> {
        if self.count == 0 {
            self.author.clone_from(author);
            // OpenSudoku reads notes only from version 2, and games only into a folder with a name.
            writeln!(self.out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">")?;
            writeln!(self.out, "  <author>{}</author>\n  <folder name=\"Sudoscope\">", escape(author))?;
        }
        let note = if title.is_empty() { String::new() } else { format!(" note=\"{}\"", escape(title)) };
        writeln!(self.out, "    <game data=\"{}\"{note}/>", givens.to_string().replace('.', "0"))
    }

    fn write_ron(&mut self, document: &str, comment: &str) -> io::Result<()> {
        let comment = if comment.is_empty() { String::new() } else { format!("// {comment}\n") };
        if self.count == 0 {
            self.first = comment + document;
            return Ok(());
        }
        if self.count == 1 {
            writeln!(self.out, "[\n{},", std::mem::take(&mut self.first).trim_end())?;
        }
        writeln!(self.out, "{comment}{},", document.trim_end())
    }

    fn note_losses(&mut self, puzzle: &Puzzle, names: &Names) {
        self.lost.extend(self.format.losses(puzzle));
        let size = puzzle.givens.layout().size();
        if self.format == Format::Grid && *self.first_size.get_or_insert(size) != size {
            self.lost.insert(Loss::Sizes);
        }
        if self.format == Format::OpenSudoku && names.author != self.author {
            self.lost.insert(Loss::Authors);
        }
    }

    /// Closes the text, and says what it could not hold.
    pub fn finish(mut self) -> io::Result<BTreeSet<Loss>> {
        self.write_lesson_link()?;
        let ending = match (self.format, self.count) {
            (Format::Json, 1..) => "\n]\n",
            (Format::OpenSudoku, 1..) => "  </folder>\n</opensudoku>\n",
            (Format::Ron, 2..) => "]\n",
            _ => &self.first,
        };
        self.out.write_all(ending.as_bytes())?;
        self.out.flush()?;
        Ok(self.lost)
    }
}

#[derive(serde::Serialize)]
struct JsonRecord<'a> {
    puzzle: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    author: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    rules: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    regions: &'a str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    constraints: Vec<String>,
    #[serde(skip_serializing_if = "str::is_empty")]
    ruleset: &'a str,
    /// Without it, written rules count as having come from elsewhere.
    #[serde(skip_serializing_if = "Option::is_none")]
    unaccounted: Option<StoredUnaccounted>,
}

/// A table in which no field is run as a formula. Its rows are of one length.
pub fn csv_of_texts(rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    const IN_MEMORY: &str = "writing to memory cannot fail";
    let mut table = csv::Writer::from_writer(Vec::new());
    for row in rows {
        table.write_record(row.iter().map(|field| spreadsheet_text(field).into_owned())).expect(IN_MEMORY);
    }
    table.into_inner().expect(IN_MEMORY)
}

/// Text that a spreadsheet shows as it is, and never runs as a formula.
pub fn spreadsheet_text(text: &str) -> Cow<'_, str> {
    if text.trim_start().starts_with(['=', '+', '-', '@', '\'']) { format!("'{text}").into() } else { text.into() }
}
