//! The message on show, and the long work under way.

use std::time::Instant;

use crate::app::App;
use crate::app::action::Action;
use crate::batch::Progress;
use crate::document::Draft;
use crate::worker::Job;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Info,
    Warning,
    Error,
}

#[derive(Clone, Debug)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
}

impl Notice {
    pub fn info(text: impl ToString) -> Self {
        Self { tone: Tone::Info, text: text.to_string() }
    }

    pub fn warning(text: impl ToString) -> Self {
        Self { tone: Tone::Warning, text: text.to_string() }
    }

    pub fn error(text: impl ToString) -> Self {
        Self { tone: Tone::Error, text: text.to_string() }
    }

    pub fn at_launch(troubles: &[String], waiting: &[Draft]) -> Option<Self> {
        let waits =
            (!waiting.is_empty()).then(|| Self::info("Work that you had not saved is kept under File, Unsaved Work."));
        (!troubles.is_empty()).then(|| Self::warning(troubles.join(" "))).or(waits)
    }
}

/// Work that the user can see and cancel. Its result is an action.
pub struct Chore {
    pub label: &'static str,
    pub started: Instant,
    pub job: Option<Job<Action>>,
}

impl App {
    pub(in crate::app) fn start_chore(
        &mut self,
        label: &'static str,
        work: impl FnOnce(&Progress) -> Action + Send + 'static,
    ) {
        self.chores.push(Chore { label, started: Instant::now(), job: Some(Job::spawn(&self.wake, work)) });
    }
}
