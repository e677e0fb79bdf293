//! The choices about puzzles on paper.

use serde::{Deserialize, Serialize};

use crate::engine::Effort;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheets {
    pub paper: Paper,
    /// One of [`PER_PAGE`].
    pub per_page: usize,
    pub answers: bool,
    #[serde(default, skip_serializing_if = "Binding::is_plain")]
    pub binding: Binding,
}

/// What makes a book of plain sheets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Binding {
    pub title_page: bool,
    /// One for each difficulty, easiest first.
    pub sections: bool,
    pub hides_page_numbers: bool,
    /// Each puzzle names the page of its answer, and each answer that of its puzzle.
    pub references: bool,
    pub large_print: bool,
    /// Two pages to a side, in the order for folding.
    pub booklet: bool,
}

impl Binding {
    fn is_plain(&self) -> bool {
        *self == Self::default()
    }
}

impl Default for Sheets {
    fn default() -> Self {
        Self { paper: Paper::A4, per_page: 4, answers: false, binding: Binding::default() }
    }
}

impl Sheets {
    pub fn effort(&self) -> Effort {
        if self.answers { Effort::Thorough } else { Effort::Brief }
    }

    /// Large print has room for two.
    pub fn boards_to_a_page(&self) -> usize {
        self.per_page.clamp(1, if self.binding.large_print { 2 } else { 6 })
    }

    /// An answer is only looked up, so it can be small. `size` is that of the largest grid.
    pub fn answers_to_a_page(&self, size: usize) -> usize {
        match (self.binding.large_print, size > 9) {
            (true, true) => 2,
            (true, false) => 4,
            (false, true) => 6,
            (false, false) => 12,
        }
    }

    /// A reference is no use without them.
    pub fn numbers_pages(&self) -> bool {
        !self.binding.hides_page_numbers || self.has_references()
    }

    pub fn has_references(&self) -> bool {
        self.answers && self.binding.references
    }
}
