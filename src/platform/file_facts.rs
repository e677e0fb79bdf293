//! What is said about files, wherever they are kept.

use std::path::PathBuf;

use super::clock::Timestamp;

/// It changes whenever the file is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileVersion {
    pub length: u64,
    pub modified: Timestamp,
}

/// What a dialog asks for.
pub enum Wanted {
    File,
    Folder,
    /// With a name to propose.
    NewFile(PathBuf),
}
