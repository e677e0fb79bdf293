//! What each cell of a grid looks like, before the rules have had their say.

use image::Pixel;

use super::cell_network::{CONTENTS, Prediction};
use super::clue_network::Printed;
use super::ink::Ink;
use super::patch::{Patch, darkness, quantile};
use super::photo::Photo;
use super::straight::{PITCH, Straight};
use super::warp::Warp;
use crate::platform::tasks::{Cancelled, Progress};
use crate::puzzle::{Cell, Digit, Grid, Layout};

/// A cell that the network is less sure of than this is shown to it again, shifted each way.
const SURE: f32 = 0.98;
const SHIFTS: [[i32; 2]; 4] = [[-3, -2], [2, -3], [3, 2], [-2, 3]];
/// How many of the boldest cells say which way is up.
const ORIENTING_CELLS: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Blank,
    Large(Digit),
    Marks,
}

pub struct CellReading {
    pub cell: Cell,
    pub prediction: Prediction,
    pub printed: Printed,
    pub ink: Ink,
}

impl CellReading {
    /// Each thing that it could be with its chance, the likeliest first.
    pub fn readings(&self) -> [(Content, f32); CONTENTS] {
        let content = |index: usize| match index {
            0 => Content::Blank,
            1..=16 => Content::Large(Digit::from_index(index - 1)),
            _ => Content::Marks,
        };
        let mut readings = std::array::from_fn(|index| (content(index), self.prediction.contents[index]));
        readings.sort_by(|one, other| other.1.total_cmp(&one.1));
        readings
    }

    pub fn digit(&self) -> Option<Digit> {
        if let (Content::Large(digit), _) = self.readings()[0] { Some(digit) } else { None }
    }

    /// Of this large digit, or with `None` of there being none.
    pub fn chance_of(&self, digit: Option<Digit>) -> f32 {
        let contents = self.prediction.contents;
        digit.map_or(contents[0] + contents[CONTENTS - 1], |digit| contents[digit.index() + 1])
    }
}

/// A grid the right way up, with a reading of each cell in reading order.
pub struct GridReading {
    pub warp: Warp,
    pub straight: Straight,
    pub cells: Vec<CellReading>,
}

impl GridReading {
    pub fn new(photo: &Photo, mut warp: Warp, size: usize, progress: &Progress) -> Result<Self, Cancelled> {
        let places: Vec<Cell> = (0..size * size).map(|place| Cell::at(place / size, place % size)).collect();
        let mut straight = Straight::new(photo, &warp, size);
        let zoom = zoom(&straight, &places);
        let mut magnified = zoom.map(|zoom| straight.magnified(zoom));
        let cut = |&cell: &Cell| Patch::cut(magnified.as_ref().unwrap_or(&straight), cell, [0, 0]);
        let mut patches: Vec<Patch> = places.iter().map(cut).collect();
        // A puzzle without cages has a given in every fifth cell, so this far down from the boldest there is still one.
        let boldness = quantile(patches.iter().map(Patch::contrast), 0.88).max(0.08);

        patches.sort_by(|one, other| other.contrast().total_cmp(&one.contrast()));
        let boldest = patches.iter().take(ORIENTING_CELLS).map(|patch| patch.scaled(boldness));
        let turns = if size > 9 { 0 } else { quarter_turns(boldest.collect()) };
        let is_negative = is_negative(&straight, &places);
        if turns > 0 {
            let turned_warp = (0..turns).fold(warp.clone(), |warp, _| warp.turned());
            let turned = Straight::new(photo, &turned_warp, size);
            // A killer may have no large digits to go by. Its sums are in their corners only when it is upright.
            let sums = |straight: &Straight| {
                let printed =
                    places.iter().step_by(2).map(|&cell| Printed::new(straight, cell, &[[0, 0]], is_negative));
                printed.filter(|printed| printed.chance_of_a_sum() > 0.9).count()
            };
            let upright = sums(&straight);
            if upright < size / 2 || upright < sums(&turned) {
                (warp, straight) = (turned_warp, turned);
                magnified = zoom.map(|zoom| straight.magnified(zoom));
            }
        }

        let digits = magnified.as_ref().unwrap_or(&straight);
        let mut cells = Vec::new();
        for cell in places {
            progress.check()?;
            let look = |shift: [i32; 2]| Prediction::new(&Patch::cut(digits, cell, shift).scaled(boldness));
            let mut predictions = vec![look([0, 0])];
            if size <= 9 && predictions[0].contents.iter().all(|&chance| chance < SURE) {
                predictions.extend(SHIFTS.map(look));
            }
            let mut printed = Printed::new(&straight, cell, &[[0, 0]], is_negative);
            if !printed.is_sure() {
                printed = Printed::new(&straight, cell, &[[-1, -1], [0, 0], [1, 1]], is_negative);
            }
            cells.push(CellReading {
                cell,
                prediction: Prediction::mean(&predictions),
                printed,
                ink: Ink::new(digits, cell),
            });
        }
        Ok(Self { warp, straight, cells })
    }

    pub fn at(&self, cell: Cell) -> &CellReading {
        &self.cells[cell.row() * self.straight.size + cell.column()]
    }

    /// The network for plain grids knows neither letters, nor what is drawn behind a digit, nor marks in a row. So the
    /// other one speaks for a grid that `is_drawn_on`, and for the cells where it is sure of printed marks.
    pub fn prefer_print(&mut self, is_drawn_on: bool) {
        let size = self.straight.size;
        let starts_at_zero = size > 9 && self.cells.iter().filter(|own| own.printed.is_zero()).count() > 1;
        let is_on_paper =
            self.cells.iter().filter(|own| own.digit().is_some() && own.prediction.handwritten > 0.9).count() > 3;
        for CellReading { prediction, printed, .. } in &mut self.cells {
            let contents = printed.contents(size, starts_at_zero);
            let [marks, own_marks] = [contents, prediction.contents].map(|contents| contents[CONTENTS - 1]);
            if is_drawn_on || size > 9 || !is_on_paper && marks > 0.9 && own_marks + prediction.contents[0] > 0.2 {
                prediction.contents = contents;
                prediction.marks = printed.marks;
                prediction.handwritten *= f32::from(size <= 9);
            }
        }
    }

    /// Whether it is empty, or has only a few digits that are plain to see.
    pub fn is_nearly_blank(&self) -> bool {
        let filled = self.cells.iter().filter(|own| own.readings()[0].0 != Content::Blank);
        filled.clone().count() < self.straight.size && filled.clone().all(|own| own.readings()[0].1 > 0.85)
    }

    /// Whether its cells hold digits, as those of a crossword, a keypad or a misplaced lattice do not.
    pub fn is_of_digits(&self, layout: &Layout) -> bool {
        let digits: Vec<&CellReading> = self.cells.iter().filter(|own| own.digit().is_some()).collect();
        let is_upright = |own: &CellReading| layout.size() > 9 || own.prediction.upright > 0.5;
        let clear = digits.iter().filter(|own| own.readings()[0].1 > 0.85 && is_upright(own)).count();
        let grid = Grid::from_fn(layout, |cell| self.at(cell).digit().filter(|&digit| layout.digits().contains(digit)));
        let misfits = grid.clashing_cells().len() + 2 * (digits.len() - grid.filled_count());
        clear >= layout.size() - 1 && 2 * clear > digits.len() && 2 * misfits < digits.len()
    }
}

/// What makes the digits as tall as the network knows them, if even the tallest are as small as pencil marks.
fn zoom(straight: &Straight, cells: &[Cell]) -> Option<f32> {
    const SMALL: f32 = 0.3;
    const USUAL: f32 = 0.48;
    let height = |&cell: &Cell| {
        let row = |down: i32| (-14..=14).map(move |right| darkness(straight.pixel(cell, [right, down])));
        let paper = quantile((-22..=22).flat_map(row), 0.5);
        let depths: Vec<f32> =
            (-22..=22).map(|down| row(down).fold(0.0, |most, ink| (ink - paper).abs().max(most))).collect();
        let deepest = quantile(depths.iter().copied(), 1.0);
        let is_ink = |&depth: &f32| depth > (0.4 * deepest).max(0.12);
        Some((depths.iter().rposition(is_ink)? - depths.iter().position(is_ink)? + 1) as f32 / PITCH as f32)
    };
    let heights: Vec<f32> = cells.iter().filter_map(height).collect();
    let tall = (heights.len() >= straight.size).then(|| quantile(heights, 0.8))?;
    (SMALL / 2.0..SMALL).contains(&tall).then_some(USUAL / tall)
}

/// Whether the ink is lighter than the paper. Most of a cell is paper, and its ink lies to one side of that.
fn is_negative(straight: &Straight, cells: &[Cell]) -> bool {
    let lean = |&cell: &Cell| {
        let along = || (-28..=28).step_by(2);
        let light = |place: [i32; 2]| f32::from(straight.pixel(cell, place).to_luma().0[0]);
        let lights: Vec<f32> = along().flat_map(|down| along().map(move |right| light([right, down]))).collect();
        let [low, paper, high] = [0.01, 0.5, 0.99].map(|share| quantile(lights.iter().copied(), share));
        (high - paper) - (paper - low)
    };
    cells.iter().map(lean).sum::<f32>() > 0.0
}

/// How many times these must be turned clockwise to stand upright.
fn quarter_turns(mut patches: Vec<Patch>) -> usize {
    let mut best = (0, f32::MIN);
    for turns in 0..4 {
        let evidence: f32 = patches.iter().map(|patch| Prediction::new(patch).upright.max(0.02).ln()).sum();
        if turns == 0 || evidence > best.1 + 0.5 {
            best = (turns, evidence);
        }
        patches = patches.iter().map(Patch::turned).collect();
    }
    // The sums and outlines of an empty killer look upright no way round.
    let looks_like_digits = (best.1 / patches.len() as f32).exp() > 0.25;
    if looks_like_digits { best.0 } else { 0 }
}
