//! Undo within one document, as changes that each know their opposite.

use super::data::DocumentData;
use crate::collection::Key;
use crate::sheet::Puzzle;
use crate::timeline::Direction;

/// The most edits that can be undone.
const UNDO_LIMIT: usize = 5_000;

pub enum Change {
    Set(Key, Box<Puzzle>),
    /// Leaves the same entry on the board.
    Several(Vec<Change>),
    /// Exchanges two sound entries, and puts `to` on the board.
    Swap {
        from: Key,
        to: Key,
    },
    /// Lists stored entries, and puts `show` on the board.
    Insert {
        keys: Vec<Key>,
        show: Key,
    },
    /// Takes entries off the list, and puts `show` on the board. `keys` is sorted.
    Remove {
        keys: Vec<Key>,
        show: Key,
    },
}

impl Change {
    /// Makes the change, and returns the one that takes it back.
    fn make(self, data: &mut DocumentData) -> Self {
        match self {
            Self::Set(key, puzzle) => {
                data.current = key;
                let before = data.puzzle();
                data.puzzles.set(key, &puzzle);
                Self::Set(key, Box::new(before))
            }
            Self::Several(changes) => {
                let current = data.current;
                let mut opposites: Vec<Self> = changes.into_iter().map(|change| change.make(data)).collect();
                opposites.reverse();
                data.current = current;
                Self::Several(opposites)
            }
            Self::Swap { from, to } => {
                data.current = from;
                let moved = data.puzzle();
                data.current = to;
                let displaced = data.puzzle();
                data.puzzles.set(from, &displaced);
                data.puzzles.set(to, &moved);
                Self::Swap { from: to, to: from }
            }
            Self::Insert { keys, show } => {
                data.puzzles.insert(&keys);
                Self::Remove { keys, show: std::mem::replace(&mut data.current, show) }
            }
            Self::Remove { keys, show } => {
                data.puzzles.remove(&keys);
                Self::Insert { keys, show: std::mem::replace(&mut data.current, show) }
            }
        }
    }
}

#[derive(Default)]
pub struct History {
    past: Vec<Change>,
    future: Vec<Change>,
    /// How many changes have been made, not counting undo and redo.
    pub edits: u64,
}

impl History {
    pub fn make(&mut self, change: Change, data: &mut DocumentData) {
        self.past.push(change.make(data));
        self.past.drain(..self.past.len().saturating_sub(UNDO_LIMIT));
        self.future.clear();
        self.edits += 1;
    }

    /// Makes a change that is undone together with the one before it, which set the same entry.
    pub fn amend(&mut self, change: Change, data: &mut DocumentData) {
        change.make(data);
        self.edits += 1;
    }

    /// What Undo or Redo would do.
    pub fn next(&self, direction: Direction) -> Option<&Change> {
        if direction == Direction::Backward { self.previous() } else { self.future.last() }
    }

    /// What Undo would do.
    pub fn previous(&self) -> Option<&Change> {
        self.past.last()
    }

    /// The same, unless there is something to redo.
    pub fn latest(&self) -> Option<&Change> {
        self.previous().filter(|_| self.future.is_empty())
    }

    pub fn can_undo_or_redo(&self, direction: Direction) -> bool {
        match direction {
            Direction::Backward => !self.past.is_empty(),
            Direction::Forward => !self.future.is_empty(),
        }
    }

    /// Undoes or redoes.
    pub fn undo_or_redo(&mut self, direction: Direction, data: &mut DocumentData) {
        let (from, to) = match direction {
            Direction::Backward => (&mut self.past, &mut self.future),
            Direction::Forward => (&mut self.future, &mut self.past),
        };
        if let Some(change) = from.pop() {
            to.push(change.make(data));
        }
    }

    pub fn forget(&mut self, direction: Direction) {
        match direction {
            Direction::Backward => self.past.clear(),
            Direction::Forward => self.future.clear(),
        }
    }
}
