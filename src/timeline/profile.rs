//! The depths that a chart shows: from the summary, refined by replay where the view is closer than that.

use super::depths::{Span, joined};
use super::{Position, Timeline};
use crate::search::DepthRange;

/// The depths over part of a run, in columns of equally many steps.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// The steps covered. The last column may hold fewer than the others.
    pub span: Span,
    pub width: u64,
    pub columns: Vec<DepthRange>,
    /// The least depth of any step shown beyond the span.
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
    /// The exact depths over at least the part on show of `span`, in about `most` columns at the most.
    ///
    /// Columns start at multiples of their width, so a chart does not shimmer as it scrolls.
    pub fn profile(&self, span: Span, most: usize) -> Profile {
        let bucket = self.depths.width();
        let wanted = span.steps().div_ceil(most.max(1) as u64).max(1);
        let width = if wanted < bucket { wanted } else { wanted.next_multiple_of(bucket) };
        let until = span.until.next_multiple_of(width).min(self.shown());
        let span = Span::new(span.after.min(until) / width * width, until);
        let count = span.steps().div_ceil(width) as usize;
        let columns = if width >= bucket {
            let buckets = self.depths.after(span.after).chunks((width / bucket) as usize);
            let mut columns: Vec<DepthRange> = buckets.take(count).map(joined).collect();
            // The buckets of the last column may reach past the horizon.
            if until < self.reached()
                && let Some(last) = columns.last_mut()
            {
                *last = self.depths_over(Span::new(span.after + (count as u64 - 1) * width, until));
            }
            columns
        } else {
            let mut position = self.replay_to(span.after);
            (1..=count as u64).map(|column| depths_to(&mut position, until.min(span.after + column * width))).collect()
        };
        Profile { span, width, columns, floor_after: self.depths_over(Span::new(until, self.shown())).low }
    }

    /// The exact depths over steps that have been reached: whole buckets from the summary, and the ends by replay.
    pub fn depths_over(&self, span: Span) -> DepthRange {
        let bucket = self.depths.width();
        let first = span.after.next_multiple_of(bucket).min(span.until);
        let last = (span.until / bucket * bucket).max(first);
        let replayed = |after: u64, until: u64| {
            if after < until { depths_to(&mut self.replay_to(after), until) } else { DepthRange::EMPTY }
        };
        let whole = joined(&self.depths.after(first)[..((last - first) / bucket) as usize]);
        replayed(span.after, first).join(whole).join(replayed(last, span.until))
    }
}

/// Runs on to a step, and gives the depths on the way.
fn depths_to(position: &mut Position, step: u64) -> DepthRange {
    position.tally.take_depths();
    position.advance(step - position.tally.steps);
    position.tally.take_depths()
}
