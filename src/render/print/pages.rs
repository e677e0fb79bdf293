//! Draws the pages of a book.

use std::ops::Range;

use emath::{Align, Rect, Vec2, pos2, vec2};

use super::book::{Book, Page, Part, PrintState};
use super::paper::MARGIN;
use crate::render::{BoardView, Canvas, Geometry, Palette, Weight};
use crate::words;

/// In points, as are the sizes of type below.
const GUTTER: f32 = 26.0;
const CAPTION: f32 = 20.0;
/// The room for the name of a section.
const HEADING: f32 = 24.0;
const RULES: f32 = 7.5;
const RULES_PITCH: f32 = 9.5;

const PALETTE: &Palette = Palette::LIGHT;

impl Book<'_> {
    /// By which all type is enlarged. That of a booklet makes up for some of its shrinking.
    fn enlargement(&self) -> f32 {
        let binding = self.sheets.binding;
        (if binding.large_print { 1.7 } else { 1.0 }) * if binding.booklet { 1.2 } else { 1.0 }
    }

    /// Large print has no grey.
    fn faint_ink(&self) -> ecolor::Color32 {
        if self.sheets.binding.large_print { PALETTE.ink } else { PALETTE.muted }
    }

    /// The page with this index, from 0.
    pub(super) fn page(&self, index: usize, state: &mut PrintState) -> Canvas {
        let size = self.sheets.paper.size();
        let mut canvas = Canvas::default();
        let Page::Boards { puzzles, part } = &self.pages[index] else { return self.title_page(state) };
        if self.sheets.numbers_pages() {
            let foot = pos2(size.x / 2.0, size.y - MARGIN / 2.0);
            canvas.centred(index + 1, foot, 8.0 * self.enlargement(), Weight::Regular, self.faint_ink());
        }
        let mut room = Rect::from_min_size(Default::default(), size).shrink(MARGIN);
        if let Some((section, _)) = self.contents.iter().rfind(|(_, first)| *first <= index + 1) {
            let type_size = 16.0 * self.enlargement().min(1.5);
            canvas.label(
                section,
                (room.center_top() + vec2(0.0, 8.0), Align::Center),
                type_size,
                Weight::Bold,
                PALETTE.ink,
            );
            room.min.y += HEADING;
        }
        self.boards(puzzles.clone(), *part, room, state, &mut canvas);
        canvas
    }

    fn title_page(&self, state: &mut PrintState) -> Canvas {
        let size = self.sheets.paper.size();
        let mut canvas = Canvas::default();
        let scale = self.enlargement();
        let mut baseline = pos2(size.x / 2.0, size.y * 0.3);
        for line in Weight::Bold.wrapped(self.title, 36.0, size.x - 4.0 * MARGIN).iter().take(4) {
            let (line, type_size) = state.fonts.fit(line, Weight::Bold, 36.0, size.x - 2.0 * MARGIN);
            canvas.label(line, (baseline, Align::Center), type_size, Weight::Bold, PALETTE.ink);
            baseline.y += 44.0;
        }
        let count = words::counted(self.puzzles.len() as u64, "puzzle")
            + if self.sheets.answers { ", with answers" } else { "" };
        canvas.label(count, (baseline, Align::Center), 14.0 * scale, Weight::Regular, self.faint_ink());
        baseline.y += 50.0;
        if !self.sheets.numbers_pages() {
            return canvas;
        }

        let reach = vec2(80.0 * scale, 0.0);
        for (section, page) in &self.contents {
            baseline.y += 22.0 * scale.min(1.6);
            canvas.label(section, (baseline - reach, Align::Min), 13.0 * scale, Weight::Regular, PALETTE.ink);
            canvas.label(page, (baseline + reach, Align::Max), 13.0 * scale, Weight::Regular, PALETTE.ink);
        }
        canvas
    }

    fn boards(&self, puzzles: Range<usize>, part: Part, room: Rect, state: &mut PrintState, canvas: &mut Canvas) {
        let per_page = self.per_page(part);
        let columns = match per_page {
            0..=2 => 1,
            3..=6 => 2,
            _ => 3,
        };
        let slot = (room.size() + Vec2::splat(GUTTER)) / vec2(columns as f32, per_page.div_ceil(columns) as f32);
        for (index, puzzle) in puzzles.enumerate() {
            let corner = room.min + slot * vec2((index % columns) as f32, (index / columns) as f32);
            let mut place = Rect::from_min_size(corner, slot - Vec2::splat(GUTTER));
            place.min.y += CAPTION * self.enlargement();
            self.board(puzzle, part, place, state, canvas);
        }
    }

    /// The lines under a board: its author, its rules, and where its answer is.
    fn small_print(&self, index: usize, part: Part, room: Vec2, state: &mut PrintState) -> Vec<String> {
        let rules = if part == Part::Answers { String::new() } else { self.puzzles[index].rules() };
        let wrapped = |paragraph| Weight::Regular.wrapped(paragraph, RULES * self.enlargement(), room.x);
        let mut lines: Vec<String> = rules.lines().flat_map(wrapped).collect();
        let most = (room.y * 0.45 / (RULES_PITCH * self.enlargement())) as usize;
        if lines.len() > most {
            lines.truncate(most - 1);
            lines.push("…".to_owned());
            state.shortened += 1;
        }
        let author = &self.puzzles[index].puzzle.author;
        if part == Part::Puzzles && !author.is_empty() {
            lines.insert(
                0,
                state.fonts.fit(&format!("By {author}"), Weight::Regular, RULES * self.enlargement(), room.x).0,
            );
        }
        let [puzzle_page, answer_page] = self.places[index];
        if self.sheets.has_references() {
            lines.push(if part == Part::Answers {
                format!("Puzzle on page {puzzle_page}")
            } else {
                format!("Answer on page {answer_page}")
            });
        }
        lines
    }

    /// The caption goes above `room`.
    fn board(&self, index: usize, part: Part, room: Rect, state: &mut PrintState, canvas: &mut Canvas) {
        let printable = self.puzzles[index];
        let scale = self.enlargement();
        let givens = &printable.puzzle.givens;
        let lines = self.small_print(index, part, room.size(), state);
        let below = vec2(0.0, lines.len() as f32 * RULES_PITCH * scale);
        let side = (room.size() - below).min_elem();
        let lift = (below.y - (room.height() - side) / 2.0).max(0.0);
        let square = Rect::from_center_size(room.center() - vec2(0.0, lift), Vec2::splat(side));
        for (line, row) in lines.iter().zip(1_u8..) {
            let baseline = square.center_bottom() + vec2(0.0, 3.0 + f32::from(row) * RULES_PITCH * scale);
            canvas.label(line, (baseline, Align::Center), RULES * scale, Weight::Regular, PALETTE.ink);
        }

        let is_large = self.sheets.binding.large_print;
        let answer = printable.answer().filter(|_| part == Part::Answers);
        let shown = answer.as_ref().unwrap_or(givens);
        let mut view = BoardView::new(PALETTE, givens, shown, if is_large { PALETTE.ink } else { PALETTE.accent });
        view.is_large_print = is_large;
        view.show_unplayed(&printable.puzzle);
        let geometry = Geometry::bare(&view, square, if is_large { 0.8 } else { 1.6 });
        view.draw(&geometry, canvas);

        let above = geometry.outer_frame().translate(vec2(0.0, -8.0));
        let remark = if part == Part::Answers { printable.answer_remark().to_owned() } else { printable.remark() };
        let scale = if part == Part::Answers { scale * 0.75 } else { scale };
        let title_room = above.width() - Weight::Regular.width(&remark, 9.0 * scale) - 10.0;
        let (title, title_size) = state.fonts.fit(&printable.title(index + 1), Weight::Bold, 11.0 * scale, title_room);
        canvas.label(title, (above.left_top(), Align::Min), title_size, Weight::Bold, PALETTE.ink);
        canvas.label(remark, (above.right_top(), Align::Max), 9.0 * scale, Weight::Regular, self.faint_ink());
    }
}
