//! The cages of a killer, from outlines, colours or thick lines, with their sums.
//!
//! The rules check what the network has seen: a cage has one sum that its size can make, and cages that cover the grid add
//! up to all its digits.

use super::borders::{Border, areas, mended_areas};
use super::cells::GridReading;
use super::patch::quantile;
use super::sums::WrittenSums;
use crate::puzzle::clues::{CAGE, Clue};
use crate::puzzle::{Cell, CellSet, DigitSet};

/// What a broken rule counts for, beside a logit.
const FAULT: f32 = 9.0;
/// The step between two colours at which a border is as likely a wall as not.
const OTHER_COLOUR: f32 = 8.0;
/// The least chance of a sum that the rules may choose, and that of one which is not in doubt.
const CLOSE: f32 = 0.002;
const SURE: f32 = 0.95;

#[derive(Clone, Debug, Default)]
pub struct Cages {
    pub found: Vec<Cage>,
    /// The cells at borders that were unclear, and the first of each cage that breaks a rule.
    pub doubts: CellSet,
    /// Whether they cover the grid, and add up to what it does.
    pub add_up: bool,
}

#[derive(Clone, Debug)]
pub struct Cage {
    pub cells: CellSet,
    /// Those that its size can make, with their chances. The first is taken. It has none if none is written.
    pub sums: Vec<(u16, f32)>,
}

impl Cage {
    pub fn first(&self) -> Cell {
        self.cells.first().unwrap_or_default()
    }

    pub fn clue(&self) -> Clue {
        Clue::new(&CAGE, self.cells.iter().collect(), self.sums.first().map(|&(sum, _)| sum))
    }

    pub fn is_sure(&self) -> bool {
        self.sums.first().is_some_and(|&(_, chance)| chance >= SURE)
    }
}

impl Cages {
    /// None, unless the picture shows some.
    pub fn new(grid: &GridReading, borders: &[Border], sums: &WrittenSums) -> Self {
        let size = grid.straight.size;
        let with_sums: CellSet =
            grid.cells.iter().filter(|own| own.printed.chance_of_a_sum() > 0.5).map(|own| own.cell).collect();
        let outlined = grid.cells.iter().filter(|own| own.printed.outlines.iter().any(|&logit| logit > 0.0));
        let outlined: CellSet = outlined.map(|own| own.cell).collect();
        let has_outlines = (with_sums & outlined).len() >= 2 && 2 * (with_sums & outlined).len() > with_sums.len();
        if !has_outlines && with_sums.len() < size {
            return Self::default();
        }
        let is_partial = has_outlines && 10 * outlined.len() < 9 * size * size;
        let cage =
            |cells: CellSet, is_full: bool| Cage { cells, sums: sums.of(cells, if is_full { 0.01 } else { 0.3 }) };
        let is_faulty = |area: CellSet| {
            area.len() > size
                || (area & with_sums).len() != 1
                || cage(area, true).sums.first().is_none_or(|&(_, chance)| chance < 0.05)
        };
        let is_cage = |area: CellSet, is_full: bool| is_full || 2 * (area & outlined).len() > area.len();
        let faults = |areas: &[CellSet], is_full: bool| {
            let count = |&area: &CellSet| (area & with_sums).len().saturating_sub(1).max(usize::from(is_faulty(area)));
            let strays = areas.iter().filter(|&&area| !is_cage(area, is_full)).map(|&area| (area & with_sums).len());
            FAULT * areas.iter().filter(|&&area| is_cage(area, is_full)).map(count).chain(strays).sum::<usize>() as f32
        };
        // Each way of drawing cages is tried, and the one that breaks the fewest rules is taken.
        let logit = |[one, other]: [f32; 2]| if is_partial { one.max(other) } else { one.midpoint(other) };
        let by_outlines =
            has_outlines.then(|| (borders.iter().map(|border| logit(border.outlines)).collect(), !is_partial));
        let ways = by_outlines.into_iter().chain(without_outlines(borders).map(|evidence| (evidence, true)));
        let cost = |(evidence, is_full): &(Vec<f32>, bool)| {
            faults(&areas(borders, evidence.iter().map(|&evidence| evidence > 0.0)), *is_full) as u32
        };
        let (evidence, is_full) = ways.min_by_key(cost).unwrap_or_default();
        let (mut areas, mut doubts) = mended_areas(borders, &evidence, |areas| faults(areas, is_full));
        areas.retain(|&area| is_cage(area, is_full));
        // Pencil marks in corners can pass for sums, but seldom for one in each patch of colour.
        let sound = areas.iter().filter(|&&area| !is_faulty(area)).count();
        if is_full && (2 * sound < with_sums.len() && !has_outlines || sound < size / 2) {
            return Self::default();
        }
        doubts = doubts | areas.iter().filter(|&&area| is_faulty(area)).filter_map(|area| area.first()).collect();
        let unclear = borders.iter().zip(&evidence).filter(|(_, evidence)| evidence.abs() < 1.0);
        doubts = doubts | unclear.map(|(border, _)| border.cells[0]).collect();
        let found = areas.into_iter().filter(|area| area.len() <= size).map(|area| cage(area, is_full)).collect();
        let mut cages = Self { found, doubts, add_up: false };
        cages.balance(size);
        cages
    }

    /// Whether every cell is in a cage that has a sum.
    pub fn cover(&self, size: usize) -> bool {
        self.found.iter().filter(|cage| !cage.sums.is_empty()).map(|cage| cage.cells.len()).sum::<usize>()
            == size * size
    }

    /// Where the cages cover the grid, changes the one or two sums whose change most likely makes the total right.
    fn balance(&mut self, size: usize) {
        if !self.cover(size) {
            return;
        }
        let total: i32 = self.found.iter().map(|cage| i32::from(cage.sums[0].0)).sum();
        let lacking = size as i32 * DigitSet::up_to(size).sum() - total;
        // The cage, the place of its other sum, what that adds, and its odds.
        let mut changes = vec![(usize::MAX, 0, 0, 1.0)];
        for (number, Cage { sums, .. }) in self.found.iter().enumerate() {
            let close = sums.iter().enumerate().skip(1).filter(|(_, (_, chance))| *chance >= CLOSE * sums[0].1);
            changes.extend(close.map(|(place, &(sum, chance))| {
                (number, place, i32::from(sum) - i32::from(sums[0].0), chance / sums[0].1)
            }));
        }
        let pairs = changes.iter().flat_map(|one| changes.iter().map(move |other| [one, other]));
        let fitting = pairs.filter(|[one, other]| (one.0 != other.0 || one.1 == 0) && one.2 + other.2 == lacking);
        let best = fitting.max_by(|[a, b], [c, d]| (a.3 * b.3).total_cmp(&(c.3 * d.3)));
        self.add_up = best.is_some();
        for &(number, place, ..) in best.into_iter().flatten().filter(|change| change.1 > 0) {
            self.found[number].sums.swap(0, place);
            self.doubts.insert(self.found[number].first());
        }
    }
}

/// The evidence for walls: first if each cage has a colour, and then if its lines are thicker or lighter than some limit.
fn without_outlines(borders: &[Border]) -> impl Iterator<Item = Vec<f32>> {
    let by_colour = borders.iter().map(|border| ((border.colour_step - OTHER_COLOUR) / 1.5).min(1.5 * FAULT));
    let measures: [fn(&Border) -> f32; 2] = [|border| border.weight, |border| border.lightness];
    let by_line = measures.into_iter().flat_map(move |measure| {
        let [thin, thick] = [0.1, 0.7].map(|share| quantile(borders.iter().map(measure), share));
        [0.4, 0.3, 0.5, 0.2, 0.6, 0.7].map(|limit: f32| {
            let share = |border: &Border| (measure(border) - thin) / (thick - thin).max(1e-3);
            borders.iter().map(|border| (12.0 * (share(border) - limit)).clamp(-6.0, 6.0)).collect()
        })
    });
    [by_colour.collect()].into_iter().chain(by_line)
}
