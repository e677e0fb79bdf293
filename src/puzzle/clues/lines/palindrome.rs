//! Palindromes: the line reads the same from both ends.

use super::common::{LINE, tagged};
use crate::puzzle::clues::{Field, Kind, Reasoning};
use crate::words;

pub static PALINDROME: Kind = Kind {
    name: "palindrome",
    title: "Palindrome",
    field: Field::Lines("palindrome"),
    iss: "Palindrome",
    cues: &["palindrom", "same*backward", "same*both directions", "same*either direction", "same*both ends"],
    reasoning: Reasoning::Neighbours,
    rule: |_| "A grey line (P) reads the same from both ends.".to_owned(),
    objection: |_, _| "would read differently from its other end".to_owned(),
    argument: |_, narrowing| {
        narrowing.because(format!("{} mirror each other on it", words::list(narrowing.cells, "and")))
    },
    demand: |clue, demands| {
        for (&one, &other) in clue.cells.iter().zip(clue.cells.iter().rev()).take(clue.cells.len() / 2) {
            demands.relate([one, other], |one, other| one == other);
        }
    },
    glyph: |clue| tagged(clue, 0xcccccc, "P"),
    ..LINE
};
