//! Counted-constraint depth-first search: blanks in reading order, digits in rising order.
//!
//! Every cell keeps a counter per digit of the placed digits that rule it out there. Counters, not
//! flags, because two placements can block one candidate, and undoing one must leave it blocked.

use std::sync::Arc;

use super::algorithm::{in_reading_order, share_explored};
use super::settings::Switches;
use super::{Algorithm, Effort, Method, Outcome, Placement, Scene, Search, Step, csp};
use crate::puzzle::{Cell, CellMap, CellSet, Digit, DigitSet, Grid};

pub static ALGORITHM: Algorithm = Algorithm {
    name: "counted",
    title: "Backtracking",
    summary: "Fills the blanks in reading order with the lowest digit that nothing blocks, and backs up when stuck.",
    method: Method::Backtracking,
    randomized: false,
    settings: &[],
    events: &[],
    keener: Some(&csp::FORWARD),
    preset: Some(Switches::PLAIN),
    pseudocode: |_| {
        vec![
            "count the givens that block each digit",
            "while a cell is blank:",
            "    go to the first blank cell",
            "    if an untried digit has counter 0:",
            "        place the lowest; counters +1",
            "    else if a digit is placed:",
            "        undo the newest; counters −1",
            "    else: no solution",
        ]
    },
    working_title: |_| None,
    start: |givens, _| match givens.layout().size() {
        _ if !givens.layout().constraints().is_empty() => Box::new(Counted::<16, true>::new(givens)),
        ..=9 => Box::new(Counted::<9, false>::new(givens)),
        _ => Box::new(Counted::<16, false>::new(givens)),
    },
};

const START_LINE: usize = 0;
const PLACE_LINE: usize = 4;
const UNDO_LINE: usize = 6;

/// A byte per cell, in reading order.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Plane([u8; 256]);

impl Plane {
    const ZERO: Self = Self([0; 256]);
}

/// Visits each number below `count`, which is at most 16. The page is compiled for size, and would keep a loop.
#[inline(always)]
fn unrolled(count: usize, mut visit: impl FnMut(usize)) {
    macro_rules! visit_each {
        ($($number:literal)*) => { $(if count > $number { visit($number) })* };
    }
    visit_each!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
}

/// For grids of at most `SIZE` rows. Loops of a known length make a step much quicker.
/// With `RULED` it also asks the constraints, which no counter stands for.
#[derive(Clone)]
struct Counted<const SIZE: usize, const RULED: bool> {
    givens: Grid,
    /// With the digits placed, which only the constraints need.
    board: Option<Grid>,
    digits: DigitSet,
    /// For each cell, 1 in the cells that share a group with it.
    peers: Arc<CellMap<Plane>>,
    /// By digit.
    counters: [Plane; 16],
    /// In reading order. The first `depth` hold a digit.
    blanks: Vec<Blank>,
    depth: usize,
    /// Whether the search has just come down to the blank at `depth`, rather than back up to it.
    descending: bool,
    effort: Effort,
}

#[derive(Clone, Copy)]
struct Blank {
    cell: Cell,
    digit: Digit,
    untried: DigitSet,
    /// Whether it had several digits to try when the search came to it.
    is_a_guess: bool,
    /// What a digit here is checked against: the later blanks among its peers, and its constraints.
    checks: u16,
}

impl<const SIZE: usize, const RULED: bool> Counted<SIZE, RULED> {
    fn new(givens: &Grid) -> Self {
        let layout = givens.layout();
        let peers = CellMap::from_fn(|cell| {
            let mut plane = Plane::ZERO;
            for peer in layout.peers(cell).iter() {
                plane.0[Self::offset(peer)] = 1;
            }
            plane
        });
        let mut later: CellSet = givens.blanks().collect();
        let blank = |cell| {
            later.remove(cell);
            let checks = ((layout.peers(cell) & later).len() + layout.constraints_of(cell).count()) as u16;
            Blank { cell, digit: Digit::from_index(0), untried: DigitSet::EMPTY, is_a_guess: false, checks }
        };
        let mut search = Self {
            givens: givens.clone(),
            board: RULED.then(|| givens.clone()),
            digits: layout.digits(),
            peers: Arc::new(peers),
            counters: [Plane::ZERO; 16],
            blanks: givens.blanks().map(blank).collect(),
            depth: 0,
            descending: true,
            effort: Effort::default(),
        };
        for (cell, digit) in givens.filled() {
            search.count(cell, digit, u64::wrapping_add);
        }
        search.arrive();
        search
    }

    /// Where a plane has this cell.
    #[inline(always)]
    fn offset(cell: Cell) -> usize {
        cell.row() * SIZE + cell.column()
    }

    /// Adds or subtracts one in `digit`'s counter of every cell that shares a group with `cell`.
    #[inline(always)]
    fn count(&mut self, cell: Cell, digit: Digit, change: impl Fn(u64, u64) -> u64) {
        let counters = self.counters[digit.index()].0.as_chunks_mut::<16>().0;
        let peers = self.peers[cell].0.as_chunks().0;
        // A counter never carries into the next, so eight are changed as one number, and two of those as one vector.
        unrolled(
            (SIZE * SIZE).div_ceil(16),
            #[inline(always)]
            |chunk| {
                let word = |bytes: &[u8; 16], half: usize| u64::from_ne_bytes(bytes.as_chunks().0[half]);
                let changed = |half| change(word(&counters[chunk], half), word(&peers[chunk], half)).to_ne_bytes();
                let halves = [changed(0), changed(1)];
                counters[chunk].copy_from_slice(halves.as_flattened());
            },
        );
    }

    #[inline(always)]
    fn unblocked(&self, cell: Cell) -> DigitSet {
        let mut bits = 0;
        unrolled(
            SIZE,
            #[inline(always)]
            |digit| bits |= u16::from(self.counters[digit].0[Self::offset(cell)] == 0) << digit,
        );
        let free = DigitSet::from_bits(bits) & self.digits;
        match &self.board {
            Some(board) if RULED => board.admitted(cell, free),
            _ => free,
        }
    }

    #[inline(always)]
    fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        if RULED && let Some(board) = &mut self.board {
            board.set(cell, digit);
        }
    }

    /// Notes the digits to try in the next blank.
    #[inline(always)]
    fn arrive(&mut self) {
        if let Some(blank) = self.blanks.get(self.depth) {
            let untried = self.unblocked(blank.cell);
            let blank = &mut self.blanks[self.depth];
            blank.untried = untried;
            blank.is_a_guess = untried.bits() & untried.bits().wrapping_sub(1) != 0;
        }
    }
}

impl<const SIZE: usize, const RULED: bool> Search for Counted<SIZE, RULED> {
    #[inline(always)]
    fn step(&mut self) -> Result<Step, Outcome> {
        let blank = self.blanks.get_mut(self.depth).ok_or(Outcome::Solved)?;
        if let Some(digit) = blank.untried.pop_first() {
            blank.digit = digit;
            let cell = blank.cell;
            self.effort = self.effort + Effort { guesses: blank.is_a_guess.into(), checks: blank.checks.into() };
            self.count(cell, digit, u64::wrapping_add);
            self.write(cell, Some(digit));
            self.depth += 1;
            self.descending = true;
            self.arrive();
            Ok(Step::place(cell, digit))
        } else {
            self.depth = self.depth.checked_sub(1).ok_or(Outcome::NoSolution)?;
            let Blank { cell, digit, .. } = self.blanks[self.depth];
            self.count(cell, digit, u64::wrapping_sub);
            self.write(cell, None);
            Ok(Step::undo(cell, digit, std::mem::take(&mut self.descending)))
        }
    }

    fn board(&self) -> Grid {
        let mut board = self.givens.clone();
        for blank in self.blanks[..self.depth].iter() {
            board.set(blank.cell, Some(blank.digit));
        }
        board
    }

    fn scene(&self, last: Option<Step>) -> Scene {
        let mut stuck = None;
        let (line, why) = match last {
            Some(Step::Place { placement, .. }) if self.unblocked(placement.cell).len() == 1 => {
                (PLACE_LINE, "It is the only digit that nothing blocks here.".to_owned())
            }
            Some(Step::Place { .. }) => {
                (PLACE_LINE, "It is the lowest untried digit that nothing blocks here.".to_owned())
            }
            Some(Step::Undo { placement, dead_end }) => {
                let digit = placement.digit;
                let next = self.blanks[self.depth + 1].cell;
                stuck = Some(next);
                let why = if dead_end {
                    format!("With {digit} here, every digit was blocked in the next blank, {next}.")
                } else {
                    format!("With {digit} here, every digit tried in the next blank, {next}, failed.")
                };
                (UNDO_LINE, why)
            }
            _ => (START_LINE, "The counters hold how many givens block each digit in each cell.".to_owned()),
        };
        let mut scene = Scene::new(self.board(), last, line, why);
        scene.stuck = stuck;
        let mut counters = Box::<CellMap<[u8; 16]>>::default();
        for cell in self.givens.layout().cells() {
            counters[cell] = self.counters.each_ref().map(|plane| plane.0[Self::offset(cell)]);
        }
        scene.counters = Some(counters);
        for blank in self.blanks.iter().take(self.depth + 1) {
            scene.untried[blank.cell] = blank.untried;
        }
        scene.guesses =
            self.blanks[..self.depth].iter().filter(|blank| blank.is_a_guess).map(|blank| blank.cell).collect();
        scene
    }

    fn why_not(&self, guess: Placement, taken: Placement) -> String {
        in_reading_order(guess, taken)
    }

    fn explored(&self) -> Option<f64> {
        let mut board = self.givens.clone();
        Some(share_explored(self.blanks[..self.depth].iter().map(|blank| {
            let branches = board.allowed(blank.cell).len();
            board.set(blank.cell, Some(blank.digit));
            (branches - blank.untried.len() - 1, branches)
        })))
    }

    fn effort(&self) -> Option<Effort> {
        Some(self.effort)
    }

    fn footprint(&self) -> usize {
        size_of::<Self>() + size_of_val(self.blanks.as_slice()) + SIZE * SIZE
    }
}
