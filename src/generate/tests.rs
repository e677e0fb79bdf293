//! Generated puzzles are held to what was asked of them.

use super::*;
use crate::engine::count;
use crate::logic::{Difficulty, Path, grade};
use crate::puzzle::Rules;
use crate::samples::{EVERYDAY, EVERYDAY_SOLVED, grid};

fn request(layout: Layout, count: u64) -> Request {
    Request {
        layout,
        is_killer: false,
        symmetry: Symmetry::Rotational,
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
    let fewer = minimise(&grid(EVERYDAY), &grid(EVERYDAY_SOLVED), &Progress::default()).unwrap();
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
