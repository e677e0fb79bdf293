//! The way in for all input: decodes it, tells its format from its start, and streams its puzzles.

use std::collections::VecDeque;
use std::io::Read;

use super::json::{self, JsonList};
use super::links::{is_one_own_link, unpack_own_link};
use super::native::{self, Extras, NativeList};
use super::photo;
use super::reading::{
    Assumptions, Damage, Decoded, Entry, HEAD, Lines, ReadError, ReadResult, SHORT, Unread, WHOLE_LIMIT, one_line,
};
use super::tables::{html, workbook};
use super::text::{self, Opened, TextList};
use super::xml::{self, XmlList};
use crate::puzzle::{Grid, PlainLine};

/// Consecutive entries.
pub enum Batch {
    Plain(Vec<PlainLine>),
    Entries(Vec<Entry>),
}

impl Batch {
    pub fn into_entries(self) -> Vec<Entry> {
        match self {
            Self::Plain(lines) => lines.iter().map(|line| Ok(Grid::from_plain(line).into())).collect(),
            Self::Entries(entries) => entries,
        }
    }
}

enum Parser<R> {
    Text(Box<TextList<Decoded<R>>>),
    Native(NativeList<Unread<Decoded<R>>>),
    Json(JsonList<Unread<Decoded<R>>>),
    Xml(Box<XmlList<Unread<Decoded<R>>>>),
    Ended,
}

pub struct Reader<R> {
    parser: Parser<R>,
    ready: ReadResult,
    /// An error to give once the entries before it are out.
    failure: Option<ReadError>,
    /// Stands until an entry is found.
    nothing_found: Option<ReadError>,
    /// Whether the input is in Sudoscope's own format.
    pub is_native: bool,
    /// In that format, what goes with each entry of the last batch.
    pub extras: Vec<Extras>,
    /// The same for those that are ready.
    later_extras: VecDeque<Extras>,
    has_lost_letters: bool,
}

fn whole<R: Read>(lines: &mut Lines<R>, too_large: ReadError) -> Result<&[u8], ReadError> {
    if lines.ends_within(WHOLE_LIMIT)? { Ok(lines.buffered()) } else { Err(too_large) }
}

impl<R: Read> Reader<R> {
    pub fn new(source: R, assumptions: Assumptions) -> Result<Self, ReadError> {
        let mut lines = Lines::decoding(source);
        let head = lines.head()?;
        let mut reader = Self {
            parser: Parser::Ended,
            ready: ReadResult::default(),
            failure: None,
            nothing_found: Some(ReadError::NoPuzzle(assumptions.size.unwrap_or(9))),
            is_native: false,
            extras: Vec::new(),
            later_extras: VecDeque::new(),
            has_lost_letters: false,
        };
        if photo::is_picture(lines.buffered()) {
            return Ok(Self {
                ready: photo::read(whole(&mut lines, ReadError::LargePicture)?, assumptions)?,
                ..reader
            });
        }
        if workbook::recognises(lines.buffered()) {
            return Ok(Self {
                ready: workbook::read(whole(&mut lines, ReadError::LargeWorkbook)?, assumptions)?,
                ..reader
            });
        }
        if lines.buffered().starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(ReadError::OldOffice);
        }
        if head.contains('\0') {
            return Err(photo::other_format(lines.buffered()).map_or(ReadError::Binary, ReadError::OtherPicture));
        }
        if native::recognises(&head) {
            return Ok(Self {
                parser: Parser::Native(NativeList::new(lines.into_unread())),
                is_native: true,
                ..reader
            });
        }
        if is_one_own_link(&head)
            && lines.ends_within(HEAD)?
            && let Some(documents) = unpack_own_link(&head)
        {
            let documents = documents.map_err(|problem| ReadError::Document(Damage::at_line(1, problem)))?;
            let mut list = NativeList::new(documents.as_bytes());
            while list.advance(&mut reader.ready, &mut reader.later_extras)? {}
            return Ok(reader);
        }
        let foreign = text::without_own_lines(&head);
        if html::recognises(&foreign)
            && !json::recognises(&head)
            && lines.ends_within(SHORT)?
            && let Some(ready) = html::read(&String::from_utf8_lossy(lines.buffered()), assumptions)?
        {
            return Ok(Self { ready, ..reader });
        }
        if xml::recognises(&head) {
            let is_short = lines.ends_within(SHORT)?;
            reader.parser = Parser::Xml(Box::new(XmlList::new(lines.into_unread(), assumptions)));
            // A fault in the syntax of a short file refuses all of it.
            while is_short && !matches!(reader.parser, Parser::Ended) {
                reader.advance();
            }
            return reader.failure.take().map_or(Ok(reader), Err);
        }
        if json::recognises(&head) {
            if json::is_list(&head) && !lines.ends_within(SHORT)? {
                return Ok(Self { parser: Parser::Json(JsonList::new(lines.into_unread(), assumptions)), ..reader });
            }
            match json::read(&String::from_utf8_lossy(whole(&mut lines, ReadError::TooLarge)?), assumptions) {
                // Arrays from source code look like JSON at first, and read as rows of text.
                Err(json::Failure::NotJson(error)) => reader.nothing_found = Some(error),
                Err(json::Failure::Refused(error)) => return Err(error),
                Ok(entries) => {
                    return Ok(Self { ready: ReadResult { entries: entries.into(), remarks: Vec::new() }, ..reader });
                }
            }
        } else if head.split_once('\n').is_some_and(|(_, below)| json::recognises(below)) {
            reader.nothing_found = Some(ReadError::TextAboveJson);
        }
        // As text, its digits would be read and its rules dropped.
        if let Some(key) = json::listed_rule(&foreign) {
            return Err(match reader.nothing_found {
                Some(error @ ReadError::Syntax { .. }) => error,
                _ => ReadError::Wrapped(one_line(key)),
            });
        }
        if head.contains("://") && !head.trim().contains('\n') {
            reader.nothing_found = Some(ReadError::EmptyLink);
        }
        Ok(match text::open(lines, &head, assumptions)? {
            Opened::Whole(ready) => Self { ready, ..reader },
            Opened::List(list) => Self { parser: Parser::Text(list), ..reader },
        })
    }

    /// Reads one line, value or element.
    fn advance(&mut self) {
        let goes_on = match &mut self.parser {
            Parser::Text(list) => list.advance(&mut self.ready),
            Parser::Native(list) => list.advance(&mut self.ready, &mut self.later_extras),
            Parser::Json(list) => list.advance(&mut self.ready.entries),
            Parser::Xml(list) => list.advance(&mut self.ready.entries),
            Parser::Ended => return,
        };
        if !matches!(goes_on, Ok(true)) {
            self.parser = Parser::Ended;
            self.failure = goes_on.err();
        }
    }

    /// The next entries, at most `most` of them, or `None` at the end. Input without any entry is an error.
    /// It waits for a source of lines only while it has nothing to give.
    pub fn next_batch(&mut self, most: usize) -> Result<Option<Batch>, ReadError> {
        while self.ready.entries.len() < most && !matches!(self.parser, Parser::Ended) {
            if let Parser::Text(list) = &mut self.parser {
                match self.ready.entries.len() {
                    0 if list.is_at_plain() => return Ok(Some(Batch::Plain(list.take_plain(most)))),
                    0 => {}
                    count if !list.has_line() || count == 1 && list.is_at_plain() => break,
                    _ => {}
                }
            }
            self.advance();
        }
        if self.ready.entries.is_empty() {
            let nothing_found = self.nothing_found.take();
            return self.failure.take().or(nothing_found).map_or(Ok(None), Err);
        }
        self.nothing_found = None;
        let entries: Vec<Entry> = self.ready.entries.drain(..most.min(self.ready.entries.len())).collect();
        self.extras = self.later_extras.drain(..most.min(self.later_extras.len())).collect();
        self.note_lost_letters(&entries);
        Ok(Some(Batch::Entries(entries)))
    }

    /// What the user should know about the entries given out so far, as clauses.
    pub fn take_remarks(&mut self) -> Vec<String> {
        std::mem::take(&mut self.ready.remarks)
    }

    fn note_lost_letters(&mut self, entries: &[Entry]) {
        let mut names = entries.iter().flatten().flat_map(|puzzle| [&puzzle.title, &puzzle.author]);
        if !self.has_lost_letters && !self.is_native && names.any(|name| name.contains(char::REPLACEMENT_CHARACTER)) {
            self.has_lost_letters = true;
            self.ready.remarks.push("letters of some titles were lost, since the text is not UTF-8; saving it as UTF-8 (\"CSV UTF-8\" in Excel) keeps them".to_owned());
        }
    }
}
