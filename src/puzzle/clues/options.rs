//! The candidates of a whole grid, as a person's reasoning narrows them.

use super::{CellDigits, Constraint};
use crate::puzzle::{Cell, CellMap, DigitSet};

/// The candidates of each blank, and the digit of each other cell.
pub type CellOptions = CellMap<DigitSet>;

/// [`Constraint::narrow_holding`] on the options of a whole grid.
pub fn narrow_cells(constraint: &dyn Constraint, options: &mut CellOptions, held: DigitSet) -> Option<DigitSet> {
    let mut digits: CellDigits = constraint.cells().iter().map(|&cell| options[cell]).collect();
    let held = constraint.narrow_holding(&mut digits, held)?;
    for (&cell, digits) in constraint.cells().iter().zip(digits) {
        digits.first()?;
        options[cell] = digits;
    }
    Some(held)
}

/// Gives each of these cells back as many of its digits as `holds` allows. What stays missing is what it rests on.
pub fn widen(
    options: &mut CellOptions,
    cells: impl IntoIterator<Item = (Cell, DigitSet)>,
    holds: impl Fn(&CellOptions) -> bool,
) {
    for (cell, digits) in cells {
        let missing = digits - options[cell];
        for added in [missing].into_iter().chain(missing.iter().map(DigitSet::from)) {
            let before = options[cell];
            options[cell] = before | added;
            if options[cell] != before && !holds(options) {
                options[cell] = before;
            }
        }
    }
}
