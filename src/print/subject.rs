//! A puzzle as it goes on paper: with its answer and its rating.

use std::io;

use crate::batch::{Cancelled, Progress, all_cores, map_in_order};
use crate::engine::{self, Found};
use crate::logic::{self, Difficulty, Grade};
use crate::sheet::Puzzle;
use crate::{Rules, words};

/// The most puzzles in one document.
const PRINT_LIMIT: usize = 5_000;

pub struct Printable {
    pub(super) puzzle: Puzzle,
    pub(super) found: Found,
    grade: Option<Grade>,
}

impl Printable {
    pub fn check_count(puzzles: usize) -> io::Result<()> {
        if puzzles > PRINT_LIMIT {
            return Err(io::Error::other(format!(
                "at most {} puzzles can be printed at once",
                words::number(PRINT_LIMIT as u64)
            )));
        }
        Ok(())
    }

    /// Each puzzle comes with its grade, if that is known already.
    pub fn all(puzzles: Vec<(Puzzle, Option<Grade>)>, progress: &Progress) -> io::Result<Vec<Self>> {
        Self::check_count(puzzles.len())?;
        progress.set_total(puzzles.len() as u64);
        let prepare = |(puzzle, grade): (Puzzle, Option<Grade>)| {
            let found = engine::search_one(&puzzle.givens, 2, progress)?;
            let grade = if grade.is_some() { grade } else { logic::grade(&puzzle.givens, progress)?.ok() };
            progress.advance(1);
            Ok::<Self, Cancelled>(Self { puzzle, found, grade })
        };
        let mut all = Vec::new();
        map_in_order(puzzles.into_iter(), all_cores(), prepare, |one| one.map(|one| all.push(one)))?;
        Ok(all)
    }

    pub(super) fn difficulty(&self) -> Option<Difficulty> {
        self.grade.map(|grade| grade.rating.difficulty())
    }

    pub(super) fn title(&self, number: usize) -> String {
        if self.puzzle.title.is_empty() {
            format!("Puzzle {number}")
        } else {
            format!("{number}. {}", self.puzzle.title)
        }
    }

    /// Its kind and its grade.
    pub(super) fn remark(&self) -> String {
        let layout = self.puzzle.givens.layout();
        let rules = (layout.rules() != Rules::Classic).then(|| layout.rules().title().to_owned());
        let parts = [rules, layout.variant_name().map(words::capitalised), self.grade.map(|grade| grade.to_string())];
        parts.into_iter().flatten().collect::<Vec<String>>().join(" · ")
    }

    pub(super) fn answer_remark(&self) -> &'static str {
        ["No solution", "Answer", "One of several answers"][self.found.count as usize]
    }

    pub(super) fn rules(&self) -> String {
        format!("{} {}", self.puzzle.rules(), self.puzzle.doubt(self.found.count != 1).unwrap_or_default())
    }
}
