//! Which large digits are givens: those in print, and of those the ones that look like the puzzle's own.

use super::cells::CellReading;
use super::ink::{Colour, Ink};
use super::patch::quantile;
use crate::engine::{self, Effort};
use crate::platform::tasks::Progress;
use crate::puzzle::{CellMap, CellSet, Grid, Layout};

/// Inks or grounds that are further apart than this differ to the eye.
const INK_STEP: f32 = 32.0;
const GROUND_STEP: f32 = 7.0;

/// For each cell, the chance that a large digit in it is a given.
pub fn chances_of_givens(readings_by_cell: &[CellReading], layout: &Layout) -> CellMap<f32> {
    let digits: Vec<&CellReading> =
        readings_by_cell.iter().filter(|cell_reading| cell_reading.digit().is_some()).collect();
    let mut chances = CellMap::from_fn(|_| 1.0);
    // A killer needs no givens, so its digits are those only if they are in plain print.
    if !layout.clue_parts().is_empty() {
        // Print may be a dull blue, which a player's ink is only beside a plainer one.
        let vividness = |own: &CellReading| own.ink.colour.vividness();
        let plainest = digits.iter().map(|own| vividness(own)).fold(INK_STEP, f32::min);
        let is_coloured = |own: &CellReading| vividness(own) > plainest.max(own.ink.ground.vividness()) + INK_STEP;
        // Outlines and labels can make print look handwritten, but no pen has the very ink of the print beside it.
        let is_like_print = |ink: &Ink| {
            let mut printed = digits.iter().filter(|own| own.prediction.handwritten < 0.2).map(|own| own.ink);
            printed
                .any(|print| print.colour.distance(ink.colour) < 8.0 && (print.weight / ink.weight - 1.0).abs() < 0.15)
        };
        let is_written = |own: &CellReading| own.prediction.handwritten > 0.9 && !is_like_print(&own.ink);
        for own in digits.iter().filter(|own| is_written(own) || is_coloured(own)) {
            chances[own.cell] = 0.0;
        }
        return chances;
    }
    let surely_printed: Vec<Ink> = digits
        .iter()
        .filter(|cell_reading| cell_reading.prediction.handwritten < 0.2)
        .map(|cell_reading| cell_reading.ink)
        .collect();
    // A puzzle that was copied out by hand has no other givens.
    if surely_printed.len() < fewest_givens(layout) / 2 {
        return chances;
    }
    for cell_reading in readings_by_cell {
        chances[cell_reading.cell] = chance_of_print(cell_reading, &surely_printed);
    }
    let printed: Vec<&CellReading> =
        digits.into_iter().filter(|cell_reading| chances[cell_reading.cell] > 0.5).collect();
    if let Some(givens) = by_ink(&printed, layout)
        .or_else(|| by_ground(&printed, readings_by_cell, layout))
        .or_else(|| by_weight(&printed, layout))
    {
        for cell_reading in printed.iter().filter(|cell_reading| !givens.contains(cell_reading.cell)) {
            chances[cell_reading.cell] = 0.0;
        }
    }
    chances
}

/// That of a classic 9×9 is 17.
fn fewest_givens(layout: &Layout) -> usize {
    layout.size().pow(2) * 17 / 81
}

/// The network's view, swayed by whether the ink is like that of the digits that are surely in print.
fn chance_of_print(cell_reading: &CellReading, printed: &[Ink]) -> f32 {
    let unlikeness = |measure: fn(&Ink) -> f32| {
        let usual = quantile(printed.iter().map(measure), 0.5);
        let spread = quantile(printed.iter().map(|ink| (measure(ink) - usual).abs()), 0.8) + 0.08 * usual;
        ((measure(&cell_reading.ink) - usual).abs() / spread).min(4.0)
    };
    let handwritten = cell_reading.prediction.handwritten.clamp(1e-5, 0.9995);
    let odds =
        handwritten / (1.0 - handwritten) * (unlikeness(|ink| ink.contrast) + unlikeness(|ink| ink.weight) - 3.0).exp();
    1.0 / (1.0 + odds)
}

/// A misread grid can be very hard, and is not waited for.
pub fn only_solution(givens: &Grid) -> Option<Grid> {
    Progress::unstoppable(|progress| engine::search_within(givens, Effort::Brief, progress))?.only().cloned()
}

/// Givens need nearly all of each other, so a group that a shadow or a highlight has picked out seldom passes this.
fn as_puzzle(layout: &Layout, readings_by_cell: &[&CellReading]) -> Option<CellSet> {
    let mut grid = Grid::empty(layout);
    for cell_reading in readings_by_cell {
        grid.set(cell_reading.cell, cell_reading.digit().filter(|&digit| layout.digits().contains(digit)));
    }
    only_solution(&grid).is_some().then(|| readings_by_cell.iter().map(|cell_reading| cell_reading.cell).collect())
}

/// Groups in which each is within `step` of another. The largest come first.
fn groups<'a>(
    readings_by_cell: &[&'a CellReading],
    colour: fn(&Ink) -> Colour,
    step: f32,
) -> Vec<Vec<&'a CellReading>> {
    let mut groups = Vec::<Vec<&CellReading>>::new();
    for &cell_reading in readings_by_cell {
        let is_near = |other: &&CellReading| colour(&other.ink).distance(colour(&cell_reading.ink)) < step;
        let joined = groups.extract_if(.., |group| group.iter().any(is_near)).flatten().chain([cell_reading]).collect();
        groups.push(joined);
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}

/// Givens are in the plainest ink. An app may show a few of them in another, such as all of the chosen digit.
fn by_ink(printed: &[&CellReading], layout: &Layout) -> Option<CellSet> {
    let mut groups = groups(printed, |ink| ink.colour, INK_STEP);
    let plainness = |group: &[&CellReading]| {
        let score =
            |cell_reading: &&CellReading| cell_reading.ink.contrast * 30.0 - cell_reading.ink.colour.vividness();
        if group.len() < fewest_givens(layout) - 4 { f32::MIN } else { quantile(group.iter().map(score), 0.5) }
    };
    groups.sort_by(|one, other| plainness(other).total_cmp(&plainness(one)));
    let (plain, others) = groups.split_first().filter(|(_, others)| !others.is_empty())?;
    let with_another = || others.iter().rev().find_map(|other| as_puzzle(layout, &[&plain[..], other].concat()));
    as_puzzle(layout, plain).or_else(with_another)
}

/// Givens may stand on a ground that no empty cell has, but for a few that are highlighted.
fn by_ground(printed: &[&CellReading], all: &[CellReading], layout: &Layout) -> Option<CellSet> {
    let groups = groups(printed, |ink| ink.ground, GROUND_STEP);
    let is_special = |group: &&Vec<&CellReading>| {
        let shares_it = |other: &CellReading| other.ink.ground.distance(group[0].ink.ground) < GROUND_STEP;
        group.len() >= fewest_givens(layout) && !all.iter().any(|other| other.digit().is_none() && shares_it(other))
    };
    // On a full board either ground could be it, and the givens are the fewer.
    groups.iter().rev().filter(is_special).filter(|group| group.len() < printed.len()).find_map(|group| {
        let few = groups.iter().filter(|other| other.len() == 1);
        as_puzzle(layout, group)
            .or_else(|| as_puzzle(layout, &few.flatten().chain(group).copied().collect::<Vec<&CellReading>>()))
    })
}

/// Givens may be bold, with a clear gap to the weight of the rest.
fn by_weight(printed: &[&CellReading], layout: &Layout) -> Option<CellSet> {
    let mut sorted = printed.to_vec();
    sorted.sort_by(|one, other| other.ink.weight.total_cmp(&one.ink.weight));
    let is_gap = |&bold: &usize| sorted[bold - 1].ink.weight > 1.18 * sorted[bold].ink.weight;
    (fewest_givens(layout)..sorted.len()).filter(is_gap).find_map(|bold| as_puzzle(layout, &sorted[..bold]))
}
