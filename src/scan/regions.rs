//! The houses that a picture shows: boxes or irregular regions, diagonals and windows.

use super::borders::{Border, areas, mended_areas};
use super::cells::GridReading;
use super::patch::quantile;
use crate::puzzle::clues::{Clue, FALLING, RISING};
use crate::puzzle::{Cell, CellSet, GroupKind, Layout, Rules};

/// The least distances between two colours that tell one region from the next, and a shaded cell from a plain one.
const OTHER_COLOUR: f32 = 9.0;
const SHADED: f32 = 5.0;

pub enum Regions {
    Boxes,
    /// Each cell's region in reading order, and the cells at borders that were unclear.
    Irregular(Vec<u8>, CellSet),
    /// They are no boxes, and not all of the right size. Each cell's region is given as far as it was made out.
    Uneven(Vec<u8>),
}

impl Regions {
    /// `has_clashes` says that the printed digits do not fit boxes, so that fewer signs of other regions will do.
    pub fn new(borders: &[Border], plain: &Layout, has_clashes: bool) -> Self {
        let size = plain.size();
        let fitting = |areas: &[CellSet]| areas.iter().filter(|area| area.len() == size).count();
        let houses = |areas: &[CellSet]| {
            areas.iter().filter(|&&area| plain.groups().iter().any(|group| group.set == area)).count()
        };
        // A cage's solid outline adds its ink to the line beside it.
        let is_outlined = |border: &Border| border.outlines.iter().all(|&logit| logit > 0.0);
        let thinnest = [false, true].map(|outlined| {
            let alike = borders.iter().filter(|border| is_outlined(border) == outlined);
            (alike.clone().count() >= size).then(|| quantile(alike.map(|border| border.weight), 0.3))
        });
        let outline = if let [Some(bare), Some(outlined)] = thinnest { (outlined - bare).max(0.0) } else { 0.0 };
        let weight = |border: &Border| (border.weight - if is_outlined(border) { outline } else { 0.0 }).max(0.0);
        let weights: Vec<f32> = borders.iter().map(weight).collect();
        let by_colour = areas(borders, borders.iter().map(|border| border.colour_step > OTHER_COLOUR));
        let lightnesses: Vec<f32> = borders.iter().map(|border| border.lightness).collect();
        let ways =
            [by_lines(borders, &lightnesses, size), (by_colour, CellSet::EMPTY), by_lines(borders, &weights, size)];
        let (found, unclear) = ways.into_iter().max_by_key(|(areas, _)| fitting(areas)).unwrap_or_default();
        // Noise hardly ever cuts out several areas of exactly the right size that are no house of a classic.
        let irregular = fitting(&found) - houses(&found);
        if irregular < 2 || 2 * fitting(&found) <= size && !has_clashes {
            Self::Boxes
        } else if fitting(&found) < size {
            Self::Uneven(numbered(found, plain))
        } else {
            Self::Irregular(numbered(found, plain), unclear)
        }
    }
}

/// The areas between the borders of the greatest weight, and the cells at those that were unclear.
fn by_lines(borders: &[Border], weights: &[f32], size: usize) -> (Vec<CellSet>, CellSet) {
    let fitting = |areas: &[CellSet]| areas.iter().filter(|area| area.len() == size).count();
    // Between a fifth and a half of all borders are those of regions.
    let mut limits = weights.to_vec();
    limits.sort_by(f32::total_cmp);
    let limits = limits[limits.len() * 4 / 10..limits.len() * 85 / 100].windows(2);
    let by_weight = |limit: f32| areas(borders, weights.iter().map(|&weight| weight > limit));
    let merit = |pair: &[f32]| (fitting(&by_weight(pair[0])), (pair[1] - pair[0]).to_bits());
    let limit = limits.max_by_key(|pair| merit(pair)).map_or(f32::MAX, |pair| pair[0].midpoint(pair[1]));

    let [thin, thick] = [0.25, 0.88].map(|share| quantile(weights.iter().copied(), share));
    let evidence: Vec<f32> = weights.iter().map(|weight| 8.0 * (weight - limit) / (thick - thin).max(1e-3)).collect();
    mended_areas(borders, &evidence, |areas| 3.0 * (size - fitting(areas).min(size)) as f32)
}

/// Each cell's area in reading order. Those past the number of regions, which are the smallest, share the last.
fn numbered(mut areas: Vec<CellSet>, plain: &Layout) -> Vec<u8> {
    areas.sort_by_key(|area| std::cmp::Reverse(area.len()));
    let number = |cell: Cell| areas.iter().take(plain.size() - 1).take_while(|area| !area.contains(cell)).count() as u8;
    plain.cells().map(number).collect()
}

/// The diagonals and the windows that are drawn or shaded. A lone diagonal is a clue.
pub fn further_houses(grid: &GridReading, plain: &Layout) -> (Rules, Vec<Clue>) {
    let last = plain.size() - 1;
    let diagonals: [CellSet; 2] = [
        plain.cells().filter(|cell| cell.row() == cell.column()).collect(),
        plain.cells().filter(|cell| cell.row() + cell.column() == last).collect(),
    ];
    let is_drawn = |way: usize| {
        let along = grid.cells.iter().filter(|own| diagonals[way].contains(own.cell));
        quantile(along.map(|own| own.printed.diagonals[way]), 0.4) > 0.5
    };
    let shaded = shaded_houses(grid, plain);
    match [0, 1].map(is_drawn) {
        [true, true] => (shaded.with(Rules::X), Vec::new()),
        drawn => {
            let lone =
                [&FALLING, &RISING].into_iter().zip(drawn).filter(|&(_, is_drawn)| is_drawn && !shaded.has_diagonals());
            (shaded, lone.map(|(kind, _)| Clue::new(kind, Vec::new(), None)).collect())
        }
    }
}

fn shaded_houses(grid: &GridReading, plain: &Layout) -> Rules {
    let shows = |&rules: &Rules| {
        let Ok(layout) = Layout::new(plain.size(), rules) else { return false };
        let further =
            layout.groups().iter().filter(|group| matches!(group.kind, GroupKind::Diagonal | GroupKind::Window));
        let cells = further.fold(CellSet::EMPTY, |cells, group| cells | group.set);
        // Light may change across a page, so each cell is held against its neighbours. A cursor may spoil a few.
        let steps = grid.cells.iter().flat_map(|own| {
            let beside = grid.cells.iter().filter(|other| other.cell > own.cell && other.cell.shares_edge(own.cell));
            beside.map(move |other| {
                (cells.contains(own.cell) != cells.contains(other.cell), own.ink.ground.distance(other.ink.ground))
            })
        });
        let across =
            quantile(steps.clone().filter(|&(is_across, _)| is_across).map(|(_, step)| step).chain([0.0]), 0.12);
        let within = quantile(steps.filter(|&(is_across, _)| !is_across).map(|(_, step)| step), 0.8);
        across > SHADED && across > 2.0 * within
    };
    [Rules::XWindoku, Rules::X, Rules::Windoku].into_iter().find(shows).unwrap_or_default()
}
