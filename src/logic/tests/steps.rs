//! The list of every step, the hint chosen from it, and exercises.

use std::collections::BTreeSet;

use super::{assert_sound, generated, ladder_steps};
use crate::engine;
use crate::logic::{Appraisal, Board, Candidate, Exercise, Repertoire, Solved, Steps, Technique};
use crate::platform::tasks::Progress;
use crate::puzzle::clues::tests::random_mix;
use crate::puzzle::{Cell, Digit, Grid, Layout, Rules};
use crate::samples::*;

fn listed(board: &Board, solution: &Grid) -> Steps {
    Steps::new(Solved::unique(board.clone(), solution.clone())).until(|_| false, &Progress::default()).unwrap()
}

/// Checks the list at the start of each path and before its two hardest steps. Returns the techniques met.
fn check_lists(puzzles: impl IntoIterator<Item = Grid>) -> BTreeSet<Technique> {
    let mut met = BTreeSet::new();
    for puzzle in puzzles {
        let solution = engine::solve(&puzzle).unwrap();
        let mut path = ladder_steps(&puzzle);
        path[1..].sort_by_key(|(_, step)| std::cmp::Reverse(step.rating));
        for (board, taken) in path.iter().take(3) {
            let steps = listed(board, &solution);
            let mut effects = BTreeSet::new();
            for step in steps.all() {
                assert_sound(step, board, &solution);
                assert!(effects.insert((step.technique, &step.place, &step.remove)), "{step:?} is listed twice");
                met.insert(step.technique);
            }
            let groups: Vec<_> = steps.all().chunk_by(|one, next| one.technique == next.technique).collect();
            assert!(groups.is_sorted_by_key(|group| group[0].rating));
            assert_eq!(groups.iter().map(|group| group[0].technique).collect::<BTreeSet<_>>().len(), groups.len());
            assert!(steps.all()[0].rating <= taken.rating, "{taken:?} is not listed");
        }
    }
    met
}

#[test]
fn no_step_on_offer_removes_a_true_digit_or_is_listed_twice() {
    let met = check_lists(generated(&Layout::classic(), 40));
    assert_eq!(Technique::ALL.iter().find(|technique| !technique.is_on_ladder() && !met.contains(technique)), None);
}

#[test]
fn no_step_on_offer_removes_a_true_digit_under_other_rules() {
    let jigsaw: Vec<u8> = "000011001111222233223333444455445555".bytes().map(|region| region - b'0').collect();
    let layouts =
        [Layout::jigsaw(6, Rules::Classic, &jigsaw), Layout::new(6, Rules::X), Layout::new(9, Rules::Windoku)];
    let plain = layouts.into_iter().flat_map(|layout| generated(&layout.unwrap(), 5));
    let mixes = (0..60).flat_map(|seed| [random_mix(seed, 6, 3), random_mix(seed, 9, 20)]);
    assert!(check_lists(plain.chain(mixes.filter(|puzzle| engine::count(puzzle, 2) == 1))).len() > 40);
}

#[test]
fn a_hint_prefers_a_pattern_to_a_chain_and_keeps_to_what_the_player_knows() {
    let puzzle = grid(NEEDS_A_CHAIN);
    let (board, _) = ladder_steps(&puzzle).into_iter().find(|(_, step)| step.technique.is_chain()).unwrap();
    let steps = listed(&board, &engine::solve(&puzzle).unwrap());
    let hint = |repertoire: Repertoire| steps.simplest_known(&repertoire).unwrap().technique;
    assert!(!hint(Repertoire::default()).is_on_ladder());
    assert!(hint(Repertoire::without(Technique::ALL.iter().copied().filter(|one| !one.is_on_ladder()))).is_chain());
    assert_eq!(hint(Repertoire::without(Technique::ALL.iter().copied())), hint(Repertoire::default()));
}

#[test]
fn a_false_candidate_has_a_simplest_removal_and_a_true_one_has_none() {
    let steps = listed(&Board::new(&grid(EVERYDAY)), &grid(EVERYDAY_SOLVED));
    let in_r1c4 = |digit| Candidate { cell: Cell::at(0, 3), digit: Digit::new(digit).unwrap() };
    let removal = |digit| steps.removing(in_r1c4(digit), &Repertoire::default());
    assert!(removal(1).is_none());
    let least = steps
        .all()
        .iter()
        .filter(|step| step.rules_out(in_r1c4(9), steps.position.board.layout()))
        .map(|step| step.rating)
        .min();
    assert_eq!(Some(removal(9).unwrap().rating), least);
}

#[test]
fn an_answer_is_right_once_it_has_all_of_one_use_and_nothing_else() {
    let mut puzzles = generated(&Layout::classic(), 40).into_iter();
    let find = |puzzle: Grid| {
        Exercise::find(Technique::NakedPair, &puzzle, &engine::solve(&puzzle)?, &Progress::default()).unwrap()
    };
    let exercise = puzzles
        .find_map(|puzzle| find(puzzle).filter(|one| one.answers.len() == 1 && one.answers[0].remove.len() > 1))
        .unwrap();
    let mut marked: BTreeSet<Candidate> = exercise.answers[0].remove.iter().copied().collect();
    assert_eq!(exercise.judge(&marked), Appraisal::Right(0));
    let last = marked.pop_last().unwrap();
    assert_eq!(exercise.judge(&marked), Appraisal::Incomplete(1));
    let truth = Candidate { digit: engine::solve(&exercise.givens).unwrap().get(last.cell).unwrap(), ..last };
    marked.insert(truth);
    assert_eq!(exercise.judge(&marked), Appraisal::Wrong(vec![truth]));
}
