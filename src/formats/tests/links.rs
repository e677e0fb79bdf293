//! What SudokuPad and SudokuWiki mean by their links, and what they are told by ours.

use serde_json::{Value, json};

use super::*;
use crate::formats::reading::Problem;
use crate::puzzle::clues::tests::with_clues;
use crate::puzzle::{Cell, Grid};
use crate::samples::{EVERYDAY_SOLVED, grid};
use crate::sheet::Note;

/// A 4×4 with boxes and these further fields.
fn scl(mut fields: Value) -> String {
    let region =
        |number: usize| json!((0..4).map(|at| [number / 2 * 2 + at / 2, number % 2 * 2 + at % 2]).collect::<Vec<_>>());
    fields["regions"] = (0..4).map(region).collect();
    if fields["cells"].is_null() {
        fields["cells"] = json!(vec![vec![json!({}); 4]; 4]);
    }
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(fields.to_string().as_str()))
}

fn data_of(puzzle: impl Into<Puzzle>) -> Value {
    let link = link(&puzzle.into(), &Default::default()).unwrap();
    let packed = percent_encoding::percent_decode_str(link.split_once("fpuzzles").unwrap().1).decode_utf8_lossy();
    serde_json::from_str(&String::from_utf16(&lz_str::decompress_from_base64(&packed).unwrap()).unwrap()).unwrap()
}

#[test]
fn an_scf_link_gives_its_rules_and_names() {
    let read =
        |options: &str| puzzles(format!("https://sudokupad.app/scf{}{options}", EVERYDAY.replace('.', "0"))).remove(0);
    assert_eq!(
        [read("*x"), read("*w"), read("wx")].map(|puzzle| puzzle.givens.layout().rules()),
        [Rules::X, Rules::Windoku, Rules::XWindoku]
    );
    let named = read("*xtTwo%20**stars*aAnn?setting-timer=0");
    assert_eq!(
        (named.title.as_str(), named.author.as_str(), named.givens.to_string().as_str()),
        ("Two *stars", "Ann", EVERYDAY)
    );
    assert_eq!(read("*k").unaccounted.fields, ["*k"]);
    assert_eq!(outcomes("https://sudokupad.app/scfoooooooooooooo"), [".".repeat(81)]);
}

#[test]
fn an_scl_link_gives_the_rules_in_its_metadata() {
    for key in ["metadata", "metaData"] {
        let puzzle = puzzles(scl(
            json!({key: {"antiknight": true, "antiking": "true", "rules": ["One.", "Two."], "title": 12}}),
        ))
        .remove(0);
        assert_eq!(clues(&puzzle), ["anti-king", "anti-knight"]);
        assert_eq!([puzzle.written_rules, puzzle.title], ["One.\nTwo.", "12"]);
    }
    assert_eq!(clues(&puzzles(scl(json!({"global": ["nonconsecutive"]})))[0]), ["no-difference 1"]);
    assert!(
        verdict(scl(json!({"global": ["nonconsecutive"], "overlays": [{"rounded": true}]}))).starts_with("unknown")
    );
    assert_eq!(verdict(scl(json!({"id": "a", "cellSize": 50}))), "multiple");
}

#[test]
fn an_scl_cage_is_a_rule_only_if_it_is_a_killers() {
    let cage = |mut fields: Value| {
        fields["cells"] = json!([[0, 0], [0, 1]]);
        let puzzle = puzzles(scl(json!({"cages": [fields]}))).remove(0);
        (clues(&puzzle).concat(), puzzle.unaccounted.is_open())
    };
    assert_eq!(cage(json!({"sum": 3})), ("cage 3: r1c1 r1c2".to_owned(), false));
    assert_eq!(cage(json!({"value": "3", "unique": true})), ("cage 3: r1c1 r1c2".to_owned(), false));
    assert_eq!(cage(json!({"value": "?", "unique": true})), ("cage: r1c1 r1c2".to_owned(), true));
    assert_eq!(cage(json!({"value": 3})), ("cage 3: r1c1 r1c2".to_owned(), true));
    assert_eq!(cage(json!({"value": 6, "outlineC": "#000000"})), (String::new(), true));
    assert_eq!(cage(json!({"sum": 3, "unique": false})), (String::new(), true));
}

#[test]
fn given_marks_in_an_scl_link_are_kept() {
    let mut cells = json!(vec![vec![json!({}); 4]; 4]);
    cells[0][0] = json!({"centremarks": [1, "2"]});
    cells[0][1] = json!({"pencilMarks": [3]});
    let puzzle = puzzles(scl(json!({"cells": cells}))).remove(0);
    assert_eq!(clues(&puzzle), ["candidates 12: r1c1"]);
    assert!(puzzle.annotations.corners_of(Cell::at(0, 1)).len() == 1 && puzzle.unaccounted.is_open());
}

#[test]
fn sudoku_wiki_gives_jigsaws_killers_and_its_older_form() {
    let digits = EVERYDAY.replace('.', "0");
    let map = "111222333111222333111222633444555663444555666444555666777888999777888999777888999";
    let figure = |value: u32| char::from_digit(value, 32).unwrap();
    let base_32 = |numbers: &mut dyn Iterator<Item = u32>| {
        numbers.flat_map(|number| [figure(number / 32), figure(number % 32)]).collect::<String>()
    };
    let cell = |(place, symbol): (usize, char)| match symbol.to_digit(10).unwrap() {
        0 if place == 3 => 1 << 1,
        0 => 511 << 1,
        digit => 1 << digit | 1,
    };
    let older = base_32(&mut digits.chars().enumerate().map(cell));
    let played = puzzles(format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={older}")).remove(0);
    assert_eq!((format!("{:?}", played.givens), played.notes.len()), (format!("9×9 X {EVERYDAY}"), 1));
    assert!(matches!(played.notes[&Cell::at(0, 3)], Note::Digit(digit) if digit.get() == 1));

    for board in [&digits, &older] {
        let jigsaw =
            puzzles(format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=33&bd={board}&jigmap={map}")).remove(0);
        assert_eq!(format!("{:?}", jigsaw.givens), format!("9×9 jigsaw {EVERYDAY}"));
        assert!(outcomes(format!("shape=5&bd={board}"))[0].contains("jigsaw"));
    }

    // Each row is a cage.
    let colours: String = (0..81).map(|place| ['1', '2'][place / 9 % 2]).collect();
    let plain = format!("bd={colours}%2C{}", format!("45{}", "00".repeat(8)).repeat(9));
    let packed = base_32(&mut (0..81).map(|place| (if place % 9 == 0 { 45 << 3 } else { 0 }) | (place / 9 % 2)));
    for link in [plain, format!("bd={packed},{}", "vu".repeat(81))] {
        let cages = clues(&puzzles(format!("https://www.sudokuwiki.org/killersudoku.aspx?{link}"))[0]);
        assert!(cages.len() == 9 && cages[1].starts_with("cage 45: r2c1 r2c2"), "{cages:?}");
    }
}

#[test]
fn our_link_states_its_rules_and_they_come_back_as_no_more_than_its_clues() {
    let givens = with_clues(6, &["anti-knight"]);
    let givens =
        givens.in_layout(&Layout::new(6, Rules::X).unwrap().with_clues(givens.layout().clues().to_vec()).unwrap());
    let data = data_of(givens.clone());
    assert_eq!(
        data["ruleset"],
        "Normal sudoku rules apply. Each long diagonal holds each digit once. Cells a knight's move apart differ."
    );
    assert_eq!(puzzles(data.to_string()), [givens.into()]);
}

#[test]
fn our_link_carries_the_solution_and_shows_candidates() {
    let clue = "candidates 14: r1c4".parse().unwrap();
    let data = data_of(grid(EVERYDAY).with_clues([clue]).unwrap());
    assert_eq!(data["solution"].as_array().unwrap().iter().map(Value::to_string).collect::<String>(), EVERYDAY_SOLVED);
    assert_eq!(data["grid"][0][3]["centerPencilMarks"], json!([1, 4]));
    assert!(puzzles(data.to_string())[0].notes.is_empty());
    assert!(data_of(with_clues(4, &["odd: r1c1"]))["solution"].is_null());
}

#[test]
fn a_link_that_would_gain_or_lose_a_rule_is_refused() {
    let refusal = |puzzle: Puzzle| link(&puzzle, &Default::default()).unwrap_err().to_string();
    let ratios = with_clues(6, &["ratio 2: r1c1 r1c2", "ratio 3: r3c1 r3c2", "no-ratio 2"]);
    assert!(refusal(ratios.into()).contains("a ratio of 3"));
    let mut drawn = Puzzle::from(Grid::empty(&Layout::classic()));
    drawn.unaccounted.add_drawing("lines");
    assert!(refusal(drawn).contains("it has lines"));
    // SudokuPad would make a region of two cells add up to 3.
    assert_eq!(data_of(with_clues(4, &["region: r1c1 r3c3"]))["killercage"], json!([{"cells": ["R1C1", "R3C3"]}]));
}

fn own_links(puzzles: &[Puzzle]) -> String {
    let mut text = Vec::new();
    let mut writer = Writer::new(&mut text, Format::Web).linking_to("https://example.org/killer/#old");
    for puzzle in puzzles {
        writer.write(puzzle).unwrap();
    }
    writer.finish().unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn our_own_link_holds_a_whole_lesson_and_goes_on_opening() {
    let lesson = puzzles(include_str!("../../../tests/formats/v5/lesson.ron"));
    let link = own_links(&lesson);
    assert!(link.starts_with("https://example.org/killer/#sudoscope=") && link.lines().count() == 1, "{link}");
    assert_eq!(puzzles(format!("For week 3, see <{}>.", link.trim())), lesson);
    assert_eq!(puzzles(include_str!("../../../tests/formats/v5/link.txt")), lesson);
}

#[test]
fn our_own_link_is_refused_if_it_is_cut_short_or_unpacks_to_too_much() {
    let link = own_links(&[grid(EVERYDAY).into()]);
    let refusal =
        |link: &str| Reader::new(link.as_bytes(), Assumptions::default()).err().map(|error| error.to_string());
    let damaged = Problem::DamagedLink.to_string();
    for length in link.find('=').unwrap() + 1..link.trim().len() {
        assert!(refusal(&link[..length]).is_some_and(|refusal| refusal.contains(&damaged)), "{length}");
    }
    assert_eq!(crate::formats::links::own_link("", &" ".repeat(5 << 20)), None);
}
