//! For each technique, a position where it must fire and one where it must not.

use super::sound_path;
use crate::engine::Solutions;
use crate::logic::Technique::{self, *};
use crate::logic::finds::Finds;
use crate::logic::ladder::LADDER;
use crate::logic::{Board, Candidate, Deduction, Solved, Steps};
use crate::platform::tasks::Progress;
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Grid, Layout, Rules};
use crate::samples::{INKALA, grid, random_puzzle};

/// A pattern on an otherwise open grid, the candidate that it places or removes, and a change of the
/// pattern's text that just breaks it.
const PATTERNS: &[(Technique, &str, &str, [&str; 2])] = &[
    (LastCell, "r1c1=1; r1c2=2; r1c3=3; r1c4=4; r1c5=5; r1c6=6; r1c7=7; r1c8=8", "9 in r1c9", ["; r1c8=8", ""]),
    (HiddenSingle, "5 in box 1: r2c2", "5 in r2c2", ["r2c2", "r2c2 r3c3"]),
    (DirectPointing, "5 in box 1: r1c1 r1c2; 5 in box 2: r1c4 r2c5", "5 in r2c5", ["r1c2", "r3c2"]),
    // With boxes alone, direct pointing always gets there first.
    (DirectClaiming, "windoku; 5 in row 2: r2c2 r2c4; 5 in row 3: r3c3 r3c9", "5 in r3c9", ["r2c4", "r2c5"]),
    (DirectHiddenPair, "12 in row 1: r1c1 r1c4; 3 in row 1: r1c1 r1c7", "3 in r1c7", ["r1c4", "r1c4 r1c5"]),
    (CageCombinations, "+cage 4: r1c1 r1c2; r1c1: 123; r1c2: 13", "2 in r1c1", ["123", "13"]),
    (LineBounds, "+thermometer: r1c1 r1c2; r1c1: 15; r1c2: 45", "1 in r1c1", ["45", "46"]),
    (NeighbourPairs, "+ratio 2: r1c1 r1c2; r1c1: 23; r1c2: 4", "2 in r1c1", ["c2: 4", "c2: 46"]),
    (
        CombinedClues,
        "+difference 1: r1c1 r1c2; +difference 1: r1c2 r1c3; r1c1: 123; r1c2: 12; r1c3: 123",
        "2 in r1c2",
        ["r1c1: 123; r1c2: 12; r1c3: 123", "r1c1: 13579; r1c2: 2468; r1c3: 13579"],
    ),
    (
        WhatIf,
        "+difference 1: r1c1 r1c2; +difference 1: r1c2 r1c3; r1c1: 24; r1c2: 13; r1c3: 24",
        "1 in r1c2",
        ["r1c1: 24; r1c2: 13; r1c3: 24", "r1c1: 246; r1c2: 35; r1c3: 246"],
    ),
    (RuleOf45, "+cage 36: r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8", "9 in r1c9", [" 36", ""]),
    (ConfinedDigit, "+cage 8: r1c1 r1c4 r1c7", "1 in r1c9", ["8", "15"]),
    (InniesAndOuties, "+cage 39: r1c1 r1c2 r1c3 r1c4 r1c5 r1c7", "4 in r1c9", [" 39", ""]),
    (LongInnies, "+cage 30: r1c1 r1c2 r1c4 r1c7", "6 in r1c9", [" 30", ""]),
    (NakedSingle, "r5c5: 7", "7 in r5c5", ["7", "78"]),
    (DirectHiddenTriple, "123 in row 1: r1c1 r1c4 r1c5; 4 in row 1: r1c1 r1c7", "4 in r1c7", ["r1c5", "r1c5 r1c6"]),
    (Pointing, "5 in box 1: r1c1 r1c2", "5 in r1c9", ["r1c2", "r2c2"]),
    (Claiming, "5 in row 1: r1c1 r1c2", "5 in r3c3", ["r1c2", "r1c4"]),
    (NakedPair, "r1c1: 12; r1c4: 12", "2 in r1c9", ["4: 12", "4: 123"]),
    (XWing, "5 in row 1: r1c1 r1c4; 5 in row 5: r5c1 r5c4", "5 in r9c4", ["r5c4", "r5c4 r5c7"]),
    (HiddenPair, "12 in row 1: r1c1 r1c4", "9 in r1c4", ["r1c4", "r1c4 r1c7"]),
    (NakedTriple, "r1c1: 12; r1c4: 23; r1c7: 13", "3 in r1c9", ["13", "14"]),
    (Swordfish, "5 in row 1: r1c1 r1c4; 5 in row 4: r4c4 r4c7; 5 in row 7: r7c1 r7c7", "5 in r9c7", ["r7c7", "r7c8"]),
    (HiddenTriple, "123 in row 1: r1c1 r1c4 r1c7", "9 in r1c7", ["r1c7", "r1c7 r1c8"]),
    (Skyscraper, "5 in row 1: r1c1 r1c4; 5 in row 5: r5c1 r5c5", "5 in r2c5", ["r5c1", "r5c7"]),
    (Kite, "5 in row 1: r1c2 r1c7; 5 in column 1: r2c1 r7c1", "5 in r7c7", ["r2c1", "r4c1"]),
    (TurbotFish, "5 in box 1: r1c1 r2c2; 5 in row 5: r5c2 r5c7", "5 in r1c7", ["r5c2", "r5c3"]),
    (EmptyRectangle, "5 in box 1: r1c2 r1c3 r2c1 r3c1; 5 in row 5: r5c1 r5c7", "5 in r1c7", ["r3c1", "r3c1 r2c2"]),
    (GroupedLinks, "5 in row 1: r1c2 r1c3 r1c7; 5 in column 1: r2c1 r3c1 r7c1", "5 in r7c7", ["r3c1", "r4c1"]),
    (XyWing, "r1c1: 12; r1c5: 13; r5c1: 23", "3 in r5c5", ["23", "24"]),
    (XyzWing, "r1c1: 123; r1c5: 13; r2c2: 23", "3 in r1c2", ["r2c2", "r5c1"]),
    (UniqueRectangle, "r1c1: 12; r2c1: 12; r1c4: 12", "1 in r2c4", ["r2c1", "r4c1"]),
    (
        UniqueLoop,
        "r1c1: 12; r1c4: 12; r2c4: 12; r2c7: 12; r3c7: 12; r2c1: 89; r3c4: 89; r1c7: 89",
        "1 in r3c1",
        ["r3c7", "r4c7"],
    ),
    (NakedQuad, "r1c1: 12; r1c4: 23; r1c7: 34; r1c8: 14", "4 in r1c9", ["14", "15"]),
    (Jellyfish, FOUR_ROWS, "5 in r9c8", ["r8c1", "r8c2"]),
    (HiddenQuad, "1234 in row 1: r1c1 r1c4 r1c7 r1c8", "9 in r1c8", ["r1c8", "r1c8 r1c9"]),
    (ThreeLinks, "5 in row 1: r1c1 r1c4; 5 in row 4: r4c4 r4c7; 5 in row 7: r7c7 r7c2", "5 in r2c2", ["r4c7", "r4c8"]),
    (FourLinks, FOUR_LINKS, "5 in r2c2", ["r4c7", "r4c7 r4c3"]),
    (WxyzWing, "r5c1: 19; r1c1: 12; r1c2: 23; r1c3: 39", "9 in r2c1", ["23", "238"]),
    (VwxyzWing, "r5c1: 19; r1c1: 12; r1c2: 23; r1c4: 34; r1c3: 49", "9 in r2c1", ["23", "238"]),
    (UvwxyzWing, "r5c1: 19; r1c1: 12; r1c2: 23; r1c4: 34; r1c5: 45; r1c3: 59", "9 in r2c1", ["23", "238"]),
    (TuvwxyzWing, "r5c1: 19; r1c1: 12; r1c2: 23; r1c4: 34; r1c5: 45; r1c6: 56; r1c3: 69", "9 in r2c1", ["23", "238"]),
    (XCycle, "5 in row 1: r1c1 r1c4; 5 in row 4: r4c4 r4c7; 5 in row 7: r7c1 r7c7", "5 in r9c7", ["r7c7", "r7c8"]),
    (XChain, "5 in row 1: r1c1 r1c4; 5 in row 5: r5c1 r5c5", "5 in r2c5", ["r5c1", "r5c7"]),
    (YCycle, "r1c1: 12; r1c5: 23; r5c5: 34; r5c1: 14", "2 in r1c9", ["14", "45"]),
];

const FOUR_ROWS: &str = "5 in row 1: r1c1 r1c4; 5 in row 4: r4c4 r4c7; 5 in row 5: r5c7 r5c8; 5 in row 8: r8c8 r8c1";
const FOUR_LINKS: &str = "5 in row 1: r1c1 r1c4; 5 in row 4: r4c4 r4c7; 5 in row 7: r7c7 r7c6; 5 in row 9: r9c5 r9c2";

/// Puzzles whose path needs a technique that has no small pattern.
const PUZZLES: &[(Technique, &str)] = &[
    (Grave, "5.........2..94...4.81..25.....7.42..872.......1...7.5......8......3..6....4.9.3."),
    (PairExclusion, ".......6....4.7..841...9...8.45....32...915............3..5..9.16......4.....8..5"),
    (MixedCycle, "......2..3....1.9..5.26.8.7....3...8...6......62.7.9.3......5.1.8..4.....3...5..2"),
    (MixedChain, "..1.....5.6.5......2..648...1.......97.81.........59.2...34.1..8....1.....39..68."),
    (Nishio, "..7.......5..6..9.8..9...74.....1.656..5..4..1....43..9..2.6.3...8.......1.49...."),
    (CellChains, "3.72..9.4.5......7.....1.2..24........96.8...........86..8.4..99...7.3...783.6..."),
    (RegionChains, "3.72..9.4.5......7.....1.2..24........96.8...........86..8.4..99...7.3...783.6..."),
    (Dynamic, ".8..6..2..76.....1..592.......7...86....9.3........5...52..3...3.....7....9.4.2.."),
    (DynamicPlus, INKALA),
    (CaseSplit, INKALA),
];

fn cell(name: &str) -> Cell {
    Layout::classic().cells().find(|cell| cell.to_string() == name).unwrap()
}

fn digits(text: &str) -> DigitSet {
    text.chars().map(|symbol| Digit::from_char(symbol).unwrap()).collect()
}

/// Reads clauses such as `r1c1=5`, `r1c1: 12` for its only candidates, and `5 in row 1: r1c1 r1c2` for its only places.
/// Clues, each after a `+`, may come first.
pub fn position(pattern: &str) -> Board {
    let mut clauses = pattern.split("; ").peekable();
    let rules = clauses.next_if(|name| Rules::named(name).is_some()).and_then(Rules::named);
    let clues = std::iter::from_fn(|| clauses.next_if(|clause| clause.starts_with('+')));
    let clues = clues.map(|clause| clause[1..].parse().unwrap()).collect();
    let layout = Layout::new(9, rules.unwrap_or_default()).unwrap().with_clues(clues).unwrap();
    let mut board = Board::new(&Grid::empty(&layout));
    for clause in clauses {
        if let Some((name, digit)) = clause.split_once('=') {
            board.place(Candidate { cell: cell(name), digit: digits(digit).only().unwrap() });
            continue;
        }
        let (subject, kept) = clause.split_once(": ").unwrap();
        let (cells, gone) = match subject.split_once(" in ") {
            None => (cell(subject).into(), layout.digits() - digits(kept)),
            Some((held, group)) => {
                let group = layout.groups().iter().find(|one| one.to_string() == group).unwrap();
                (group.set - kept.split(' ').map(cell).collect::<CellSet>(), digits(held))
            }
        };
        board.clone().within(cells, gone).for_each(|candidate| board.remove(candidate));
    }
    board
}

/// What the technique's own rung of the ladder finds, whether or not something easier applies.
fn attempt(technique: Technique, board: &Board) -> Option<Deduction> {
    let rung = LADDER.iter().find(|rung| rung.techniques.contains(&technique)).unwrap();
    let mut finds = Finds::default();
    (rung.find)(board, &mut finds);
    finds.choose(board)
}

#[test]
fn each_pattern_is_found_and_its_near_miss_is_not() {
    for &(technique, pattern, result, [intact, broken]) in PATTERNS {
        let found = attempt(technique, &position(pattern)).unwrap_or_else(|| panic!("{technique:?} finds nothing"));
        assert_eq!(found.technique, technique);
        assert!(found.place.iter().chain(&found.remove).any(|candidate| candidate.to_string() == result), "{found:?}");
        let missed = attempt(technique, &position(&pattern.replacen(intact, broken, 1)));
        assert!(missed.as_ref().is_none_or(|other| other.technique != technique), "{missed:?}");
    }
}

const KILLERS: [(Technique, &str); 2] = [
    (ClueChain, include_str!("../../../assets/practice/clue-chain.ron")),
    (LongClueChain, include_str!("../../../assets/practice/long-clue-chain.ron")),
];

#[test]
fn each_other_technique_is_needed_by_its_puzzle() {
    for &(technique, puzzle) in PUZZLES {
        assert!(sound_path(&grid(puzzle)).steps.iter().any(|(_, step)| step.technique == technique), "{technique:?}");
    }
    for (technique, text) in KILLERS {
        let path = sound_path(&crate::formats::native::read(text).unwrap().puzzle.givens);
        assert_eq!(path.hardest().unwrap().technique, technique);
    }
    let tested =
        || PATTERNS.iter().map(|row| row.0).chain(PUZZLES.iter().map(|row| row.0)).chain(KILLERS.map(|row| row.0));
    let is_untested = |technique: &&Technique| technique.is_on_ladder() && tested().all(|other| other != **technique);
    assert_eq!(Technique::ALL.iter().find(is_untested), None);
}

/// Where each candidate belongs to some solution, any deduction would be wrong.
#[test]
fn nothing_fires_where_every_candidate_can_be_true() {
    let progress = Progress::default();
    let mut open_positions = 0;
    for puzzle in (0..30).map(|seed| random_puzzle(2 * seed, 52)) {
        let mut solutions = Solutions::new(&puzzle);
        let all: Vec<Grid> = std::iter::from_fn(|| solutions.next(&progress).unwrap()).collect();
        let possible = |cell: Cell| all.iter().filter_map(|solution| solution.get(cell)).collect::<DigitSet>();
        let mut board = Board::new(&Grid::from_fn(puzzle.layout(), |cell| possible(cell).only()));
        for cell in board.blanks().iter() {
            (board.candidates(cell) - possible(cell)).iter().for_each(|digit| board.remove(Candidate { cell, digit }));
        }
        let steps = Steps::new(Solved { board: board.clone(), solution: all[0].clone(), is_unique: all.len() == 1 })
            .until(|_| false, &progress)
            .unwrap();
        assert!(steps.all().is_empty(), "{:?} on {puzzle}", steps.all());
        open_positions += usize::from(board.blanks().len() > 15);
    }
    assert!(open_positions > 15);
}

#[test]
fn a_rectangle_that_touches_a_clue_is_not_deadly() {
    let rectangle = "r1c1: 12; r2c1: 12; r1c4: 12";
    assert!(attempt(UniqueRectangle, &position(&format!("+thermometer: r9c1 r9c2; {rectangle}"))).is_some());
    for clue in ["thermometer: r1c1 r1c2", "cage: r2c4 r5c5", "anti-knight"] {
        assert!(attempt(UniqueRectangle, &position(&format!("+{clue}; {rectangle}"))).is_none(), "{clue}");
    }
}

#[test]
fn a_grave_needs_two_candidates_in_nearly_every_cell() {
    let (_, puzzle) = PUZZLES.iter().find(|(technique, _)| *technique == Grave).unwrap();
    assert!(attempt(Grave, &Board::new(&grid(puzzle))).is_none());
}
