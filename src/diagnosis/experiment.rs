//! Changes that leave a puzzle the same to a person, and may change a solver's luck entirely.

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

    pub fn applied(self, givens: &Grid) -> Grid {
        let layout = givens.layout();
        let last = layout.size() - 1;
        match self {
            Self::Turn => {
                let regions: Vec<u8> = layout.regions().into_iter().rev().collect();
                let turned = Layout::jigsaw(layout.size(), layout.rules(), &regions).expect("regions keep their sizes");
                Grid::from_fn(&turned, |cell| givens.get(Cell::at(last - cell.row(), last - cell.column())))
            }
            Self::Rename => Grid::from_fn(layout, |cell| Some(Digit::from_index(last - givens.get(cell)?.index()))),
        }
    }
}
