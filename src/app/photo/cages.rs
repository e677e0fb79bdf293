//! Mending the cages that were read from a picture.

use crate::puzzle::clues::{CAGE, Clue};
use crate::puzzle::{Cell, CellSet, Layout};
use crate::scan::WrittenSums;

/// The least chance of there being a sum at which a mended cage is given one.
const WRITTEN: f32 = 0.1;

pub fn cage_at(layout: &Layout, cell: Cell) -> Option<&Clue> {
    layout.cages().find(|cage| cage.cells.contains(&cell))
}

/// The few that the picture is most like, the likeliest first.
pub fn likely_sums(sums: &WrittenSums, cells: CellSet) -> Vec<u16> {
    sums.of(cells, WRITTEN).into_iter().take(4).map(|(sum, _)| sum).collect()
}

/// The layout's clues with another sum for the cage at a cell, which gets a cage of its own if it has none.
pub fn with_sum(layout: &Layout, cell: Cell, sum: u16) -> Vec<Clue> {
    let cells = cells_with(layout, cell);
    replaced(layout, cells, [Clue::new(&CAGE, cells.iter().collect(), Some(sum))])
}

/// The layout's clues with the cages of two neighbours joined. If they share one it is cut between them, and each of its
/// cells goes with the nearer. The new cages take their sums from the picture.
pub fn with_wall_switched(layout: &Layout, [one, other]: [Cell; 2], sums: &WrittenSums) -> Vec<Clue> {
    let whole = cells_with(layout, one) | cells_with(layout, other);
    let steps = |from: Cell, to: Cell| from.row().abs_diff(to.row()) + from.column().abs_diff(to.column());
    let is_near = |cell: Cell| steps(cell, one) < steps(cell, other);
    let parts =
        if cells_with(layout, one) == whole { whole.patches(|a, b| is_near(a) == is_near(b)) } else { vec![whole] };
    let cage = |cells: CellSet| Clue::new(&CAGE, cells.iter().collect(), likely_sums(sums, cells).first().copied());
    replaced(layout, whole, parts.into_iter().map(cage).filter(|cage| cage.cells.len() > 1 || cage.value.is_some()))
}

pub fn cells_with(layout: &Layout, cell: Cell) -> CellSet {
    cage_at(layout, cell).map_or(cell.into(), Clue::set)
}

fn replaced(layout: &Layout, cells: CellSet, cages: impl IntoIterator<Item = Clue>) -> Vec<Clue> {
    let is_kept = |clue: &&Clue| *clue.kind != CAGE || (clue.set() & cells).is_empty();
    let mut clues: Vec<Clue> = layout.clues().iter().filter(is_kept).cloned().chain(cages).collect();
    clues.sort_by_key(|clue| clue.cells.first().copied());
    clues
}
