//! Houses: groups of cells that hold every digit once.

use std::fmt;

use super::{Cell, CellSet};

#[derive(Clone)]
pub struct Group {
    pub kind: GroupKind,
    /// Counted from 1 among the groups of its kind.
    pub number: usize,
    /// In reading order.
    pub cells: Vec<Cell>,
    pub set: CellSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupKind {
    Row,
    Column,
    Box,
    /// A jigsaw piece, in place of a box.
    Region,
    Diagonal,
    Window,
    /// An extra region.
    Extra,
}

/// A group's place in its layout: rows first, then columns, boxes, diagonals and windows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GroupId(pub(super) u8);

impl GroupId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The group's name within a sentence, as in "box 4".
impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = match self.kind {
            GroupKind::Row => "row",
            GroupKind::Column => "column",
            GroupKind::Box => "box",
            GroupKind::Region => "region",
            GroupKind::Window => "window",
            GroupKind::Extra => "extra region",
            GroupKind::Diagonal if self.number == 1 => return f.write_str("the falling diagonal"),
            GroupKind::Diagonal => return f.write_str("the rising diagonal"),
        };
        write!(f, "{kind} {}", self.number)
    }
}
