//! A puzzle that was read from a picture, while the user checks it against that picture.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Pos2, TextureHandle};

use crate::app::photo::cages::cage_at;
use crate::collection::Key;
use crate::document::DocumentId;
use crate::puzzle::{Cell, CellSet};
use crate::scan::{Photo, WrittenSums};
use crate::sheet::{Picture, Puzzle};
use crate::timeline::Direction;

/// A picture that the user has brought.
pub struct LoadedPhoto {
    pub photo: Photo,
    pub preview: TextureHandle,
    /// Absent if it was pasted.
    pub file: Option<PathBuf>,
}

/// Where the user says that the grid is.
#[derive(Clone)]
pub struct GridCorners {
    pub loaded: Arc<LoadedPhoto>,
    /// In the photo.
    pub corners: [Pos2; 4],
    /// The cells along a side.
    pub size: usize,
    /// Why they are asked, unless they chose to.
    pub reason: Option<String>,
}

impl PartialEq for GridCorners {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.loaded, &other.loaded) && (self.corners, self.size) == (other.corners, other.size)
    }
}

impl fmt::Debug for GridCorners {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.corners.fmt(f)
    }
}

pub struct ScanReview {
    pub document: DocumentId,
    pub key: Key,
    pub grid_corners: GridCorners,
    pub picture: Picture,
    /// As it was read.
    pub first: Puzzle,
    /// The doubtful cells that the user has not said are right.
    pub unconfirmed: CellSet,
    pub illegible: CellSet,
    pub sums: WrittenSums,
    /// Each cell's region as far as it was made out, if they are not all of the right size.
    pub uneven_regions: Option<Vec<u8>>,
    /// Whether Edit shows it in place of its own panel.
    pub is_shown: bool,
}

impl ScanReview {
    /// The cells that have been neither confirmed nor changed. So undoing a correction brings its doubt back.
    pub fn doubts(&self, puzzle: &Puzzle) -> CellSet {
        let holds = |puzzle: &Puzzle, cell: Cell| {
            (puzzle.givens.get(cell), puzzle.notes.get(&cell).copied(), cage_at(puzzle.givens.layout(), cell).cloned())
        };
        self.unconfirmed.iter().filter(|&cell| holds(puzzle, cell) == holds(&self.first, cell)).collect()
    }

    /// It goes round at the ends.
    pub fn doubt_beside(&self, puzzle: &Puzzle, cursor: Cell, direction: Direction) -> Option<Cell> {
        let doubts = self.doubts(puzzle).iter();
        if direction == Direction::Backward {
            doubts.clone().filter(|&cell| cell < cursor).last().or(doubts.last())
        } else {
            doubts.clone().find(|&cell| cell > cursor).or(doubts.min())
        }
    }
}
