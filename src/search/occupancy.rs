//! A board that knows which digits each group holds, for solvers that ask for candidates often.

use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Grid, GroupId};

#[derive(Clone)]
pub struct Occupancy {
    board: Grid,
    blanks: CellSet,
    /// By group.
    used: Vec<DigitSet>,
}

impl Occupancy {
    pub fn new(givens: &Grid) -> Self {
        let groups = givens.layout().groups().iter();
        let used = groups.map(|group| group.cells.iter().filter_map(|&cell| givens.get(cell)).collect()).collect();
        Self { board: givens.clone(), blanks: givens.blanks().collect(), used }
    }

    pub fn board(&self) -> &Grid {
        &self.board
    }

    pub fn blanks(&self) -> CellSet {
        self.blanks
    }

    pub fn blanks_in(&self, group: GroupId) -> usize {
        self.board.layout().size() - self.used[group.index()].len()
    }

    /// The digits that a blank can take.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let layout = self.board.layout();
        if !layout.clues().is_empty() {
            return self.board.allowed(cell);
        }
        layout.groups_of(cell).iter().fold(layout.digits(), |digits, id| digits - self.used[id.index()])
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.board.set(cell, Some(digit));
        self.blanks.remove(cell);
        for id in self.board.layout().groups_of(cell).iter() {
            self.used[id.index()].insert(digit);
        }
    }

    pub fn undo(&mut self, cell: Cell, digit: Digit) {
        self.board.set(cell, None);
        self.blanks.insert(cell);
        for id in self.board.layout().groups_of(cell).iter() {
            self.used[id.index()].remove(digit);
        }
    }

    /// The bytes that it keeps on the heap.
    pub fn footprint(&self) -> usize {
        self.board.layout().size().pow(2) + size_of_val(self.used.as_slice())
    }
}
