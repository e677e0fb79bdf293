//! The fast solver is tested against the general one, and that against counts known from the literature.

use fearless_simd::Level;

use super::counting::search_generally;
use super::*;
use crate::platform::tasks::{Cancelled, Progress};
use crate::puzzle::{Cell, CellSet, Digit, Grid, Layout, PlainLine, Rules};
use crate::samples::*;

/// Every instruction set that this processor can run.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lower = [best.as_sse2().map(Level::Sse2), best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lower = [Some(Level::baseline())];
    lower.into_iter().flatten().chain([best]).collect()
}

fn assorted() -> Vec<Grid> {
    let clashes = ["11", "1........1", "1.........1"].map(|start| grid(&format!("{start:.<81}")));
    let full_but_wrong = grid(&format!("52{}", &EVERYDAY_SOLVED[2..]));
    let random = (0..300).map(|seed| random_puzzle(seed, 40 + seed as usize % 19));
    random
        .chain([EVERYDAY, INKALA, INKALA_SOLVED, UNSOLVABLE].map(grid))
        .chain(clashes)
        .chain([full_but_wrong])
        .collect()
}

#[test]
fn every_instruction_set_agrees_with_the_general_solver_whatever_the_neighbours() {
    let puzzles = assorted();
    let lines: Vec<PlainLine> = puzzles.iter().filter_map(Grid::to_plain).collect();
    let expected: Vec<u64> =
        puzzles.iter().map(|puzzle| search_generally(puzzle, 20, &Progress::default()).unwrap().count).collect();
    assert!([0, 1, 2, 20].iter().all(|count| expected.contains(count)));
    let alone: Vec<Option<Grid>> = puzzles.iter().map(solve).collect();
    for level in levels() {
        let mut solved = lines.clone();
        let counts = lanes::search(level, &mut solved, 20);
        assert_eq!((&counts.found, counts.abandoned.len()), (&expected, 0), "{level:?}");
        for (index, line) in solved.iter().enumerate() {
            let solution = (expected[index] > 0).then(|| Grid::from_plain(line));
            assert!(solution.iter().all(|solution| solves(solution, &puzzles[index])));
            assert_eq!(solution, alone[index]);
        }
    }
}

#[test]
fn there_are_288_grids_of_size_4_and_48_with_diagonals() {
    let counts = [Rules::Classic, Rules::X].map(|rules| count(&Grid::empty(&Layout::new(4, rules).unwrap()), 1_000));
    assert_eq!(counts, [288, 48]);
}

#[test]
fn every_layout_can_be_filled() {
    for layout in Layout::SIZES.into_iter().flat_map(|size| Rules::ALL.map(|rules| Layout::new(size, rules))).flatten()
    {
        let empty = Grid::empty(&layout);
        match solve(&empty) {
            Some(solution) => assert!(solves(&solution, &empty), "{layout}"),
            None => panic!("{layout} has solutions"),
        }
    }
}

#[test]
fn each_verdict_is_told_apart() {
    assert_eq!(check(&grid(INKALA)), Verdict::Unique(grid(INKALA_SOLVED)));
    assert_eq!([UNSOLVABLE, ENDLESS].map(|line| check(&grid(line))), [Verdict::NoSolution, Verdict::NoSolution]);
    assert!(matches!(check(&Grid::empty(&Layout::classic())), Verdict::Multiple(_)));
    assert!(matches!(check(&grid(&format!("{:.<81}", "11"))), Verdict::Invalid(_)));
    assert_eq!([0, 5_000].map(|limit| count(&Grid::empty(&Layout::classic()), limit)), [0, 5_000]);
}

#[test]
fn a_pool_answers_in_order_and_reads_an_endless_stream_lazily() {
    let puzzles = assorted();
    let pool = Pool::new(3.try_into().unwrap());
    let verdicts: Vec<Verdict> = pool.check(puzzles.iter().cloned().cycle()).take(puzzles.len()).collect();
    assert_eq!(verdicts, puzzles.iter().map(check).collect::<Vec<_>>());
}

#[test]
fn a_cancelled_search_stops() {
    let progress = Progress::default();
    progress.cancel();
    assert_eq!(search_generally(&Grid::empty(&Layout::classic()), u64::MAX, &progress), Err(Cancelled));
}

#[test]
fn a_mistyped_or_misplaced_given_is_among_the_fixes() {
    let corner = Cell::at(0, 0);
    let eight = Digit::new(8).unwrap();
    let mistyped = grid(&format!("1{}", &INKALA[1..]));
    let misplaced = grid(&format!("2{}", &EVERYDAY[1..]).replacen("8.....3", "8....3.", 1));
    for (puzzle, fix) in
        [(mistyped, Fix::Change(corner, eight)), (misplaced, Fix::Move(Cell::at(0, 7), Cell::at(0, 8)))]
    {
        let found = fixes(&puzzle, &Progress::default()).unwrap();
        assert!(found.contains(&fix), "{found:?}");
        assert!(found.iter().all(|fix| count(&fix.applied(&puzzle), 2) == 1));
    }
}

#[test]
fn ambiguity_marks_exactly_the_open_cells_and_its_remedy_closes_them() {
    let progress = Progress::default();
    let mut checked = 0;
    for puzzle in (0..40).map(|seed| random_puzzle(seed * 2, 50)) {
        let mut solutions = Solutions::new(&puzzle);
        let all: Vec<Grid> = std::iter::from_fn(|| solutions.next(&progress).unwrap()).collect();
        if all.len() > 2 {
            let open: CellSet =
                puzzle.blanks().filter(|&cell| all.iter().any(|one| one.get(cell) != all[0].get(cell))).collect();
            let opposite = |cell: Cell| Cell::at(8 - cell.row(), 8 - cell.column());
            for partner in [|cell: Cell| cell, opposite] {
                let ambiguity = Ambiguity::new(&puzzle, &all[..2], &partner, &progress).unwrap();
                let mut mended = puzzle.clone();
                ambiguity.remedy.iter().for_each(|&(cell, digit)| mended.set(cell, Some(digit)));
                assert_eq!((ambiguity.differing, count(&mended, 2)), (open, 1));
                assert!(ambiguity.remedy.iter().all(|&(cell, _)| mended.get(partner(cell)).is_some()));
            }
            checked += 1;
        }
    }
    assert!(checked > 20);
}

#[test]
fn true_candidates_agree_with_a_count_for_each() {
    let progress = Progress::default();
    let mixes = (0..6).map(|seed| crate::puzzle::clues::tests::random_mix(seed, 6, 0));
    let mut supports = Vec::new();
    for puzzle in (0..8).map(|seed| random_puzzle(seed * 2, 50 + seed as usize)).chain(mixes) {
        let found = TrueCandidates::default();
        found.find(&puzzle, &progress).unwrap();
        for (cell, digit) in
            puzzle.blanks().flat_map(|cell| puzzle.layout().digits().iter().map(move |digit| (cell, digit)))
        {
            let mut tried = puzzle.clone();
            tried.set(cell, Some(digit));
            let expected = match count(&tried, 10) {
                10 => Support::Many,
                few => Support::Exactly(few as u8),
            };
            assert_eq!(found.support(cell, digit), expected, "{digit} in {cell} of {puzzle}");
            supports.push(expected);
        }
    }
    assert!([Support::Many, Support::Exactly(0), Support::Exactly(3)].iter().all(|one| supports.contains(one)));
}
