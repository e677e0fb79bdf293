//! Tests that span features, and the window without a display that every feature's tests drive.

mod hammer;
mod phone;
mod sequences;
mod whole;
mod window;

pub use window::{Window, lines_in, puzzles_in, puzzles_of};
