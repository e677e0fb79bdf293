//! The general solver on killers, on 16×16 and on each family of rules, beside the classic one.

use std::fs;

use sudoscope::internals::{Progress, Request, TrueCandidates, native};
use sudoscope::{Grid, Layout, Rules, Verdict};

use super::generate::{made, request};
use super::{quickest, report, timed};

pub fn measure() {
    let mut classic = None;
    for (name, size, is_killer, count) in
        [("classic", 9, false, 2_000), ("killer", 9, true, 100), ("16×16", 16, false, 3)]
    {
        let layout = Layout::new(size, Rules::Classic).unwrap();
        let (making, puzzles) = timed(|| made(&Request { layout, is_killer, ..request(count) }));
        let making = making / count as u32;
        let checking = quickest(3, || assert!(puzzles.iter().all(is_unique))) / count as u32;
        let ratio = checking.div_duration_f64(*classic.get_or_insert(checking));
        report(&format!("{name}: making one"), format!("{making:.1?}"));
        report(&format!("{name}: its verdict"), format!("{checking:.1?}, {ratio:.0} times that of a classic one"));
    }
    for (title, puzzle) in examples() {
        let checking = quickest(5, || assert!(is_unique(&puzzle)));
        let ratio = checking.div_duration_f64(classic.unwrap());
        report(&format!("{title}: its verdict"), format!("{checking:.1?}, {ratio:.0} times that of a classic one"));
        let half_set = with_half_its_givens(&puzzle);
        let (finding, ()) = timed(|| TrueCandidates::default().find(&half_set, &Progress::default()).unwrap());
        report(&format!("{title}: true candidates with half its givens"), format!("{finding:.1?}"));
    }
}

fn with_half_its_givens(puzzle: &Grid) -> Grid {
    let mut grid = puzzle.clone();
    for cell in puzzle.layout().cells().filter(|&cell| puzzle.get(cell).is_some()).step_by(2) {
        grid.set(cell, None);
    }
    grid
}

fn is_unique(puzzle: &Grid) -> bool {
    matches!(sudoscope::check(puzzle), Verdict::Unique(_))
}

/// One for each family of rules, with its title.
fn examples() -> Vec<(String, Grid)> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/examples/5-lines-and-outside-clues");
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let puzzles = paths.iter().map(|path| native::read(&fs::read_to_string(path).unwrap()).unwrap().puzzle);
    puzzles.map(|puzzle| (puzzle.title, puzzle.givens)).collect()
}
