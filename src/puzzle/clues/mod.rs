//! The rules beyond rows, columns and boxes: cages, lines, dots and the like.
//!
//! Each kind is a file, which says what it demands, how it is worded, drawn and moved. A new kind is such a file
//! and a line in [`KINDS`].

mod arrow;
mod cage;
mod cases;
mod check;
mod chess;
mod clue;
mod combinations;
mod constraint;
mod dots;
mod equal_sums;
mod extent;
mod field;
mod glyph;
mod houses;
mod implied;
mod kinds;
mod limits;
mod lines;
mod narrowing;
mod negative;
mod notation;
mod options;
mod outside;
mod pair;
mod part;
mod revisits;
mod set;
mod sets;
mod sum;
mod sum_reasons;
#[cfg(test)]
pub mod tests;
mod thermometer;
mod xv;

pub use cage::CAGE;
pub use check::ClueError;
pub use clue::{Clue, Demands, Kind, Reasoning, Value};
pub use combinations::{combinations, narrow_to_sums};
pub use constraint::{CellDigits, ClueConstraint, Constraint};
pub use extent::{Extent, Reach, heading, margin_name, ray, viewpoint};
pub use field::Field;
pub use glyph::{Figure, Glyph};
pub use houses::{FALLING, REGION, RISING};
pub use implied::Implied;
pub use kinds::KINDS;
pub use limits::CANDIDATES;
pub use narrowing::{Narrowing, described};
pub use options::{CellOptions, narrow_cells, widen};
pub use part::CluePart;
pub(super) use set::ClueSet;
