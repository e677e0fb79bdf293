//! Many puzzles at once, held compactly: loading them, finding out about them, and putting them in order.

mod listing;
mod survey;
#[cfg(test)]
mod tests;

use std::io::{self, Read};

pub use listing::{Column, Listing};
pub use survey::{Standing, Survey};

use crate::batch::Progress;
use crate::formats::native::Run;
use crate::formats::{Batch, Entry, Hints, ReadError, Reader};
use crate::puzzle::{Grid, PlainLine, Puzzle};
use crate::words;

/// The most entries that the window holds.
pub const COLLECTION_LIMIT: usize = 10_000_000;

/// A puzzle's place in its collection, from 0.
pub type Index = u32;

enum Item {
    /// A classic puzzle with at most a title, in half the memory of a [`Puzzle`].
    Plain(PlainLine, Box<str>),
    Other(Box<Entry>),
}

impl From<Entry> for Item {
    fn from(entry: Entry) -> Self {
        let plain = entry.as_ref().ok().filter(|puzzle| puzzle.author.is_empty() && puzzle.notes.is_empty());
        let plain = plain.and_then(|puzzle| Some(Self::Plain(puzzle.givens.to_plain()?, puzzle.title.as_str().into())));
        plain.unwrap_or_else(|| Self::Other(Box::new(entry)))
    }
}

#[derive(Default)]
pub struct Collection {
    items: Vec<Item>,
}

/// What a file held.
pub struct Loaded {
    pub collection: Collection,
    /// Present if it was one Sudoscope document, with the run stored in it.
    pub document: Option<Option<Run>>,
    /// A sentence on what could not be read, if anything.
    pub trouble: Option<String>,
}

/// Reports the bytes read, and fails once the work is cancelled.
struct Metered<'a, R>(R, &'a Progress);

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.check()?;
        self.0.read(buffer).inspect(|&count| self.1.advance(count as u64))
    }
}

impl Collection {
    /// Reads everything, and fails unless there is at least one puzzle.
    pub fn load(source: impl Read, hints: Hints, progress: &Progress) -> Result<Loaded, ReadError> {
        let mut reader = Reader::new(Metered(source, progress), hints)?;
        let (mut items, mut damaged, mut first_damage) = (Vec::new(), 0, None);
        let cut_short = loop {
            match reader.next_batch(4_096) {
                Ok(Some(Batch::Plain(lines))) => {
                    items.extend(lines.into_iter().map(|line| Item::Plain(line, Box::default())))
                }
                Ok(Some(Batch::Entries(entries))) => {
                    for damage in entries.iter().filter_map(|entry| entry.as_ref().err()) {
                        damaged += 1;
                        first_damage.get_or_insert_with(|| damage.to_string());
                    }
                    items.extend(entries.into_iter().map(Item::from));
                }
                Ok(None) => break None,
                Err(error) if items.len() == damaged => return Err(error),
                Err(error) => break Some(format!("Reading stopped early: {error}.")),
            }
            if items.len() > COLLECTION_LIMIT {
                let limit = words::number(COLLECTION_LIMIT as u64);
                return Err(io::Error::other(format!(
                    "the window holds at most {limit} puzzles; the subcommands have no limit"
                ))
                .into());
            }
        };
        if let Some(damage) = first_damage.as_ref().filter(|_| items.len() == damaged) {
            return Err(io::Error::other(damage.clone()).into());
        }
        let items_len = items.len();
        let count = words::number(damaged as u64);
        let damage =
            first_damage.map(|first| format!("{count} of its entries could not be read. The first is at {first}."));
        Ok(Loaded {
            collection: Self { items },
            document: reader.native.filter(|_| items_len == 1).map(|native| native.run.map(|(_, run)| run)),
            trouble: cut_short.or(damage),
        })
    }

    pub fn indices(&self) -> std::ops::Range<Index> {
        0..self.items.len() as Index
    }

    pub fn entry(&self, index: Index) -> Entry {
        match &self.items[index as usize] {
            Item::Plain(line, title) => Ok(Puzzle { title: title.to_string(), ..Grid::from_plain(line).into() }),
            Item::Other(entry) => (**entry).clone(),
        }
    }

    /// The title, or for a damaged entry what is wrong with it.
    pub fn title(&self, index: Index) -> &str {
        match &self.items[index as usize] {
            Item::Plain(_, title) => title,
            Item::Other(entry) => entry.as_ref().as_ref().map_or_else(|damage| &damage.problem, |puzzle| &puzzle.title),
        }
    }

    pub fn givens(&self, index: Index) -> usize {
        match &self.items[index as usize] {
            Item::Plain(line, _) => line.iter().filter(|&&symbol| symbol > b'0').count(),
            Item::Other(entry) => entry.as_ref().as_ref().map_or(0, |puzzle| puzzle.givens.filled_count()),
        }
    }
}

impl FromIterator<Puzzle> for Collection {
    fn from_iter<I: IntoIterator<Item = Puzzle>>(puzzles: I) -> Self {
        Self { items: puzzles.into_iter().map(|puzzle| Ok(puzzle).into()).collect() }
    }
}
