//! Rating whole puzzles, and finding one step, on one thread.

use std::time::Duration;

use sudoscope::Grid;
use sudoscope::internals::{Board, Progress, Walk, grade};

use crate::{generate, report, timed};

pub fn measure(puzzles: Option<Vec<Grid>>) {
    let (puzzles, progress) = (puzzles.unwrap_or_else(|| generate::unrated(2_000)), Progress::default());
    let (time, rated) = timed(|| puzzles.iter().filter(|puzzle| grade(puzzle, &progress).unwrap().is_ok()).count());
    assert_eq!(rated, puzzles.len());
    report(&format!("rating, mean of {rated} puzzles"), format!("{:.2?}", time / rated as u32));

    let mut slowest = [Duration::ZERO; 2];
    for puzzle in &puzzles {
        let solution = sudoscope::solve(puzzle).unwrap();
        let mut walk = Walk::new(Board::new(puzzle), &solution);
        while let (time, Some(step)) = timed(|| walk.step(&progress).unwrap()) {
            let band = &mut slowest[usize::from(f64::from(step.rating) >= 9.0)];
            *band = time.max(*band);
        }
        assert_eq!(walk.board.grid(), &solution);
    }
    for (band, time) in ["below 9.0", "9.0 or more"].into_iter().zip(slowest).filter(|(_, time)| !time.is_zero()) {
        report(&format!("slowest hint rated {band}"), format!("{time:.1?}"));
    }
}
