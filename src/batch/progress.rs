//! What long work and the person waiting for it tell each other.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// How far some work has come, and whether it is still wanted. Clones share their state.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<State>);

#[derive(Debug, Default)]
struct State {
    done: AtomicU64,
    total: AtomicU64,
    cancelled: AtomicBool,
}

/// The work was no longer wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

impl Progress {
    /// Does work that nobody can cancel.
    pub fn unstoppable<T>(work: impl FnOnce(&Self) -> Result<T, Cancelled>) -> T {
        work(&Self::default()).expect("nobody else holds this progress")
    }

    pub fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }

    pub fn set_total(&self, total: u64) {
        self.0.total.store(total, Relaxed);
    }

    pub fn advance(&self, amount: u64) {
        self.0.done.fetch_add(amount, Relaxed);
    }

    /// The share done, once the total is known.
    pub fn share(&self) -> Option<f32> {
        let total = self.0.total.load(Relaxed);
        (total > 0).then(|| (self.0.done.load(Relaxed) as f32 / total as f32).min(1.0))
    }

    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }
}
