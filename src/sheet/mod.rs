//! A puzzle as people keep it: with its name, a player's notes, the forks of its runs, and its place in a lesson.

mod jottings;
mod puzzle;
mod stop;

pub use jottings::{Colour, Jottings, Play};
pub use puzzle::{Note, Puzzle};
pub use stop::{Question, Stop, View};
