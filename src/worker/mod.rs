//! The window's threads. Commands go in and results come out; the window never waits for them.

mod guard;
mod job;
mod playback;
mod queue;
mod study;
mod tour;

pub use guard::{Crash, Wake};
pub use job::{Job, Sought};
pub use playback::Playback;
pub use queue::Queue;
pub use study::{Level, Study, Trial};
pub use tour::Tour;
