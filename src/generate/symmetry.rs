//! The pattern that the givens make.

use crate::puzzle::{Cell, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    None,
    /// By a half turn.
    Rotational,
    /// Left to right.
    Mirror,
    /// About the falling diagonal.
    Diagonal,
}

impl Symmetry {
    pub const ALL: [Self; 4] = [Self::None, Self::Rotational, Self::Mirror, Self::Diagonal];

    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotational => "rotational",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }

    /// Each cell with its image, once. A cell may be its own image.
    pub fn pairs(self, layout: &Layout) -> Vec<[Cell; 2]> {
        let last = layout.size() - 1;
        let image = |cell: Cell| match self {
            Self::None => cell,
            Self::Rotational => Cell::at(last - cell.row(), last - cell.column()),
            Self::Mirror => Cell::at(cell.row(), last - cell.column()),
            Self::Diagonal => Cell::at(cell.column(), cell.row()),
        };
        layout.cells().map(|cell| [cell, image(cell)]).filter(|[cell, image]| cell <= image).collect()
    }
}
