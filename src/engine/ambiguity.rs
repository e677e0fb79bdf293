//! Where a puzzle with several solutions is open, and what would close it.

use std::collections::HashMap;

use super::{Solutions, search_one};
use crate::platform::tasks::{Cancelled, Progress};
use crate::puzzle::{Cell, CellMap, CellSet, Digit, Grid};

#[derive(Clone, Debug, PartialEq)]
pub struct Ambiguity {
    /// The cells that are not the same in every solution.
    pub differing: CellSet,
    /// Givens to add that leave one solution: a single one or pair, if any of the listed solutions allows that.
    pub remedy: Vec<(Cell, Digit)>,
}

type Partner<'a> = &'a dyn Fn(Cell) -> Cell;

impl Ambiguity {
    /// `solutions` are two or more of the solutions of `givens`. A cell of the remedy brings its `partner` along.
    pub fn new(givens: &Grid, solutions: &[Grid], partner: Partner, progress: &Progress) -> Result<Self, Cancelled> {
        let first = &solutions[0];
        let mut differing = solutions.iter().fold(CellSet::EMPTY, |cells, other| cells | first.differences(other));
        // The solutions at hand may be only some. So each cell where they agree is searched without its digit.
        let all = givens.layout().digits();
        for cell in givens.blanks() {
            if differing.contains(cell) {
                continue;
            }
            let others = all - first.get(cell).into_iter().collect();
            let allowed = |place: Cell| if place == cell { others } else { all };
            if let Some(rival) = Solutions::within(givens, allowed).next(progress)? {
                differing = differing | first.differences(&rival);
            }
        }
        let remedy = match one_given(givens, solutions, partner, progress)? {
            Some(remedy) => remedy,
            None => several_givens(givens, first, partner, progress)?,
        };
        Ok(Self { differing, remedy })
    }
}

fn with(givens: &Grid, more: &[(Cell, Digit)]) -> Grid {
    let mut grid = givens.clone();
    for &(cell, digit) in more.iter() {
        grid.set(cell, Some(digit));
    }
    grid
}

/// The digits of a solution in a cell and its partner, as far as those are blank.
fn with_partner(cell: Cell, solution: &Grid, givens: &Grid, partner: Partner) -> Vec<(Cell, Digit)> {
    let cells = CellSet::from_iter([cell, partner(cell)]);
    cells
        .iter()
        .filter(|&cell| givens.get(cell).is_none())
        .filter_map(|cell| Some((cell, solution.get(cell)?)))
        .collect()
}

fn one_given(
    givens: &Grid,
    solutions: &[Grid],
    partner: Partner,
    progress: &Progress,
) -> Result<Option<Vec<(Cell, Digit)>>, Cancelled> {
    let pair = |solution: &Grid, cell: Cell| (cell, solution.get(cell), solution.get(partner(cell)));
    let choices = || solutions.iter().flat_map(|solution| givens.blanks().map(move |cell| (solution, cell)));
    let mut uses = HashMap::<_, u32>::new();
    for (solution, cell) in choices() {
        *uses.entry(pair(solution, cell)).or_default() += 1;
    }
    for (solution, cell) in choices().filter(|&(solution, cell)| uses[&pair(solution, cell)] == 1) {
        let added = with_partner(cell, solution, givens, partner);
        if search_one(&with(givens, &added), 2, progress)?.count == 1 {
            return Ok(Some(added));
        }
    }
    Ok(None)
}

/// Adds a digit of `target` wherever a rival solution departs from it.
fn several_givens(
    givens: &Grid,
    target: &Grid,
    partner: Partner,
    progress: &Progress,
) -> Result<Vec<(Cell, Digit)>, Cancelled> {
    let mut added = Vec::new();
    loop {
        let mut rivals = Solutions::new(&with(givens, &added));
        let mut departures = CellMap::<u32>::default();
        for _ in 0..16 {
            let rival = rivals.next(progress)?;
            for cell in rival.iter().flat_map(|rival| target.differences(rival).iter()) {
                departures[cell] += 1;
            }
        }
        match target.filled().max_by_key(|&(cell, _)| departures[cell]) {
            Some((cell, _)) if departures[cell] > 0 => {
                added.extend(with_partner(cell, target, &with(givens, &added), partner))
            }
            _ => return Ok(added),
        }
    }
}
