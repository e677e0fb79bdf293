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
        [] => Ok(9),
        [size] => Ok(size),
        _ => Err(ReadError::AmbiguousSize(sizes)),
    }
}
