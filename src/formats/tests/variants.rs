//! Puzzles with clues: version 3 of the document, and the forms of other programs.

use super::writing::written;
use super::{outcomes, puzzles};
use crate::formats::{Format, Loss, native};
use crate::puzzle::Grid;
use crate::puzzle::clues::tests::{random_mix, with_clues};
use crate::puzzle::clues::{Clue, KINDS};
use crate::samples::EVERYDAY;
use crate::sheet::Puzzle;

const SAMPLE: &str = include_str!("../../../tests/formats/v3/document.ron");

fn clues(puzzle: &Puzzle) -> Vec<String> {
    let mut clues: Vec<String> = puzzle.givens.layout().clues().iter().map(Clue::to_string).collect();
    clues.sort();
    clues
}

fn f_puzzles(fields: &str) -> String {
    let first = r#"[{"value": 1, "given": true}, {"value": 2}, {"givenPencilMarks": [3, 4]}, {}]"#;
    format!(r#"{{"size": 4, "title": "Tiny", "grid": [{first}{}], {fields}}}"#, ", [{}, {}, {}, {}]".repeat(3))
}

#[test]
fn a_version_3_document_opens_whole_and_is_written_back() {
    let puzzle = &puzzles(SAMPLE)[0];
    assert_eq!(KINDS.iter().find(|&&kind| puzzle.givens.layout().clues().iter().all(|clue| clue.kind != kind)), None);
    assert_eq!(native::write(puzzle, None).trim(), SAMPLE.trim());
    assert!(puzzle.rules().starts_with("A sample") && puzzle.doubt(false).unwrap().contains("lines"));
}

#[test]
fn a_format_keeps_the_clues_or_says_that_it_drops_them() {
    let mixes: Vec<Puzzle> = (0..20).map(|seed| random_mix(seed, 9, 10).into()).collect();
    for format in Format::ALL {
        let (text, lost) = written(format, &mixes);
        assert_eq!(puzzles(text) != mixes, lost.contains(&Loss::Clues), "{format:?}");
    }
}

#[test]
fn clues_are_not_dropped_from_data_that_only_reads_as_text() {
    let [json, ron] = [Format::Json, Format::Ron].map(|format| written(format, &[random_mix(1, 9, 30).into()]).0);
    for (text, cause) in [
        (format!("```\n{json}```"), "no other text"),
        (format!("Try this:\n{ron}"), "no other text"),
        (json.replace("}\n", "},\n"), "trailing comma"),
    ] {
        assert!(outcomes(&text)[0].contains(cause), "{text}");
    }
}

#[test]
fn a_clue_that_makes_no_sense_is_refused_with_its_cause() {
    for (sound, unsound, cause) in [
        ("anti-king", "sandwich", "\"sandwich\" is not one"),
        ("r6c5 r6c6", "r6c4 r6c6", "two cells side by side"),
        ("odd: r1c4", "odd: r7c4", "cells of a 6×6 grid"),
        ("r2c1 r2c2 r3c3", "r2c1 r2c2 r2c1", "cells that all differ"),
        ("candidates 126", "candidates 127", "digits up to 6"),
    ] {
        let outcome = &outcomes(SAMPLE.replace(sound, unsound))[0];
        assert!(outcome.contains(cause), "{outcome}");
    }
}

#[test]
fn f_puzzles_data_reads_alike_as_a_file_and_in_a_link() {
    let json = f_puzzles(
        r#""killercage": [{"cells": ["R2C1", "R2C2"], "value": "7"}], "thermometer": [{"lines": [["R3C2", "R3C1"]]}],
        "arrow": [{"cells": ["R4C1"], "lines": [["R4C1", "R4C2", "R4C3"]]}], "xv": [{"cells": ["R3C3", "R3C4"], "value": "V"}],
        "ratio": [{"cells": ["R1C4", "R2C4"], "value": 3}], "negative": ["ratio"], "diagonal+": true, "antiking": false,
        "ruleset": "Normal rules apply.", "line": [{"lines": []}]"#,
    );
    let puzzle = puzzles(&json).remove(0);
    let expected = [
        "arrow 1: r4c1 r4c2 r4c3",
        "cage 7: r2c1 r2c2",
        "candidates 34: r1c3",
        "no-ratio 3",
        "ratio 3: r1c4 r2c4",
        "rising-diagonal",
        "thermometer: r3c2 r3c1",
        "v: r3c3 r3c4",
    ];
    assert_eq!(clues(&puzzle), expected);
    assert_eq!(
        (puzzle.givens.filled_count(), puzzle.notes.len(), puzzle.rules().as_str()),
        (1, 1, "Normal rules apply.")
    );
    assert_eq!(puzzle.unused_drawings, ["lines"]);
    let packed = lz_str::compress_to_base64(json.as_str());
    for address in ["https://f-puzzles.com/?load=", "https://sudokupad.app/fpuzzles"] {
        assert_eq!(puzzles(format!("{address}{packed}")), std::slice::from_ref(&puzzle));
        assert!(outcomes(format!("{address}{}", &packed[..90]))[0].contains("cut short"));
    }
    assert!(outcomes(f_puzzles(r#""littlekillersum": [{"cell": "R0C1"}]"#))[0].contains("littlekillersum"));
}

#[test]
fn a_link_without_data_is_refused_alone_and_is_only_text_beside_a_puzzle() {
    let link = "https://sudokupad.app/abc123";
    assert!(outcomes(link)[0].contains("never uses the network"));
    assert_eq!(outcomes(format!("{link}\n{EVERYDAY}")), [EVERYDAY]);
}

#[test]
fn both_one_line_forms_of_a_killer_give_its_cages() {
    let expected: Vec<String> = (1..=9)
        .map(|column| format!("cage 45:{}", (1..=9).map(|row| format!(" r{row}c{column}")).collect::<String>()))
        .collect();
    let numbered: String = (0..81).map(|place| format!("{}:", 45 * 256 + place % 9)).collect();
    for line in [format!("3x3::k:{numbered}"), format!("3x3:d:k:{numbered}"), format!("{:^<81}", "j".repeat(9))] {
        let puzzle = puzzles(&line).remove(0);
        assert_eq!(clues(&puzzle), expected);
        assert_eq!(puzzle.givens.layout().rules().has_diagonals(), line.contains(":d:"));
    }
    let slanting = format!("{}{}", "A".repeat(9), "A````````".repeat(8));
    assert!(clues(&puzzles(slanting)[0]).contains(&"cage 10: r1c8 r2c9".to_owned()));
    assert!(outcomes(format!("A><{}", "<".repeat(78)))[0].contains("r1c2 leads to no sum"));
}

#[test]
fn the_candidates_of_a_sukaku_are_its_clues() {
    let puzzle = puzzles(format!("1.......9{}", "123456789".repeat(80))).remove(0);
    assert_eq!(puzzle.givens, with_clues(9, &["candidates 19: r1c1"]));
}

#[test]
fn a_puzzle_without_clues_is_still_written_as_version_1() {
    assert!(native::write(&EVERYDAY.parse::<Grid>().unwrap().into(), None).contains("version: 1"));
}
