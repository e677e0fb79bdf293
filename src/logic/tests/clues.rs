//! Reasoning with clues: what it finds, what it says, and that a path keeps just what it needs.

use super::{generated, sound_path};
use crate::engine;
use crate::logic::{Board, Deduction, Path, Repertoire, Solved, Technique, Walk, hint};
use crate::platform::tasks::Progress;
use crate::puzzle::clues::tests::random_mix;
use crate::puzzle::{Grid, Layout};
use crate::samples::*;

fn board(clues: &str, givens: &str) -> Board {
    let clues = clues.split(';').map(|clue| clue.trim().parse().unwrap()).collect();
    let layout = Layout::classic().with_clues(clues).unwrap();
    Board::new(&Grid::parse(&layout, &format!("{givens:.<81}")).unwrap())
}

fn text(step: &Deduction, board: &Board) -> String {
    crate::words::joined(step.story(board).sentences(), " ")
}

fn texts(technique: Technique, board: &Board) -> Vec<String> {
    technique.uses(board, None, &Progress::default()).iter().map(|step| text(step, board)).collect()
}

fn variants() -> impl Iterator<Item = Grid> {
    let mixes = (0..80).flat_map(|seed| [random_mix(seed, 6, 2), random_mix(seed, 9, 16)]);
    mixes.filter(|puzzle| engine::count(puzzle, 2) == 1)
}

#[test]
fn a_clue_says_what_stays_and_why() {
    use Technique::{CageCombinations, LineBounds, NeighbourPairs};
    let cases = [
        (
            CageCombinations,
            "cage 3: r1c1 r1c2",
            "",
            "The two cells add up to 3, so they are 1+2. So r1c1 and r1c2 are 1 or 2.",
        ),
        (CageCombinations, "cage 8: r1c1 r1c2 r1c3", "", "they are 1+2+5 or 1+3+4."),
        (CageCombinations, "cage 9: r1c1 r1c2", "4", "They add up to 9, and r1c1 is 4. So r1c2 is 5."),
        (CageCombinations, "cage 7: r1c3 r1c4 r2c4", "4", "they are 1+2+4. Only r2c4 can take the 4."),
        (LineBounds, "thermometer: r1c3 r1c2 r1c1", "3", "and r1c1 is 3. So r1c3 is 1; r1c2 is 2."),
        (LineBounds, "renban: r1c1 r1c2 r1c3", "9", "They can only be 7–9."),
        (LineBounds, "arrow: r1c1 r1c2 r1c3 r1c4", "", "at least 6, and its bulb is at most 9: 3 to spare."),
        (NeighbourPairs, "whisper: r1c1 r1c2 r1c3", "", "no digit is that far from 5."),
        (NeighbourPairs, "ratio: r1c1 r1c2", "", "they are 1-2, 2-4, 3-6 or 4-8. So r1c1 and r1c2 are not 5, 7 or 9."),
    ];
    for (technique, clue, givens, expected) in cases {
        let texts = texts(technique, &board(clue, givens));
        assert!(texts[0].contains(expected), "{texts:?}");
    }
}

#[test]
fn clues_that_meet_are_taken_together() {
    let cases = [
        ("thermometer: r1c1 r1c2 r1c3 r1c4 r1c5; no-difference", "can only be 1-3-5-7-9."),
        ("ratio: r1c1 r1c2; ratio: r1c2 r1c3; ratio: r1c3 r1c4", "can only be 1-2-4-8 or 8-4-2-1."),
        ("cage 8: r1c1 r1c2 r1c3; arrow: r1c1 r1c2 r1c3", "can only be 4-1-3 or 4-3-1."),
    ];
    for (clues, expected) in cases {
        let texts = texts(Technique::CombinedClues, &board(clues, ""));
        assert!(texts.iter().any(|text| text.contains(expected)), "{texts:?}");
    }
}

#[test]
fn a_what_if_names_each_step_to_its_contradiction() {
    let board = board("difference: r1c1 r1c2; difference: r1c2 r1c3", "");
    let expected = "Suppose that r1c2 is 1. By the white dot at r1c1 and r1c2, r1c1 is 2. By the white dot at r1c2 and r1c3, \
                    r1c3 is 2. Then r1c3 has no digit left. So remove 1 from r1c2.";
    assert_eq!(texts(Technique::WhatIf, &board)[0], expected);
}

#[test]
fn every_step_of_a_path_still_holds_without_the_removals_that_were_left_out() {
    let progress = Progress::default();
    let mut left_out = 0;
    for puzzle in generated(&Layout::classic(), 120).into_iter().chain(variants()) {
        let solution = engine::solve(&puzzle).unwrap();
        let path = sound_path(&puzzle);
        for (board, step) in path.steps.iter().filter(|(_, step)| step.technique < Technique::Dynamic) {
            let uses = step.technique.uses(board, Some(&solution), &progress);
            let places = |one| uses.iter().any(|other| other.place.contains(one));
            let removes = |one: &_| uses.iter().any(|other| other.rules_out(*one, board.layout()));
            assert!(step.place.iter().all(places) && step.remove.iter().all(removes), "{step:?} in {puzzle}");
        }
        let mut taken = 0;
        let hardest = Walk::new(Board::new(&puzzle), &solution).hardest(&progress, |_| taken += 1).unwrap();
        assert_eq!(path.hardest(), hardest);
        left_out += taken - path.steps.len().min(taken);
    }
    assert!(left_out > 150, "{left_out}");
}

#[test]
fn a_hint_passes_over_a_larger_removal_that_no_digit_needs() {
    let far = "thermometer: r9c1 r9c2 r9c3 r9c4 r9c5";
    let board = board(&format!("{far}; cage 3: r1c1 r1c2; x: r1c2 r2c2"), "...............8");
    let position = Solved::one_of_several(board, &Progress::default()).unwrap().unwrap();
    let step = hint(&position, &Repertoire::default(), &Progress::default()).unwrap().unwrap();
    assert!(step.place.iter().chain(&step.remove).all(|one| one.cell.row() < 2), "{step:?}");
}

#[test]
fn hints_alone_finish_any_variant() {
    for puzzle in variants().take(25) {
        let solution = engine::solve(&puzzle).unwrap();
        let mut position = Solved::unique(Board::new(&puzzle), solution.clone());
        while !position.board.blanks().is_empty() {
            let step = hint(&position, &Repertoire::default(), &Progress::default()).unwrap().unwrap();
            super::assert_sound(&step, &position.board, &solution);
            step.apply(&mut position.board);
        }
        assert_eq!(position.board.grid(), &solution);
    }
}

#[test]
fn the_path_of_a_puzzle_with_several_solutions_ends_where_they_part() {
    // The 1s and 3s can swap, and the rest is forced.
    let open = grid(&EVERYDAY_SOLVED.replace(['1', '3'], ".").replacen('2', ".", 3));
    let position = Solved::one_of_several(Board::new(&open), &Progress::default()).unwrap().unwrap();
    let path = Path::new(Walk::of(&position), usize::MAX, &Progress::default()).unwrap();
    assert_eq!(path.end.grid(), &grid(&EVERYDAY_SOLVED.replace(['1', '3'], ".")));
}
