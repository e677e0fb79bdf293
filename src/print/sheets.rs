//! Puzzles on paper: sheets with titles and ratings, and pages of answers.

use std::io;

use emath::{Align, Rect, Vec2, pos2, vec2};
use serde::{Deserialize, Serialize};

use super::fonts::Fonts;
use super::paper::{MARGIN, Paper, Printed};
use super::pdf;
use crate::batch::{Cancelled, Progress, all_cores, map_in_order};
use crate::picture::{BoardView, Canvas, Geometry, Palette, Weight};
use crate::puzzle::Grid;
use crate::sheet::Puzzle;
use crate::{engine, logic, words};

/// The most puzzles in one document.
const PRINT_LIMIT: usize = 5_000;
pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

/// In points.
const GUTTER: f32 = 26.0;
const CAPTION: f32 = 20.0;
/// The size of the rules under a board, and the distance between their lines.
const RULES: (f32, f32) = (7.5, 9.5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheets {
    pub paper: Paper,
    /// One of [`PER_PAGE`].
    pub per_page: usize,
    pub answers: bool,
}

impl Default for Sheets {
    fn default() -> Self {
        Self { paper: Paper::A4, per_page: 4, answers: false }
    }
}

/// A board with its caption.
struct Panel<'a> {
    givens: &'a Grid,
    shown: Grid,
    title: String,
    remark: String,
    rules: String,
}

impl Sheets {
    pub fn check_count(puzzles: usize) -> io::Result<()> {
        let refusal = || {
            io::Error::other(format!("at most {} puzzles can be printed at once", words::number(PRINT_LIMIT as u64)))
        };
        if puzzles > PRINT_LIMIT { Err(refusal()) } else { Ok(()) }
    }

    pub fn print(&self, puzzles: &[Puzzle], progress: &Progress) -> io::Result<Printed> {
        Self::check_count(puzzles.len())?;
        progress.set_total(puzzles.len() as u64);
        let (mut questions, mut answers, mut improper) = (Vec::new(), Vec::new(), 0);
        map_in_order(
            puzzles.iter().zip(1..),
            all_cores(),
            |(puzzle, number)| panels(puzzle, number, progress),
            |panels| {
                let (question, answer, is_proper) = panels?;
                questions.push(question);
                answers.extend(self.answers.then_some(answer));
                improper += u64::from(!is_proper);
                progress.advance(1);
                Ok::<(), Cancelled>(())
            },
        )?;

        let (mut fonts, mut document) = (Fonts::default(), krilla::Document::new());
        let (per_page, mut shortened) = (self.per_page.clamp(1, 6), 0);
        for (panels, number) in questions.chunks(per_page).chain(answers.chunks(per_page)).zip(1..) {
            progress.check()?;
            let page = self.page(panels, number, &mut fonts, &mut shortened);
            pdf::add_page(&mut document, self.paper.size(), &page, &mut fonts);
        }
        let improper = (improper > 0)
            .then(|| format!("{} did not have exactly one solution.", words::counted(improper, "puzzle")));
        let shortened = (shortened > 0).then(|| {
            format!("The rules of {} were cut short. Print fewer to a page.", words::counted(shortened, "puzzle"))
        });
        let warnings = improper.into_iter().chain(shortened).chain(fonts.warning()).collect();
        Ok(Printed { pdf: pdf::finish(document)?, warnings })
    }

    /// `shortened` counts the puzzles whose rules did not fit.
    fn page(&self, panels: &[Panel], number: usize, fonts: &mut Fonts, shortened: &mut u64) -> Canvas {
        let (palette, size, mut canvas) = (Palette::LIGHT, self.paper.size(), self.paper.numbered_page(number));
        let columns = if self.per_page > 2 { 2 } else { 1 };
        let rows = self.per_page.clamp(1, 6).div_ceil(columns);
        let slot = (size - Vec2::splat(2.0 * MARGIN - GUTTER)) / vec2(columns as f32, rows as f32);
        let room = slot - vec2(GUTTER, GUTTER + CAPTION);
        for (index, panel) in panels.iter().enumerate() {
            let place = vec2((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5);
            let centre = pos2(MARGIN, MARGIN + CAPTION / 2.0) - Vec2::splat(GUTTER / 2.0) + slot * place;
            let mut lines = Weight::Regular.wrapped(&panel.rules, RULES.0, room.x);
            let most = (room.y * 0.45 / RULES.1) as usize;
            if lines.len() > most {
                lines.truncate(most - 1);
                lines.push("…".to_owned());
                *shortened += 1;
            }
            let below = vec2(0.0, lines.len() as f32 * RULES.1);
            let side = (room - below).min_elem();
            let lift = (below.y - (room.y - side) / 2.0).max(0.0);
            let square = Rect::from_center_size(centre - vec2(0.0, lift), Vec2::splat(side));
            let geometry = Geometry::new(panel.givens.layout(), square, 1.6, false);
            for (line, row) in lines.iter().zip(1_u8..) {
                let baseline = square.center_bottom() + vec2(0.0, 3.0 + f32::from(row) * RULES.1);
                canvas.label(line, (baseline, Align::Center), RULES.0, Weight::Regular, palette.ink);
            }
            BoardView::new(palette, panel.givens, &panel.shown, palette.red).draw(&geometry, &mut canvas);

            let above = geometry.frame().translate(vec2(0.0, -8.0));
            let room = above.width() - Weight::Regular.width(&panel.remark, 9.0) - 10.0;
            let (title, text_size) = fonts.fit(&panel.title, Weight::Bold, 11.0, room);
            canvas.label(title, (above.left_top(), Align::Min), text_size, Weight::Bold, palette.ink);
            canvas.label(&panel.remark, (above.right_top(), Align::Max), 9.0, Weight::Regular, palette.muted);
        }

        canvas
    }
}

/// A puzzle's panel, that of its answer, and whether it has exactly one.
fn panels<'a>(
    puzzle: &'a Puzzle,
    number: usize,
    progress: &Progress,
) -> Result<(Panel<'a>, Panel<'a>, bool), Cancelled> {
    let (givens, layout) = (&puzzle.givens, puzzle.givens.layout());
    let found = engine::search_one(givens, 2, progress)?;
    let title =
        if puzzle.title.is_empty() { format!("Puzzle {number}") } else { format!("{number}. {}", puzzle.title) };
    let rules = (layout.rules() != crate::Rules::Classic).then(|| layout.rules().title().to_owned());
    let grade = logic::grade(givens, progress)?.ok().map(|grade| grade.to_string());
    let remark = rules
        .into_iter()
        .chain(layout.variant_name().map(words::capitalised))
        .chain(grade)
        .collect::<Vec<String>>()
        .join(" · ");
    let rules = format!("{} {}", puzzle.rules(), puzzle.doubt(found.count != 1).unwrap_or_default());
    let question = Panel { givens, shown: givens.clone(), title: title.clone(), remark, rules };
    let remark = ["No solution", "Answer", "One of several answers"][found.count as usize].to_owned();
    let shown = found.first.unwrap_or_else(|| givens.clone());
    Ok((question, Panel { givens, shown, title, remark, rules: String::new() }, found.count == 1))
}
