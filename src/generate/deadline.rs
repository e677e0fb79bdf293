//! A time limit that reaches into a search, by cancelling it.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::batch::Progress;

/// How often the clock is looked at.
const GLANCE: Duration = Duration::from_millis(50);

pub struct Deadline {
    clock: Arc<Mutex<Clock>>,
    /// Dropping it ends the thread that looks at the clock.
    _alive: Sender<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum Clock {
    Since(Instant),
    Stopped,
    Passed,
}

fn change(clock: &Mutex<Clock>, change: impl FnOnce(Clock) -> Clock) -> Clock {
    let mut clock = clock.lock().unwrap_or_else(PoisonError::into_inner);
    if *clock != Clock::Passed {
        *clock = change(*clock);
    }
    *clock
}

impl Deadline {
    pub fn new(limit: Duration, work: &Progress) -> Self {
        let (alive, end) = channel();
        let deadline = Self { clock: Arc::new(Mutex::new(Clock::Since(Instant::now()))), _alive: alive };
        let (clock, work) = (deadline.clock.clone(), work.clone());
        let checked = move |clock: Clock| match clock {
            Clock::Since(start) if start.elapsed() >= limit => Clock::Passed,
            _ => clock,
        };
        std::thread::spawn(move || {
            while end.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                if change(&clock, checked) == Clock::Passed {
                    return work.cancel();
                }
            }
        });
        deadline
    }

    pub fn has_passed(&self) -> bool {
        change(&self.clock, |clock| clock) == Clock::Passed
    }

    /// Stops the clock for something that is no part of the work, and then gives the whole time again.
    pub fn renew_after<T>(&self, other: impl FnOnce() -> T) -> T {
        change(&self.clock, |_| Clock::Stopped);
        let result = other();
        change(&self.clock, |_| Clock::Since(Instant::now()));
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::search_one;
    use crate::puzzle::{Grid, Layout, Rules};

    #[test]
    fn it_ends_a_search_that_would_not_end() {
        let work = Progress::default();
        let deadline = Deadline::new(Duration::ZERO, &work);
        let endless = search_one(&Grid::empty(&Layout::new(16, Rules::X).unwrap()), u64::MAX, &work);
        assert!(endless.is_err() && deadline.has_passed());
    }
}
