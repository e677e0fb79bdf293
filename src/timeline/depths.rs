//! The depth over a run: a summary of bounded size.

use crate::search::DepthRange;

/// The steps from `after + 1` to `until`. On a chart's axis, step `n` lies between `n - 1` and `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub after: u64,
    pub until: u64,
}

impl Span {
    pub fn new(after: u64, until: u64) -> Self {
        Self { after, until }
    }

    pub fn steps(self) -> u64 {
        self.until.saturating_sub(self.after)
    }
}

/// The range of depths in each bucket of equally many steps.
#[derive(Clone)]
pub struct Depths {
    /// A power of two.
    width: u64,
    buckets: Vec<DepthRange>,
    capacity: usize,
}

impl Depths {
    pub fn new(capacity: usize) -> Self {
        Self { width: 16, buckets: Vec::new(), capacity: capacity.next_power_of_two() }
    }

    pub fn width(&self) -> u64 {
        self.width
    }

    pub fn push(&mut self, bucket: DepthRange) {
        if bucket != DepthRange::EMPTY {
            self.buckets.push(bucket);
        }
    }

    /// Merges neighbours once the buckets are at capacity.
    pub fn compact(&mut self) {
        if self.buckets.len() >= self.capacity {
            self.buckets = self.buckets.chunks(2).map(joined).collect();
            self.width *= 2;
        }
    }

    /// The buckets from the one that follows `step`, which is a multiple of the width or the run's end.
    pub fn after(&self, step: u64) -> &[DepthRange] {
        self.buckets.get(step.div_ceil(self.width) as usize..).unwrap_or_default()
    }
}

pub fn joined(ranges: &[DepthRange]) -> DepthRange {
    ranges.iter().copied().fold(DepthRange::EMPTY, DepthRange::join)
}
