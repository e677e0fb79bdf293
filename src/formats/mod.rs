//! Text to puzzles and back. Input is recognised by its content, never by a file's name.

mod coded;
mod error;
mod f_puzzles;
mod front;
mod gnome;
mod hints;
mod html;
mod json;
mod json_about;
mod json_list;
mod killer;
mod ksudoku;
mod limits;
mod lines;
mod link_writer;
mod links;
pub mod native;
mod native_list;
mod native_play;
mod native_runs;
mod open_sudoku;
mod photo;
mod reader;
mod solo;
mod source;
mod step_line;
mod sudoku_pad;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod trace;
mod triples;
mod workbook;
mod write;
mod xml;

pub use error::{Damage, Entry, ReadError};
pub use hints::Hints;
pub use limits::{LINE_LIMIT, NESTING_LIMIT, TITLE_LIMIT, WHOLE_LIMIT, one_line};
pub use link_writer::{keeps_clues, link};
pub use photo::is_picture;
pub use reader::{Batch, Native, Reader};
pub use source::open_or_typed;
pub use step_line::{StepLine, step_columns};
pub use trace::{Printed, has_step_lines, read_trace, size_of_boards};
pub use write::{Format, Loss, Writer, boxed_grid, spreadsheet_text};
