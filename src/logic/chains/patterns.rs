//! The simple patterns that appear on a board once an assumption has removed some candidates.

use super::claim::Claim;
use crate::logic::fish::Fish;
use crate::logic::graph::Graph;
use crate::logic::intersections::locks;
use crate::logic::subsets::Subset;
use crate::logic::{Board, Candidate};
use crate::puzzle::{CellSet, DigitSet};

#[derive(Clone, Debug)]
pub struct Pattern {
    /// As in "a naked pair".
    pub name: &'static str,
    /// The removals without which it would not be there.
    pub premises: Vec<Claim>,
}

/// Each new removal with its pattern, those with fewest premises first.
pub fn find(board: &Board, graph: &Graph, claims: &[Claim]) -> Vec<(Pattern, Claim)> {
    let mut now = board.clone();
    for claim in claims.iter().filter(|claim| claim.holds()) {
        now.place(graph.candidate(claim.node()));
    }
    claims.iter().for_each(|claim| now.remove(graph.candidate(claim.node())));

    let denial = |candidate: Candidate| graph.node(candidate).map(|node| Claim::new(node, false));
    let mut found = Vec::new();
    let mut note = |name, victims: &mut dyn Iterator<Item = Candidate>, cells: CellSet, digits: DigitSet| {
        for victim in victims.filter_map(denial) {
            let mut premises: Vec<Claim> = board.within(cells, digits).filter_map(denial).collect();
            premises.sort_unstable();
            found.push((Pattern { name, premises }, victim));
        }
    };
    let cells_of = |group| board.layout().group(group).set;
    for lock in locks(&now) {
        note("a locked digit", &mut lock.removals(&now), cells_of(lock.base) - cells_of(lock.cover), lock.digit.into());
    }
    Subset::each(&now, 2, false, |pair| {
        note("a naked pair", &mut pair.removals(&now), pair.cells, board.layout().digits() - pair.digits);
    });
    Subset::each(&now, 2, true, |pair| {
        note("a hidden pair", &mut pair.removals(&now), cells_of(pair.group) - pair.cells, pair.digits);
    });
    Fish::each(&now, 2, |fish| {
        let [base, cover] = fish.cells(&now);
        note("an X-wing", &mut fish.removals(&now), base - cover, fish.digit.into());
    });
    found.sort_by(|(one, a), (other, b)| {
        (one.premises.len(), a, &one.premises).cmp(&(other.premises.len(), b, &other.premises))
    });
    found
}
