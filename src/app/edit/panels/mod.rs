//! What it draws. A panel takes the state that it shows, and pushes actions.

pub mod clues;
pub mod drawings;
pub mod on_board;
mod palette;
pub mod rules_text;
pub mod setting;
pub mod side;
