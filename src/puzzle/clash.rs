//! Digits that break a rule as they stand.

use std::fmt;

use super::{Cell, CellSet, Grid};
use crate::words;

/// Two cells that must differ and hold the same digit, or digits that break another rule. It prints as a phrase that
/// names them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    cells: [Cell; 2],
    phrase: String,
}

impl Clash {
    /// The two cells, in reading order. Of a rule over more cells or fewer, they are the first and the last.
    pub fn cells(&self) -> [Cell; 2] {
        self.cells
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.phrase)
    }
}

impl std::error::Error for Clash {}

impl Grid {
    /// The first clash, in the order of the groups and then of the clues.
    pub(crate) fn clash(&self) -> Option<Clash> {
        let in_group = self.layout().groups().iter().find_map(|group| {
            let mut holders: [Option<Cell>; 16] = [None; 16];
            group.cells.iter().find_map(|&cell| {
                let digit = self.get(cell)?;
                let first = holders[digit.index()].replace(cell)?;
                Some(Clash { cells: [first, cell], phrase: format!("{first} and {cell} both hold {digit} in {group}") })
            })
        });
        if in_group.is_some() || self.layout().clues().is_empty() { in_group } else { self.clash_with_a_clue() }
    }

    fn clash_with_a_clue(&self) -> Option<Clash> {
        let layout = self.layout();
        let repeat = self.filled().find_map(|(cell, digit)| {
            let other = self.blockers(cell, digit).first()?;
            let phrase =
                format!("{cell} and {other} both hold {digit}, against {}", layout.clue_between(cell, other)?.phrase());
            Some(Clash { cells: [cell, other], phrase })
        });
        repeat.or_else(|| {
            let bound = layout.constraints().iter().find(|bound| self.breaks(bound))?;
            let cells: CellSet = bound.constraint.cells().iter().copied().collect();
            let verb = if cells.len() == 1 { "breaks" } else { "break" };
            let phrase = format!("{} {verb} {}", words::list(cells.iter(), "and"), layout.clues()[bound.clue].phrase());
            Some(Clash { cells: [cells.first()?, cells.iter().last()?], phrase })
        })
    }

    /// Every cell that takes part in a clash.
    pub(crate) fn clashing_cells(&self) -> CellSet {
        let repeats =
            self.filled().filter(|&(cell, digit)| !self.unblocked(cell).contains(digit)).map(|(cell, _)| cell);
        let broken = self.layout().constraints().iter().filter(|bound| self.breaks(bound));
        repeats.chain(broken.flat_map(|bound| bound.constraint.cells().iter().copied())).collect()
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
