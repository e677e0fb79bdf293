//! What a setter wants to know of the givens so far.

use std::collections::BTreeSet;

use super::Symmetry;
use crate::engine::{self, Next, Solutions};
use crate::logic::{self, Grade};
use crate::platform::tasks::{Cancelled, Progress};
use crate::puzzle::clues::Clue;
use crate::puzzle::{Cell, CellSet, Digit, Grid};

/// What a puzzle could do without. Any one of them could go, and its solutions would stay the same.
#[derive(Default)]
pub struct Spares {
    /// With symmetry, a given goes only together with its partner.
    pub givens: CellSet,
    pub clues: Vec<Clue>,
}

/// The clues of a puzzle with more solutions than this are not tried.
const MOST_SOLUTIONS: usize = 200;

/// What a digit in a cell would leave.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prospect {
    NoSolution,
    Several,
    /// A full grid has no grade.
    One(Option<Grade>),
}

impl Spares {
    pub fn new(givens: &Grid, symmetry: Symmetry, progress: &Progress) -> Result<Self, Cancelled> {
        let mut spares = Self::default();
        if engine::search_one(givens, 1, progress)?.count == 0 {
            return Ok(spares);
        }
        let given: CellSet = givens.filled().map(|(cell, _)| cell).collect();
        for pair in symmetry.pairs(givens.layout()) {
            let cells = CellSet::from_iter(pair) & given;
            if are_forced(givens, cells, progress)? {
                spares.givens = spares.givens | cells;
            }
        }
        let layout = givens.layout();
        let Some(solutions) = few_solutions(givens, MOST_SOLUTIONS, progress)? else { return Ok(spares) };
        for clue in layout.clues() {
            let others = layout.clues().iter().filter(|&other| other != clue).cloned().collect();
            let without = givens.in_layout(&layout.with_clues(others).expect("fewer clues fit too"));
            // Where all dots are given, taking one away also forbids something.
            if few_solutions(&without, solutions.len(), progress)?.as_ref() == Some(&solutions) {
                spares.clues.push(clue.clone());
            }
        }
        Ok(spares)
    }
}

/// Whether the other givens leave these cells no other digits than they have.
fn are_forced(givens: &Grid, cells: CellSet, progress: &Progress) -> Result<bool, Cancelled> {
    let layout = givens.layout();
    let others = Grid::from_fn(layout, |cell| givens.get(cell).filter(|_| !cells.contains(cell)));
    for cell in cells.iter() {
        let allowed = |other: Cell| layout.digits() - givens.get(cell).filter(|_| other == cell).into_iter().collect();
        if Solutions::within(&others, allowed).next(progress)?.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The digits of every solution, unless there are more than `most` or the search would take long.
fn few_solutions(givens: &Grid, most: usize, progress: &Progress) -> Result<Option<BTreeSet<String>>, Cancelled> {
    let mut solutions = Solutions::new(givens);
    let mut found = BTreeSet::new();
    while found.len() <= most {
        match solutions.next_within(2, progress)? {
            Next::Found(solution) => _ = found.insert(solution.to_string()),
            Next::Exhausted => return Ok(Some(found)),
            Next::Undecided => break,
        }
    }
    Ok(None)
}

pub fn prospects(givens: &Grid, cell: Cell, progress: &Progress) -> Result<Vec<(Digit, Prospect)>, Cancelled> {
    let prospect = |digit: Digit| {
        let mut tried = givens.clone();
        tried.set(cell, Some(digit));
        let prospect = match engine::search_one(&tried, 2, progress)?.count {
            0 => Prospect::NoSolution,
            1 => Prospect::One(logic::grade(&tried, progress)?.ok()),
            _ => Prospect::Several,
        };
        Ok((digit, prospect))
    };
    givens.layout().digits().iter().map(prospect).collect()
}

/// Whether a puzzle with one solution needs every given.
pub fn is_minimal(givens: &Grid, progress: &Progress) -> Result<bool, Cancelled> {
    let without = |(cell, _): (Cell, Digit)| {
        let mut fewer = givens.clone();
        fewer.set(cell, None);
        fewer
    };
    let fewer: Vec<Grid> = givens.filled().map(without).collect();
    Ok(engine::search(&fewer, 2, progress)?.iter().all(|found| found.count > 1))
}
