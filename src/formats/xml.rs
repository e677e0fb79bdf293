//! OpenSudoku and KSudoku files, and any other XML with puzzles as attributes or text.

use std::collections::{HashMap, VecDeque};
use std::io::{BufReader, Read, Take};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use quick_xml::events::{BytesStart, Event};

use super::ksudoku::KSudoku;
use super::text::whole_puzzle;
use super::{Damage, Entry, Hints, NESTING_LIMIT, ReadError, WHOLE_LIMIT, one_line, open_sudoku};
use crate::sheet::Puzzle;

pub fn recognises(start: &str) -> bool {
    start
        .trim_start()
        .strip_prefix('<')
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic() || "?!".contains(c)))
}

pub(super) struct Element {
    pub name: String,
    attributes: HashMap<String, String>,
    pub text: String,
    pub line: u64,
}

impl Element {
    fn first_of(&self, names: [&str; 2]) -> &str {
        names.into_iter().map(|name| self.attribute(name)).find(|value| !value.is_empty()).unwrap_or_default()
    }

    pub fn attribute(&self, name: &str) -> &str {
        self.attributes.get(name).map_or("", String::as_str)
    }
}

fn syntax(line: u64, problem: impl std::fmt::Display) -> ReadError {
    ReadError::Syntax { format: "XML", problem: format!("line {line}: {problem}") }
}

/// Sound UTF-8, of which only so much may be read before the limit is renewed.
type Limited<R> = Take<DecodeReaderBytes<R, Vec<u8>>>;

/// The elements of a text of any length, each as it ends.
struct Elements<R> {
    parser: quick_xml::Reader<BufReader<Limited<R>>>,
    /// The text of the latest event.
    buffer: Vec<u8>,
    open: Vec<Element>,
    line: u64,
}

impl<R: Read> Elements<R> {
    fn new(source: R) -> Self {
        let text = DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).build(source);
        let mut parser = quick_xml::Reader::from_reader(BufReader::new(text.take(WHOLE_LIMIT as u64)));
        parser.config_mut().expand_empty_elements = true;
        Self { parser, buffer: Vec::new(), open: Vec::new(), line: 1 }
    }

    /// Lets as much text follow as might have come so far. The limit is on the way from one puzzle to the next.
    fn renew_limit(&mut self) {
        self.parser.get_mut().get_mut().set_limit(WHOLE_LIMIT as u64);
        // The white space between puzzles would pile up in the element around them.
        if let Some(around) = self.open.last_mut() {
            around.text.truncate(around.text.trim_end().len());
        }
    }

    fn next(&mut self) -> Result<Option<Element>, ReadError> {
        loop {
            self.buffer.clear();
            let event = self.parser.read_event_into(&mut self.buffer).map(Event::into_owned);
            if self.parser.get_ref().get_ref().limit() == 0 {
                return Err(ReadError::TooLarge);
            }
            self.line += memchr::memchr_iter(b'\n', &self.buffer).count() as u64;
            let line = self.line;
            let content = match event.map_err(|error| syntax(line, error))? {
                Event::Start(_) if self.open.len() == NESTING_LIMIT => return Err(ReadError::TooDeep),
                Event::Start(start) => {
                    self.open.push(element(&start, line).map_err(|error| syntax(line, error))?);
                    continue;
                }
                Event::End(_) => return Ok(self.open.pop()),
                Event::Text(text) => text.to_string(),
                Event::CData(text) => text.to_string(),
                Event::GeneralRef(name) => {
                    quick_xml::escape::unescape(&format!("&{};", &*name)).unwrap_or_default().into_owned()
                }
                Event::Eof => match self.open.last() {
                    Some(unended) => return Err(syntax(unended.line, format!("<{}> never ends", unended.name))),
                    None => return Ok(None),
                },
                _ => continue,
            };
            if let Some(element) = self.open.last_mut() {
                element.text.push_str(&content);
            }
        }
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

/// The puzzles of an XML text of any length.
pub struct XmlList<R> {
    elements: Elements<R>,
    hints: Hints,
    /// The latest that the file gave. They hold for the puzzles that follow.
    name: String,
    author: String,
    ksudoku: KSudoku,
}

impl<R: Read> XmlList<R> {
    pub fn new(source: R, hints: Hints) -> Self {
        let elements = Elements::new(source);
        Self { elements, hints, name: String::new(), author: String::new(), ksudoku: KSudoku::default() }
    }

    /// Reads one element, and says whether more may follow.
    pub fn advance(&mut self, ready: &mut VecDeque<Entry>) -> Result<bool, ReadError> {
        let Some(element) = self.elements.next()? else { return Ok(false) };
        if let Some(entry) = self.take(element) {
            ready.push_back(entry);
            self.elements.renew_limit();
        }
        Ok(true)
    }

    fn take(&mut self, element: Element) -> Option<Entry> {
        match element.name.as_str() {
            "name" | "title" => self.name = one_line(&element.text),
            "author" => self.author = one_line(&element.text),
            "solution" => {}
            "graph" | "clique" | "cage" | "values" | "simple-event" => self.ksudoku.take(element),
            "ksudoku" => {
                let line = self.ksudoku.line.max(1);
                return Some(self.ksudoku.puzzle().map_err(|problem| Damage::at_line(line, problem)));
            }
            _ => {
                let note = one_line(element.first_of(["note", "user_note"]));
                let title = if note.is_empty() { self.name.clone() } else { note };
                return Some(match self.puzzle_in(&element)? {
                    Ok(puzzle) => Ok(Puzzle { title, author: self.author.clone(), ..puzzle }),
                    Err(problem) => Err(Damage::at_line(element.line, problem)),
                });
            }
        }
        None
    }

    fn puzzle_in(&self, element: &Element) -> Option<Result<Puzzle, String>> {
        let data = element.first_of(["data", "cells_data"]);
        if let Some(cells) = data.strip_prefix("version: ") {
            return Some(self.hints.layout(9).and_then(|layout| open_sudoku::game(cells, &layout)));
        }
        let values = ["data", "cells_data", "puzzle", "givens", "grid"].map(|key| element.attribute(key));
        let found = values.into_iter().chain([element.text.as_str()]).find_map(|text| whole_puzzle(text, self.hints));
        if found.is_none() && !data.is_empty() && element.name == "game" {
            return Some(Err("expected 81 cells in data".to_owned()));
        }
        found
    }
}
