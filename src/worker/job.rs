//! One piece of work on a thread of its own.

use std::sync::Arc;

use super::{Crash, Slot, Wake, guarded};
use crate::batch::Progress;

/// Dropping a job cancels it, and its result is then never seen.
pub struct Job<T> {
    result: Arc<Slot<T>>,
    progress: Progress,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(wake: &Wake, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let job = Self { result: Slot::new(), progress: Progress::default() };
        let (slot, progress, wake) = (job.result.clone(), job.progress.clone(), wake.clone());
        std::thread::spawn(move || {
            let result = guarded(|| work(&progress));
            *slot.lock() = Some(result);
            wake();
        });
        job
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Empties `job` and gives its result, if it has finished.
    pub fn finished(job: &mut Option<Self>) -> Option<Result<T, Crash>> {
        let result = job.as_ref()?.result.lock().take()?;
        *job = None;
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
