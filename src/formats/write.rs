//! Puzzles to text, one after another, with a note of what each format cannot hold.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::{self, Write};

use quick_xml::escape::escape;

use super::native::{self, StoredRun, region_map};
use super::{link_writer, one_line};
use crate::puzzle::clues::{CAGE, Clue};
use crate::puzzle::{Cell, Digit, Grid, Rules};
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

    fn holds(self, part: Loss, puzzle: &Puzzle) -> bool {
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
        }
    }

    pub fn output(&mut self) -> &mut W {
        &mut self.out
    }

    pub fn write(&mut self, puzzle: &Puzzle) -> io::Result<()> {
        self.write_stored(puzzle, None, None)
    }

    /// Only Sudoscope's own format keeps the run, and a comment of one line.
    pub fn write_stored(&mut self, puzzle: &Puzzle, run: Option<StoredRun>, comment: Option<String>) -> io::Result<()> {
        let comment = comment.map(|comment| format!("// {comment}\n")).unwrap_or_default();
        let givens = &puzzle.givens;
        let layout = puzzle.givens.layout();
        let out = &mut self.out;
        let title = one_line(&puzzle.title);
        let author = one_line(&puzzle.author);
        let is_first = self.count == 0;
        self.count += 1;
        let gap = if is_first { "" } else { "\n" };
        let tagged = |tag: &str, text: &str| if text.is_empty() { String::new() } else { format!("{tag}{text}\n") };
        match self.format {
            Format::Line => writeln!(out, "{givens}")?,
            Format::Link => writeln!(out, "{}", link_writer::link(puzzle))?,
            Format::Grid => {
                let grid = boxed_grid(givens, |_, symbol| symbol.to_string());
                write!(out, "{gap}{}{}{grid}", tagged("Title: ", &title), tagged("Author: ", &author))?;
            }
            Format::Sdk => {
                writeln!(out, "{gap}{}{}{}", tagged("#A ", &author), tagged("#D ", &title), givens.rows().join("\n"))?
            }
            Format::Ss => write!(out, "{gap}{}", simple_sudoku(givens))?,
            Format::Csv => {
                let mut table = csv::WriterBuilder::new().buffer_capacity(512).from_writer(out);
                if is_first {
                    table.write_record(["puzzle", "title", "author"])?;
                }
                // A spreadsheet would round a line of digits as a number, unless it has a dot or the apostrophe.
                let line = if givens.blanks().nth(1).is_some() { givens.to_string() } else { format!("'{givens}") };
                table.write_record([&line, &*spreadsheet_text(&title), &*spreadsheet_text(&author)])?;
                table.flush()?;
            }
            Format::Json => {
                let regions = if layout.is_jigsaw() { region_map(layout).to_string() } else { String::new() };
                let rules = if layout.rules() == Rules::Classic { "" } else { layout.rules().name() };
                let clues = |are_cages: bool| {
                    layout
                        .clues()
                        .iter()
                        .filter(|clue| (*clue.kind == CAGE) == are_cages)
                        .map(Clue::to_string)
                        .collect()
                };
                let record = JsonRecord {
                    puzzle: &givens.to_string(),
                    title: &title,
                    author: &author,
                    rules,
                    regions: &regions,
                    cages: (!layout.clues().is_empty()).then(|| clues(true)),
                    constraints: clues(false),
                    ruleset: &puzzle.written_rules,
                };
                write!(out, "{}\n  {}", if is_first { "[" } else { "," }, serde_json::to_string(&record)?)?;
            }
            Format::OpenSudoku => {
                if is_first {
                    self.author.clone_from(&author);
                    // OpenSudoku reads notes only from version 2, and games only into a folder with a name.
                    writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">")?;
                    writeln!(out, "  <author>{}</author>\n  <folder name=\"Sudoscope\">", escape(&author))?;
                }
                let note = if title.is_empty() { String::new() } else { format!(" note=\"{}\"", escape(&title)) };
                writeln!(out, "    <game data=\"{}\"{note}/>", givens.to_string().replace('.', "0"))?;
            }
            Format::Ron if is_first => self.first = comment + &native::write(puzzle, run),
            Format::Ron => {
                if self.count == 2 {
                    writeln!(out, "[\n{},", std::mem::take(&mut self.first).trim_end())?;
                }
                writeln!(out, "{comment}{},", native::write(puzzle, run).trim_end())?;
            }
        }
        let parts = [
            (Loss::Rules, layout.rules() != Rules::Classic),
            (Loss::Regions, layout.is_jigsaw()),
            (Loss::Clues, !layout.clues().is_empty()),
            (Loss::WrittenRules, !puzzle.written_rules.is_empty()),
            (Loss::Titles, !title.is_empty()),
            (Loss::Authors, author != self.author),
            (Loss::Notes, puzzle.is_played()),
            (Loss::Forks, !puzzle.forks.is_empty()),
            (Loss::Lessons, puzzle.stop.is_some()),
            (Loss::Sizes, *self.first_size.get_or_insert(layout.size()) != layout.size()),
        ];
        self.lost.extend(
            parts
                .into_iter()
                .filter(|&(part, present)| present && !self.format.holds(part, puzzle))
                .map(|(part, _)| part),
        );
        Ok(())
    }

    /// Closes the text, and says what it could not hold.
    pub fn finish(mut self) -> io::Result<BTreeSet<Loss>> {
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
    /// Present with any clue, since that makes a release without clues refuse the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    cages: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    constraints: Vec<String>,
    #[serde(skip_serializing_if = "str::is_empty")]
    ruleset: &'a str,
}

/// Text that a spreadsheet shows as it is, and never runs as a formula.
pub fn spreadsheet_text(text: &str) -> Cow<'_, str> {
    if text.trim_start().starts_with(['=', '+', '-', '@', '\'']) { format!("'{text}").into() } else { text.into() }
}

/// The grid with a frame around each box, or around the whole of a jigsaw. `style` dresses each symbol.
pub fn boxed_grid(grid: &Grid, style: impl Fn(Cell, char) -> String) -> String {
    let (layout, size) = (grid.layout(), grid.layout().size());
    let (height, width) = if layout.is_jigsaw() { (size, size) } else { layout.box_shape() };
    let rule = format!("{}+\n", format!("+{}", "-".repeat(2 * width + 1)).repeat(size / width));
    let mut text = String::new();
    for cell in layout.cells() {
        if cell.column() == 0 && cell.row() % height == 0 {
            text += &rule;
        }
        text += if cell.column() % width == 0 { "| " } else { "" };
        text += &style(cell, Digit::symbol(grid.get(cell)));
        text += if cell.column() + 1 == size { " |\n" } else { " " };
    }
    text + &rule
}

fn simple_sudoku(grid: &Grid) -> String {
    let size = grid.layout().size();
    let (height, width) = grid.layout().box_shape();
    let barred = |row: &String| {
        (0..size).step_by(width).map(|start| &row[start..start + width]).collect::<Vec<_>>().join("|") + "\n"
    };
    let bands: Vec<String> = grid.rows().chunks(height).map(|band| band.iter().map(barred).collect()).collect();
    bands.join(&format!("{}\n", "-".repeat(size + size / width - 1)))
}
