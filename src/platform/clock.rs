//! Time, and the randomness that differs from launch to launch.

use std::time::Duration;

use web_time::{Instant, SystemTime};

/// The least time that can be measured. A browser makes its clock coarse on purpose.
pub const LEAST_MEASURED: Duration = Duration::from_millis(if super::IS_BROWSER { 1 } else { 0 });

/// A point in this process's time, which never goes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Moment(Instant);

impl Moment {
    pub fn now() -> Self {
        Self(Instant::now())
    }

    pub fn elapsed(self) -> Duration {
        self.0.elapsed()
    }

    /// The time since this moment, which then becomes the present.
    pub fn restart(&mut self) -> Duration {
        let before = std::mem::replace(self, Self::now());
        self.0 - before.0
    }
}

/// A date and time, such as that of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub(super) SystemTime);

impl Timestamp {
    /// Zero if it lies in the future.
    pub fn age(self) -> Duration {
        self.0.elapsed().unwrap_or_default()
    }
}

/// A number that no other call gives, in this process or another.
pub fn entropy() -> u64 {
    getrandom::u64().expect("the system has a source of randomness")
}
