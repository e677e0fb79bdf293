//! Givens with a name, and whatever has been written on them.

use std::collections::BTreeMap;

use super::{Annotations, KeptTrace, Note, Picture, Play, Spent, Stop, Unaccounted, Unknown};
use crate::engine;
use crate::platform::tasks::{Cancelled, Progress};
use crate::puzzle::{Cell, DigitSet, Grid, Layout, MoveError, Transform};
use crate::search::Fork;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub givens: Grid,
    /// One line, and empty if it has none.
    pub title: String,
    /// One line, and empty if unknown.
    pub author: String,
    /// The rules in its author's words, or empty.
    pub written_rules: String,
    pub unaccounted: Unaccounted,
    /// Only in cells that have no given.
    pub notes: BTreeMap<Cell, Note>,
    pub annotations: Annotations,
    /// A position to go back to.
    pub bookmark: Option<Box<Play>>,
    /// It is nothing while nothing is written.
    pub spent: Spent,
    /// Of runs on these givens, oldest first.
    pub forks: Vec<Fork>,
    pub stop: Option<Box<Stop>>,
    pub set_aside: Vec<SetAside>,
    pub trace: Option<KeptTrace>,
    /// What it was read from, if not all of that could be read.
    pub picture: Option<Picture>,
}

/// The forks of other givens that the puzzle once had. They return when it has those again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetAside {
    pub givens: Grid,
    pub forks: Vec<Fork>,
    /// The one that its stop was in.
    pub stop_fork: Option<Fork>,
}

impl Puzzle {
    /// Whether nothing has been written or painted on it.
    pub fn is_blank(&self) -> bool {
        !self.givens.layout().is_jigsaw()
            && self.givens.layout().clues().is_empty()
            && *self == Grid::empty(self.givens.layout()).into()
    }

    /// Whether it has nothing but givens and a title.
    pub fn is_bare(&self) -> bool {
        self.author.is_empty() && self.written_rules.is_empty() && self.unaccounted.is_empty() && !self.has_work()
    }

    /// Whether a player or a teacher has added anything.
    pub fn has_work(&self) -> bool {
        let has_runs = !self.forks.is_empty() || !self.set_aside.is_empty() || self.trace.is_some();
        self.is_played() || has_runs || self.stop.is_some() || self.picture.is_some()
    }

    /// The same puzzle with nothing that a player or a teacher has added.
    pub fn as_published(&self) -> Self {
        Self {
            bookmark: None,
            spent: Spent::default(),
            forks: Vec::new(),
            stop: None,
            set_aside: Vec::new(),
            trace: None,
            picture: None,
            ..self.with_play(Play::default())
        }
    }

    /// Whether a player has written anything on it.
    pub fn is_played(&self) -> bool {
        !self.notes.is_empty() || !self.annotations.is_empty() || self.bookmark.is_some()
    }

    /// Whether the player has filled it in without breaking a rule.
    pub fn is_finished(&self) -> bool {
        !self.notes.is_empty() && self.position().is_full() && self.position().clash().is_none()
    }

    pub fn play(&self) -> Play {
        Play { notes: self.notes.clone(), annotations: self.annotations.clone() }
    }

    pub fn with_play(&self, Play { notes, annotations }: Play) -> Self {
        Self { notes, annotations, ..self.clone() }
    }

    /// With its clues, and all that a player has written, moved along. Its picture would no longer fit, and is left out.
    pub fn transformed(&self, transform: &Transform) -> Result<Self, MoveError> {
        let mut moved = self.with_play(self.play().transformed(transform));
        moved.picture = None;
        moved.givens = transform.puzzle(&self.givens)?;
        moved.bookmark = self.bookmark.as_ref().map(|play| Box::new(play.transformed(transform)));
        moved.unaccounted.solution = self.unaccounted.solution.as_ref().map(|solution| transform.grid(solution));
        let size = self.givens.layout().size();
        if !self.unaccounted.marks.is_empty() && !Transform::all_rigid(size).any(|rigid| rigid == *transform) {
            return Err(MoveError::Drawings);
        }
        moved.unaccounted.marks = self.unaccounted.marks.iter().map(|mark| mark.moved(transform, size)).collect();
        Ok(moved)
    }

    /// Its written rules, or else the rules of its clues. It is empty for a puzzle with neither. Rules from elsewhere get a
    /// key to the marks that are our own.
    pub fn rules(&self) -> String {
        let layout = self.givens.layout();
        if self.written_rules.is_empty() {
            return layout.rule_sentences(|_| true).join(" ");
        }
        let mut key = layout.rule_sentences(|kind| kind.needs_drawing);
        key.retain(|sentence| !self.written_rules.contains(sentence));
        match key.join(" ") {
            key if key.is_empty() || !self.unaccounted.has_foreign_rules => self.written_rules.clone(),
            key => format!("{}\nAs drawn here: {key}", self.written_rules),
        }
    }

    /// Its written rules, or ours to start from.
    pub fn rules_to_edit(&self) -> String {
        if self.written_rules.is_empty() {
            self.givens.layout().all_rules_in_words()
        } else {
            self.written_rules.clone()
        }
    }

    /// Takes a setter's words. Ours are not stored, so that they go on following the clues.
    pub fn write_rules(&mut self, text: String) {
        self.written_rules = if text == self.givens.layout().all_rules_in_words() { String::new() } else { text };
        self.unaccounted.has_foreign_rules &= !self.written_rules.is_empty();
    }

    /// For a puzzle whose rules have changed from those of `before`: a setter's text gains our sentence for each new
    /// rule, and loses that of each rule that has gone.
    pub fn update_written_rules(&mut self, before: &Layout) {
        if self.written_rules.is_empty() || self.unaccounted.has_foreign_rules {
            return;
        }
        let [old, new] = [before, self.givens.layout()].map(Layout::all_rule_sentences);
        for gone in old.iter().filter(|sentence| !new.contains(sentence)) {
            self.written_rules =
                self.written_rules.replace(&format!(" {gone}"), "").replace(gone, "").trim().to_owned();
        }
        for added in new.iter().filter(|&sentence| !old.contains(sentence)) {
            if !self.written_rules.contains(added) {
                self.written_rules = format!("{} {added}", self.written_rules).trim_start().to_owned();
            }
        }
    }

    /// Why it has no verdict, if it has none. Only a puzzle with something unaccounted for is searched.
    pub fn unknown(&self, progress: &Progress) -> Result<Option<Unknown>, Cancelled> {
        if !self.unaccounted.is_open() {
            return Ok(None);
        }
        Ok(self.unaccounted.unknown(engine::search_one(&self.givens, 2, progress)?.only()))
    }

    /// Its stop's fork and its own, each once.
    pub fn all_forks(&self) -> Vec<&Fork> {
        let mut forks = Vec::new();
        for fork in self.stop.iter().flat_map(|stop| &stop.fork).chain(&self.forks) {
            if !forks.contains(&fork) {
                forks.push(fork);
            }
        }
        forks
    }

    /// For a puzzle whose givens have changed from `before`: sets its forks aside, and takes back any that fit now.
    pub fn exchange_forks(&mut self, before: &Grid) {
        let stop_fork = self.stop.as_mut().and_then(|stop| stop.fork.take());
        if stop_fork.is_some() || !self.forks.is_empty() {
            self.set_aside.push(SetAside { givens: before.clone(), forks: std::mem::take(&mut self.forks), stop_fork });
        }
        if let Some(place) = self.set_aside.iter().position(|aside| aside.givens == self.givens) {
            let aside = self.set_aside.remove(place);
            self.forks = aside.forks;
            if let Some(stop) = &mut self.stop {
                stop.fork = aside.stop_fork;
            }
        }
    }

    /// The givens and the player's digits together.
    pub fn position(&self) -> Grid {
        Grid::from_fn(self.givens.layout(), |cell| match self.notes.get(&cell) {
            Some(&Note::Digit(digit)) => Some(digit),
            _ => self.givens.get(cell),
        })
    }

    /// Drops the notes, and the parts of them, that a given or the layout leaves no room for.
    pub fn drop_stray_notes(&mut self) {
        if let Some(bookmark) = self.bookmark.take() {
            let mut then = self.with_play(*bookmark);
            then.drop_stray_notes();
            self.bookmark = Some(Box::new(then.play()));
        }
        self.annotations.fit(&self.givens);
        let layout = self.givens.layout().clone();
        for (cell, note) in std::mem::take(&mut self.notes).into_iter().filter(|&(cell, _)| layout.contains(cell)) {
            match note {
                Note::Digit(digit) if !layout.digits().contains(digit) => {}
                Note::Digit(_) => self.note(cell, note),
                Note::Marks(marks) => self.note(cell, Note::Marks(marks & layout.digits())),
            }
        }
        if !self.is_played() {
            self.spent = Spent::default();
        }
    }

    /// Writes a note, unless the cell has a given or the note is empty.
    pub fn note(&mut self, cell: Cell, note: Note) {
        if self.givens.get(cell).is_some() || note == Note::Marks(DigitSet::EMPTY) {
            self.notes.remove(&cell);
        } else {
            self.notes.insert(cell, note);
        }
    }
}

impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self {
            givens,
            title: String::new(),
            author: String::new(),
            written_rules: String::new(),
            unaccounted: Unaccounted::default(),
            notes: BTreeMap::new(),
            annotations: Annotations::default(),
            bookmark: None,
            spent: Spent::default(),
            forks: Vec::new(),
            stop: None,
            set_aside: Vec::new(),
            trace: None,
            picture: None,
        }
    }
}
