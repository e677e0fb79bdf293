//! One piece of work on a thread of its own.

use std::sync::Arc;

use super::guard::{Crash, Slot, Wake, guarded};
use crate::batch::Progress;

/// Dropping a job cancels it, and its result is then never seen.
pub struct Job<T> {
    result: Arc<Slot<T>>,
    progress: Progress,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(wake: &Wake, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let job = Self { result: Slot::new(), progress: Progress::default() };
        let slot = job.result.clone();
        let progress = job.progress.clone();
        let wake = wake.clone();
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

/// A result that is worked out on request. The last one stays until the next is ready.
pub struct Sought<T> {
    pub result: Option<T>,
    pub job: Option<Job<T>>,
}

impl<T> Default for Sought<T> {
    fn default() -> Self {
        Self { result: None, job: None }
    }
}

impl<T: Send + 'static> Sought<T> {
    pub fn refresh(&mut self) -> Result<(), Crash> {
        if let Some(result) = Job::finished(&mut self.job) {
            self.result = Some(result?);
        }
        Ok(())
    }

    pub fn progress(&self) -> Option<&Progress> {
        self.job.as_ref().map(Job::progress)
    }
}
