//! The puzzle being edited, where it is saved, and undo.

use std::path::PathBuf;

use crate::formats::native::{self, Run};
use crate::puzzle::Puzzle;
use crate::search::{ALGORITHMS, Algorithm, Settings, Solver};

/// The most edits that can be undone.
const UNDO_LIMIT: usize = 5_000;

/// All that an undo restores.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub puzzle: Puzzle,
    /// Where Save writes. Only a single Sudoscope document has one; an imported file is never written to.
    pub home: Option<PathBuf>,
    /// What to call a puzzle without a title, such as the name of its file.
    pub label: String,
    /// The puzzle as it was last opened or saved, if it exists anywhere but here.
    pub original: Option<Puzzle>,
}

impl Draft {
    /// A puzzle that can be had again from where it came.
    pub fn copy_of(puzzle: Puzzle, label: impl Into<String>) -> Self {
        Self { original: Some(puzzle.clone()), puzzle, home: None, label: label.into() }
    }

    pub fn name(&self) -> &str {
        [&self.puzzle.title, &self.label].into_iter().find(|name| !name.is_empty()).map_or("Untitled", |name| name)
    }

    pub fn is_unsaved(&self) -> bool {
        self.original.as_ref() != Some(&self.puzzle)
    }
}

pub struct Document {
    draft: Draft,
    pub solver: Solver,
    past: Vec<Draft>,
    future: Vec<Draft>,
}

impl Document {
    pub fn new(draft: Draft) -> Self {
        Self { draft, solver: Solver::new(ALGORITHMS[0]), past: Vec::new(), future: Vec::new() }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.draft.puzzle
    }

    /// Puts another draft in place of this one, as one step to undo.
    pub fn replace(&mut self, draft: Draft) {
        if draft != self.draft {
            self.past.push(std::mem::replace(&mut self.draft, draft));
            self.past.drain(..self.past.len().saturating_sub(UNDO_LIMIT));
            self.future.clear();
        }
    }

    /// Changes the puzzle, as one step to undo. Notes that no longer fit it are dropped.
    pub fn edit(&mut self, change: impl FnOnce(&mut Puzzle)) {
        let mut draft = self.draft.clone();
        change(&mut draft.puzzle);
        draft.puzzle.drop_stray_notes();
        self.replace(draft);
    }

    /// Changes the title and author. A run of such changes is one step to undo.
    pub fn describe(&mut self, title: String, author: String) {
        let same_board = |one: &Draft| {
            (&one.puzzle.givens, &one.puzzle.notes, &one.home)
                == (&self.draft.puzzle.givens, &self.draft.puzzle.notes, &self.draft.home)
        };
        if self.future.is_empty() && self.past.last().is_some_and(same_board) {
            (self.draft.puzzle.title, self.draft.puzzle.author) = (title, author);
        } else {
            self.edit(|puzzle| (puzzle.title, puzzle.author) = (title, author));
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.future.extend(self.past.pop().map(|draft| std::mem::replace(&mut self.draft, draft)));
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|draft| std::mem::replace(&mut self.draft, draft)));
    }

    /// Notes that `saved` is now in the file at `path`. That holds for every state of the same document in the
    /// history, and for no other document there.
    pub fn saved(&mut self, saved: &Draft, path: PathBuf) {
        let label = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        for draft in self.past.iter_mut().chain([&mut self.draft]).chain(&mut self.future) {
            if (&draft.home, &draft.label, &draft.original) == (&saved.home, &saved.label, &saved.original) {
                (draft.home, draft.label, draft.original) =
                    (Some(path.clone()), label.clone(), Some(saved.puzzle.clone()));
            }
        }
    }

    /// Takes up a stored solver. Returns the step that was being watched, if any.
    pub fn resume(&mut self, run: &Run) -> Option<u64> {
        let settings = Settings { seed: run.seed, recall: run.recall, rounds: run.rounds, attempts: run.attempts };
        self.solver = Solver { algorithm: Algorithm::named(&run.algorithm)?, settings };
        run.step
    }

    /// The document as a file holds it.
    pub fn text(&self, step: Option<u64>) -> String {
        let (algorithm, Settings { seed, recall, rounds, attempts }) =
            (self.solver.algorithm.name.to_owned(), self.solver.settings);
        native::write(self.puzzle(), Some(Run { algorithm, seed, recall, rounds, attempts, step }))
    }
}
