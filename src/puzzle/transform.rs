//! The moves that turn a puzzle into the same one in disguise.

use super::{Cell, Digit, Grid, Layout, Random};

/// A transposition or none, then an order of the rows and of the columns, and new names for the digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transform {
    pub transposes: bool,
    /// By new index, the one that it had.
    pub rows: [u8; 16],
    pub columns: [u8; 16],
    /// By the index of a digit, that of its new name.
    pub digits: [u8; 16],
}

const IN_ORDER: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// A random order of `size` lines that keeps each `band` of them together.
fn shuffled_lines(size: usize, band: usize, random: &mut Random) -> [u8; 16] {
    let mut bands: Vec<Vec<u8>> = IN_ORDER[..size].chunks(band).map(<[u8]>::to_vec).collect();
    random.shuffle(&mut bands);
    for lines in &mut bands {
        random.shuffle(lines);
    }
    let mut order = IN_ORDER;
    order[..size].copy_from_slice(&bands.concat());
    order
}

impl Transform {
    /// One that keeps the rows, columns and boxes of a layout.
    pub fn random(layout: &Layout, random: &mut Random) -> Self {
        let (size, (height, width)) = (layout.size(), layout.box_shape());
        Self {
            transposes: height == width && random.below(2) == 1,
            rows: shuffled_lines(size, height, random),
            columns: shuffled_lines(size, width, random),
            digits: shuffled_lines(size, size, random),
        }
    }

    /// The cell whose contents come to this one.
    pub fn source(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.row()].into(), self.columns[cell.column()].into());
        if self.transposes { Cell::at(column, row) } else { Cell::at(row, column) }
    }

    pub fn digit(&self, digit: Digit) -> Digit {
        Digit::from_index(self.digits[digit.index()].into())
    }

    /// The digits move, and the layout stays.
    pub fn grid(&self, grid: &Grid) -> Grid {
        Grid::from_fn(grid.layout(), |cell| grid.get(self.source(cell)).map(|digit| self.digit(digit)))
    }
}
