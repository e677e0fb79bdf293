//! A puzzle as people keep it: with its name, a player's notes, the forks of its runs, and its place in a lesson.

mod picture;
mod play;
mod puzzle;
mod stop;
mod trace;
mod unaccounted;

pub use picture::Picture;
pub use play::{Annotations, Colour, Note, Play, Spent};
pub use puzzle::{Puzzle, SetAside};
pub use stop::{Question, Stop, StopError, Subject, Tool, View};
pub use trace::KeptTrace;
pub use unaccounted::{Unaccounted, Unknown};
