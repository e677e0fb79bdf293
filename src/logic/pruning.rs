//! Leaves out of a run of steps the removals that no later step uses.
//!
//! It goes backwards, with the candidates that later steps need to be gone. A step that takes none of them away is
//! dropped. One that stays adds what its own argument rests on.

use super::{Board, Candidate, Deduction};
use crate::puzzle::clues::{CellOptions, widen};
use crate::puzzle::{Cell, CellSet, DigitSet};

/// Each step comes with the board before it. Placements always stay, and so do the steps for which `must_stay` says so.
pub fn pruned(steps: &[(Board, Deduction)], must_stay: impl Fn(usize) -> bool) -> Vec<(Board, Deduction)> {
    let Some((start, _)) = steps.first() else { return Vec::new() };
    let mut wanted = CellOptions::default();
    let mut kept = Vec::new();
    for (index, (board, step)) in steps.iter().enumerate().rev() {
        let is_wanted = |one: &Candidate| wanted[one.cell].contains(one.digit);
        let stays_whole = must_stay(index);
        if !stays_whole && step.place.is_empty() && !step.remove.iter().any(is_wanted) {
            continue;
        }
        // What was there at the start, and is not simply blocked by a digit.
        let open = CellOptions::from_fn(|cell| match board.blanks().contains(cell) {
            true => start.candidates(cell) & board.grid().unblocked(cell),
            false => DigitSet::EMPTY,
        });
        let mut step = step.clone();
        if !rest_on_little(board, &mut step, stays_whole, &open, &mut wanted) {
            let basis = step.story(board).basis;
            for cell in board.blanks().iter() {
                wanted[cell] = wanted[cell] | basis[cell];
            }
        }
        for cell in board.layout().cells() {
            wanted[cell] = wanted[cell] & (open[cell] - board.candidates(cell));
        }
        kept.push(step);
    }
    let mut board = start.clone();
    let mut replayed = Vec::new();
    for mut step in kept.into_iter().rev() {
        let mut options = board.all_options();
        if let Some(cells) = step.evidence.narrow(board.layout(), &mut options) {
            let is_implied = |one: &Candidate| step.place.iter().any(|placed| placed.denies(*one, board.layout()));
            step.remove.extend(board.lost(&options, cells).filter(|one| !is_implied(one)));
            step.remove.sort_unstable();
            step.remove.dedup();
        }
        step.remove.retain(|one| board.candidates(one.cell).contains(one.digit));
        if !step.place.is_empty() || !step.remove.is_empty() {
            let before = board.clone();
            step.apply(&mut board);
            replayed.push((before, step));
        }
    }
    replayed
}

/// A step of one clue can be asked again with candidates put back. So it need rest only on those that matter to what
/// is wanted of it, and it can take over the removals of an earlier step. Returns whether it is such a step.
fn rest_on_little(
    board: &Board,
    step: &mut Deduction,
    stays_whole: bool,
    open: &CellOptions,
    wanted: &mut CellOptions,
) -> bool {
    let layout = board.layout();
    let mut after = board.all_options();
    let Some(cells) = step.evidence.narrow(layout, &mut after) else { return false };
    let cells: CellSet = cells & board.blanks();
    let placed: CellSet = step.place.iter().map(|one| one.cell).collect();
    let must_go =
        |cell: Cell| (if stays_whole || placed.contains(cell) { open[cell] } else { wanted[cell] }) - after[cell];
    let mut options = board.all_options();
    widen(&mut options, cells.iter().map(|cell| (cell, open[cell])), |options| {
        let mut left = options.clone();
        step.evidence.narrow(layout, &mut left).is_some()
            && cells.iter().all(|cell| (left[cell] & must_go(cell)).is_empty())
    });
    step.remove.retain(|one| must_go(one.cell).contains(one.digit));
    for cell in cells.iter() {
        wanted[cell] = open[cell] - options[cell];
    }
    true
}
