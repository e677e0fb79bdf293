//! Canonical forms on one thread, and the memory for a million.

use std::collections::HashSet;

use sudoscope::Grid;
use sudoscope::internals::Identity;

use crate::{generate, peak_memory, quickest, report};

pub fn measure(puzzles: Option<Vec<Grid>>) {
    let puzzles = puzzles.unwrap_or_else(|| generate::unrated(50_000));
    let distinct = || puzzles.iter().map(Identity::new).collect::<HashSet<Identity>>().len();
    let time = quickest(3, || assert_eq!(distinct(), puzzles.len()));
    let solving = quickest(3, || assert!(puzzles.iter().all(|puzzle| sudoscope::solve(puzzle).is_some())));
    let ratio = time.div_duration_f64(solving);
    report("a canonical form", format!("{:.1?}, {ratio:.1} times as long as `solve`", time / puzzles.len() as u32));

    // One given more makes another puzzle.
    let mut seen = HashSet::new();
    for puzzle in &puzzles {
        let solution = sudoscope::solve(puzzle).unwrap();
        for cell in puzzle
            .layout()
            .cells()
            .filter(|&cell| puzzle.get(cell).is_none())
            .take(1_000_000_usize.div_ceil(puzzles.len()))
        {
            let mut more = puzzle.clone();
            more.set(cell, solution.get(cell));
            seen.insert(Identity::new(&more));
        }
    }
    report(&format!("memory for {} kinds", seen.len()), format!("{:.0} MB", peak_memory()));
}
