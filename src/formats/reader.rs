//! The way in for all input: decodes it, tells its format and size from its start, and streams its puzzles.

use std::collections::VecDeque;
use std::io::Read;

use super::json_about::listed_rule;
use super::json_list::{self, JsonList};
use super::limits::SHORT;
use super::lines::{Decoded, Lines, Unread, plain_start};
use super::native::{self, StoredRun};
use super::native_list::NativeList;
use super::text::{Scanner, Style};
use super::xml::{self, XmlList};
use super::{Entry, Hints, ReadError, WHOLE_LIMIT, html, json, one_line, photo, table, triples, workbook};
use crate::puzzle::{Grid, Layout, PlainLine};

/// How much of the input decides its format and size.
pub(super) const HEAD: usize = 64 << 10;

/// All the entries of some input, and the remarks on them.
pub(super) type Haul = (Vec<Entry>, Vec<String>);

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
    Text(Lines<Decoded<R>>, Box<Scanner>),
    Native(NativeList<Unread<Decoded<R>>>),
    Json(JsonList<Unread<Decoded<R>>>),
    Xml(Box<XmlList<Unread<Decoded<R>>>>),
    Ended,
}

/// What Sudoscope's own format holds beyond its puzzles, as far as it has been read.
#[derive(Clone, Debug, Default)]
pub struct Native {
    /// The first stored run, and the place of its puzzle from 0.
    pub run: Option<(usize, StoredRun)>,
    documents: usize,
}

pub struct Reader<R> {
    parser: Parser<R>,
    ready: VecDeque<Entry>,
    /// An error to give once the entries before it are out.
    failure: Option<ReadError>,
    /// Stands until an entry is found.
    nothing_found: Option<ReadError>,
    /// Present if the input is in Sudoscope's own format.
    pub native: Option<Native>,
    /// What the user should know about the entries given out so far. Whoever tells them takes these out.
    pub remarks: Vec<String>,
    /// In Sudoscope's own format, the comment above each entry of the last batch. It is empty where there is none.
    pub comments: Vec<String>,
    /// The same for those that are ready.
    later_comments: VecDeque<String>,
    has_lost_letters: bool,
}

/// The start of the input, which stays unread.
fn head<R: Read>(lines: &mut Lines<R>) -> Result<String, ReadError> {
    // A plain first line settles everything, and whoever sent it may be waiting for the answer.
    while lines.buffered().len() < HEAD && plain_start(lines.buffered()).is_none() && lines.fill()? {}
    Ok(String::from_utf8_lossy(&lines.buffered()[..lines.buffered().len().min(HEAD)]).into_owned())
}

fn whole<R: Read>(lines: &mut Lines<R>, too_large: ReadError) -> Result<&[u8], ReadError> {
    if lines.ends_within(WHOLE_LIMIT)? { Ok(lines.buffered()) } else { Err(too_large) }
}

/// `None` if neither its tables nor its text hold a puzzle.
fn web_page(page: &str, hints: Hints) -> Result<Option<Haul>, ReadError> {
    let in_tables = table::read_all(&html::tables(page)?, hints).ok().filter(|(entries, _)| !entries.is_empty());
    let in_text = || Reader::of_text(html::lines(page)?.as_bytes(), hints).and_then(Reader::all).ok();
    Ok(in_tables.or_else(in_text))
}

impl<R: Read> Reader<R> {
    pub fn new(source: R, hints: Hints) -> Result<Self, ReadError> {
        let mut lines = Lines::decoding(source);
        let head = head(&mut lines)?;
        let mut reader = Self::empty(hints);
        if photo::is_picture(lines.buffered()) {
            return Ok(reader.holding(photo::read(whole(&mut lines, ReadError::LargePicture)?, hints)?));
        }
        if workbook::recognises(lines.buffered()) {
            let tables = workbook::tables(whole(&mut lines, ReadError::LargeWorkbook)?)?;
            return Ok(reader.holding(table::read_all(&tables, hints)?));
        }
        if lines.buffered().starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(ReadError::OldOffice);
        }
        if head.contains('\0') {
            return Err(photo::other_format(lines.buffered()).map_or(ReadError::Binary, ReadError::OtherPicture));
        }
        if native::recognises(&head) {
            return reader.start(lines, |unread| Parser::Native(NativeList::new(unread)));
        }
        if html::recognises(&head)
            && lines.ends_within(SHORT)?
            && let Some(read) = web_page(&String::from_utf8_lossy(lines.buffered()), hints)?
        {
            return Ok(reader.holding(read));
        }
        if xml::recognises(&head) {
            return reader.start(lines, |unread| Parser::Xml(Box::new(XmlList::new(unread, hints))));
        }
        if json::recognises(&head) {
            if json_list::recognises(&head) && !lines.ends_within(SHORT)? {
                return reader.start(lines, |unread| Parser::Json(JsonList::new(unread, hints)));
            }
            match json::read(&String::from_utf8_lossy(whole(&mut lines, ReadError::TooLarge)?), hints) {
                // Arrays from source code look like JSON at first, and read as rows of text.
                Err(json::Failure::NotJson(error)) => reader.nothing_found = Some(error),
                Err(json::Failure::Refused(error)) => return Err(error),
                Ok(entries) => return Ok(reader.holding((entries, Vec::new()))),
            }
        } else if head.split_once('\n').is_some_and(|(_, below)| json::recognises(below)) {
            reader.nothing_found = Some(ReadError::TextAboveJson);
        }
        reader.start_text(lines, &head, hints)
    }

    /// For what is known to be plain text.
    pub(super) fn of_text(source: R, hints: Hints) -> Result<Self, ReadError> {
        let mut lines = Lines::decoding(source);
        let head = head(&mut lines)?;
        Self::empty(hints).start_text(lines, &head, hints)
    }

    fn empty(hints: Hints) -> Self {
        Self {
            parser: Parser::Ended,
            ready: VecDeque::new(),
            failure: None,
            nothing_found: Some(ReadError::NoPuzzle(hints.size.unwrap_or(9))),
            native: None,
            remarks: Vec::new(),
            comments: Vec::new(),
            later_comments: VecDeque::new(),
            has_lost_letters: false,
        }
    }

    fn holding(self, (entries, remarks): Haul) -> Self {
        Self { ready: entries.into(), remarks, ..self }
    }

    fn start_text(mut self, lines: Lines<Decoded<R>>, head: &str, hints: Hints) -> Result<Self, ReadError> {
        // As text, its digits would be read and its rules dropped.
        if let Some(key) = listed_rule(head) {
            return Err(match self.nothing_found {
                Some(error @ ReadError::Syntax { .. }) => error,
                _ => ReadError::Wrapped(one_line(key)),
            });
        }
        if head.lines().any(|line| line.starts_with("p cnf ")) {
            return Err(ReadError::Dimacs);
        }
        if head.contains("://") && !head.trim().contains('\n') {
            self.nothing_found = Some(ReadError::EmptyLink);
        }
        let may_be_triples =
            hints.size.is_none_or(|size| size == 9) && plain_start(lines.buffered()).is_none() && head.len() < HEAD;
        if may_be_triples && let Some(givens) = triples::read(head, &Layout::new(9, hints.rules)?) {
            return Ok(self.holding((vec![Ok(givens.into())], Vec::new())));
        }
        self.parser = Parser::Text(lines, Box::new(Scanner::new(Style::new(head, hints)?)));
        Ok(self)
    }

    /// Starts on a format with a syntax. Short input is read at once, so that a fault in it refuses all of it.
    fn start(
        mut self,
        mut lines: Lines<Decoded<R>>,
        parser: impl FnOnce(Unread<Decoded<R>>) -> Parser<R>,
    ) -> Result<Self, ReadError> {
        let is_short = lines.ends_within(SHORT)?;
        self.parser = parser(lines.into_unread());
        while is_short && !matches!(self.parser, Parser::Ended) {
            self.advance();
        }
        match self.failure.take() {
            Some(error) => Err(error),
            None => Ok(self),
        }
    }

    /// Reads one line, value or element.
    fn advance(&mut self) {
        let goes_on = match &mut self.parser {
            Parser::Text(lines, scanner) => match lines.next() {
                Ok(Some((number, line))) => {
                    scanner.line(number, &String::from_utf8_lossy(line), &mut self.ready);
                    Ok(true)
                }
                end => {
                    scanner.finish(&mut self.ready);
                    end.map(|_| false)
                }
            },
            Parser::Native(list) => list.next().map(|stored| {
                let Some((comment, stored)) = stored else { return false };
                self.later_comments.push_back(comment);
                let native = self.native.get_or_insert_default();
                if native.run.is_none() {
                    native.run = stored.run.map(|run| (native.documents, run));
                }
                native.documents += 1;
                self.ready.push_back(Ok(stored.puzzle));
                true
            }),
            Parser::Json(list) => list.advance(&mut self.ready),
            Parser::Xml(list) => list.advance(&mut self.ready),
            Parser::Ended => return,
        };
        if let Parser::Text(_, scanner) = &mut self.parser {
            self.remarks.extend(scanner.doubts.drain(..).map(|doubt| doubt.to_string()));
        }
        if !matches!(goes_on, Ok(true)) {
            self.parser = Parser::Ended;
            self.failure = goes_on.err();
        }
    }

    /// The next entries, at most `most` of them, or `None` at the end. Input without any entry is an error.
    /// It waits for a source of lines only while it has nothing to give.
    pub fn next_batch(&mut self, most: usize) -> Result<Option<Batch>, ReadError> {
        while self.ready.len() < most {
            match &mut self.parser {
                Parser::Ended => break,
                Parser::Text(lines, scanner) => {
                    if !self.ready.is_empty() && !lines.has_line() {
                        break;
                    }
                    if scanner.is_in_bare_list() && plain_start(lines.buffered()).is_some() && self.ready.len() <= 1 {
                        if !self.ready.is_empty() {
                            break;
                        }
                        let plain = lines.take_plain(most);
                        if let Some(last) = plain.last() {
                            scanner.skipped_to(Grid::from_plain(last));
                        }
                        return Ok(Some(Batch::Plain(plain)));
                    }
                }
                _ => {}
            }
            self.advance();
        }
        if self.ready.is_empty() {
            let nothing_found = self.nothing_found.take();
            return self.failure.take().or(nothing_found).map_or(Ok(None), Err);
        }
        self.nothing_found = None;
        let entries: Vec<Entry> = self.ready.drain(..most.min(self.ready.len())).collect();
        self.comments = self.later_comments.drain(..most.min(self.later_comments.len())).collect();
        self.note_lost_letters(&entries);
        Ok(Some(Batch::Entries(entries)))
    }

    fn note_lost_letters(&mut self, entries: &[Entry]) {
        let mut names = entries.iter().flatten().flat_map(|puzzle| [&puzzle.title, &puzzle.author]);
        if !self.has_lost_letters
            && self.native.is_none()
            && names.any(|name| name.contains(char::REPLACEMENT_CHARACTER))
        {
            self.has_lost_letters = true;
            self.remarks.push("letters of some titles were lost, since the text is not UTF-8; saving it as UTF-8 (\"CSV UTF-8\" in Excel) keeps them".to_owned());
        }
    }

    pub(super) fn all(mut self) -> Result<Haul, ReadError> {
        let mut entries = Vec::new();
        while let Some(batch) = self.next_batch(usize::MAX)? {
            entries.extend(batch.into_entries());
        }
        Ok((entries, self.remarks))
    }
}
