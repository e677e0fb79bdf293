//! Long work that the user can see and cancel.

use std::time::Instant;

use crate::batch::Progress;
use crate::worker::{Crash, Job, Wake};

/// What the window shows of a piece of work. Cancelling its progress ends it.
#[derive(Clone)]
pub struct Underway {
    pub label: &'static str,
    pub started: Instant,
    pub progress: Progress,
}

impl Underway {
    pub fn new(label: &'static str, progress: Progress) -> Self {
        Self { label, started: Instant::now(), progress }
    }
}

/// Jobs that each end in a `T`.
pub struct Chores<T> {
    wake: Wake,
    running: Vec<(Underway, Option<Job<T>>)>,
}

impl<T: Send + 'static> Chores<T> {
    pub fn new(wake: &Wake) -> Self {
        Self { wake: wake.clone(), running: Vec::new() }
    }

    pub fn start(&mut self, label: &'static str, work: impl FnOnce(&Progress) -> T + Send + 'static) {
        let job = Job::spawn(&self.wake, work);
        self.running.push((Underway::new(label, job.progress().clone()), Some(job)));
    }

    pub fn cancel(&mut self, label: &str) {
        self.running.retain(|(underway, _)| underway.label != label);
    }

    pub fn underway(&self) -> impl Iterator<Item = &Underway> {
        self.running.iter().map(|(underway, _)| underway)
    }

    /// The results of those that have ended. One that was cancelled has none.
    pub fn finished(&mut self) -> Vec<Result<T, Crash>> {
        self.running.retain(|(underway, _)| !underway.progress.is_cancelled());
        let results = self.running.iter_mut().filter_map(|(_, job)| Job::finished(job)).collect();
        self.running.retain(|(_, job)| job.is_some());
        results
    }
}
