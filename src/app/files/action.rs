//! What brings documents in, and what comes of writing them.

use std::path::PathBuf;

use crate::app::files::purpose::{Destination, Purpose};
use crate::document::{
    Conflict, DocumentData, DocumentId, IncomingDocument, RecoveryFile, RecoveryListing, SaveError, Saved, Startup,
};

pub enum FileAction {
    New,
    Open,
    /// By its place among the examples.
    OpenExample(usize),
    Save,
    SaveAs,
    ShowUnsavedWork,
    /// A dialog has given a file.
    Chosen(Purpose, PathBuf),
    Dropped(Vec<PathBuf>),
    Paste(String),
    Arrived(Box<IncomingDocument>, Destination),
    Saved(Box<DocumentData>, Result<Saved, SaveError>),
    /// The user's answer to a file that has changed.
    Settle(Conflict, ConflictAnswer),
    Started(Box<Startup>),
    /// A document's recovery file has been written, or that has failed.
    Kept(DocumentId, std::io::Result<()>),
    RecoveryListing(RecoveryListing),
    Restore(DocumentId),
    /// Unsaved work has a game of the file that was opened.
    GameFound {
        opened: DocumentId,
        game: DocumentId,
    },
    Claimed(Box<RecoveryFile>),
    Discard(Vec<DocumentId>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConflictAnswer {
    SaveCopy,
    Reload,
    Replace,
    Later,
}
