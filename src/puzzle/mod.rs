//! What a puzzle is: cells, groups of cells that must differ, and the digits written in them.

mod cell;
mod clash;
mod digit;
mod grid;
mod layout;
mod random;
mod rules;

pub use cell::{Cell, CellMap, CellSet};
pub use clash::Clash;
pub use digit::{Digit, DigitSet};
pub use grid::{Grid, ParseGridError, PlainLine};
pub use layout::{GroupId, GroupKind, Layout, LayoutError};
pub use random::{Random, Seed};
pub use rules::Rules;
