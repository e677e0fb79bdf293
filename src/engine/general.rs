//! The solver for any layout, and the reference for the fast one.
//!
//! It propagates singles and branches on whatever has two options: the digits of a cell, or the places of a
//! digit in a group. Cells and groups that have caused failures come first, and until the first solution it
//! restarts now and then with what it has learnt. That keeps sparse and large grids from stalling it.

use crate::batch::{Cancelled, Progress};
use crate::puzzle::{Cell, CellMap, Digit, DigitSet, Grid, GroupId, Layout, Random};

type Candidates = CellMap<DigitSet>;

/// The solutions of a grid, one at a time and always in the same order.
pub struct Solutions {
    layout: Layout,
    /// The grid after its givens, unless they already fail.
    root: Option<Candidates>,
    /// Branches still to take: a state, and the candidates to leave in one of its cells.
    stack: Vec<(Candidates, Cell, DigitSet)>,
    cell_failures: CellMap<u32>,
    /// By group and digit.
    place_failures: Vec<[u32; 16]>,
    /// The failures to allow before a restart, and those so far. `None` once a solution is out.
    restart: Option<(u64, u64)>,
    settled: Vec<Cell>,
    /// Chooses the digit to try first, in place of the lowest.
    dice: Option<Random>,
}

/// The digits that occur at least once, twice and three times among some cells.
fn occurrences(cells: &[Cell], state: &Candidates) -> [DigitSet; 3] {
    cells.iter().fold([DigitSet::EMPTY; 3], |[once, twice, thrice], &cell| {
        [once | state[cell], twice | once & state[cell], thrice | twice & state[cell]]
    })
}

impl Solutions {
    pub fn new(givens: &Grid) -> Self {
        Self::within(givens, |_| givens.layout().digits())
    }

    /// Only the solutions in which each blank holds one of its `allowed` digits.
    pub fn within(givens: &Grid, allowed: impl Fn(Cell) -> DigitSet) -> Self {
        let layout = givens.layout();
        let mut state = Candidates::default();
        layout.cells().for_each(|cell| state[cell] = givens.get(cell).map_or_else(|| allowed(cell), DigitSet::from));
        let mut solutions = Self {
            layout: layout.clone(),
            root: None,
            stack: Vec::new(),
            cell_failures: CellMap::default(),
            place_failures: vec![[0; 16]; layout.groups().len()],
            restart: Some((64, 0)),
            settled: layout.cells().filter(|&cell| state[cell].only().is_some()).collect(),
            dice: None,
        };
        let possible = layout.cells().all(|cell| !state[cell].is_empty());
        let every_group = u64::MAX >> (64 - layout.groups().len());
        solutions.root = (possible && solutions.propagate(layout, &mut state, every_group).is_some()).then_some(state);
        solutions.start_over();
        solutions
    }

    /// The same solutions in a random order.
    pub fn shuffled(self, dice: Random) -> Self {
        Self { dice: Some(dice), ..self }
    }

    fn start_over(&mut self) {
        self.stack.clear();
        self.stack.extend(self.root.iter().map(|root| (root.clone(), Cell::default(), root[Cell::default()])));
    }

    pub fn next(&mut self, progress: &Progress) -> Result<Option<Grid>, Cancelled> {
        let layout = self.layout.clone();
        while let Some((mut state, cell, digits)) = self.stack.pop() {
            progress.check()?;
            self.settled.clear();
            let mut dirty = 0;
            let narrowed = self.narrow(&layout, &mut state, cell, digits, &mut dirty);
            if narrowed.and_then(|()| self.propagate(&layout, &mut state, dirty)).is_none() {
                self.note_failure();
            } else if let Some((cell, digit)) = self.choose(&state) {
                self.stack.push((state.clone(), cell, state[cell] - digit.into()));
                self.stack.push((state, cell, digit.into()));
            } else {
                self.restart = None;
                return Ok(Some(Grid::from_fn(&layout, |cell| state[cell].first())));
            }
        }
        Ok(None)
    }

    fn note_failure(&mut self) {
        if let Some((allowed, failures)) = &mut self.restart {
            *failures += 1;
            if failures > allowed && !self.stack.is_empty() {
                (*allowed, *failures) = (*allowed * 3 / 2, 0);
                self.start_over();
            }
        }
    }

    /// Leaves only `digits` in `cell`. `dirty` has a bit for each group that needs another look.
    fn narrow(
        &mut self,
        layout: &Layout,
        state: &mut Candidates,
        cell: Cell,
        digits: DigitSet,
        dirty: &mut u64,
    ) -> Option<()> {
        if digits.is_empty() {
            self.cell_failures[cell] += 1;
            return None;
        }
        state[cell] = digits;
        layout.groups_of(cell).iter().for_each(|id| *dirty |= 1 << id.index());
        if digits.only().is_some() {
            self.settled.push(cell);
        }
        Some(())
    }

    /// Applies naked and hidden singles until nothing changes. `None` is a contradiction.
    fn propagate(&mut self, layout: &Layout, state: &mut Candidates, mut dirty: u64) -> Option<()> {
        loop {
            while let Some(cell) = self.settled.pop() {
                let digit = state[cell];
                for peer in layout.peers(cell).iter() {
                    if !(state[peer] & digit).is_empty() {
                        self.narrow(layout, state, peer, state[peer] - digit, &mut dirty)?;
                    }
                }
            }
            if dirty == 0 {
                return Some(());
            }
            let index = dirty.trailing_zeros() as usize;
            dirty &= dirty - 1;
            let cells = &layout.groups()[index].cells;
            let [once, twice, _] = occurrences(cells, state);
            if let Some(missing) = (layout.digits() - once).first() {
                self.place_failures[index][missing.index()] += 1;
                return None;
            }
            for &cell in cells {
                let hidden = state[cell] - twice;
                if !hidden.is_empty() && state[cell].only().is_none() {
                    // Two digits that both need this cell leave it with nothing.
                    self.narrow(layout, state, cell, hidden.only().into_iter().collect(), &mut dirty)?;
                }
            }
        }
    }

    /// The placement to try next, or `None` on a full grid.
    fn choose(&mut self, state: &Candidates) -> Option<(Cell, Digit)> {
        let urgency = |failures: u32, options: usize| (u64::from(failures) + 1) * 4_096 / (options * options) as u64;
        let open = self.layout.cells().filter(|&cell| state[cell].only().is_none());
        let (mut most, cell) = open.map(|cell| (urgency(self.cell_failures[cell], state[cell].len()), cell)).max()?;
        let mut best: Option<(GroupId, Digit)> = None;
        for id in self.layout.group_ids() {
            let cells = &self.layout.group(id).cells;
            let [_, twice, thrice] = occurrences(cells, state);
            for digit in twice.iter() {
                let failures = self.place_failures[id.index()][digit.index()];
                let count = || cells.iter().filter(|&&cell| state[cell].contains(digit)).count();
                if urgency(failures, 2 + usize::from(thrice.contains(digit))) > most
                    && urgency(failures, count()) > most
                {
                    (most, best) = (urgency(failures, count()), Some((id, digit)));
                }
            }
        }
        let Some((id, digit)) = best else {
            return Some((cell, self.dice.as_mut().map_or(state[cell].first(), |dice| dice.digit(state[cell]))?));
        };
        Some((*self.layout.group(id).cells.iter().find(|&&cell| state[cell].contains(digit))?, digit))
    }
}
