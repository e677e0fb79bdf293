//! One piece of work on a thread of its own.

use std::sync::Arc;

use super::outcome::{Slot, TaskPanic, Wake, catch_panic};
use super::progress::Progress;
use crate::platform::clock::Moment;
use crate::platform::system::threads::Thread;

/// Dropping a task cancels it, and its result is then never seen.
pub struct Task<T> {
    result: Arc<Slot<T>>,
    progress: Progress,
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(name: &'static str, wake: &Wake, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let task = Self { result: Slot::new(), progress: Progress::default() };
        let slot = task.result.clone();
        let progress = task.progress.clone();
        let wake = wake.clone();
        Thread::spawn(name, move || {
            let started = Moment::now();
            let result = catch_panic(|| work(&progress));
            log::debug!("{name} took {:.1?}", started.elapsed());
            *slot.lock() = Some(result);
            wake();
        });
        task
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Empties `task` and gives its result, if it has finished.
    pub fn finished(task: &mut Option<Self>) -> Option<Result<T, TaskPanic>> {
        let result = task.as_ref()?.result.lock().take()?;
        *task = None;
        Some(result)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// A result that is worked out on request. The last one stays until the next is ready.
pub struct TaskResult<T> {
    pub result: Option<T>,
    pub task: Option<Task<T>>,
}

impl<T> Default for TaskResult<T> {
    fn default() -> Self {
        Self { result: None, task: None }
    }
}

impl<T: Send + 'static> TaskResult<T> {
    pub fn refresh(&mut self) -> Result<(), TaskPanic> {
        if let Some(result) = Task::finished(&mut self.task) {
            self.result = Some(result?);
        }
        Ok(())
    }

    pub fn progress(&self) -> Option<&Progress> {
        self.task.as_ref().map(Task::progress)
    }
}
