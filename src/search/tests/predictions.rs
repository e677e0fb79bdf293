//! Guesses at the next move.

use super::*;
use crate::puzzle::Digit;

fn place(row: usize, column: usize, digit: u8) -> Guess {
    Guess::Place(Placement { cell: Cell::at(row - 1, column - 1), digit: Digit::new(digit).unwrap() })
}

fn right_guesses(search: &dyn Search) -> Vec<Guess> {
    let placements = (0..729).map(|index| place(index / 81 + 1, index / 9 % 9 + 1, index as u8 % 9 + 1));
    placements.chain([Guess::Undo]).filter(|&guess| judge(search, guess).unwrap().is_right).collect()
}

#[test]
fn a_wrong_guess_gets_its_reason_from_the_solvers_state() {
    let mut search = solver("counted", 0).start(&grid(EVERYDAY)).unwrap();
    let reason = |search: &dyn Search, guess| judge(search, guess).filter(|judged| !judged.is_right).unwrap().sentence;
    assert_eq!(reason(&*search, place(1, 4, 5)), "5 is blocked here: its counter is 2, from r1c2 and r2c4.");
    assert!(reason(&*search, place(1, 4, 9)).contains("tries the lowest first"));
    assert!(reason(&*search, place(1, 5, 4)).contains("r1c4 comes before r1c5"));
    assert!(reason(&*search, Guess::Undo).contains("r1c4 still has a digit"));
    // It has placed 1, 4 and 9, and undone the 9 and the 4.
    search.advance(5, &mut Tally::default());
    assert!(reason(&*search, place(1, 5, 4)).contains("already tried 4"));
}

#[test]
fn without_chance_only_the_step_taken_is_right() {
    for &algorithm in ALGORITHMS.iter().filter(|algorithm| !algorithm.randomized) {
        let mut search = Solver::new(algorithm).start(&grid(INKALA)).unwrap();
        for _ in 0..30 {
            let right = right_guesses(&*search);
            let taken = match search.step().unwrap() {
                Step::Place { placement, .. } => Guess::Place(placement),
                _ => Guess::Undo,
            };
            assert_eq!(right, [taken], "{algorithm:?}");
        }
    }
}

#[test]
fn the_right_guesses_at_a_draw_are_what_other_seeds_draw() {
    let first_move = |seed| {
        let mut search = solver("group", seed).start(&grid(INKALA)).unwrap();
        std::iter::from_fn(|| search.step().ok()).find_map(Step::placement).map(Guess::Place).unwrap()
    };
    let drawn: Vec<Guess> = (0..100).map(first_move).collect();
    let right = right_guesses(&*solver("group", 0).start(&grid(INKALA)).unwrap());
    assert!(right.len() > 1 && right.iter().all(|guess| drawn.contains(guess)));
    assert!(drawn.iter().all(|guess| right.contains(guess)));
}
