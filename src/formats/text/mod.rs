//! Puzzles in lines of text, however they are drawn.
//!
//! A few rules cover the many formats. A line is a whole puzzle with other text around it ([`one_line`]),
//! rows of a grid ([`row`]), or else a heading ([`heading`]). Rows gather into grids ([`block`]), and a grid
//! that only carries on the one before it is merged into it ([`sequence`]).

mod block;
mod boards;
mod heading;
mod one_line;
mod row;
mod sequence;
mod size;
mod slot;
mod stencil;

use std::collections::VecDeque;

pub use boards::Boards;
pub use one_line::whole_puzzle;
pub use size::settle_size;
pub use slot::{Slot, assemble, plain_forms};

use super::{Damage, Entry, coded};
use crate::puzzle::{Grid, Layout};
use crate::sheet::Puzzle;
use block::{Blocks, Piece};
use heading::Heading;
use sequence::{Sequence, Shape};

/// Turns lines into entries, for one layout.
pub struct Scanner {
    layout: Layout,
    heading: Heading,
    blocks: Blocks,
    sequence: Sequence,
    /// Whether `0` has been seen to be a digit, as in 16×16 files that count from 0 to F.
    zero_is_digit: bool,
    /// Whether puzzles follow numbers on lines of their own, which are then labels and not damage.
    numbered: bool,
    /// How many entries were written as grids.
    grids: usize,
}

impl Scanner {
    pub fn new(layout: Layout) -> Self {
        let (heading, sequence, blocks) = (Heading::default(), Sequence::default(), Blocks::new(layout.size()));
        Self { layout, heading, blocks, sequence, zero_is_digit: false, numbered: false, grids: 0 }
    }

    /// Whether a plain puzzle on the next line would be an entry with nothing more to it.
    pub fn is_in_bare_list(&self) -> bool {
        self.layout.is_classic()
            && self.sequence.follows_bare_line()
            && self.blocks.is_empty()
            && self.heading.is_empty()
    }

    /// Notes the last of some plain lines that were read without the scanner.
    pub fn skipped_to(&mut self, last: Grid) {
        self.sequence.skipped_to(last);
    }

    pub fn line(&mut self, number: u64, original: &str, out: &mut VecDeque<Entry>) {
        let size = self.layout.size();
        let line = slot::plain_forms(original);
        if self.sequence.takes(&line) {
            return;
        }
        if let Some(game) = coded::read(&line, self.layout.rules()) {
            self.close_block(out);
            let entry = game.map(|puzzle| self.heading.name(puzzle));
            self.sequence.push(entry.map_err(|problem| Damage::at_line(number, problem)), Shape::Line, out);
        } else if let Some(found) = one_line::find(&line, size) {
            self.close_block(out);
            self.one_line(number, found, out);
        } else if let Some(rows) = row::read(&line, number, size) {
            if self.blocks.is_empty() && rows[0].doubtful {
                self.heading.maybe(original);
            }
            self.blocks.push(rows);
            if self.blocks.is_overlong() {
                self.close_block(out);
            }
        } else if row::is_gap(&line) {
            self.heading.gap();
            let pieces = self.blocks.gap();
            self.emit(pieces, out);
        } else if line.contains(char::is_alphanumeric) {
            self.close_block(out);
            self.text(number, original, &line, out);
        }
    }

    pub fn finish(&mut self, out: &mut VecDeque<Entry>) {
        self.close_block(out);
        self.sequence.flush(out);
    }

    fn text(&mut self, number: u64, original: &str, line: &str, out: &mut VecDeque<Entry>) {
        let is_number = line.trim().chars().all(|symbol| symbol.is_ascii_digit() || symbol == '.');
        if is_number && self.sequence.follows_bare_line() && !self.numbered {
            let problem = one_line::wrong_length(self.layout.size(), line.trim().len());
            self.sequence.push(Err(Damage::at_line(number, problem)), Shape::BareLine, out);
        } else if !self.sequence.section(line) {
            self.numbered |= line.trim().trim_end_matches('.') == "1";
            self.heading.read(original);
        }
    }

    fn one_line(&mut self, number: u64, found: one_line::Found, out: &mut VecDeque<Entry>) {
        let is_bare = found.is_bare && (self.heading.is_empty() || !self.heading.announces_solution());
        let shape = if is_bare { Shape::BareLine } else { Shape::Line };
        match found.puzzles(&self.layout, &mut self.zero_is_digit) {
            Err(problem) => {
                self.heading.clear();
                self.sequence.push(Err(Damage::at_line(number, problem)), shape, out);
            }
            Ok(puzzles) => {
                for puzzle in puzzles {
                    self.heading.beside(&found);
                    self.sequence.push(Ok(self.heading.name(puzzle)), shape, out);
                }
            }
        }
    }

    fn close_block(&mut self, out: &mut VecDeque<Entry>) {
        let pieces = self.blocks.close();
        self.emit(pieces, out);
    }

    fn emit(&mut self, pieces: Vec<Piece>, out: &mut VecDeque<Entry>) {
        for piece in pieces {
            match piece {
                Piece::Grid { line, slots, titled } => {
                    self.heading.settle(titled);
                    let entry = assemble(&self.layout, &slots, &mut self.zero_is_digit)
                        .map(|puzzle: Puzzle| self.heading.name(puzzle))
                        .map_err(|problem| Damage::at_line(line, problem));
                    self.grids += usize::from(entry.as_ref().is_ok_and(|puzzle| puzzle.givens.clash().is_none()));
                    self.sequence.push(entry, Shape::Grid, out);
                }
                Piece::Stray { line, cells } if self.sequence.follows_bare_line() && !self.numbered => {
                    let problem = one_line::wrong_length(self.layout.size(), cells);
                    self.heading.clear();
                    self.sequence.push(Err(Damage::at_line(line, problem)), Shape::BareLine, out);
                }
                Piece::Stray { .. } => self.heading.settle(true),
                Piece::Damaged(damage) => {
                    self.heading.clear();
                    self.sequence.push(Err(damage), Shape::Grid, out);
                }
            }
        }
    }
}
