//! The sheets that ask a few questions before a command goes ahead.

use std::ops::RangeInclusive;

use super::Run;
use crate::formats::Format;
use crate::generate::{Request, Symmetry};
use crate::logic::Difficulty;
use crate::print::Sheets;
use crate::puzzle::{Layout, Seed};

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Generate(Request),
    /// With `selection`, of the puzzles selected in the collection.
    Print {
        sheets: Sheets,
        selection: bool,
    },
    Export {
        format: Format,
        selection: bool,
    },
    Animate {
        steps: RangeInclusive<u64>,
        frames_a_second: u16,
    },
    Shortcuts,
}

impl Form {
    pub fn generate(layout: &Layout) -> Self {
        let (ratings, seed) = (Difficulty::Easy.ratings(), Seed::fresh());
        Self::Generate(Request {
            layout: layout.clone(),
            symmetry: Symmetry::Rotational,
            ratings,
            technique: None,
            seed,
            count: 1,
        })
    }

    /// Proposes the steps that the timeline is zoomed to, or else a stretch around the one on show.
    pub fn animate(run: &Run) -> Self {
        let (step, reached) = (run.snapshot().step, run.snapshot().reached);
        let start = step.min(reached.saturating_sub(200));
        let steps = run.zoom.map_or(start..=reached.min(start + 200), |span| span.after..=span.until);
        Self::Animate { steps, frames_a_second: 4 }
    }
}
