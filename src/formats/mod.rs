//! Text to puzzles and back. Input is recognised by its content, never by a file's name.
//!
//! Each line uses only those above it:
//!
//! - `reading`: what a reader gives, what can go wrong, and the limits;
//! - `native` and `links`: our own documents, and other programs' codes;
//! - `text`: grids and lists however they are typed, among which those two can stand;
//! - `tables`, `json`, `xml`, `photo` and `traces`;
//! - `reader`, which chooses among them, and `writers`.

mod json;
mod links;
pub mod native;
mod photo;
mod reader;
mod reading;
mod source;
mod tables;
#[cfg(test)]
mod tests;
mod text;
mod traces;
mod writers;
mod xml;

pub use photo::is_picture;
pub use reader::{Batch, Reader};
pub use reading::{Assumptions, Damage, Entry, RULES_LIMIT, ReadError, TITLE_LIMIT, WHOLE_LIMIT, one_line, paragraphs};
pub use source::open_or_typed;
pub use traces::{Printed, StepLine, ToldStep, read_trace, size_of_boards, step_columns, tells_of_steps};
pub use writers::{Format, Loss, WriteError, Writer, boxed_grid, csv_of_texts, link, list_line, spreadsheet_text};
