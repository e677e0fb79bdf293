//! A document: its puzzles, the edits to them, and how they stand to its file.

use super::data::{DocumentData, DocumentId, Origin, OwnFile};
use super::files::file_label;
use super::history::{Change, History};
use super::incoming::IncomingDocument;
use super::pending_input::PendingInput;
use super::stamp::Stamp;
use crate::collection::{Collection, Key, TooMany};
use crate::formats::Damage;
use crate::search::Solver;
use crate::sheet::{KeptTrace, Puzzle};
use crate::timeline::Direction;

/// Save found that the file no longer holds what we last read or wrote.
#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    pub own_file: OwnFile,
    /// What it holds instead.
    pub found: Stamp,
}

pub struct Document {
    data: DocumentData,
    /// The current entry, unpacked.
    puzzle: Puzzle,
    /// The puzzles as their origin has them, if it does.
    saved: Option<Collection>,
    is_unsaved: bool,
    history: History,
    revision: u64,
    conflict: Option<Conflict>,
}

impl Document {
    /// `solver` serves unless the document brings its own.
    pub fn new(incoming: IncomingDocument, solver: Solver) -> Self {
        let solver = incoming.solver().unwrap_or(solver);
        let IncomingDocument { id, puzzles, position, label, origin, is_unsaved, pending_input, .. } = incoming;
        let current = puzzles.sound_near(position).expect("a new document has a sound entry");
        let saved = if is_unsaved { None } else { Some(puzzles.clone()) };
        let data = DocumentData { id, puzzles, current, label, origin, solver, pending_input };
        let puzzle = data.puzzle();
        Self { data, puzzle, saved, is_unsaved, history: History::default(), revision: 0, conflict: None }
    }

    pub fn id(&self) -> &DocumentId {
        &self.data.id
    }

    pub fn data(&self) -> &DocumentData {
        &self.data
    }

    pub fn puzzles(&self) -> &Collection {
        &self.data.puzzles
    }

    /// The one on the board.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// Whether it holds work that only recovery would keep.
    pub fn is_at_risk(&self) -> bool {
        self.is_unsaved && (self.data.is_list() || !self.puzzle.is_blank()) || self.data.pending_input.has_work()
    }

    /// Rises whenever its data changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Rises with each edit, and not with undo or redo.
    pub fn edits(&self) -> u64 {
        self.history.edits
    }

    pub fn conflict(&self) -> Option<&Conflict> {
        self.conflict.as_ref()
    }

    /// Every change to its data ends here.
    fn revise(&mut self) {
        self.puzzle = self.data.puzzle();
        self.is_unsaved = !self.saved.as_ref().is_some_and(|saved| saved.holds_same_as(&self.data.puzzles));
        self.revision += 1;
    }

    fn make(&mut self, change: Change) {
        self.history.make(change, &mut self.data);
        self.revise();
    }

    /// Changes the puzzle on the board, as one step to undo. Notes that no longer fit it are dropped.
    ///
    /// A run of changes to the title and the author is one step.
    pub fn edit(&mut self, change: impl FnOnce(&mut Puzzle)) {
        let mut puzzle = self.puzzle.clone();
        change(&mut puzzle);
        puzzle.drop_stray_notes();
        if puzzle.givens != self.puzzle.givens {
            puzzle.exchange_forks(&self.puzzle.givens);
            puzzle.update_written_rules(self.puzzle.givens.layout());
        }
        self.set(puzzle, |puzzle| Puzzle { title: String::new(), author: String::new(), ..puzzle.clone() });
    }

    /// Replaces a trace that can be had again. A run of such changes is one step to undo.
    pub fn exchange_trace(&mut self, trace: Option<KeptTrace>) {
        self.set(Puzzle { trace, ..self.puzzle.clone() }, |puzzle| Puzzle { trace: None, ..puzzle.clone() });
    }

    /// The change joins the one before it if neither touches what `rest` leaves of a puzzle.
    fn set(&mut self, puzzle: Puzzle, rest: fn(&Puzzle) -> Puzzle) {
        if puzzle == self.puzzle {
            return;
        }
        let goes_on = rest(&puzzle) == rest(&self.puzzle)
            && matches!(self.history.latest(), Some(Change::Set(key, before)) if *key == self.data.current && rest(before) == rest(&puzzle));
        let change = Change::Set(self.data.current, Box::new(puzzle));
        if goes_on {
            self.history.amend(change, &mut self.data);
            self.revise();
        } else {
            self.make(change);
        }
    }

    pub fn rename_lesson(&mut self, title: &str) {
        let puzzles = &self.data.puzzles;
        let renamed = |&key: &Key| {
            let mut puzzle = puzzles.item(key).entry().ok()?;
            puzzle.stop.as_mut().filter(|stop| stop.lesson_title != title)?.lesson_title = title.to_owned();
            Some(Change::Set(key, Box::new(puzzle)))
        };
        let changes: Vec<Change> = puzzles.keys().iter().filter_map(renamed).collect();
        if !changes.is_empty() {
            self.make(Change::Several(changes));
        }
    }

    /// Adds puzzles at the end, and puts the first on the board. At least one of them is sound.
    pub fn add(&mut self, puzzles: &Collection) -> Result<(), TooMany> {
        let keys = self.data.puzzles.store(puzzles)?;
        if let Some(&show) = keys.iter().find(|&&key| self.data.puzzles.item(key).is_sound()) {
            self.make(Change::Insert { keys, show });
        }
        Ok(())
    }

    /// Removes entries of the list, and puts `show` on the board, which is sound and not among them.
    pub fn remove(&mut self, mut keys: Vec<Key>, show: Key) {
        keys.sort_unstable();
        self.make(Change::Remove { keys, show });
    }

    /// Makes the puzzle on the board change places with a sound entry, and follows it there.
    pub fn swap(&mut self, other: Key) {
        self.make(Change::Swap { from: self.data.current, to: other });
    }

    /// Puts another entry of the list on the board. That is no step to undo.
    pub fn visit(&mut self, key: Key) -> Result<(), Damage> {
        self.data.puzzles.item(key).entry()?;
        if key != self.data.current {
            self.data.current = key;
            self.revise();
        }
        Ok(())
    }

    pub fn set_solver(&mut self, solver: Solver) {
        self.data.solver = solver;
        self.revise();
    }

    pub fn set_pending_input(&mut self, pending_input: PendingInput) {
        if pending_input != self.data.pending_input {
            self.data.pending_input = pending_input;
            self.revision += 1;
        }
    }

    pub fn can_undo_or_redo(&self, direction: Direction) -> bool {
        self.history.can_undo_or_redo(direction)
    }

    /// Whether Undo or Redo would change nothing but what a player has written on the board.
    pub fn can_undo_or_redo_a_move(&self, direction: Direction) -> bool {
        matches!(self.history.next(direction), Some(Change::Set(key, before))
            if *key == self.data.current && before.as_published() == self.puzzle.as_published())
    }

    /// Undoes or redoes, and puts the puzzle that it changes on the board.
    pub fn undo_or_redo(&mut self, direction: Direction) {
        self.history.undo_or_redo(direction, &mut self.data);
        self.revise();
    }

    /// Drops what could be undone, or what could be redone.
    pub fn forget(&mut self, direction: Direction) {
        self.history.forget(direction);
    }

    /// Notes that an earlier or the present state of its puzzles is now in a file.
    pub fn note_saved(&mut self, puzzles: Collection, own_file: OwnFile) {
        self.data.label = file_label(&own_file.path);
        self.data.origin = Origin::OwnFile(own_file);
        self.saved = Some(puzzles);
        self.conflict = None;
        self.revise();
    }

    /// Notes that its file holds something else now, so that even unedited puzzles exist only here.
    pub fn note_conflict(&mut self, conflict: Conflict) {
        self.saved = None;
        self.conflict = Some(conflict);
        self.revise();
    }

    pub fn dismiss_conflict(&mut self) {
        self.conflict = None;
    }
}
