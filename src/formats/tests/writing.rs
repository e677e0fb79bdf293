//! What is written reads back, or the writer says what it dropped.

use std::collections::BTreeSet;

use super::*;
use crate::engine::Solutions;
use crate::puzzle::{DigitSet, Grid, Random, Seed};
use crate::samples::grid;
use crate::sheet::Note;

pub fn written(format: Format, puzzles: &[Puzzle]) -> (String, BTreeSet<Loss>) {
    let mut text = Vec::new();
    let mut writer = Writer::new(&mut text, format);
    puzzles.iter().for_each(|puzzle| writer.write(puzzle).unwrap());
    let lost = writer.finish().unwrap();
    (String::from_utf8(text).unwrap(), lost)
}

const TEXTS: [&str; 14] = [
    "A",
    "None",
    "07",
    "1e5",
    "- a, grid -",
    "1 2 3 4 5 6 7 8 9",
    crate::samples::INKALA,
    "",
    "Monday 2",
    "=SUM(A1)",
    "<b>\"A\" & 'B'</b>",
    "数独, №5; x",
    "@home",
    "C:\\new",
];

fn random_sheet(layout: &Layout, random: &mut Random) -> Puzzle {
    let full = Solutions::new(&Grid::empty(layout))
        .shuffled(Random::new(Seed(random.below(1_000) as u64)))
        .next(&Default::default())
        .unwrap()
        .unwrap();
    let mut puzzle = Puzzle::from(Grid::from_fn(layout, |cell| full.get(cell).filter(|_| random.below(5) < 2)));
    [puzzle.title, puzzle.author] = [(); 2].map(|()| TEXTS[random.below(TEXTS.len())].to_owned());
    for _ in 0..random.below(2) * 6 {
        let (cell, digit) = (layout.cell_at(random.below(256)), random.digit(layout.digits()).unwrap());
        puzzle.note(cell, [Note::Digit(digit), Note::Marks(layout.digits() - DigitSet::from(digit))][random.below(2)]);
    }
    puzzle
}

#[test]
fn every_format_gives_back_all_that_it_did_not_say_it_dropped() {
    let mut random = Random::new(Seed(3));
    let jigsaw = Layout::jigsaw(4, Rules::Classic, &[0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3]);
    let others = [jigsaw, Layout::new(9, Rules::X)]
        .into_iter()
        .chain(Layout::SIZES.map(|size| Layout::new(size, Rules::Classic)));
    for layout in others.map(Result::unwrap).chain(std::iter::repeat_n(Layout::classic(), 40)) {
        let sheets: Vec<Puzzle> = (0..=random.below(3)).map(|_| random_sheet(&layout, &mut random)).collect();
        for format in Format::ALL {
            let (text, lost) = written(format, &sheets);
            let back: Vec<Puzzle> = entries(&text, Hints { size: Some(layout.size()), ..Hints::default() })
                .unwrap()
                .into_iter()
                .flatten()
                .collect();
            let kept = |puzzle: &Puzzle| {
                let has = |part| !lost.contains(&part);
                let layout = (has(Loss::Rules) && has(Loss::Regions)).then(|| {
                    Vec::from_iter(puzzle.givens.layout().cells().map(|cell| puzzle.givens.layout().peers(cell)))
                });
                let (title, author) = (
                    has(Loss::Titles).then(|| puzzle.title.clone()),
                    has(Loss::Authors).then(|| puzzle.author.clone()),
                );
                (puzzle.givens.to_string(), layout, title, author, has(Loss::Notes).then(|| puzzle.notes.clone()))
            };
            assert_eq!(
                back.iter().map(kept).collect::<Vec<_>>(),
                sheets.iter().map(kept).collect::<Vec<_>>(),
                "{text}"
            );
            assert!(format != Format::Ron || lost.is_empty());
        }
    }
}

#[test]
fn no_formula_reaches_a_spreadsheet() {
    let puzzle = Puzzle { title: "=1+1".to_owned(), author: "@x".to_owned(), ..grid(EVERYDAY).into() };
    assert_eq!(written(Format::Csv, &[puzzle]).0, format!("puzzle,title,author\n{EVERYDAY},'=1+1,'@x\n"));
}

#[test]
fn puzzles_of_two_sizes_read_back_or_the_writer_says_so() {
    let sheets = [crate::samples::EVERYDAY, "1..2....3......4"].map(|line| {
        Puzzle::from(Grid::parse(&Layout::new(line.len().isqrt(), Rules::Classic).unwrap(), line).unwrap())
    });
    for format in Format::ALL {
        let (text, lost) = written(format, &sheets);
        let back: Vec<Puzzle> = entries(&text, Hints::default()).into_iter().flatten().flatten().collect();
        assert_eq!(back != sheets, lost.contains(&Loss::Sizes), "{format:?}");
    }
}

#[test]
fn a_classic_link_is_the_digits_after_the_players_address() {
    let link = written(Format::Link, &[grid(EVERYDAY).into()]).0;
    assert_eq!(link, format!("https://sudokuexchange.com/play/?s={}\n", EVERYDAY.replace('.', "0")));
}

#[test]
fn open_sudoku_gets_the_version_and_the_folder_that_it_needs() {
    let text = written(Format::OpenSudoku, &[grid(EVERYDAY).into()]).0;
    assert!(
        text.contains(r#"<opensudoku version="2">"#) && text.contains("<folder name=\"Sudoscope\">\n    <game data=")
    );
}
