//! The time and the hints that a game has taken so far.

use std::time::Duration;

use crate::platform::clock::Moment;
use crate::sheet::Spent;

/// It goes on through Undo. The puzzle gets a copy with each move.
#[derive(Default)]
pub struct Score {
    /// Up to `since`.
    time: Duration,
    /// Present while the clock runs.
    since: Option<Moment>,
    pub hints: u32,
    pub is_paused: bool,
    /// What the puzzle had stored before the last restart, and the score then. Undo brings the first back.
    before_restart: Option<(Spent, Spent)>,
}

impl Score {
    pub fn time(&self) -> Duration {
        self.time + self.since.map_or(Duration::ZERO, Moment::elapsed)
    }

    pub fn is_running(&self) -> bool {
        self.since.is_some()
    }

    /// Catches up with what the puzzle has stored. The clock runs during play, unless it is paused.
    pub fn follow(&mut self, stored: Spent, is_in_play: bool) {
        let undone = self.before_restart.take_if(|(then, _)| *then == stored && stored != Spent::default());
        let stored = undone.map_or(stored, |(_, score)| score);
        self.time = self.time().max(Duration::from_secs(stored.seconds.into()));
        self.hints = self.hints.max(stored.hints);
        self.since = (is_in_play && !self.is_paused).then(Moment::now);
    }

    pub fn restart(&mut self, stored: Spent) {
        *self = Self { before_restart: Some((stored, self.spent())), ..Self::default() };
    }

    pub fn spent(&self) -> Spent {
        Spent { seconds: self.time().as_secs().try_into().unwrap_or(u32::MAX), hints: self.hints }
    }
}
