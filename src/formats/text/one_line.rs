//! Finds whole puzzles within one line, among ids, ratings, comments, solutions or the rest of a link.

use std::ops::Range;

use super::slot::sukaku_of_slots;
use super::{Slot, assemble, row};
use crate::formats::Hints;
use crate::formats::error::{unknown_form, unplayable};
use crate::formats::lines::is_plain;
use crate::formats::native::jigsaw_of;
use crate::puzzle::{Cell, Digit, Layout, Rules};
use crate::sheet::{Note, Puzzle};

pub struct Found<'a> {
    line: &'a str,
    /// Each run of cells, which may be of the wrong length, and where it stands in the line.
    runs: Vec<(Range<usize>, Vec<Slot>)>,
    /// Whether the line holds one run and nothing else.
    pub is_bare: bool,
    /// Whether its cells had to be gathered from among separators.
    pub is_spread_out: bool,
}

pub fn wrong_length(size: usize, found: usize) -> String {
    format!("expected {} cells, found {found}", size * size)
}

fn ends_word(byte: u8) -> bool {
    const ENDS: [bool; 256] = {
        let (mut ends, mut marks) = ([false; 256], b"`,;:|=&?/\\\"'#()[]{}<>".as_slice());
        while let [mark, rest @ ..] = marks {
            ends[*mark as usize] = true;
            marks = rest;
        }
        ends
    };
    byte <= b' ' || ENDS[usize::from(byte)]
}

/// The cells of a word that is nearly all cells. A `+` marks a player's digit, as HoDoKu writes it.
fn run(word: &str, size: usize) -> Option<Vec<Slot>> {
    // The usual word takes a way with no branch for each cell.
    if is_plain(word.as_bytes()) {
        let slot = |byte: u8| Digit::new(byte.wrapping_sub(b'0')).map_or(Slot::Blank(byte.into()), Slot::Given);
        return Some(word.bytes().map(slot).collect()).filter(|slots: &Vec<Slot>| is_content(slots, size));
    }
    let mut slots = Vec::with_capacity(word.len());
    let mut foreign = 0;
    let mut by_player = false;
    for symbol in word.chars() {
        match (Slot::of(symbol, size), std::mem::replace(&mut by_player, symbol == '+')) {
            (Some(Slot::Given(digit)), true) => slots.push(Slot::Note(Note::Digit(digit))),
            (Some(slot), _) => slots.push(slot),
            (None, _) if symbol == '+' => {}
            (None, _) => {
                foreign += 1;
                slots.push(Slot::Foreign(symbol));
            }
        }
    }
    (foreign <= slots.len() / 10 && is_content(&slots, size)).then_some(slots)
}

/// Tells a puzzle from a rule drawn with dashes, stars or dots.
fn is_content(slots: &[Slot], size: usize) -> bool {
    slots.iter().any(|slot| matches!(slot, Slot::Given(_) | Slot::Note(_) | Slot::Blank('0')))
        || slots.len() == size * size && slots[0] == Slot::Blank('.')
}

pub fn find(line: &str, size: usize) -> Option<Found<'_>> {
    // Anything shorter is more likely a row, a number or a date than a puzzle cut short.
    let least = (size * 3).min(size * size - 2);
    let text = line.trim_matches(' ');
    if text.len() < least {
        return None;
    }
    let mut runs = Vec::new();
    let mut start = 0;
    for word in line.as_bytes().split(|&byte| ends_word(byte)) {
        let place = start..start + word.len();
        start = place.end + 1;
        if word.len() >= least {
            runs.extend(run(&line[place.clone()], size).map(|slots| (place, slots)));
        }
    }
    let is_spread_out = runs.iter().all(|(_, slots)| slots.len() != size * size);
    if is_spread_out {
        runs = spread_out(line, size).unwrap_or(runs);
    }
    let is_bare = matches!(&runs[..], [(place, _)] if line[place.clone()].trim() == text.trim() && !text.contains('['));
    (!runs.is_empty()).then_some(Found { line, runs, is_bare, is_spread_out })
}

/// The sizes whose puzzles are as long as a word of the line.
pub fn sizes_of_words(line: &str) -> impl Iterator<Item = usize> {
    let words = line.as_bytes().split(|&byte| ends_word(byte));
    words.filter_map(|word| Layout::SIZES.into_iter().find(|size| size * size == word.len()))
}

/// A puzzle whose cells or rows have separators between them, with perhaps a label or a comment.
fn spread_out(line: &str, size: usize) -> Option<Vec<(Range<usize>, Vec<Slot>)>> {
    let count = size * size;
    let end = line.find(" #").or_else(|| line.find("//")).unwrap_or(line.len());
    let after = |at: Option<usize>| at.map(|at| at + 1..end);
    let label =
        line[..end].trim_start().find([' ', '\t', ',', ';']).map(|at| at + end - line[..end].trim_start().len());
    let places = [Some(0..line.len()), Some(0..end), after(line[..end].rfind(['=', ':'])), after(label)];
    let mut readings =
        places.into_iter().flatten().filter_map(|place| Some((row::cells(&line[place.clone()], size)?, place)));
    let is_puzzle = |slots: &[Slot]| is_content(slots, size) && line.matches(['[', '{']).count() <= size / 2;
    if let Some((slots, place)) =
        readings.clone().find(|(slots, _)| [count, 2 * count].contains(&slots.len()) && is_puzzle(slots))
    {
        return Some(slots.chunks(count).map(|slots| (place.clone(), slots.to_vec())).collect());
    }
    let (slots, place) =
        readings.next().filter(|(slots, _)| slots.len().abs_diff(count) <= count / 8 && is_puzzle(slots))?;
    Some(vec![(place, slots)])
}

/// A puzzle from a text that is one, as the value of a JSON or XML field may be. `None` if it is something else.
pub fn whole_puzzle(text: &str, hints: Hints) -> Option<Result<Puzzle, String>> {
    let line = text.replace(['\n', '\r'], " ");
    let fits = |&size: &usize| find(&line, size).is_some_and(|found| found.runs[0].1.len() == size * size);
    let size = hints.size.or_else(|| [9].into_iter().chain(Layout::SIZES).find(fits)).unwrap_or(9);
    let found = find(&line, size)?;
    Some(
        hints
            .layout(size)
            .and_then(|layout| found.puzzles(&layout, &mut false))
            .map(|mut puzzles| puzzles.swap_remove(0)),
    )
}

impl Found<'_> {
    pub fn has_size(&self, size: usize) -> bool {
        self.runs.iter().any(|(_, slots)| slots.len() == size * size)
    }

    /// The line's puzzles, of which there is at least one. A full grid beside them is their solution, or
    /// their jigsaw regions.
    pub fn puzzles(&self, layout: &Layout, zero_is_digit: &mut bool) -> Result<Vec<Puzzle>, String> {
        let (layout, size) = (self.layout_of_link(layout)?, layout.size());
        let has_puzzle =
            self.runs.iter().any(|(_, slots)| slots.len() == size * size && slots.iter().any(|slot| slot.is_blank()));
        let mut puzzles = Vec::with_capacity(self.runs.len());
        for (_, slots) in &self.runs {
            match slots.len() {
                length if length == size * size => puzzles.push(assemble(&layout, slots, zero_is_digit)?),
                _ if has_puzzle && !slots.iter().any(|slot| slot.is_blank()) => {}
                length if length == size.pow(3) => puzzles.push(sukaku_of_slots(&layout, slots)?),
                length => return Err(wrong_length(size, length)),
            }
        }
        if let [puzzle, map] = &mut puzzles[..]
            && map.givens.is_full()
            && !map.givens.extends(&puzzle.givens)
            && map.givens.clash().is_some()
            && let Ok(jigsaw) = jigsaw_of(&map.givens)
        {
            puzzle.givens = puzzle.givens.in_layout(&jigsaw);
        }
        if puzzles.iter().any(|puzzle| !puzzle.givens.is_full()) {
            puzzles.retain(|puzzle| !puzzle.givens.is_full());
        }
        self.remove_candidates(&mut puzzles[0]);
        Ok(puzzles)
    }

    fn is_link(&self) -> bool {
        self.line[..self.runs[0].0.start].contains("://")
    }

    /// A link's address says when its digits are played under other rules.
    fn layout_of_link(&self, layout: &Layout) -> Result<Layout, String> {
        if !self.is_link() {
            return Ok(layout.clone());
        }
        let before = self.line[..self.runs[0].0.start].to_lowercase();
        let page = before.split("://").last().and_then(|address| address.split_once('/')).map_or("", |(_, page)| page);
        match ["killer", "jigsaw", "kenken", "sudokux", "windoku"].into_iter().find(|kind| page.contains(kind)) {
            None => Ok(layout.clone()),
            Some("sudokux") => Layout::new(layout.size(), Rules::X).map_err(|error| error.to_string()),
            Some("windoku") => Layout::new(layout.size(), Rules::Windoku).map_err(|error| error.to_string()),
            Some("jigsaw") => Err("this link to a jigsaw puzzle does not carry its regions".to_owned()),
            Some("killer") => Err(unknown_form("killer")),
            Some(kind) => Err(unplayable(kind)),
        }
    }

    /// The removed candidates that may follow a position after a colon, each as digit, row and column.
    fn removals(&self) -> Option<&str> {
        let (place, _) = &self.runs[0];
        let list = self.line[place.end..].strip_prefix(':')?.split(':').next()?;
        let is_removal = |word: &str| word.len() == 3 && word.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
        // One number after bare givens is more likely an id.
        let is_position = self.line[place.clone()].contains('+') || list.split_whitespace().count() > 1;
        (self.is_library_line() || is_position && list.split_whitespace().all(is_removal)).then_some(list)
    }

    fn remove_candidates(&self, puzzle: &mut Puzzle) {
        let Some(list) = self.removals() else { return };
        let position = puzzle.position();
        for word in list.split_whitespace() {
            if let Some(&[digit, row, column]) =
                word.chars().map(Digit::from_char).collect::<Option<Vec<Digit>>>().as_deref()
                && let cell = Cell::at(row.index(), column.index())
                && position.layout().contains(cell)
                && position.get(cell).is_none()
            {
                let marks = if let Some(&Note::Marks(marks)) = puzzle.notes.get(&cell) {
                    marks
                } else {
                    position.allowed(cell)
                };
                puzzle.note(cell, Note::Marks(marks - digit.into()));
            }
        }
    }

    fn is_library_line(&self) -> bool {
        self.line.trim_start().starts_with(':')
    }

    /// The words beside the puzzles: an id, a rating or a comment.
    pub fn caption(&self) -> String {
        if self.is_bare
            || self.is_link()
            || self.is_library_line()
            || self.removals().is_some_and(|list| !list.is_empty())
        {
            return String::new();
        }
        let starts = [0].into_iter().chain(self.runs.iter().map(|(place, _)| place.end));
        let ends = self.runs.iter().map(|(place, _)| place.start).chain([self.line.len()]);
        let parts = starts.zip(ends).filter_map(|(start, end)| self.line.get(start..end));
        let parts = parts.map(|part| part.trim_matches(|c: char| c.is_whitespace() || ",;:|=/\"'#[]{}".contains(c)));
        parts.filter(|part| !part.is_empty()).collect::<Vec<&str>>().join(" ")
    }
}
