//! The moves that turn a puzzle into the same one in disguise.

use super::clues::Clue;
use super::{Cell, Digit, DigitSet, Grid, Layout, Random};
use crate::words;

/// A transposition or none, then an order of the rows and of the columns, and new names for the digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transform {
    pub transposes: bool,
    /// By new index, the one that it had.
    pub rows: Permutation,
    pub columns: Permutation,
    /// By the index of a digit, that of its new name.
    pub digits: Permutation,
}

/// An order of at most 16 lines or digits.
pub type Permutation = [u8; 16];

pub const IN_ORDER: Permutation = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// A random order of `size` lines that keeps each `band` of them together.
fn shuffled_lines(size: usize, band: usize, random: &mut Random) -> Permutation {
    let mut bands: Vec<Vec<u8>> = IN_ORDER[..size].chunks(band).map(<[u8]>::to_vec).collect();
    random.shuffle(&mut bands);
    for lines in &mut bands {
        random.shuffle(lines);
    }
    let mut order = IN_ORDER;
    order[..size].copy_from_slice(&bands.concat());
    order
}

fn inverse(order: &Permutation) -> Permutation {
    let mut inverse = IN_ORDER;
    for (new, &old) in (0..).zip(order) {
        inverse[usize::from(old)] = new;
    }
    inverse
}

impl Transform {
    pub const NONE: Self = Self { transposes: false, rows: IN_ORDER, columns: IN_ORDER, digits: IN_ORDER };

    /// One of the eight ways to turn and mirror a square of this size.
    pub fn rigid(size: usize, transposes: bool, reverses_rows: bool, reverses_columns: bool) -> Self {
        let mut reversed = IN_ORDER;
        reversed[..size].reverse();
        let order = |reverses: bool| if reverses { reversed } else { IN_ORDER };
        Self { transposes, rows: order(reverses_rows), columns: order(reverses_columns), digits: IN_ORDER }
    }

    pub fn all_rigid(size: usize) -> impl Iterator<Item = Self> {
        (0..8).map(move |bits| Self::rigid(size, bits & 4 != 0, bits & 2 != 0, bits & 1 != 0))
    }

    /// Rows and columns move only where boxes are the one other rule, and digits only where no clue depends on them.
    pub fn random(layout: &Layout, random: &mut Random) -> Self {
        let (size, (height, width)) = (layout.size(), layout.box_shape());
        let digits = if layout.allows_renaming() { shuffled_lines(size, size, random) } else { IN_ORDER };
        let transposes = height == width && random.below(2) == 1;
        if !layout.has_boxes_alone() {
            return Self { digits, ..Self::rigid(size, transposes, random.below(2) == 1, random.below(2) == 1) };
        }
        let rows = shuffled_lines(size, height, random);
        Self { transposes, rows, columns: shuffled_lines(size, width, random), digits }
    }

    /// The one that takes it back.
    pub fn inverse(&self) -> Self {
        let (rows, columns) = if self.transposes { (&self.columns, &self.rows) } else { (&self.rows, &self.columns) };
        Self {
            transposes: self.transposes,
            rows: inverse(rows),
            columns: inverse(columns),
            digits: inverse(&self.digits),
        }
    }

    pub fn then(&self, next: &Self) -> Self {
        let (rows, columns) = if next.transposes { (&self.columns, &self.rows) } else { (&self.rows, &self.columns) };
        Self {
            transposes: self.transposes != next.transposes,
            rows: next.rows.map(|row| rows[usize::from(row)]),
            columns: next.columns.map(|column| columns[usize::from(column)]),
            digits: self.digits.map(|digit| next.digits[usize::from(digit)]),
        }
    }

    /// The cell whose contents come to this one.
    pub fn source(&self, cell: Cell) -> Cell {
        let row = self.rows[cell.row()].into();
        let column = self.columns[cell.column()].into();
        if self.transposes { Cell::at(column, row) } else { Cell::at(row, column) }
    }

    pub fn digit(&self, digit: Digit) -> Digit {
        Digit::from_index(self.digits[digit.index()].into())
    }

    pub fn digit_set(&self, digits: DigitSet) -> DigitSet {
        digits.iter().map(|digit| self.digit(digit)).collect()
    }

    /// The digits move, and the layout stays.
    pub fn grid(&self, grid: &Grid) -> Grid {
        Grid::from_fn(grid.layout(), |cell| grid.get(self.source(cell)).map(|digit| self.digit(digit)))
    }

    /// With its regions and clues moved. The transform is rigid, unless the layout has boxes alone.
    pub fn layout(&self, layout: &Layout) -> Layout {
        let (regions, back) = (layout.regions(), self.inverse());
        let regions: Vec<u8> = layout.cells().map(|cell| regions[layout.position(self.source(cell))]).collect();
        let moved =
            |clue: &Clue| Clue::new(clue.kind, clue.cells.iter().map(|&cell| back.source(cell)).collect(), clue.value);
        let houses = Layout::jigsaw(layout.size(), layout.rules(), &regions).expect("moving regions keeps their sizes");
        houses.with_clues(layout.clues().iter().map(moved).collect()).expect("a rigid move keeps a clue's shape")
    }

    /// Its moves as clauses, in order.
    pub fn describe(&self, size: usize) -> Vec<String> {
        let listed =
            |order: &Permutation| order[..size].iter().map(|line| (line + 1).to_string()).collect::<Vec<_>>().join(" ");
        let mut clauses = Vec::new();
        if self.transposes {
            clauses.push("swap rows with columns".to_owned());
        }
        for (lines, order) in [("rows", &self.rows), ("columns", &self.columns)] {
            if *order != IN_ORDER {
                clauses.push(format!("take the {lines} in the order {}", listed(order)));
            }
        }
        let renamed = DigitSet::up_to(size).iter().filter(|&digit| self.digit(digit) != digit);
        if self.digits != IN_ORDER {
            clauses.push(format!(
                "rename {}",
                words::list(renamed.map(|digit| format!("{digit} to {}", self.digit(digit))), "and")
            ));
        }
        clauses
    }
}

impl Layout {
    /// Whether it is a classic layout, of any size.
    pub(crate) fn has_boxes_alone(&self) -> bool {
        self.rules() == super::Rules::Classic && !self.is_jigsaw() && self.clues().is_empty()
    }

    pub(crate) fn allows_renaming(&self) -> bool {
        self.constraints().is_empty()
    }
}
