//! Settles the size of a text's puzzles from its start.

use std::collections::VecDeque;

use super::Scanner;
use crate::formats::ReadError;
use crate::puzzle::{Layout, Rules};

/// So many sound puzzles settle it, and the rest of the start is not read.
const ENOUGH: usize = 4;

/// How well a size reads a text. Later is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Nothing,
    Clashing,
    Lines,
    Grids,
}

fn fit(head: &str, layout: Layout) -> Fit {
    let (mut scanner, mut entries) = (Scanner::new(layout), VecDeque::new());
    let lines = head.lines().flat_map(|line| line.split('\r'));
    for (number, line) in (1..).zip(lines) {
        scanner.line(number, line, &mut entries);
        entries.retain(Result::is_ok);
        if entries.len() >= ENOUGH {
            break;
        }
    }
    scanner.finish(&mut entries);
    match entries.iter().flatten().map(|puzzle| puzzle.givens.clash().is_none()).max() {
        None => Fit::Nothing,
        Some(false) => Fit::Clashing,
        Some(true) if scanner.grids > 0 => Fit::Grids,
        Some(true) => Fit::Lines,
    }
}

/// 9 wherever that reading fits or none does; otherwise the size that fits, square blocks before lines.
pub fn settle_size(head: &str) -> Result<usize, ReadError> {
    if fit(head, Layout::classic()) != Fit::Nothing {
        return Ok(9);
    }
    let others = Layout::SIZES.into_iter().filter(|&size| size != 9);
    let fits: Vec<(usize, Fit)> = others
        .map(|size| Ok((size, fit(head, Layout::new(size, Rules::Classic)?))))
        .collect::<Result<_, ReadError>>()?;
    let best = fits.iter().map(|&(_, fit)| fit).max().filter(|&fit| fit != Fit::Nothing);
    let sizes: Vec<usize> = fits.iter().filter(|&&(_, fit)| Some(fit) == best).map(|&(size, _)| size).collect();
    match sizes[..] {
        [] => by_width(head),
        [size] => Ok(size),
        _ => Err(ReadError::AmbiguousSize(sizes)),
    }
}

/// For a text that no size reads: the width of its table, if it has one, so that the message is about that size.
fn by_width(head: &str) -> Result<usize, ReadError> {
    let is_cell =
        |word: &&str| word.len() <= 2 && word.chars().all(|symbol| symbol.is_ascii_digit() || ".-*_".contains(symbol));
    let rows: Vec<Vec<&str>> = head
        .lines()
        .map(|line| line.split([' ', '\t', ',', ';', '|']).filter(|word| !word.is_empty()).collect::<Vec<&str>>())
        .filter(|words| words.len() > 3 && words.iter().all(is_cell))
        .collect();
    let count = |width: usize| rows.iter().filter(|row| row.len() == width).count();
    let Some(width) = rows.iter().take(100).map(Vec::len).max_by_key(|&width| count(width)) else { return Ok(9) };
    let highest = rows.iter().flatten().filter_map(|word| word.parse::<usize>().ok()).max().unwrap_or(0);
    match width {
        21 if highest <= 9 && count(21) >= 9 => Err(ReadError::Samurai),
        // A 9×9 with labels is wider too, but has no numbers to match.
        _ if count(width) * 2 <= width || highest > width || highest + 1 < width || width > 9 && highest <= 9 => Ok(9),
        _ if Layout::SIZES.contains(&width) => Ok(width),
        _ if count(width) == width || width > 9 => Err(ReadError::OtherSize(width)),
        _ => Ok(9),
    }
}
