//! Work that the window must not wait for.
//!
//! In a browser all threads take turns on the page's own. Three rules keep that possible:
//!
//! - a [`Task`] calls [`Progress::check`] often, which is where its turn can end, and holds no shared lock across that;
//! - a [`Service`] works in short turns, and says when it wants the next;
//! - none of them waits for another. [`map_in_order`] on one core runs on its caller.

mod outcome;
mod parallel;
mod progress;
mod queue;
mod service;
mod task;

pub use outcome::{TaskPanic, Wake};
pub use parallel::{all_cores, map_in_order};
pub use progress::{Cancelled, Progress};
pub use queue::Queue;
pub use service::{Service, Turn};
pub use task::{Task, TaskResult};

pub use super::system::threads::{pause_before_news, wait_until};
