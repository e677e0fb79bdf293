//! The fast solver for classic 9×9 grids: a depth-first search in each lane of [`Grids`].
//!
//! After every second sweep, lanes that are stuck, failed or solved are served one by one. A lane's course
//! depends only on its own puzzle, never on its neighbours or on the width of the vector.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::sweep::{ALL, Candidates, Grids};
use crate::puzzle::PlainLine;

/// Guessing by cell alone can lose its way on sparse grids. Past this many guesses the general solver is quicker.
const GUESS_BUDGET: u32 = 2_000;

#[derive(Clone, Copy)]
pub struct Answer {
    /// The solutions found, or `None` if the search ran out of guesses.
    pub count: Option<u64>,
    /// The first of them.
    pub solution: PlainLine,
}

/// Counts each puzzle's solutions up to `limit`, which is at least 1.
pub fn search(level: Level, puzzles: &[PlainLine], limit: u64) -> Vec<Answer> {
    let mut answers = vec![Answer { count: None, solution: [0; 81] }; puzzles.len()];
    dispatch!(level, simd => run(simd, puzzles, limit, &mut answers));
    answers
}

#[derive(Default)]
struct Lane {
    puzzle: usize,
    found: u64,
    guesses: u32,
    /// The other side of each open guess.
    stack: Vec<Candidates>,
}

/// The candidates that each byte of a plain line stands for.
static CANDIDATES: [u16; 256] = {
    let (mut table, mut index) = ([ALL; 256], 0);
    while index < 9 {
        table[b'1' as usize + index] = 1 << index;
        index += 1;
    }
    table
};

fn lanes_of(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

#[inline(always)]
fn run<S: Simd>(simd: S, puzzles: &[PlainLine], limit: u64, answers: &mut [Answer]) {
    let width = S::u16s::LEN;
    let mut grids = Grids::new(simd);
    let mut lanes: Vec<Lane> = (0..width).map(|_| Lane::default()).collect();
    let mut waiting = puzzles.iter().enumerate();
    let (mut busy, mut free) = (0, u64::MAX >> (64 - width));
    loop {
        for (lane, (puzzle, line)) in lanes_of(free).zip(&mut waiting) {
            let lane = lane % width;
            for (cell, &symbol) in grids.cells.iter_mut().zip(line) {
                cell[lane] = CANDIDATES[usize::from(symbol)];
            }
            (lanes[lane].puzzle, lanes[lane].found, lanes[lane].guesses) = (puzzle, 0, 0);
            lanes[lane].stack.clear();
            busy |= 1 << lane;
        }
        if busy == 0 {
            return;
        }
        grids.refresh();
        let (earlier, signs) = (grids.sweep(), grids.sweep());
        let failed = signs.failed() & busy;
        let solved = signs.solved() & busy & !failed;
        let stuck = signs.stuck_since(&earlier) & busy & !failed & !solved;
        free = 0;

        if stuck != 0 {
            let pairs = grids.best_pairs();
            for lane in lanes_of(stuck) {
                let (lane, state) = (lane % width, &mut lanes[lane]);
                state.guesses += 1;
                free |= u64::from(state.guesses > GUESS_BUDGET) << lane;
                let other = state.stack.push_mut([0; 81]);
                for (saved, cell) in other.iter_mut().zip(&grids.cells) {
                    *saved = cell[lane];
                }
                let (place, digit) = match usize::from(pairs[lane]).checked_sub(1) {
                    Some(place) => (place, other[place] & other[place].wrapping_neg()),
                    None => guess_without_a_pair(other),
                };
                other[place] &= !digit;
                grids.cells[place][lane] = digit;
            }
        }
        for lane in lanes_of(failed | solved) {
            let (lane, state) = (lane % width, &mut lanes[lane]);
            let answer = &mut answers[state.puzzle];
            if solved >> lane & 1 == 1 {
                if state.found == 0 {
                    for (symbol, cell) in answer.solution.iter_mut().zip(&grids.cells) {
                        *symbol = b'1' + u32::from(cell[lane]).trailing_zeros() as u8;
                    }
                }
                state.found += 1;
            }
            if let Some(other) = state.stack.last().filter(|_| state.found < limit) {
                for (cell, &saved) in grids.cells.iter_mut().zip(other) {
                    cell[lane] = saved;
                }
                state.stack.truncate(state.stack.len() - 1);
            } else {
                answer.count = Some(state.found);
                free |= 1 << lane;
            }
        }
        busy &= !free;
    }
}

/// A place and a digit's bit: a digit with two places in a box if there is one, else one of a cell with fewest.
fn guess_without_a_pair(cells: &Candidates) -> (usize, u16) {
    let mut best = (u32::MAX, 0, 0);
    for corner in [0, 3, 6, 27, 30, 33, 54, 57, 60] {
        let places = [0, 1, 2, 9, 10, 11, 18, 19, 20].map(|offset| corner + offset);
        let (mut once, mut twice, mut thrice) = (0, 0, 0);
        for place in places {
            thrice |= twice & cells[place];
            twice |= once & cells[place];
            once |= cells[place];
        }
        for place in places.into_iter().filter(|&place| cells[place].count_ones() > 1) {
            let (cost, digits) = match cells[place] & twice & !thrice {
                0 => (16 + cells[place].count_ones(), cells[place]),
                digits => (16 - cells[place].count_ones(), digits),
            };
            best = best.min((cost, place, digits & digits.wrapping_neg()));
        }
    }
    (best.1, best.2)
}
