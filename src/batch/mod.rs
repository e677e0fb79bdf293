//! Long work in general: progress, cancellation, and a parallel map that keeps its order.

mod ordered;
mod progress;

pub use ordered::map_in_order;
pub use progress::{Cancelled, Progress};

/// One thread for each core.
pub fn all_cores() -> std::num::NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(std::num::NonZeroUsize::MIN)
}
