//! A position with its candidates, by cell and by digit.

use std::fmt;

use crate::puzzle::clues::{CellOptions, Clue, ClueConstraint, Reasoning, combinations, narrow_cells, narrow_to_sums};
use crate::puzzle::{Cell, CellMap, CellSet, Digit, DigitSet, Grid, GroupId, Layout};
use crate::sheet::{Note, Puzzle};

/// A digit that may go in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub fn each(cells: CellSet, digit: Digit) -> impl Iterator<Item = Self> + Clone {
        cells.iter().map(move |cell| Self { cell, digit })
    }

    /// Whether the two cannot both be true.
    pub fn denies(self, other: Self, layout: &Layout) -> bool {
        if self.digit == other.digit { layout.peers(self.cell).contains(other.cell) } else { self.cell == other.cell }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    grid: Grid,
    blanks: CellSet,
    /// Empty in a filled cell.
    candidates: CellMap<DigitSet>,
    /// By digit.
    places: [CellSet; 16],
}

impl Board {
    pub fn new(grid: &Grid) -> Self {
        let layout = grid.layout();
        let everywhere = grid.layout().cells().collect();
        let mut board = Self {
            grid: Grid::empty(layout),
            blanks: everywhere,
            candidates: CellMap::from_fn(|cell| if layout.contains(cell) { layout.digits() } else { DigitSet::EMPTY }),
            places: std::array::from_fn(|index| if index < layout.size() { everywhere } else { CellSet::EMPTY }),
        };
        for (cell, digit) in grid.filled() {
            board.place(Candidate { cell, digit });
        }
        // A clue about one cell takes no reasoning.
        let is_plain = |bound: &&ClueConstraint| layout.clues()[bound.clue].kind.reasoning == Reasoning::Plain;
        for bound in layout.constraints().iter().filter(is_plain) {
            let mut options = board.all_options();
            narrow_cells(&*bound.constraint, &mut options, DigitSet::EMPTY);
            for candidate in board.lost(&options, everywhere).collect::<Vec<Candidate>>() {
                board.remove(candidate);
            }
        }
        board
    }

    /// Each cell's candidates, or its digit.
    pub fn all_options(&self) -> CellOptions {
        let mut options = self.candidates.clone();
        for (cell, digit) in self.grid.filled() {
            options[cell] = digit.into();
        }
        options
    }

    /// The candidates of these cells that `options` lack.
    pub fn lost(&self, options: &CellOptions, cells: CellSet) -> impl Iterator<Item = Candidate> {
        let of_cell =
            |cell: Cell| (self.candidates[cell] - options[cell]).iter().map(move |digit| Candidate { cell, digit });
        cells.iter().flat_map(of_cell)
    }

    /// The sets of digits that a cage with a sum can still hold, lowest first.
    pub fn combinations(&self, cage: &Clue) -> Vec<DigitSet> {
        let options = self.all_options();
        let fits = |&set: &DigitSet| {
            let mut digits: Vec<DigitSet> = cage.cells.iter().map(|&cell| options[cell] & set).collect();
            narrow_to_sums(&mut digits, [set.sum()].into_iter(), set).is_some()
        };
        let all = combinations(cage.cells.len(), cage.number().into(), self.layout().digits());
        let mut sets: Vec<DigitSet> = all.filter(fits).collect();
        sets.sort_by_key(DigitSet::to_string);
        sets
    }

    /// The digits that stand in these cells.
    pub fn placed_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.grid.get(cell)).collect()
    }

    /// The player's position. Where a cell has pencil marks, they are its only candidates.
    pub fn of_player(puzzle: &Puzzle) -> Self {
        let mut board = Self::new(&puzzle.position());
        for (&cell, note) in &puzzle.notes {
            if let &Note::Marks(marks) = note {
                for digit in (board.candidates(cell) - marks).iter() {
                    board.remove(Candidate { cell, digit });
                }
            }
        }
        board
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn layout(&self) -> &Layout {
        self.grid.layout()
    }

    pub fn blanks(&self) -> CellSet {
        self.blanks
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell]
    }

    /// Every digit that is a candidate in one of these cells.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates[cell])
    }

    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    pub fn places_in(&self, group: GroupId, digit: Digit) -> CellSet {
        self.places(digit) & self.layout().group(group).set
    }

    pub fn blanks_in(&self, group: GroupId) -> CellSet {
        self.blanks & self.layout().group(group).set
    }

    /// The cells that have exactly two candidates.
    pub fn pairs(&self) -> CellSet {
        self.blanks.iter().filter(|&cell| self.candidates[cell].len() == 2).collect()
    }

    /// The blanks that share a group with every one of these cells.
    pub fn seeing_all(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.blanks, |seeing, cell| seeing & self.layout().peers(cell))
    }

    /// The places of a digit that see each of its places among these cells.
    pub fn seeing_each(&self, cells: CellSet, digit: Digit) -> CellSet {
        let places = self.places(digit);
        (cells & places).iter().fold(places, |seeing, cell| seeing & self.layout().peers(cell))
    }

    /// The groups that hold every one of these cells.
    pub fn groups_holding(&self, cells: CellSet) -> impl Iterator<Item = GroupId> {
        let groups = cells.first().map_or(&[][..], |cell| self.layout().groups_of(cell));
        groups.iter().copied().filter(move |&id| (cells - self.layout().group(id).set).is_empty())
    }

    /// The candidates of these digits in these cells.
    pub fn within(&self, cells: CellSet, digits: DigitSet) -> impl Iterator<Item = Candidate> + Clone {
        digits.iter().flat_map(move |digit| Candidate::each(cells & self.places(digit), digit))
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.blanks.remove(cell);
        for digit in self.candidates[cell].iter() {
            self.remove(Candidate { cell, digit });
        }
        for peer in Candidate::each(self.places(digit) & self.layout().peers(cell), digit) {
            self.remove(peer);
        }
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell].remove(digit);
        self.places[digit.index()].remove(cell);
    }
}
