//! A clue, its kind, and what it demands of a grid. Each of the three is defined by the other two.

use super::cases::{Case, Cases};
use super::pair::Pair;
use super::revisits::without_repeats;
use super::sum::Sum;
use super::{Constraint, Extent, Field, Glyph, Narrowing};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, GroupKind, Houses, Transform};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub kind: &'static Kind,
    pub cells: Vec<Cell>,
    pub value: Option<u16>,
    /// In rising order, if its value is a list.
    pub digits: Vec<Digit>,
}

impl Clue {
    /// The most in one puzzle.
    pub const MOST: usize = 1_000;

    /// Without a value, it has its kind's usual one.
    pub fn new(kind: &'static Kind, mut cells: Vec<Cell>, value: Option<u16>) -> Self {
        if !kind.extent.is_ordered() {
            cells.sort_unstable();
        }
        let usual = if let Value::Number(_, usual) = kind.value { Some(usual) } else { None };
        Self { kind, cells, value: value.or(usual), digits: Vec::new() }
    }

    pub fn listing(mut self, digits: impl IntoIterator<Item = Digit>) -> Self {
        self.digits = digits.into_iter().collect();
        self.digits.sort_unstable();
        self
    }

    /// Its number or its digits, as they are written.
    pub fn label(&self) -> String {
        match (self.kind.value, self.value) {
            (Value::Digits, _) => DigitSet::from_bits(self.number()).to_string(),
            (_, Some(number)) => number.to_string(),
            (_, None) => self.digits.iter().map(|digit| digit.to_char()).collect(),
        }
    }

    /// Its value, or 0 if it has none.
    pub fn number(&self) -> u16 {
        self.value.unwrap_or(0)
    }

    pub fn set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    pub fn phrase(&self) -> String {
        (self.kind.phrase)(self)
    }

    pub fn glyph(&self) -> Option<Glyph> {
        (self.kind.glyph)(self)
    }

    /// The same clue in the cells to which a transform takes its own.
    pub(super) fn carried(&self, transform: &Transform) -> Self {
        let cells = self.cells.iter().map(|&cell| transform.target(cell)).collect();
        Self::new(self.kind, cells, self.value).listing(self.digits.iter().copied())
    }
}

/// What every kind of clue provides.
pub struct Kind {
    /// In documents.
    pub name: &'static str,
    /// On a button.
    pub title: &'static str,
    /// The key that adds one in Edit. It is none of the digits' letters.
    pub key: Option<char>,
    pub field: Field,
    /// Whether SudokuPad does not draw that field, so that a link needs the clue's drawing as well.
    pub needs_drawing: bool,
    /// How its clues start in the text of Interactive Sudoku Solver, or empty.
    pub iss: &'static str,
    /// Phrases by which setters name or define it, in lower case. A `*` stands for any words of the same sentence.
    pub cues: &'static [&'static str],
    pub extent: Extent,
    pub value: Value,
    /// The number that goes without saying on a grid of some size, where that depends on the size.
    pub usual: fn(usize) -> Option<u16>,
    /// The lowest and the highest number that a clue can have.
    pub lowest: u16,
    pub highest: fn(&Clue) -> u16,
    pub reasoning: Reasoning,
    /// The rule in a sentence.
    pub rule: fn(&Clue) -> String,
    /// One clue within a sentence: "the cage of 15".
    pub phrase: fn(&Clue) -> String,
    /// What follows that phrase when these digits cannot stand together: "would reach 17".
    pub objection: fn(&Clue, &[(Cell, Digit)]) -> String,
    /// Why it narrows the candidates of its cells, in a sentence or two.
    pub argument: fn(&Clue, &Narrowing) -> String,
    pub demand: fn(&Clue, &mut Demands),
    pub glyph: fn(&Clue) -> Option<Glyph>,
    /// The clue that means the same once the grid is turned or mirrored, if there is one.
    pub moved: fn(&Clue, &Transform, &Houses) -> Option<Clue>,
}

/// The number that goes with a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    None,
    /// One that may be left out, by its name.
    Optional(&'static str),
    /// One with its name, and what it usually is.
    Number(&'static str, u16),
    /// One that must be given, by its name.
    Required(&'static str),
    /// A set of digits, as its bits.
    Digits,
    /// Digits that may repeat. They stand in place of the number.
    List,
}

/// The technique by which a person uses a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reasoning {
    /// It needs none: it only takes candidates away at the start, or makes cells differ.
    Plain,
    Combinations,
    Bounds,
    Neighbours,
}

impl Kind {
    /// What most kinds leave as it is.
    pub(super) const PLAIN: Self = Self {
        name: "",
        title: "",
        key: None,
        field: Field::Marks,
        needs_drawing: false,
        iss: "",
        cues: &[],
        usual: |_| None,
        lowest: 1,
        extent: Extent::Grid,
        value: Value::None,
        highest: |_| 999,
        reasoning: Reasoning::Plain,
        rule: |_| String::new(),
        phrase: |clue| format!("the {} rule", clue.kind.name),
        objection: |_, _| "would be broken".to_owned(),
        argument: |clue, _| (clue.kind.rule)(clue),
        demand: |_, _| {},
        glyph: |_| None,
        moved: |clue, transform, _| Some(clue.carried(transform)),
    };
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}

impl std::fmt::Debug for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

/// What the clues of a puzzle come to: houses, cells that must differ, and constraints.
pub struct Demands<'a> {
    /// The layout without them.
    pub base: &'a Houses,
    pub clues: &'a [Clue],
    /// Each holds every digit once.
    pub houses: Vec<(GroupKind, usize, CellSet)>,
    /// Within each, the cells all differ.
    pub apart: Vec<CellSet>,
    pub constraints: Vec<Box<dyn Constraint>>,
}

impl<'a> Demands<'a> {
    pub fn new(base: &'a Houses, clues: &'a [Clue]) -> Self {
        Self { base, clues, houses: Vec::new(), apart: Vec::new(), constraints: Vec::new() }
    }

    pub(super) fn constrain(&mut self, constraint: impl Constraint + 'static) {
        self.constraints.push(without_repeats(Box::new(constraint)));
    }

    pub(super) fn relate(&mut self, cells: [Cell; 2], holds: impl Fn(u16, u16) -> bool) {
        self.constrain(Pair::new(cells, holds));
    }

    /// Each cell of a line with the next.
    pub(super) fn relate_each(&mut self, line: &[Cell], holds: impl Fn(u16, u16) -> bool) {
        for &cells in line.array_windows() {
            self.relate(cells, &holds);
        }
    }

    pub(super) fn one_of(&mut self, cells: &[Cell], cases: impl IntoIterator<Item = Case>) {
        self.constrain(Cases::new(cells, self.base.digits(), cases));
    }

    /// Digits may repeat, and a cell counts as often as it is named.
    pub(super) fn add_up(&mut self, cells: &[Cell], total: u16) {
        let times = |cell: Cell| cells.iter().filter(|&&other| other == cell).count();
        let term = |count: usize| (count as i32, cells.iter().copied().filter(|&cell| times(cell) == count).collect());
        let most = cells.iter().copied().map(times).max().unwrap_or(0);
        let terms: Vec<(i32, CellSet)> = (1..=most).map(term).collect();
        self.constrain(Sum::weighted(&terms, total.into(), self.base));
    }

    /// Cells that differ. Fewer than a house has need not hold every digit, and so are no house.
    pub(super) fn add_region(&mut self, cells: CellSet) {
        let number = 1 + self.houses.iter().filter(|(kind, ..)| *kind == GroupKind::Extra).count();
        self.apart.push(cells);
        if cells.len() == self.base.size() {
            self.houses.push((GroupKind::Extra, number, cells));
        }
    }

    /// Each pair of cells that lie these many rows and columns apart, either way round, once.
    pub(super) fn pairs(&self, distances: [usize; 2]) -> Vec<[Cell; 2]> {
        let fits = |[one, other]: &[Cell; 2]| {
            let rows = one.row().abs_diff(other.row());
            let columns = one.column().abs_diff(other.column());
            one < other && (distances == [rows, columns] || distances == [columns, rows])
        };
        self.base.cells().flat_map(|one| self.base.cells().map(move |other| [one, other])).filter(fits).collect()
    }
}
