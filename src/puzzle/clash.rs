//! Equal digits within one group.

use std::fmt;

use super::{Cell, CellSet, Digit, Grid};

/// Two cells of one group that hold the same digit. It prints as a phrase that names them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    cells: [Cell; 2],
    digit: Digit,
    group: String,
}

impl Clash {
    /// The two cells, in reading order.
    pub fn cells(&self) -> [Cell; 2] {
        self.cells
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [first, second] = self.cells;
        write!(f, "{first} and {second} both hold {} in {}", self.digit, self.group)
    }
}

impl std::error::Error for Clash {}

impl Grid {
    /// The first clash, in the order of the groups.
    pub(crate) fn clash(&self) -> Option<Clash> {
        self.layout().groups().iter().find_map(|group| {
            let mut holders: [Option<Cell>; 16] = [None; 16];
            group.cells.iter().find_map(|&cell| {
                let digit = self.get(cell)?;
                let first = holders[digit.index()].replace(cell)?;
                Some(Clash { cells: [first, cell], digit, group: group.to_string() })
            })
        })
    }

    /// Every cell that takes part in a clash.
    pub(crate) fn clashing_cells(&self) -> CellSet {
        self.filled().filter(|&(cell, digit)| !self.allowed(cell).contains(digit)).map(|(cell, _)| cell).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clash_names_its_cells_digit_and_group() {
        let grid: Grid = format!("7{}7{}", ".".repeat(9), ".".repeat(70)).parse().unwrap();
        assert_eq!(grid.clash().unwrap().to_string(), "r1c1 and r2c2 both hold 7 in box 1");
        assert_eq!(grid.clashing_cells(), CellSet::from_iter([Cell::at(0, 0), Cell::at(1, 1)]));
    }
}
