//! OpenSudoku and KSudoku files, and any other XML with puzzles as attributes or text.

use std::collections::HashMap;

use quick_xml::events::{BytesStart, Event};

use super::error::unplayable;
use super::text::{Slot, assemble, whole_puzzle};
use super::{Damage, Entry, Hints, Layouts, NESTING_LIMIT, ReadError, one_line};
use crate::puzzle::{Cell, Digit, DigitSet, Grid, Layout, Note, Puzzle, Rules};

pub fn recognises(start: &str) -> bool {
    start
        .trim_start()
        .strip_prefix('<')
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic() || "?!".contains(c)))
}

struct Element {
    name: String,
    attributes: HashMap<String, String>,
    text: String,
    line: u64,
}

impl Element {
    fn attribute(&self, name: &str) -> &str {
        self.attributes.get(name).map_or("", String::as_str)
    }
}

fn syntax(line: u64, problem: impl std::fmt::Display) -> ReadError {
    ReadError::Syntax { format: "XML", problem: format!("line {line}: {problem}") }
}

/// Calls `closed` with each element as it ends.
fn walk(text: &str, mut closed: impl FnMut(Element)) -> Result<(), ReadError> {
    let mut parser = quick_xml::Reader::from_str(text);
    parser.config_mut().expand_empty_elements = true;
    let (mut open, mut line, mut counted) = (Vec::<Element>::new(), 1, 0);
    loop {
        let event = parser.read_event();
        let position = (parser.buffer_position() as usize).clamp(counted, text.len());
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[std::mem::replace(&mut counted, position)..position])
            .count() as u64;
        let content = match event.map_err(|error| syntax(line, error))? {
            Event::Start(_) if open.len() == NESTING_LIMIT => return Err(ReadError::TooDeep),
            Event::Start(start) => {
                open.push(element(&start, line).map_err(|error| syntax(line, error))?);
                continue;
            }
            Event::End(_) => {
                open.pop().into_iter().for_each(&mut closed);
                continue;
            }
            Event::Text(text) => text.to_string(),
            Event::CData(text) => text.to_string(),
            Event::GeneralRef(name) => {
                quick_xml::escape::unescape(&format!("&{};", &*name)).unwrap_or_default().into_owned()
            }
            Event::Eof => {
                return open.last().map_or(Ok(()), |it| Err(syntax(it.line, format!("<{}> never ends", it.name))));
            }
            _ => continue,
        };
        open.last_mut().into_iter().for_each(|element| element.text.push_str(&content));
    }
}

fn element(start: &BytesStart, line: u64) -> Result<Element, quick_xml::Error> {
    let attributes = start
        .attributes()
        .with_checks(false)
        .map(|attribute| {
            let attribute = attribute?;
            Ok((attribute.key.as_ref().to_lowercase(), quick_xml::escape::unescape(&attribute.value)?.into_owned()))
        })
        .collect::<Result<_, quick_xml::Error>>()?;
    Ok(Element { name: start.name().as_ref().to_lowercase(), attributes, text: String::new(), line })
}

pub fn read(text: &str, hints: Hints) -> Result<Vec<Entry>, ReadError> {
    let (mut entries, mut layouts) = (Vec::<Entry>::new(), Layouts::default());
    let (mut name, mut author, mut ksudoku) = (String::new(), String::new(), KSudoku::default());
    walk(text, |element| match element.name.as_str() {
        "name" | "title" => name = one_line(&element.text),
        "author" => author = one_line(&element.text),
        "solution" => {}
        "graph" | "clique" | "values" | "simple-event" => ksudoku.take(element),
        "ksudoku" => entries.push(ksudoku.puzzle().map_err(|problem| Damage::at_line(ksudoku.line.max(1), problem))),
        _ => {
            let mut layout = |size: usize| layouts.get(size, hints.rules).map_err(|error| error.to_string());
            let values = ["data", "puzzle", "givens", "grid"].map(|key| element.attribute(key));
            let found = match values[0].strip_prefix("version: 1") {
                Some(cells) => Some(layout(9).and_then(|layout| game_in_progress(cells, &layout))),
                None => values
                    .into_iter()
                    .chain([element.text.as_str()])
                    .find_map(|text| whole_puzzle(text, hints.size, &mut layout)),
            };
            let unreadable = || {
                (!values[0].is_empty() && element.name == "game").then(|| Err("expected 81 cells in data".to_owned()))
            };
            entries.extend(found.or_else(unreadable).map(|found| {
                let title = Some(one_line(element.attribute("note")))
                    .filter(|note| !note.is_empty())
                    .unwrap_or_else(|| name.clone());
                found
                    .map(|puzzle| Puzzle { title, author: author.clone(), ..puzzle })
                    .map_err(|problem| Damage::at_line(element.line, problem))
            }));
        }
    })?;
    Ok(entries)
}

/// OpenSudoku saves a game as `value|notes|editable|` for each cell.
fn game_in_progress(cells: &str, layout: &Layout) -> Result<Puzzle, String> {
    let fields: Vec<&str> = cells.trim().split('|').collect();
    let slot = |cell: &[&str]| match (Slot::of_word(cell[0], 9), cell[2]) {
        (Some(Slot::Given(digit)), "1") => Slot::Note(Note::Digit(digit)),
        (Some(Slot::Blank(_)), _) if cell[1] != "-" => {
            Slot::Note(Note::Marks(cell[1].chars().filter_map(Digit::from_char).collect::<DigitSet>()))
        }
        (slot, _) => slot.unwrap_or(Slot::Foreign('|')),
    };
    let slots: Vec<Slot> = fields.chunks_exact(3).map(slot).collect();
    if slots.len() == 81 {
        assemble(layout, &slots, &mut false)
    } else {
        Err(format!("expected 81 cells, found {}", slots.len()))
    }
}

/// KSudoku numbers its cells down the columns, and writes 1 as `b`.
#[derive(Default)]
struct KSudoku {
    kind: String,
    cliques: Vec<Vec<usize>>,
    values: String,
    /// A player's entries, as cell and value.
    moves: Vec<(usize, u8)>,
    line: u64,
}

impl KSudoku {
    fn take(&mut self, element: Element) {
        match element.name.as_str() {
            "graph" => {
                self.kind = Some(element.attribute("specific-type"))
                    .filter(|it| !it.is_empty())
                    .unwrap_or(element.attribute("type"))
                    .to_lowercase()
            }
            "clique" => {
                self.cliques.push(element.text.split_whitespace().filter_map(|cell| cell.parse().ok()).collect())
            }
            "values" => (self.values, self.line) = (element.text.trim().to_owned(), element.line),
            "simple-event" => {
                self.moves.extend(element.attribute("index").parse().ok().zip(element.attribute("value").parse().ok()))
            }
            _ => {}
        }
    }

    fn layout(&self, size: usize) -> Result<Layout, String> {
        let layout = match self.kind.as_str() {
            "plain" | "sudoku" if self.cliques.is_empty() => Layout::new(size, Rules::Classic),
            "xsudoku" => Layout::new(size, Rules::X),
            "plain" | "jigsaw" | "aztec" if self.cliques.len() == size => {
                let region = |index: usize| {
                    self.cliques.iter().position(|cells| cells.contains(&(index % size * size + index / size)))
                };
                let regions: Vec<u8> = (0..size * size).filter_map(region).map(|region| region as u8).collect();
                Layout::jigsaw(size, Rules::Classic, &regions)
            }
            kind if kind.contains("killer") => return Err(unplayable("killer")),
            kind => return Err(unplayable(&one_line(&format!("KSudoku {kind}")))),
        };
        layout.map_err(|error| error.to_string())
    }

    fn puzzle(&self) -> Result<Puzzle, String> {
        let size = self.values.len().isqrt();
        let layout = self.layout(size)?;
        let symbol = |value: u8| {
            Digit::new(value.wrapping_sub(b'a')).map_or(if value == b'_' { '.' } else { '?' }, Digit::to_char)
        };
        let by_column = Grid::parse(&layout, &self.values.bytes().map(symbol).collect::<String>())
            .map_err(|error| error.to_string())?;
        let mut puzzle =
            Puzzle::from(Grid::from_fn(&layout, |cell| by_column.get(Cell::at(cell.column(), cell.row()))));
        for &(index, value) in
            self.moves.iter().filter(|&&(index, value)| index < size * size && usize::from(value) <= size)
        {
            let note = Digit::new(value).map_or(Note::Marks(DigitSet::EMPTY), Note::Digit);
            puzzle.note(Cell::at(index % size, index / size), note);
        }
        Ok(puzzle)
    }
}
