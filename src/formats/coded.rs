//! Lines that carry a puzzle with its own size and rules, in some program's code.

use super::{f_puzzles, killer, links, one_line, solo, sudoku_pad};
use crate::puzzle::Rules;
use crate::sheet::Puzzle;

/// `None` for any other line. `rules` serve where the code cannot say.
pub fn read(line: &str, rules: Rules) -> Option<Result<Puzzle, String>> {
    if let Some(puzzle) =
        f_puzzles::read_link(line).or_else(|| sudoku_pad::read_link(line)).or_else(|| links::read(line))
    {
        return Some(puzzle);
    }
    if line.contains([':', '<', '>', '^', '`']) {
        for word in line.split_whitespace() {
            if let Some(givens) = killer::read(word.trim_matches('"'), rules) {
                // A solution beside it is no title.
                let others = line.split_whitespace().filter(|&other| other != word && other.len() != 81);
                let title = one_line(&others.collect::<Vec<&str>>().join(" "));
                return Some(givens.map(|givens| Puzzle { title, ..givens.into() }));
            }
        }
    }
    Some(solo::read(line)?.map(Puzzle::from))
}
