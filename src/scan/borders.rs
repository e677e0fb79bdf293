//! What lies between each two neighbours of a grid, and the areas into which some of those borders cut it.

use super::cells::{CellReading, GridReading};
use super::patch::{darkness, quantile};
use super::straight::{PITCH, Straight};
use crate::puzzle::{Cell, CellMap, CellSet};

/// How far a side is looked along from its middle, in pixels, which leaves out the corners and the sums in them.
const REACH: i32 = 19;
/// How far from a side its line may reach into a cell.
const LINE_DEPTH: i32 = 6;

/// The side that two cells share.
pub struct Border {
    pub cells: [Cell; 2],
    /// The ink of its line.
    pub weight: f32,
    /// How much lighter its line is than the cells, where thin lines are dark gaps and thick ones are light.
    pub lightness: f32,
    pub colour_step: f32,
    /// As logits: whether a cage's outline runs along it, in each of the two cells.
    pub outlines: [f32; 2],
}

impl Border {
    pub fn all(grid: &GridReading) -> Vec<Self> {
        let size = grid.straight.size;
        let mut borders = Vec::new();
        for (place, own) in grid.cells.iter().enumerate() {
            if own.cell.column() + 1 < size {
                borders.push(Self::new(&grid.straight, [own, &grid.cells[place + 1]], true));
            }
            if own.cell.row() + 1 < size {
                borders.push(Self::new(&grid.straight, [own, &grid.cells[place + size]], false));
            }
        }
        borders
    }

    fn new(straight: &Straight, [first, second]: [&CellReading; 2], is_upright: bool) -> Self {
        let line_ink = |cell: Cell, way: i32| {
            let row = |depth: i32| {
                let across = way * (PITCH as i32 / 2 - depth);
                let place = move |along: i32| if is_upright { [across, along] } else { [along, across] };
                (-REACH..=REACH).map(move |along| darkness(straight.pixel(cell, place(along))))
            };
            let paper = quantile((LINE_DEPTH..3 * LINE_DEPTH).flat_map(row), 0.5);
            // Only what runs along most of the side counts, as a solid line does and dashes do not.
            let weight = |depth: i32| quantile(row(depth).map(|value| (value - paper).abs()), 0.25);
            let lightness = |depth: i32| paper - quantile(row(depth), 0.5);
            [(0..LINE_DEPTH).map(weight).sum::<f32>(), (0..LINE_DEPTH / 2).map(lightness).sum()]
        };
        let [one, other] = [line_ink(first.cell, 1), line_ink(second.cell, -1)];
        let sides = if is_upright { [1, 3] } else { [2, 0] };
        Self {
            cells: [first.cell, second.cell],
            weight: one[0] + other[0],
            lightness: one[1] + other[1],
            colour_step: first.ink.ground.distance(second.ink.ground),
            outlines: [first.printed.outlines[sides[0]], second.printed.outlines[sides[1]]],
        }
    }
}

/// In the order of their first cells. `walls` says of each border whether it divides.
pub fn areas(borders: &[Border], walls: impl IntoIterator<Item = bool>) -> Vec<CellSet> {
    let mut area_of = CellMap::from_fn(CellSet::from);
    for (border, _) in borders.iter().zip(walls).filter(|&(_, is_wall)| !is_wall) {
        let [one, other] = border.cells;
        if !area_of[one].contains(other) {
            let joined = area_of[one] | area_of[other];
            for cell in joined.iter() {
                area_of[cell] = joined;
            }
        }
    }
    let cells: CellSet = borders.iter().flat_map(|border| border.cells).collect();
    cells.iter().filter(|&cell| area_of[cell].first() == Some(cell)).map(|cell| area_of[cell]).collect()
}

/// The areas that some evidence gives, which is positive for a wall. While that leaves `faults`, the border is changed
/// that mends most for the least evidence against it. Also returns the cells at those borders.
pub fn mended_areas(
    borders: &[Border],
    evidence: &[f32],
    faults: impl Fn(&[CellSet]) -> f32,
) -> (Vec<CellSet>, CellSet) {
    const MOST_CHANGES: usize = 6;
    let mut walls: Vec<bool> = evidence.iter().map(|&evidence| evidence > 0.0).collect();
    let mut changed = CellSet::EMPTY;
    let cost = |walls: &[bool]| faults(&areas(borders, walls.iter().copied()));
    for _ in 0..MOST_CHANGES {
        let before = cost(&walls);
        let gain = |place: usize| {
            let mut tried = walls.clone();
            tried[place] ^= true;
            (place, before - cost(&tried) - evidence[place].abs())
        };
        let open = (0..borders.len()).filter(|&place| evidence[place].abs() < before);
        let best = open.map(gain).max_by(|one, other| one.1.total_cmp(&other.1));
        let Some((place, _)) = best.filter(|&(_, gain)| gain > 0.0) else { break };
        walls[place] ^= true;
        changed = changed | borders[place].cells.into_iter().collect();
    }
    (areas(borders, walls), changed)
}
