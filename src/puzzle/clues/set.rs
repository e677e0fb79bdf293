//! All the clues of a layout, with what they come to.

use std::sync::OnceLock;

use super::implied::implied_sums;
use super::{Clue, ClueConstraint, ClueError, CluePart, Demands, Implied, KINDS};
use crate::puzzle::{CellMap, CellSet, Group, Houses};

pub struct ClueSet {
    pub clues: Vec<Clue>,
    /// Cells that a clue keeps apart, with its place among the clues.
    pub apart: Vec<(CellSet, usize)>,
    pub constraints: Vec<ClueConstraint>,
    /// The places of each cell's constraints.
    pub constraints_of: CellMap<Vec<usize>>,
    implied: OnceLock<Vec<Implied>>,
    parts: OnceLock<Vec<CluePart>>,
}

impl ClueSet {
    /// Also returns `base` with the houses, and the cells that differ, that these clues add.
    pub fn new(given: Vec<Clue>, base: &Houses) -> Result<(Self, Houses), ClueError> {
        if given.len() > Clue::MOST {
            return Err(ClueError::TooMany);
        }
        let mut clues = Vec::new();
        for clue in given {
            clue.check(base.size())?;
            if !clues.contains(&clue) {
                clues.push(clue);
            }
        }
        // By kind, so that a format that lists each kind apart gives the same layout back.
        clues.sort_by_key(|clue| KINDS.iter().position(|&kind| kind == clue.kind));

        let mut demands = Demands::new(base, &clues);
        let mut apart = Vec::new();
        let mut constraints = Vec::new();
        for (place, clue) in clues.iter().enumerate() {
            (clue.kind.demand)(clue, &mut demands);
            apart.extend(demands.apart.drain(..).map(|cells| (cells, place)));
            constraints
                .extend(demands.constraints.drain(..).map(|constraint| ClueConstraint { constraint, clue: place }));
        }
        let group = |(kind, number, set): (_, _, CellSet)| Group { kind, number, cells: set.iter().collect(), set };
        let sets: Vec<CellSet> = apart.iter().map(|&(cells, _)| cells).collect();
        let houses = base.extended(demands.houses.into_iter().map(group).collect(), &sets);

        let mut constraints_of = CellMap::<Vec<usize>>::default();
        for (place, bound) in constraints.iter().enumerate() {
            for &cell in bound.constraint.cells() {
                constraints_of[cell].push(place);
            }
        }
        Ok((
            Self { clues, apart, constraints, constraints_of, implied: OnceLock::new(), parts: OnceLock::new() },
            houses,
        ))
    }

    pub fn parts(&self) -> &[CluePart] {
        self.parts.get_or_init(|| CluePart::all(&self.clues, &self.constraints))
    }

    /// `houses` are those that [`Self::new`] returned.
    pub fn implied_sums(&self, houses: &Houses) -> &[Implied] {
        self.implied.get_or_init(|| implied_sums(houses, &self.constraints))
    }
}
