//! How a result or a panic on a thread reaches the window.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Tells the window that a task has news.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// A task panicked. The window reports it and carries on.
#[derive(Clone, Debug, thiserror::Error)]
#[error("A background task failed ({0}). Your puzzle is untouched.")]
pub struct TaskPanic(String);

pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, TaskPanic> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let message =
            panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref::<&str>().copied());
        TaskPanic(message.unwrap_or("no reason given").to_owned())
    })
}

/// Holds a task's latest result until the window takes it. A newer one replaces it, so no queue builds up.
pub struct Slot<T>(Mutex<Option<Result<T, TaskPanic>>>);

impl<T> Slot<T> {
    pub fn new() -> Arc<Self> {
        Arc::new(Self(Mutex::new(None)))
    }

    pub fn lock(&self) -> MutexGuard<'_, Option<Result<T, TaskPanic>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
