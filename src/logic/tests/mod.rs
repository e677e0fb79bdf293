//! Whole paths: each deduction is held against the solution, and ratings against the puzzle's symmetries.

mod clues;
mod named;
mod steps;
mod techniques;

use std::num::NonZeroUsize;

use super::*;
use crate::engine;
use crate::generate::{Request, Symmetry, Unmet};
use crate::platform::tasks::Progress;
use crate::puzzle::clues::tests::random_mix;
use crate::puzzle::{Cell, Digit, DigitSet, Grid, Layout, Random, Rules, Seed};
use crate::samples::*;
use crate::sheet::{Note, Puzzle};

fn generated(layout: &Layout, count: u64) -> Vec<Grid> {
    let request = Request {
        layout: layout.clone(),
        is_killer: false,
        symmetry: Symmetry::None,
        pattern: None,
        ratings: Request::ANY_RATING,
        technique: None,
        seed: Seed(6),
        count,
    };
    let mut puzzles = Vec::new();
    let keep = |puzzle| {
        puzzles.push(puzzle);
        Ok::<(), Unmet>(())
    };
    request.run(NonZeroUsize::MIN, &Progress::default(), keep).unwrap();
    puzzles
}

fn assert_sound(step: &Deduction, board: &Board, solution: &Grid) {
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    assert!(step.place.iter().all(is_true) && !step.remove.iter().any(is_true), "{step:?} on {:?}", board.grid());
    assert!(step.place.iter().chain(&step.remove).all(|one| board.candidates(one.cell).contains(one.digit)));
    let story = step.story(board);
    assert!(story.sentences().count() > 1 && !story.focus.1.is_empty(), "{step:?}");
}

/// The path, once every step of it has been checked against the solution.
fn sound_path(puzzle: &Grid) -> Path {
    let solution = engine::solve(puzzle).unwrap();
    let path = Path::of_puzzle(puzzle, &Progress::default()).unwrap().unwrap();
    for (board, step) in &path.steps {
        assert_sound(step, board, &solution);
    }
    assert_eq!(path.end.grid(), &solution);
    path
}

/// Every step that the ladder takes, with the board before it. A path leaves some of them out.
pub fn ladder_steps(puzzle: &Grid) -> Vec<(Board, Deduction)> {
    let solution = engine::solve(puzzle).unwrap();
    let mut walk = Walk::new(Board::new(puzzle), &solution);
    std::iter::from_fn(|| Some((walk.board().clone(), walk.step(&Progress::default()).unwrap()?))).collect()
}

#[test]
fn every_deduction_agrees_with_the_solution() {
    let paths: Vec<Path> = generated(&Layout::classic(), 200).iter().map(sound_path).collect();
    let mut used: Vec<Technique> = paths.iter().flat_map(|path| &path.steps).map(|(_, step)| step.technique).collect();
    used.sort();
    used.dedup();
    assert!(used.len() > 25, "only {used:?}");
}

#[test]
fn every_deduction_agrees_with_the_solution_in_other_layouts() {
    let jigsaw = "000011001111222233223333444455445555".bytes().map(|region| region - b'0').collect::<Vec<u8>>();
    let layouts =
        [(4, Rules::Classic, 20), (6, Rules::X, 40), (8, Rules::Classic, 20), (9, Rules::X, 4), (9, Rules::Windoku, 4)];
    let boxed = layouts.map(|(size, rules, count)| (Layout::new(size, rules).unwrap(), count));
    for (layout, count) in boxed.into_iter().chain([(Layout::jigsaw(6, Rules::Classic, &jigsaw).unwrap(), 40)]) {
        assert!(generated(&layout, count).iter().map(sound_path).all(|path| !path.steps.is_empty()));
    }
}

#[test]
fn every_deduction_agrees_with_the_solution_under_any_mix_of_rules() {
    let mixes = (0..150).flat_map(|seed| [(6, 3), (9, 20)].map(|(size, givens)| random_mix(seed, size, givens)));
    let paths: Vec<Path> =
        mixes.filter(|puzzle| engine::count(puzzle, 2) == 1).map(|puzzle| sound_path(&puzzle)).collect();
    assert!(paths.len() > 50, "{}", paths.len());
}

#[test]
fn turning_a_puzzle_and_renaming_its_digits_keeps_its_rating() {
    let mut random = Random::new(Seed(1));
    let progress = Progress::default();
    for puzzle in generated(&Layout::classic(), 80) {
        let mut digits: Vec<Digit> = puzzle.layout().digits().iter().collect();
        random.shuffle(&mut digits);
        let turned = Grid::from_fn(puzzle.layout(), |cell| {
            puzzle.get(Cell::at(cell.column(), 8 - cell.row())).map(|digit| digits[digit.index()])
        });
        assert_eq!(grade(&turned, &progress), grade(&puzzle, &progress), "{puzzle}");
    }
}

#[test]
fn a_walk_that_looks_only_at_what_has_changed_takes_the_steps_of_one_that_starts_afresh() {
    let progress = Progress::default();
    for puzzle in generated(&Layout::classic(), 60) {
        let solution = engine::solve(&puzzle).unwrap();
        let mut walk = Walk::new(Board::new(&puzzle), &solution);
        while let Some(afresh) = Walk::new(walk.board().clone(), &solution).step(&progress).unwrap() {
            let step = walk.step(&progress).unwrap().unwrap();
            assert_eq!((afresh.grade(), afresh.place, afresh.remove), (step.grade(), step.place, step.remove));
        }
    }
}

/// Sudoku Explainer rates Inkala's puzzle 10.7.
#[test]
fn the_deep_rating_gives_a_number_where_the_ladder_ends_and_agrees_with_it_elsewhere() {
    let progress = Progress::default();
    let deep = |line: &str| deep_grade(&grid(line), &progress);
    assert!((f64::from(deep(INKALA).unwrap().unwrap().rating) - 10.7).abs() < 0.31);
    assert_eq!(deep(NEEDS_A_CHAIN), Ok(grade(&grid(NEEDS_A_CHAIN), &progress).unwrap().map(DeepGrade::from)));
    progress.cancel();
    assert!(deep(INKALA).is_err());
}

#[test]
fn a_chain_costs_a_tenth_for_each_length_that_it_exceeds() {
    let ratings = [6, 7, 8, 9, 11, 15, 19, 27, 35].map(|nodes| Rating(70).lengthened(nodes).to_string());
    assert_eq!(ratings, ["7.0", "7.1", "7.1", "7.2", "7.3", "7.4", "7.5", "7.6", "7.7"]);
}

#[test]
fn a_grid_without_a_path_says_why() {
    let keywords = [EVERYDAY_SOLVED, &".".repeat(81), UNSOLVABLE, &format!("{:.<81}", "11")]
        .map(|line| grade(&grid(line), &Progress::default()).unwrap().unwrap_err().keyword());
    assert_eq!(keywords, ["full", "multiple", "none", "invalid"]);
}

#[test]
fn a_wrong_digit_is_pointed_out_before_a_missing_mark() {
    let mut puzzle = Puzzle::from(grid(EVERYDAY));
    let solution = grid(EVERYDAY_SOLVED);
    let four = Digit::new(4).unwrap();
    puzzle.note(Cell::at(0, 5), Note::Digit(four));
    assert_eq!(Mistake::all(&puzzle, &solution), []);
    puzzle.note(Cell::at(0, 3), Note::Marks(DigitSet::from(four)));
    assert_eq!(
        Mistake::all(&puzzle, &solution)[0].to_string(),
        "The centre marks in r1c4 leave out the digit that belongs there."
    );
    puzzle.note(Cell::at(8, 8), Note::Digit(four));
    assert_eq!(Mistake::all(&puzzle, &solution)[0].to_string(), "Your 4 in r9c9 is not in the solution.");
}
