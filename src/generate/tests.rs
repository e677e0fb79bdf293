//! Generated puzzles are held to what was asked of them.

use super::*;
use crate::engine::count;
use crate::logic::{Difficulty, Path, Solved, Steps, grade};
use crate::puzzle::{Cell, Rules};
use crate::samples::{EVERYDAY, EVERYDAY_SOLVED, grid};

fn request(layout: Layout, count: u64) -> Request {
    Request {
        layout,
        is_killer: false,
        symmetry: Symmetry::Rotational,
        pattern: None,
        ratings: Request::ANY_RATING,
        technique: None,
        seed: Seed(7),
        count,
    }
}

fn made(request: &Request, threads: usize) -> Result<Vec<Grid>, Unmet> {
    let mut puzzles = Vec::new();
    let keep = |puzzle| {
        puzzles.push(puzzle);
        Ok(())
    };
    request.run(threads.try_into().unwrap(), &Progress::default(), keep).map(|()| puzzles)
}

fn is_minimal(puzzle: &Grid, symmetry: Symmetry) -> bool {
    symmetry.pairs(puzzle.layout()).into_iter().filter(|[cell, _]| puzzle.get(*cell).is_some()).all(|cells| {
        let mut fewer = puzzle.clone();
        cells.into_iter().for_each(|cell| fewer.set(cell, None));
        count(&fewer, 2) == 2
    })
}

#[test]
fn puzzles_are_unique_symmetric_and_minimal() {
    for (size, rules) in
        [(4, Rules::Classic), (6, Rules::X), (8, Rules::Classic), (9, Rules::Classic), (9, Rules::XWindoku)]
    {
        for symmetry in Symmetry::ALL {
            let puzzles = made(&Request { symmetry, ..request(Layout::new(size, rules).unwrap(), 2) }, 1).unwrap();
            assert_eq!(puzzles.len(), 2);
            for puzzle in puzzles {
                assert!(count(&puzzle, 2) == 1 && is_minimal(&puzzle, symmetry), "{puzzle:?}");
                assert!(
                    symmetry
                        .pairs(puzzle.layout())
                        .iter()
                        .all(|&[cell, image]| puzzle.get(cell).is_some() == puzzle.get(image).is_some())
                );
            }
        }
    }
}

#[test]
fn the_seed_decides_the_puzzles_whatever_the_threads() {
    let plain = request(Layout::classic(), 600);
    for request in [Request { ratings: Difficulty::Hard.ratings(), count: 20, ..plain.clone() }, plain] {
        assert_eq!(made(&request, 1), made(&request, 3));
        assert_ne!(made(&request, 2), made(&Request { seed: Seed(8), ..request }, 2));
    }
}

#[test]
fn each_difficulty_is_met() {
    for difficulty in Difficulty::ALL {
        let puzzles = made(&Request { ratings: difficulty.ratings(), ..request(Layout::classic(), 2) }, 2).unwrap();
        let rated =
            puzzles.iter().map(|puzzle| grade(puzzle, &Progress::default()).unwrap().unwrap().rating.difficulty());
        assert_eq!(rated.collect::<Vec<_>>(), [difficulty; 2]);
    }
}

#[test]
fn a_practice_puzzle_needs_its_technique() {
    let puzzles = made(&Request { technique: Some(Technique::XyWing), ..request(Layout::classic(), 1) }, 2).unwrap();
    let path = Path::of_puzzle(&puzzles[0], &Progress::default()).unwrap().unwrap();
    assert!(path.steps.iter().any(|(_, step)| step.technique == Technique::XyWing));
}

#[test]
fn a_request_that_cannot_be_met_ends_with_its_reason() {
    let easy = Request { ratings: Difficulty::Easy.ratings(), ..request(Layout::classic(), 1) };
    assert_eq!(
        made(&Request { technique: Some(Technique::XWing), ..easy.clone() }, 1),
        Err(Unmet::Technique(Technique::XWing))
    );
    let tiny =
        Request { ratings: Difficulty::Extreme.ratings(), ..request(Layout::new(4, Rules::Classic).unwrap(), 1) };
    assert!(matches!(made(&tiny, 2), Err(Unmet::Patience(_))));
    let progress = Progress::default();
    progress.cancel();
    assert_eq!(easy.run(NonZeroUsize::MIN, &progress, |_| Ok(())), Err(Unmet::Cancelled));
}

#[test]
fn minimising_keeps_the_solution_and_only_the_givens_that_it_needs() {
    let fewer = minimise(&grid(EVERYDAY), &grid(EVERYDAY_SOLVED), Symmetry::None, &Progress::default()).unwrap();
    assert!(grid(EVERYDAY).extends(&fewer) && count(&fewer, 2) == 1 && is_minimal(&fewer, Symmetry::None));
}

#[test]
fn a_killer_is_covered_by_cages_and_needs_few_givens() {
    let request = Request { is_killer: true, ..request(Layout::classic(), 4) };
    let killers = made(&request, 2).unwrap();
    for killer in &killers {
        assert_eq!(killer.layout().clues().iter().map(|cage| cage.cells.len()).sum::<usize>(), 81);
        assert!(count(killer, 2) == 1 && killer.filled_count() <= 4, "{killer:?}");
    }
    assert_eq!(made(&request, 1).unwrap(), killers);
}

#[test]
fn the_rarest_techniques_and_the_named_patterns_are_found() {
    let progress = Progress::default();
    let path_for = |technique| {
        let request = Request { technique: Some(technique), ..request(Layout::classic(), 1) };
        // A whole run gives up by the clock, which a test must not depend on.
        let attempts = (0..).map(|number| request.attempt(number..number + 1, &progress).unwrap());
        let puzzle = attempts.flatten().flatten().next().unwrap();
        assert!(is_minimal(&puzzle, Symmetry::Rotational) && Symmetry::Rotational.describes(&puzzle));
        crate::logic::tests::ladder_steps(&puzzle)
    };
    assert!(path_for(Technique::DynamicPlus).iter().any(|(_, step)| step.technique == Technique::DynamicPlus));
    for (technique, floor) in [(Technique::XChain, 5.4), (Technique::WWing, 4.4)] {
        let path = path_for(technique);
        let mut hard = path.iter().filter(|(_, step)| f64::from(step.rating) >= floor);
        let offers = |board: &Board| {
            Steps::new(Solved::one_of_several(board.clone(), &progress).unwrap().unwrap())
                .until(|_| false, &progress)
                .unwrap()
        };
        assert!(
            hard.any(|(board, _)| offers(board).all().iter().any(|step| step.technique == technique)),
            "{technique:?}"
        );
    }
}

#[test]
fn a_pattern_is_filled_within_the_ratings_or_refused_with_its_flaw() {
    let cells: CellSet = grid(EVERYDAY).filled().map(|(cell, _)| cell).collect();
    let filling =
        |cells| Request { pattern: Some(cells), ratings: Difficulty::Hard.ratings(), ..request(Layout::classic(), 1) };
    let puzzle = made(&filling(cells), 2).unwrap().remove(0);
    assert_eq!(puzzle.filled().map(|(cell, _)| cell).collect::<CellSet>(), cells);
    assert_eq!(grade(&puzzle, &Progress::default()).unwrap().unwrap().rating.difficulty(), Difficulty::Hard);
    let lower = cells.iter().filter(|cell| cell.row() > 1).collect();
    assert!(made(&filling(lower), 1).unwrap_err().to_string().contains("row 1 and row 2 are both empty"));
}

#[test]
fn a_setter_is_told_what_is_spare_and_what_each_digit_would_do() {
    let progress = Progress::default();
    // The 1s and 3s can swap.
    let mut open = grid(&EVERYDAY_SOLVED.replace(['1', '3'], "."));
    let [lone, given] = [Cell::at(0, 0), Cell::at(0, 1)];
    open.set(lone, None);
    assert!(Spares::new(&open, Symmetry::None, &progress).unwrap().givens.contains(given));

    let outcomes = prospects(&grid(EVERYDAY), Cell::at(0, 3), &progress).unwrap();
    assert!(
        matches!(outcomes[0].1, Prospect::One(Some(_)))
            && outcomes[1..].iter().all(|one| one.1 == Prospect::NoSolution)
    );
    assert_eq!(prospects(&open, lone, &progress).unwrap()[1].1, Prospect::Several);
    assert!(Spares::new(&grid(crate::samples::INKALA), Symmetry::None, &progress).unwrap().givens.is_empty());
}

#[test]
fn a_clue_is_spare_only_if_the_solutions_stay_the_same_without_it() {
    // The 1s and 3s can swap. r1c4 is 1 in one solution, and r1c1 is 2 in both.
    let spare = |clues: &[&str]| {
        let layout = Layout::classic().with_clues(clues.iter().map(|clue| clue.parse().unwrap()).collect()).unwrap();
        let givens = grid(&EVERYDAY_SOLVED.replace(['1', '3'], ".")).in_layout(&layout);
        let spares = Spares::new(&givens, Symmetry::None, &Progress::default()).unwrap();
        spares.clues.iter().map(ToString::to_string).collect::<Vec<String>>()
    };
    assert_eq!(spare(&["cage 1: r1c4", "even: r1c1"]), ["even: r1c1"]);
    assert_eq!(spare(&["odd: r1c4"]), ["odd: r1c4"]);
}

#[test]
fn with_symmetry_givens_are_spare_and_go_only_in_pairs() {
    let progress = Progress::default();
    let full = grid(EVERYDAY_SOLVED);
    let fewer = minimise(&full, &full, Symmetry::Rotational, &progress).unwrap();
    assert!(Symmetry::Rotational.gaps(&fewer).is_empty() && is_minimal(&fewer, Symmetry::Rotational));
    assert!(Spares::new(&fewer, Symmetry::Rotational, &progress).unwrap().givens.is_empty());
    // A given without a partner never gains one.
    let lopsided = grid(crate::samples::INKALA);
    let solution = crate::engine::solve(&lopsided).unwrap();
    assert_eq!(minimise(&lopsided, &solution, Symmetry::Rotational, &progress).unwrap(), lopsided);
}
