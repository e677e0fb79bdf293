//! Changes that leave a puzzle the same to a person, and may change a solver's luck entirely.

use crate::puzzle::clues::{Clue, Extent};
use crate::puzzle::{Cell, Digit, Grid, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Experiment {
    /// By half a turn, which keeps every kind of layout, and makes the last blanks the first.
    Turn,
    /// In reverse order, so that the digit tried last is tried first.
    Rename,
}

impl Experiment {
    /// What it does, to follow the puzzle's name.
    pub fn result(self) -> &'static str {
        match self {
            Self::Turn => "turned",
            Self::Rename => "digits renamed",
        }
    }

    /// Whether it leaves a puzzle of this layout the same.
    pub fn suits(self, layout: &Layout) -> bool {
        match self {
            // A turn would exchange the tens and the units of a bulb.
            Self::Turn => layout.clues().iter().all(|clue| clue.kind.extent != Extent::Line || clue.number() < 2),
            Self::Rename => layout.constraints().is_empty(),
        }
    }

    pub fn applied(self, givens: &Grid) -> Grid {
        let layout = givens.layout();
        let last = layout.size() - 1;
        match self {
            Self::Turn => {
                let regions: Vec<u8> = layout.regions().into_iter().rev().collect();
                let turned = Layout::jigsaw(layout.size(), layout.rules(), &regions).expect("regions keep their sizes");
                let image = |cell: &Cell| Cell::at(last - cell.row(), last - cell.column());
                let clues = layout
                    .clues()
                    .iter()
                    .map(|clue| Clue::new(clue.kind, clue.cells.iter().map(image).collect(), clue.value));
                Grid::from_fn(&turned, |cell| givens.get(image(&cell)))
                    .with_clues(clues)
                    .expect("clues keep their shapes")
            }
            Self::Rename => Grid::from_fn(layout, |cell| Some(Digit::from_index(last - givens.get(cell)?.index()))),
        }
    }
}
