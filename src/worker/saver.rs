//! The thread that keeps the recovery file and the preferences up to date.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use super::Wake;
use crate::document::{Keepsake, Preferences, Store};

/// The pause after a write, so that a burst of edits costs few.
const REST: Duration = Duration::from_millis(200);

type Kept = (Keepsake, Preferences);

/// Dropping it waits for the last write, so that closing the window loses nothing.
pub struct Saver {
    latest: Option<Kept>,
    thread: Option<(Sender<Kept>, JoinHandle<()>)>,
    failures: Receiver<std::io::Error>,
}

impl Saver {
    pub fn spawn(wake: &Wake, store: Store, mut stored: Preferences) -> Self {
        let ((orders, inbox), (report, failures), wake) = (channel::<Kept>(), channel(), wake.clone());
        let thread = std::thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                let (keepsake, preferences) = inbox.try_iter().last().unwrap_or(first);
                let mut written = store.keep(&keepsake);
                // Untouched preferences are left alone, since another window may have changed them.
                if preferences != stored {
                    written = written.and(store.keep_preferences(&preferences));
                    stored = preferences;
                }
                if let Err(error) = written {
                    _ = report.send(error);
                    wake();
                }
                std::thread::park_timeout(REST);
            }
        });
        Self { latest: None, thread: Some((orders, thread)), failures }
    }

    /// Has these written, unless they are what it was last given.
    pub fn keep(&mut self, keepsake: Keepsake, preferences: &Preferences) {
        let state = (keepsake, preferences.clone());
        if let Some((orders, _)) = self.thread.as_ref().filter(|_| self.latest.as_ref() != Some(&state)) {
            _ = orders.send(state.clone());
            self.latest = Some(state);
        }
    }

    pub fn failure(&self) -> Option<std::io::Error> {
        self.failures.try_iter().last()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((orders, thread)) = self.thread.take() {
            drop(orders);
            thread.thread().unpark();
            _ = thread.join();
        }
    }
}
