//! The sheets that ask a few questions before a command goes ahead.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::run::Run;
use crate::document::{DocumentId, Work};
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
    UnsavedWork(UnsavedWork),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct UnsavedWork {
    /// `None` until the recovery folder has been read.
    pub work: Option<Arc<[Work]>>,
    /// What a second click will discard.
    pub doomed: Option<Doomed>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Doomed {
    One(DocumentId),
    /// All but the document on the board.
    Others,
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
