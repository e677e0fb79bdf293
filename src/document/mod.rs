//! What the user edits and keeps: the puzzle with its history, its file, recovery and preferences.

mod files;
mod history;
mod preferences;
mod recovery;
#[cfg(test)]
mod tests;

pub use files::{refuse_collection, write_atomically};
pub use history::{Document, Draft};
pub use preferences::{Preferences, Theme};
pub use recovery::{Keepsake, Launch, Store};
