//! A 9×9 as a list of its givens, each as row, column and digit: `1 2 8` on a line, or `128` or `r1c2=8`
//! as a word.

use crate::puzzle::{Cell, Digit, Grid, Layout};

/// No 9×9 with one solution has fewer givens.
const FEWEST: usize = 17;

/// `None` unless the whole text is such a list, but for lines of words and a count on top.
pub fn read(text: &str, layout: &Layout) -> Option<Grid> {
    let mut triples = Vec::<Vec<u8>>::new();
    let text = text.replace(['r', 'c', 'R', 'C', '='], "");
    for line in text.lines().filter(|line| !line.contains(char::is_alphabetic)) {
        let words: Vec<&str> = line
            .split(|symbol: char| symbol.is_whitespace() || ",;()".contains(symbol))
            .filter(|word| !word.is_empty())
            .collect();
        match words[..] {
            [count] if triples.is_empty() && count.len() < 3 => {}
            [_, _, _] if words.iter().all(|word| word.len() == 1) => triples.push(words.concat().into_bytes()),
            _ => triples.extend(words.iter().map(|word| word.as_bytes().to_vec())),
        }
    }
    let mut grid = Grid::empty(layout);
    for triple in &triples {
        let &[row @ b'1'..=b'9', column @ b'1'..=b'9', digit @ b'1'..=b'9'] = &triple[..] else { return None };
        grid.set(Cell::at(usize::from(row - b'1'), usize::from(column - b'1')), Digit::new(digit - b'0'));
    }
    // A full grid in words of three has this shape too.
    let as_full_grid = Grid::parse(layout, &String::from_utf8_lossy(&triples.concat()));
    let is_list = grid.filled_count() == triples.len() && !as_full_grid.is_ok_and(|full| full.clash().is_none());
    (triples.len() >= FEWEST && is_list).then_some(grid)
}
