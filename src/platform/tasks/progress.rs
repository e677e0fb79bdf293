//! What long work and the person waiting for it tell each other.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use crate::platform::clock::Moment;
use crate::platform::system::threads::give_way;

/// How far some work has come, and whether it is still wanted. Clones share their state.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<State>);

#[derive(Debug, Default)]
struct State {
    done: AtomicU64,
    total: AtomicU64,
    cancelled: AtomicBool,
    whole: Option<Progress>,
    /// When it started, and after how long it cancels itself.
    time_limit: Option<(Moment, Duration)>,
}

/// The work was no longer wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it was cancelled")]
pub struct Cancelled;

impl From<Cancelled> for io::Error {
    fn from(cancelled: Cancelled) -> Self {
        Self::other(cancelled)
    }
}

impl Progress {
    /// Does work that nobody can cancel.
    pub fn unstoppable<T>(work: impl FnOnce(&Self) -> Result<T, Cancelled>) -> T {
        work(&Self::default()).expect("nobody else holds this progress")
    }

    /// Work that is cancelled once it has lasted this long, if there is a limit.
    pub fn lasting(limit: Option<Duration>) -> Self {
        Self(Arc::new(State { time_limit: limit.map(|limit| (Moment::now(), limit)), ..State::default() }))
    }

    /// A part of this work, which can be cancelled alone and is cancelled with the whole.
    pub fn part(&self) -> Self {
        Self(Arc::new(State { whole: Some(self.clone()), ..State::default() }))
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

    pub fn done(&self) -> u64 {
        self.0.done.load(Relaxed)
    }

    /// The share done, once the total is known.
    pub fn share(&self) -> Option<f32> {
        let total = self.0.total.load(Relaxed);
        (total > 0).then(|| (self.0.done.load(Relaxed) as f32 / total as f32).min(1.0))
    }

    /// A reader that reports its bytes here, and fails once the work is cancelled.
    pub fn metering<R: Read>(&self, source: R) -> impl Read {
        Metered(source, self)
    }

    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        give_way();
        self.0.cancelled.load(Relaxed)
            || self.0.time_limit.is_some_and(|(started, limit)| started.elapsed() > limit)
            || self.0.whole.as_ref().is_some_and(Self::is_cancelled)
    }
}

struct Metered<'a, R>(R, &'a Progress);

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.check()?;
        self.0.read(buffer).inspect(|&count| self.1.advance(count as u64))
    }
}
