//! The way in for all input: decodes it, tells its format and size from its start, and streams its puzzles.

use std::collections::VecDeque;
use std::io::Read;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::lines::{Lines, plain_start};
use super::native::{self, Run};
use super::text::{Scanner, settle_size};
use super::{Entry, ReadError, json, xml};
use crate::puzzle::{Grid, Layout, PlainLine, Rules};

/// How much of the input decides its format and size.
const HEAD: usize = 64 << 10;

/// What to assume of input that cannot say it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    pub size: Option<usize>,
    pub rules: Rules,
}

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

pub struct Reader<R> {
    lines: Lines<DecodeReaderBytes<R, Vec<u8>>>,
    /// Present while there are lines to read.
    scanner: Option<Scanner>,
    ready: VecDeque<Entry>,
    /// An error to give once the entries before it are out.
    failure: Option<ReadError>,
    /// Stands until an entry is found.
    nothing_found: Option<ReadError>,
    /// Present if the input is exactly one Sudoscope document, with the run that it holds.
    pub document: Option<Option<Run>>,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R, hints: Hints) -> Result<Self, ReadError> {
        let mut lines = Lines::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source));
        // A plain first line settles everything, and whoever sent it may be waiting for the answer.
        while lines.buffered().len() < HEAD && plain_start(lines.buffered()).is_none() && lines.fill()? {}
        let head = &lines.buffered()[..lines.buffered().len().min(HEAD)];
        if head.contains(&0) {
            return Err(ReadError::Binary);
        }
        let head = String::from_utf8_lossy(head).into_owned();
        let nothing_found = Some(ReadError::NoPuzzle(hints.size.unwrap_or(9)));
        let mut reader =
            Self { lines, scanner: None, ready: VecDeque::new(), failure: None, nothing_found, document: None };

        if native::recognises(&head) {
            let text = reader.whole()?;
            let stored = native::read(&text)?;
            reader.document = stored.first().filter(|_| !native::is_list(&text)).map(|one| one.run.clone());
            reader.ready = stored.into_iter().map(|stored| Ok(stored.puzzle)).collect();
            return Ok(reader);
        }
        if xml::recognises(&head) {
            reader.ready = xml::read(&reader.whole()?, hints)?.into();
            return Ok(reader);
        }
        if json::recognises(&head) {
            match json::read(&reader.whole()?, hints) {
                // Arrays from source code look like JSON at first, and read as rows of text.
                Err(json::Failure::NotJson(error)) => reader.nothing_found = Some(error),
                Err(json::Failure::Refused(error)) => return Err(error),
                Ok(entries) => return Ok(Self { ready: entries.into(), ..reader }),
            }
        }
        let size = hints.size.map_or_else(|| settle_size(&head), Ok)?;
        reader.scanner = Some(Scanner::new(Layout::new(size, hints.rules)?));
        Ok(reader)
    }

    fn whole(&mut self) -> Result<String, ReadError> {
        self.lines.fill_whole()?;
        Ok(String::from_utf8_lossy(self.lines.buffered()).into_owned())
    }

    /// The next entries, at most `most` of them, or `None` at the end. Input without any entry is an error.
    /// It waits for the source only while it has nothing to give.
    pub fn next_batch(&mut self, most: usize) -> Result<Option<Batch>, ReadError> {
        while let Some(scanner) = &mut self.scanner
            && (self.ready.is_empty() || self.ready.len() < most && self.lines.has_line())
        {
            if scanner.is_in_bare_list() && plain_start(self.lines.buffered()).is_some() && self.ready.len() <= 1 {
                if !self.ready.is_empty() {
                    break;
                }
                let lines = self.lines.take_plain(most);
                lines.last().inspect(|line| scanner.skipped_to(Grid::from_plain(line)));
                return Ok(Some(Batch::Plain(lines)));
            }
            match self.lines.next() {
                Ok(Some((number, line))) => scanner.line(number, &String::from_utf8_lossy(line), &mut self.ready),
                end => {
                    self.failure = end.err();
                    scanner.finish(&mut self.ready);
                    self.scanner = None;
                }
            }
        }
        if self.ready.is_empty() {
            let nothing_found = self.nothing_found.take();
            return self.failure.take().or(nothing_found).map_or(Ok(None), Err);
        }
        self.nothing_found = None;
        Ok(Some(Batch::Entries(self.ready.drain(..most.min(self.ready.len())).collect())))
    }
}
