//! Reading a whole source into a collection.

use std::io::{self, Read};

use super::item::Item;
use super::list::{COLLECTION_LIMIT, Collection, TooMany};
use crate::batch::Progress;
use crate::formats::{Batch, Hints, Native, ReadError, Reader};
use crate::words;

/// As many as a message in the window has room for.
const MOST_REMARKS: usize = 3;

/// What a source held.
pub struct Loaded {
    /// At least one of its entries is sound.
    pub collection: Collection,
    /// Present if it was in Sudoscope's own format.
    pub native: Option<Native>,
    /// Sentences on what could not be read or is in doubt, if anything.
    pub trouble: Option<String>,
}

impl Loaded {
    /// Reads everything, and fails unless there is at least one puzzle.
    pub fn read(source: impl Read, hints: Hints, progress: &Progress) -> Result<Self, ReadError> {
        let mut reader = Reader::new(progress.metering(source), hints)?;
        let mut items = Vec::new();
        let mut damaged = 0;
        let mut first_damage = None;
        let cut_short = loop {
            match reader.next_batch(4_096) {
                Ok(Some(Batch::Plain(lines))) => items.extend(lines.into_iter().map(|line| Item::plain(line, ""))),
                Ok(Some(Batch::Entries(entries))) => {
                    for damage in entries.iter().filter_map(|entry| entry.as_ref().err()) {
                        damaged += 1;
                        first_damage.get_or_insert_with(|| damage.to_string());
                    }
                    let start = items.len();
                    items.extend(entries.into_iter().map(Item::from));
                    for (item, comment) in items[start..].iter().zip(&reader.comments) {
                        item.recall_rating(comment);
                    }
                }
                Ok(None) => break None,
                Err(error) if items.len() == damaged => return Err(error),
                Err(error) => break Some(format!("Reading stopped early: {error}.")),
            }
            reader.remarks.truncate(MOST_REMARKS);
            if items.len() > COLLECTION_LIMIT {
                return Err(io::Error::other(TooMany).into());
            }
        };
        if items.len() == damaged {
            return Err(io::Error::other(first_damage.unwrap_or_default()).into());
        }
        let count = words::number(damaged as u64);
        let damage =
            first_damage.map(|first| format!("{count} of its entries could not be read. The first is at {first}."));
        let remarks = reader.remarks.iter().map(|remark| words::capitalised(remark) + ".");
        let trouble = cut_short.or(damage).into_iter().chain(remarks).reduce(|all, next| format!("{all} {next}"));
        Ok(Self { collection: items.into(), native: reader.native, trouble })
    }
}
