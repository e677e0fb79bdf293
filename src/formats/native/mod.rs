//! Sudoscope's own document, in RON. docs/formats.md describes it.

mod document;
mod givens;
mod list;
mod play;
mod runs;
mod trace;
mod unaccounted;

pub use document::{Stored, is_document_line, read, read_line, recognises, write, write_for_link, write_line};
pub use list::{Extras, NativeList};
pub use runs::{StoredRun, StoredStop};
pub use unaccounted::StoredUnaccounted;
