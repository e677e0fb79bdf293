//! The depths that a chart shows: from the summary, refined by replay where the view is closer than that.

use super::Timeline;
use super::depths::{Span, joined};
use crate::search::DepthRange;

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
