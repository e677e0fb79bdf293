//! The packed forms in which links carry a 9×9: those of Sudoku Exchange, SudokuPad and SudokuWiki.

use super::limits::{LINE_LIMIT, LINK_LIMIT};
use super::text::{Slot, assemble};
use crate::puzzle::{Digit, DigitSet, Layout, Rules};
use crate::sheet::{Note, Puzzle};

const CELLS: usize = 81;

pub const DAMAGED_LINK: &str = "the data of this link is damaged or cut short";

/// The text that lz-string has packed into the start of this part of a link.
pub fn unpack(data: &str) -> Result<String, String> {
    let data = data.replace("%2B", "+").replace("%2b", "+").replace("%2F", "/").replace("%2f", "/").replace("%20", "+");
    let packed =
        data.split(|symbol: char| !symbol.is_ascii_alphanumeric() && !"+/".contains(symbol)).next().unwrap_or_default();
    if packed.len() > LINK_LIMIT {
        return Err(format!("a link is limited to {LINK_LIMIT} characters of data"));
    }
    let text = lz_str::decompress_from_base64(packed).ok_or(DAMAGED_LINK)?;
    if text.len() > LINE_LIMIT {
        return Err(format!("the data of a link is limited to {} MiB unpacked", LINE_LIMIT >> 20));
    }
    Ok(String::from_utf16_lossy(&text))
}

/// `None` for a line in none of these forms.
pub fn read(line: &str) -> Option<Result<Puzzle, String>> {
    let after = |site: &str, key: &str| {
        let (_, rest) = line.split_once(site)?.1.split_once(key)?;
        rest.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next()
    };
    if let Some(data) = after("sudokuwiki.org", "bd=").or(Some(line.trim()).filter(|line| line.starts_with("S9B"))) {
        return wiki(data);
    }
    let data = after("sudokuexchange.com", "?s=").or_else(|| after("sudokupad.", "/scf"))?;
    // Without a letter it is the puzzle as plain digits.
    data.contains(char::is_alphabetic).then(|| puzzle(Rules::Classic, runs(data)))
}

fn puzzle(rules: Rules, slots: Option<Vec<Slot>>) -> Result<Puzzle, String> {
    let slots = slots.filter(|slots| slots.len() == CELLS).ok_or(DAMAGED_LINK)?;
    assemble(&Layout::new(9, rules).map_err(|error| error.to_string())?, &slots, &mut false)
}

/// Each symbol is a number below 60. Its units are a cell, and its tens count the blanks that follow.
fn runs(data: &str) -> Option<Vec<Slot>> {
    let mut slots = Vec::new();
    for symbol in data.chars().take(CELLS + 1) {
        let number = ('0'..='9').chain('A'..='Z').chain('a'..='x').position(|other| other == symbol)?;
        slots.push(Digit::new(number as u8 % 10).map_or(Slot::Empty, Slot::Given));
        slots.extend(std::iter::repeat_n(Slot::Empty, number / 10));
    }
    Some(slots)
}

/// A letter for the rules, `9B`, and two figures of base 36 for each cell.
fn wiki(data: &str) -> Option<Result<Puzzle, String>> {
    let (kind, cells) = data.split_once("9B").filter(|(kind, _)| kind.len() == 1)?;
    let rules = match kind {
        "S" => Rules::Classic,
        "X" => Rules::X,
        _ => {
            return Some(Err(
                "of SudokuWiki's packed links, only those of classic and X puzzles can be read".to_owned()
            ));
        }
    };
    let slot =
        |pair: &[u8]| match u16::from_str_radix(str::from_utf8(pair).ok().filter(|pair| pair.len() == 2)?, 36).ok()? {
            0 => Some(Slot::Empty),
            given @ 1..=9 => Digit::new(given as u8).map(Slot::Given),
            solved @ 10..=18 => Digit::new(solved as u8 - 9).map(|digit| Slot::Note(Note::Digit(digit))),
            marks => Some(Slot::Note(Note::Marks(DigitSet::from_bits(marks - 18)))),
        };
    Some(puzzle(rules, cells.as_bytes().chunks(2).map(slot).collect()))
}
