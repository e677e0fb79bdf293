//! Lines that carry a puzzle with its own size and rules, in some program's code.

use super::own::unpack_own_link;
use super::packing::{packed_after, unpack, unpack_json};
use super::{f_puzzles, iss, killer, scf, scl, solo, sudoku_wiki};
use crate::formats::native;
use crate::formats::reading::{Problem, one_line};
use crate::puzzle::Rules;
use crate::sheet::Puzzle;

/// `None` for any other line. `rules` serve where the code cannot say.
pub fn read_coded(line: &str, rules: Rules) -> Option<Result<Puzzle, Problem>> {
    // Every code has a letter or a pointer, and the lines of most long lists have neither.
    if !line.bytes().any(|byte| byte > b';') {
        return None;
    }
    if let Some(documents) = unpack_own_link(line) {
        let first = |text: String| native::read_line(&text).unwrap_or(Err(Problem::LessonInList));
        return Some(documents.and_then(first));
    }
    if let Some(data) = packed_after(line, &["fpuzzles", "fpuz", "load="]) {
        return Some(unpack_json(data).and_then(|value| f_puzzles::read_f_puzzles(&value)));
    }
    if let Some(data) = packed_after(line, &["scl", "ctc"]) {
        return Some(unpack(data).and_then(|text| scl::read(&text)));
    }
    let game_id = || Some(solo::read(line)?.map(Puzzle::from));
    iss::read(line)
        .or_else(|| scf::read(line))
        .or_else(|| sudoku_wiki::read(line))
        .or_else(|| read_killer(line, rules))
        .or_else(game_id)
}

fn read_killer(line: &str, rules: Rules) -> Option<Result<Puzzle, Problem>> {
    if !line.contains([':', '<', '>', '^', '`']) {
        return None;
    }
    let (word, givens) =
        line.split_whitespace().find_map(|word| Some((word, killer::read(word.trim_matches('"'), rules)?)))?;
    // A solution beside it is no title.
    let others = line.split_whitespace().filter(|&other| other != word && other.len() != 81);
    let title = one_line(&others.collect::<Vec<&str>>().join(" "));
    Some(givens.map(|givens| Puzzle { title, ..givens.into() }))
}
