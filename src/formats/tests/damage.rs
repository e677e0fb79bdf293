//! Input that is broken, foreign or past a limit.

use std::io::Read;

use super::*;
use crate::puzzle::{Random, Seed};
use crate::samples::*;

#[test]
fn a_damaged_entry_names_its_line_and_shifts_nothing() {
    let list = format!("{EVERYDAY}\n{}\n{INKALA}\n", &EVERYDAY[1..]);
    assert_eq!(outcomes(list), [EVERYDAY, "line 2: expected 81 cells, found 80", INKALA]);
    let (whole, mut broken) = (rows_of(INKALA, ".", "").join("\n"), rows(".", ""));
    broken[3].pop();
    assert_eq!(
        outcomes(format!("{}\n\n{whole}", broken.join("\n"))),
        ["line 4: expected a row of 9 cells, found 8", INKALA]
    );
    broken.remove(3);
    assert_eq!(outcomes(format!("{}\n\n{whole}", broken.join("\n"))), ["line 1: expected 9 rows, found 8", INKALA]);
}

#[test]
fn a_field_that_is_no_cell_is_pointed_at_and_never_taken_for_a_label() {
    for (row, field, symbol) in [(0, "inf", 'i'), (3, "z+00", 'z'), (8, "tbd", 't')] {
        let mut table = rows("0", ",");
        table[row].replace_range(..1, field);
        let problem = format!("line {}: expected a digit or a blank, found {symbol:?} in column 1", row + 1);
        assert_eq!(outcomes(table.join("\n")), [problem]);
    }
}

#[test]
fn other_games_are_refused_by_name() {
    let killer = format!(r#"{{"grid": "{EVERYDAY}", "cages": [{{"sum": 3, "cells": [0, 1]}}]}}"#);
    for (text, name) in [(killer, "cages"), (format!("https://example.org/kenken?p={EVERYDAY}"), "kenken")] {
        assert!(outcomes(&text)[0].contains(name), "{text}");
    }
}

#[test]
fn input_past_a_limit_is_refused_without_reading_on() {
    let endless = |start: &'static str, byte| {
        Reader::new(start.as_bytes().chain(std::io::repeat(byte)), Hints::default())
            .and_then(|mut reader| reader.next_batch(1))
            .err()
    };
    assert!(matches!(endless("", b'1'), Some(ReadError::LongLine(1))));
    assert!(matches!(endless("", 0), Some(ReadError::Binary)));
    assert!(matches!(endless("<a>", b' '), Some(ReadError::TooLarge)));
    for opening in ["[", "<a>"] {
        assert!(matches!(entries(opening.repeat(NESTING_LIMIT + 2), Hints::default()), Err(ReadError::TooDeep)));
    }
}

#[test]
fn whatever_is_read_from_a_mangled_file_can_be_saved_and_opened() {
    let (mut random, mut read) = (Random::new(Seed(5)), 0);
    for format in Format::ALL.repeat(150) {
        let mut bytes = super::writing::written(format, &[grid(EVERYDAY).into(), grid(INKALA).into()]).0.into_bytes();
        for _ in 0..=random.below(3) {
            let (at, length) = (random.below(bytes.len() - 3), random.below(3));
            bytes.splice(at..at + length, ["\n", "é", "\"", "G", "[", ":", "+", ""][random.below(8)].bytes());
        }
        for puzzle in entries(bytes, Hints::default()).into_iter().flatten().flatten() {
            assert_eq!(puzzles(native::write(&puzzle, None)), [puzzle]);
            read += 1;
        }
    }
    assert!(read > 500, "{read}");
}
