//! Text to puzzles and back. Input is recognised by its content, never by a file's name.

mod error;
mod json;
mod lines;
pub mod native;
mod reader;
mod solo;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod write;
mod xml;

pub use error::{Damage, ReadError};
pub use reader::{Batch, Hints, Reader};
pub use source::open_or_typed;
pub use write::{Format, Loss, Writer, boxed_grid, spreadsheet_text};

use crate::puzzle::{Layout, LayoutError, Puzzle, Rules};

/// One place in a list of puzzles: a puzzle, or what is wrong with the text that stood for one.
pub type Entry = Result<Puzzle, Damage>;

/// The most bytes in a line of a line-based format.
pub const LINE_LIMIT: usize = 1 << 20;
/// The most bytes of JSON, XML or RON, which are read whole.
pub const WHOLE_LIMIT: usize = 64 << 20;
/// The deepest nesting of JSON or XML.
pub const NESTING_LIMIT: usize = 64;
/// The most characters kept of a title or an author's name.
pub const TITLE_LIMIT: usize = 200;

/// A title or a name as one line of bounded length.
pub fn one_line(text: &str) -> String {
    let words =
        text.split(|letter: char| letter.is_whitespace() || letter.is_control()).filter(|word| !word.is_empty());
    let line: String = words.flat_map(|word| word.chars().chain([' '])).take(TITLE_LIMIT).collect();
    line.trim_end().to_owned()
}

/// Makes layouts for the puzzles of one file, which share one while they are alike.
#[derive(Default)]
struct Layouts(Option<Layout>);

impl Layouts {
    fn get(&mut self, size: usize, rules: Rules) -> Result<Layout, LayoutError> {
        let kept = self.0.take().filter(|layout| (layout.size(), layout.rules()) == (size, rules));
        Ok(self.0.insert(kept.map_or_else(|| Layout::new(size, rules), Ok)?).clone())
    }
}
