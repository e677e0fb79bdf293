//! What can be copied, exported and printed.

use crate::app::export::content::Rendered;
use crate::app::session::notice::Notice;

pub enum ExportAction {
    CopyLine,
    CopyGrid,
    CopyLink,
    CopyMoment,
    AskForAddress,
    /// The text for the clipboard is ready.
    Copied(String, Notice),
    Puzzles,
    Picture,
    Gif,
    Handout,
    Lesson,
    Print,
    /// An export has been drawn, and can be written.
    Rendered(Rendered),
}
