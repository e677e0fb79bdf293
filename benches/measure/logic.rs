//! Rating whole puzzles, and listing the steps of their positions, on one thread.

use std::time::Duration;

use sudoscope::Grid;
use sudoscope::internals::{Board, Progress, Solved, Steps, Walk, deep_grade, grade};

use crate::{generate, report, timed};

pub fn measure(puzzles: Option<Vec<Grid>>) {
    let puzzles = puzzles.unwrap_or_else(|| generate::unrated(2_000));
    let progress = Progress::default();
    let (time, rated) = timed(|| puzzles.iter().filter(|puzzle| grade(puzzle, &progress).unwrap().is_ok()).count());
    assert_eq!(rated, puzzles.len());
    report(&format!("rating, mean of {rated} puzzles"), format!("{:.2?}", time / rated as u32));

    let (deep_time, rated) =
        timed(|| puzzles.iter().filter(|puzzle| deep_grade(puzzle, &progress).unwrap().is_ok()).count());
    assert_eq!(rated, puzzles.len());
    report("the same on the whole scale", format!("{:.1} times as long", deep_time.div_duration_f64(time)));

    let mut slowest = [Duration::ZERO; 2];
    for puzzle in puzzles.iter().step_by(puzzles.len().div_ceil(100)) {
        let solution = sudoscope::solve(puzzle).unwrap();
        let mut walk = Walk::new(Board::new(puzzle), &solution);
        while walk.board().grid() != &solution {
            let steps = Steps::new(Solved::unique(walk.board().clone(), solution.clone()));
            let (patterns, steps) = timed(|| steps.until(Steps::has_patterns, &progress).unwrap());
            let (chains, steps) = timed(|| steps.until(|_| false, &progress).unwrap());
            assert!(!steps.all().is_empty());
            slowest = [slowest[0].max(patterns), slowest[1].max(chains)];
            walk.step(&progress).unwrap();
        }
    }
    report("slowest list of patterns", format!("{:.1?}", slowest[0]));
    report("slowest list of chains", format!("{:.1?}", slowest[1]));
}
