//! A document as its recovery file holds it. docs/formats.md describes the versions.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::data::{DocumentData, DocumentId, Origin, OwnFile, name_of};
use super::files::write_ron;
use super::incoming::IncomingDocument;
use super::packing::{Base, PackedList};
use super::pending_input::PendingInput;
use super::stamp::Stamp;
use crate::formats::ReadError;
use crate::formats::native::{self, Stored};
use crate::platform::storage;
use crate::platform::tasks::Progress;
use crate::sheet::Puzzle;

const VERSION: u32 = 3;

/// Version 1 has no field that says so.
#[derive(Deserialize)]
struct Versioned {
    #[serde(default)]
    version: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Record {
    #[serde(default)]
    version: u32,
    /// Only version 1 kept documents that were not.
    unsaved: bool,
    #[serde(rename = "home")]
    own_file: Option<PathBuf>,
    label: String,
    /// The puzzle on the board, as the text of a Sudoscope document, which has its own version.
    document: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stamp: Option<Stamp>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    list: Option<PackedList>,
    #[serde(default, skip_serializing_if = "PendingInput::is_empty")]
    pending_input: PendingInput,
}

/// A recovery file that has been read. The rest of a long list stays on disk until it is unpacked.
#[derive(Clone, Debug, PartialEq)]
pub struct RecoveryFile {
    pub id: DocumentId,
    folder: PathBuf,
    record: Record,
    shown: Stored,
}

pub(super) fn path_of(folder: &Path, id: &DocumentId) -> PathBuf {
    folder.join(format!("{id}.ron"))
}

impl RecoveryFile {
    /// Returns the name of the base file that it needs, if any.
    pub(super) fn write(folder: &Path, data: &DocumentData, base: &mut Option<Base>) -> io::Result<Option<String>> {
        // RON holds text only.
        let own_file = data.origin.own_file().filter(|own_file| own_file.path.to_str().is_some());
        let stamp = own_file.and_then(|own_file| own_file.stamp);
        let list = if data.is_list() { Some(PackedList::new(data, base, folder)?) } else { None };
        if list.is_none() {
            *base = None;
        }
        let record = Record {
            version: VERSION,
            unsaved: true,
            own_file: own_file.map(|own_file| own_file.path.clone()),
            label: data.label.clone(),
            document: native::write(&data.puzzle(), Some(data.run(None))),
            stamp,
            list,
            pending_input: data.pending_input.clone(),
        };
        write_ron(&path_of(folder, &data.id), &record)?;
        Ok(record.list.and_then(|list| list.base))
    }

    pub(super) fn read(folder: &Path, id: &DocumentId) -> Result<Self, ReadError> {
        let text = storage::read_text(&path_of(folder, id))?;
        let Versioned { version } = ron::from_str(&text).map_err(io::Error::other)?;
        if version > VERSION {
            return Err(ReadError::Newer { version, newest: VERSION });
        }
        let record: Record = ron::from_str(&text).map_err(io::Error::other)?;
        Ok(Self { id: id.clone(), folder: folder.to_owned(), shown: native::read(&record.document)?, record })
    }

    pub fn is_unsaved(&self) -> bool {
        self.record.unsaved
    }

    /// The one that was on the board.
    pub fn puzzle(&self) -> &Puzzle {
        &self.shown.puzzle
    }

    pub fn count(&self) -> usize {
        self.record.list.as_ref().map_or(1, |list| list.count)
    }

    pub fn name(&self) -> &str {
        let title = match &self.puzzle().stop {
            Some(stop) => &stop.lesson_title,
            None if self.count() > 1 => "",
            None => &self.puzzle().title,
        };
        name_of(title, &self.record.label)
    }

    pub fn own_file(&self) -> Option<&Path> {
        self.record.own_file.as_deref()
    }

    pub fn pending_input(&self) -> &PendingInput {
        &self.record.pending_input
    }

    /// Whether it holds a later game of puzzles that have just been read from a file. If the file has a game of its
    /// own, that must be the one from which this went on.
    pub fn is_game_of(&self, opened: &DocumentData) -> bool {
        let position = self.record.list.as_ref().map_or(0, |list| list.position);
        let same_list =
            self.count() == opened.puzzles.count() && (self.count() == 1 || self.record.label == opened.label);
        let filed = opened.puzzles.keys().get(position).and_then(|&key| opened.puzzles.item(key).entry().ok());
        let stamp = opened.origin.own_file().and_then(|own_file| own_file.stamp);
        let is_same_file =
            self.own_file() == opened.origin.own_file().map(|own_file| &*own_file.path) && stamp == self.record.stamp;
        let goes_on = |filed: &Puzzle| {
            let game = self.puzzle();
            game.is_played() && game.play() != filed.play() && game.as_published() == filed.as_published()
        };
        self.is_unsaved()
            && same_list
            && is_same_file
            && filed.is_some_and(|filed| goes_on(&filed) && (stamp.is_some() || !filed.has_work()))
    }

    /// Whether unpacking it means reading another file.
    pub fn is_long(&self) -> bool {
        self.record.list.as_ref().is_some_and(|list| list.base.is_some())
    }

    pub fn unpack(self, progress: &Progress) -> io::Result<IncomingDocument> {
        let Record { unsaved, own_file, label, stamp, list, pending_input, .. } = self.record;
        let (puzzles, position) = match list {
            Some(list) => (list.unpack(&self.folder, progress)?, list.position),
            None => (self.shown.puzzle.into(), 0),
        };
        Ok(IncomingDocument {
            id: self.id,
            position,
            origin: own_file.map_or(Origin::Nowhere, |path| Origin::OwnFile(OwnFile { path, stamp })),
            is_unsaved: unsaved,
            run: self.shown.run,
            pending_input,
            ..IncomingDocument::fresh(puzzles, label)
        })
    }
}
