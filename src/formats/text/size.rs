//! The size of a table of numbers that none of our sizes reads.

use crate::formats::ReadError;
use crate::puzzle::Layout;

/// The width of the table, if the text has one, so that the message is about that size.
pub fn by_width(head: &str) -> Result<usize, ReadError> {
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
