//! Puzzles with known answers, for tests.

use crate::puzzle::{Digit, Grid, Random, Seed};

pub const EVERYDAY: &str = "258.....37..52........63.27..9..73......81..28.....71..84.9...5.6.7.2.4..2.41.6..";
pub const EVERYDAY_SOLVED: &str = "258174963736529184491863527619247358375681492842935716184396275963752841527418639";
/// The everyday puzzle with a wrong 9 that clashes with nothing.
pub const UNSOLVABLE: &str = "2589....37..52........63.27..9..73......81..28.....71..84.9...5.6.7.2.4..2.41.6..";
/// Arto Inkala's puzzle of 2012.
pub const INKALA: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
pub const INKALA_SOLVED: &str = "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
/// Generated, and rated for a mixed chain.
pub const NEEDS_A_CHAIN: &str = "..1.....5.6.5......2..648...1.......97.81.........59.2...34.1..8....1.....39..68.";
/// Has no solution, which `counted` would take longer than anyone's patience to prove.
pub const ENDLESS: &str = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

pub fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

/// A solution with some of its cells blanked, and for odd seeds one more digit that clashes with nothing
/// but may well be wrong.
pub fn random_puzzle(seed: u64, blanks: usize) -> Grid {
    let mut random = Random::new(Seed(seed));
    let mut puzzle = grid([EVERYDAY_SOLVED, INKALA_SOLVED][random.below(2)]);
    while puzzle.filled_count() > 81 - blanks {
        puzzle.set(puzzle.layout().cell_at(random.below(81)), None);
    }
    if seed % 2 == 1 {
        let cell = puzzle.blanks().nth(random.below(blanks)).unwrap();
        puzzle.set(cell, random.digit(puzzle.allowed(cell)));
    }
    puzzle
}

/// Whether `solution` is full, keeps the givens, and has every digit in every group.
pub fn solves(solution: &Grid, givens: &Grid) -> bool {
    let holds = |cells: &[_], digit: Digit| cells.iter().any(|&cell| solution.get(cell) == Some(digit));
    let layout = givens.layout();
    givens.filled().all(|(cell, digit)| solution.get(cell) == Some(digit))
        && layout.groups().iter().all(|group| layout.digits().iter().all(|digit| holds(&group.cells, digit)))
}
