//! The depth over a run: a summary of bounded size, refined by replay where a view is closer than it.

use super::Timeline;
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
    fn after(&self, step: u64) -> &[DepthRange] {
        self.buckets.get(step.div_ceil(self.width) as usize..).unwrap_or_default()
    }
}

fn joined(ranges: &[DepthRange]) -> DepthRange {
    ranges.iter().copied().fold(DepthRange::EMPTY, DepthRange::join)
}

/// The depths over part of a run, in columns of equally many steps.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// The steps covered. The last column may hold fewer than the others.
    pub span: Span,
    pub width: u64,
    pub columns: Vec<DepthRange>,
    /// The least depth of any step reached beyond the span.
    pub floor_after: u16,
}

impl Profile {
    /// The steps of one column.
    pub fn column_span(&self, index: usize) -> Span {
        let after = self.span.after + index as u64 * self.width;
        Span::new(after, (after + self.width).min(self.span.until))
    }
}

impl Timeline {
    /// The exact depths over at least the reached part of `span`, in about `most` columns at the most.
    ///
    /// Columns start at multiples of their width, so a chart does not shimmer as it scrolls.
    pub fn profile(&self, span: Span, most: usize) -> Profile {
        let bucket = self.depths.width();
        let wanted = span.steps().div_ceil(most.max(1) as u64).max(1);
        let width = if wanted < bucket { wanted } else { wanted.next_multiple_of(bucket) };
        let until = span.until.next_multiple_of(width).min(self.reached());
        let span = Span::new(span.after.min(until) / width * width, until);
        let count = span.steps().div_ceil(width) as usize;

        let mut beyond = DepthRange::EMPTY;
        let columns = if width >= bucket {
            self.depths.after(span.after).chunks((width / bucket) as usize).take(count).map(joined).collect()
        } else {
            let mut position = self.replay_to(span.after);
            let mut run_to = |step: u64| {
                position.tally.take_depths();
                position.advance(step.min(self.reached()) - position.tally.steps);
                position.tally.take_depths()
            };
            let columns = (1..=count as u64).map(|column| run_to(span.after + column * width)).collect();
            beyond = run_to(until.next_multiple_of(bucket));
            columns
        };
        Profile { span, width, columns, floor_after: beyond.join(joined(self.depths.after(until))).low }
    }
}
