//! PDF: sheets of puzzles, and handouts of steps.

mod fonts;
mod handout;
mod paper;
mod pdf;
mod sheets;

pub use handout::Handout;
pub use paper::Paper;
pub use sheets::{PER_PAGE, Sheets};
