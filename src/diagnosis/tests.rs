//! The walk that skips, against one that asks the engine about the board after every step.

use std::time::Duration;

use super::*;
use crate::engine;
use crate::platform::tasks::Progress;
use crate::puzzle::{Cell, CellMap, Grid, Seed};
use crate::samples::*;
use crate::search::{ALGORITHMS, Settings, Solver};
use crate::timeline::Timeline;

fn diagnosis(solver: &Solver, givens: &Grid) -> Diagnosis {
    let mut timeline = Timeline::new(solver.start(givens).unwrap(), 100_000);
    timeline.extend(u64::MAX, Duration::MAX);
    Diagnosis::new(&mut timeline, &Progress::default()).unwrap()
}

/// A step is wasted if the board before or after it cannot be completed, and is charged to the cell that made it so.
fn waste_by_cell(solver: &Solver, givens: &Grid) -> CellMap<u64> {
    let mut search = solver.start(givens).unwrap();
    let mut waste = CellMap::<u64>::default();
    let mut wrong_choice: Option<Cell> = None;
    while let Ok(step) = search.step() {
        let is_lost = engine::solve(&search.board()).is_none();
        if is_lost && wrong_choice.is_none() {
            wrong_choice = step.cell();
        }
        if let Some(cell) = wrong_choice {
            waste[cell] += 1;
        }
        if !is_lost {
            wrong_choice = None;
        }
    }
    waste
}

#[test]
fn each_wrong_choice_costs_what_a_count_of_every_step_gives() {
    let mut named = 0;
    // Most of these have several solutions.
    for givens in [grid(EVERYDAY), random_puzzle(2, 54), random_puzzle(4, 56)] {
        for &algorithm in ALGORITHMS.iter().filter(|algorithm| algorithm.method.has_a_tree()) {
            let solver = Solver { algorithm, settings: Settings { recall: 12, ..Settings::seeded(Seed(3)) } };
            let found = diagnosis(&solver, &givens);
            let waste = waste_by_cell(&solver, &givens);
            assert_eq!(found.wasted, givens.blanks().map(|cell| waste[cell]).sum::<u64>(), "{algorithm:?}");
            assert_eq!(
                found.wrong_choices.first().map_or(0, |first| first.steps),
                givens.blanks().map(|cell| waste[cell]).max().unwrap()
            );
            for mut wrong_choice in found.wrong_choices {
                assert_eq!(wrong_choice.steps, waste[wrong_choice.cell]);
                wrong_choice.board.set(wrong_choice.cell, wrong_choice.right);
                assert!(wrong_choice.right.is_some() && engine::solve(&wrong_choice.board).is_some());
                named += 1;
            }
        }
    }
    assert!(named > 15);
}

#[test]
fn without_a_solution_every_step_is_wasted_and_no_digit_is_right() {
    let found = diagnosis(&Solver::new(ALGORITHMS[0]), &grid(UNSOLVABLE));
    assert_eq!((found.is_solvable, found.wasted, found.wrong_choices[0].right), (false, 94, None));
}

#[test]
fn the_cause_is_named_where_the_wrong_choices_have_one() {
    let cause =
        |name, givens: &Grid| diagnosis(&Solver::new(crate::search::Algorithm::named(name).unwrap()), givens).cause;
    // An empty first row whose solution falls, with few givens under it.
    let mut first_row = Grid::empty(&crate::Layout::classic());
    for column in 0..9 {
        first_row.set(Cell::at(0, column), crate::Digit::new(9 - column as u8));
    }
    let mut worst = grid(&format!("{}{}", ".".repeat(9), &engine::solve(&first_row).unwrap().to_string()[9..]));
    for cell in worst.layout().clone().cells() {
        let mut sparser = worst.clone();
        sparser.set(cell, None);
        if cell.row() < 5 && engine::count(&sparser, 2) == 1 {
            worst = sparser;
        }
    }
    assert!(
        cause("counted", &worst)
            .unwrap()
            .starts_with("The cause is row 1: it has no givens, and its solution is 987654321.")
    );
    assert!(cause("counted", &grid(EVERYDAY)).unwrap().starts_with("The cause is the order of the cells"));
    assert_eq!(cause("fewest", &grid(EVERYDAY)), None);
}

#[test]
fn an_experiment_changes_the_solution_in_the_same_way() {
    let jigsaw = include_str!("../../assets/examples/3-other-rules/4-jigsaw-easy.ron");
    for givens in [grid(INKALA), crate::formats::native::read(jigsaw).unwrap().puzzle.givens] {
        for experiment in [Experiment::Turn, Experiment::Rename] {
            let changed = experiment.applied(&givens).unwrap();
            let solution = engine::solve(&givens).unwrap();
            assert!(changed != givens && engine::solve(&changed) == experiment.applied(&solution).ok());
        }
    }
}
