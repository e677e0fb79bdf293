//! Which puzzle goes on which page, and which page on which side of the paper.

use std::io;
use std::ops::Range;

use emath::{Vec2, vec2};

use super::fonts::Fonts;
use super::paper::Printed;
use super::pdf;
use super::subject::Printable;
use crate::document::Sheets;
use crate::platform::tasks::Progress;
use crate::render::{Canvas, Figure};
use crate::words;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Puzzles,
    Answers,
}

pub(super) enum Page {
    Title,
    Boards {
        /// Places among the book's puzzles.
        puzzles: Range<usize>,
        part: Part,
    },
}

pub struct Book<'a> {
    pub(super) sheets: Sheets,
    pub(super) title: &'a str,
    /// In the order in which they are printed and numbered.
    pub(super) puzzles: Vec<&'a Printable>,
    pub(super) pages: Vec<Page>,
    /// The name of each section, with the number of its first page.
    pub(super) contents: Vec<(String, usize)>,
    /// By puzzle, the number of its page, and that of its answer's.
    pub(super) places: Vec<[usize; 2]>,
}

/// What drawing the pages needs, and what it has found wanting.
#[derive(Default)]
pub(super) struct PrintState {
    pub fonts: Fonts,
    /// How many puzzles had rules that did not fit.
    pub shortened: u64,
}

impl<'a> Book<'a> {
    pub fn new(sheets: Sheets, title: &'a str, puzzles: &'a [Printable]) -> Self {
        let mut puzzles: Vec<&Printable> = puzzles.iter().collect();
        let section = |puzzle: &Printable| if sheets.binding.sections { puzzle.difficulty() } else { None };
        // Those without a rating come last.
        puzzles.sort_by_key(|puzzle| (section(puzzle).is_none(), section(puzzle)));
        let pages = sheets.binding.title_page.then_some(Page::Title).into_iter().collect();
        let places = vec![[0; 2]; puzzles.len()];
        let mut book = Self { sheets, title, puzzles: puzzles.clone(), pages, contents: Vec::new(), places };
        let mut start = 0;
        for run in puzzles.chunk_by(|one, next| section(one) == section(next)) {
            let name = section(run[0]).map_or("Without a rating".to_owned(), |level| words::capitalised(level.name()));
            book.add_section(name, start..start + run.len(), Part::Puzzles);
            start += run.len();
        }
        if sheets.answers {
            book.add_section("Answers".to_owned(), 0..puzzles.len(), Part::Answers);
        }
        book
    }

    pub(super) fn per_page(&self, part: Part) -> usize {
        let largest = self.puzzles.iter().map(|printable| printable.puzzle.givens.layout().size()).max();
        match part {
            Part::Puzzles => self.sheets.boards_to_a_page(),
            Part::Answers => self.sheets.answers_to_a_page(largest.unwrap_or(0)),
        }
    }

    fn add_section(&mut self, name: String, puzzles: Range<usize>, part: Part) {
        if self.sheets.binding.sections {
            self.contents.push((name, self.pages.len() + 1));
        }
        let per_page = self.per_page(part);
        for first in puzzles.clone().step_by(per_page) {
            let puzzles = first..puzzles.end.min(first + per_page);
            self.pages.push(Page::Boards { puzzles: puzzles.clone(), part });
            for place in &mut self.places[puzzles] {
                place[part as usize] = self.pages.len();
            }
        }
    }

    /// How many sides of paper it takes. A booklet is made up to whole sheets with blank pages.
    pub fn sides(&self) -> usize {
        if self.sheets.binding.booklet { 2 * self.pages.len().div_ceil(4) } else { self.pages.len() }
    }

    /// The side with this index, from 0.
    pub fn preview(&self, side: usize) -> Figure {
        self.side(side, &mut PrintState::default())
    }

    fn side(&self, side: usize, state: &mut PrintState) -> Figure {
        let size = self.sheets.paper.size();
        if !self.sheets.binding.booklet {
            return Figure { canvas: self.page(side, state), size };
        }
        // The outer sheet has the last page and the first on its front. On each back the earlier page is on the left.
        let early = side;
        let late = 2 * self.sides() - 1 - side;
        let pages = if side.is_multiple_of(2) { [late, early] } else { [early, late] };
        let half: Vec2 = vec2(size.y / 2.0, size.x);
        let scale = (half / size).min_elem();
        let mut canvas = Canvas::default();
        for (page, left) in pages.into_iter().zip([0.0, half.x]).filter(|&(page, _)| page < self.pages.len()) {
            canvas.0.extend(self.page(page, state).transformed(scale, vec2(left, 0.0) + (half - size * scale) / 2.0).0);
        }
        Figure { canvas, size: vec2(size.y, size.x) }
    }

    pub fn print(&self, progress: &Progress) -> io::Result<Printed> {
        let mut state = PrintState::default();
        let mut document = krilla::Document::new();
        for side in 0..self.sides() {
            progress.check()?;
            let Figure { canvas, size } = self.side(side, &mut state);
            pdf::add_page(&mut document, size, &canvas, &mut state.fonts);
        }
        let improper =
            self.puzzles.iter().filter(|puzzle| puzzle.count().is_some_and(|count| count != 1)).count() as u64;
        let unknown = self.puzzles.iter().filter(|puzzle| puzzle.is_unknown()).count() as u64;
        let unknown = (unknown > 0)
            .then(|| format!("{} may have rules that Sudoscope does not play.", words::counted(unknown, "puzzle")));
        let improper = (improper > 0)
            .then(|| format!("{} did not have exactly one solution.", words::counted(improper, "puzzle")));
        let shortened = (state.shortened > 0).then(|| {
            format!("The rules of {} were cut short. Print fewer to a page.", words::counted(state.shortened, "puzzle"))
        });
        let undecided = self.puzzles.iter().filter(|puzzle| self.sheets.answers && puzzle.is_undecided()).count();
        let undecided = (undecided > 0).then(|| {
            format!("The search for an answer took too long for {}.", words::counted(undecided as u64, "puzzle"))
        });
        let warnings = [improper, unknown, undecided, shortened, state.fonts.warning()].into_iter().flatten().collect();
        Ok(Printed { pdf: pdf::finish(document)?, warnings })
    }
}
