//! The system's threads.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::Duration;

pub struct Thread(JoinHandle<()>);

impl Thread {
    pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> Self {
        Self(std::thread::Builder::new().name(name.to_owned()).spawn(work).expect("the system has a thread to spare"))
    }

    pub fn join(self) {
        _ = self.0.join();
    }
}

/// The system itself lets other threads have their turn.
#[inline]
pub fn give_way() {}

/// Without a limit to its `patience`, it waits for as long as there is a sender.
pub fn receive<T>(inbox: &Receiver<T>, patience: Option<Duration>) -> Result<T, RecvTimeoutError> {
    patience.map_or_else(|| Ok(inbox.recv()?), |patience| inbox.recv_timeout(patience))
}

#[cfg(feature = "gui")]
pub use pollster::block_on;

/// Blocks until `is_done` holds. It is for the end of the program, when no frame follows.
pub fn wait_until(mut is_done: impl FnMut() -> bool) {
    while !is_done() {
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// A frame takes no time from other threads, so their news is drawn at once.
pub fn pause_before_news() -> Duration {
    Duration::ZERO
}
