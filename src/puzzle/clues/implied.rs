//! The rule of 45. Houses side by side add up to a known total, and so do the cages within them. What is left is a
//! sum over the few cells that stick in or out.

use std::collections::HashSet;

use super::sum::Sum;
use crate::puzzle::{CellSet, GroupId, GroupKind, Layout};

/// The innies, less the outies, add up to `total`.
pub struct Implied {
    pub houses: Vec<GroupId>,

    /// Within the houses, and in none of the cages that were taken off.
    pub innies: CellSet,
    /// In those cages, and outside the houses.
    pub outies: CellSet,
    pub total: i32,
    pub sum: Sum,
}

/// More cells than this say too little, unless they all differ.
const MOST_LOOSE_CELLS: usize = 8;

/// Each house, each run of rows or of columns, and boxes that touch, up to four.
fn areas(layout: &Layout) -> Vec<Vec<GroupId>> {
    let of = |kinds: &[GroupKind]| {
        layout.group_ids().filter(|&id| kinds.contains(&layout.group(id).kind)).collect::<Vec<GroupId>>()
    };
    let mut areas: Vec<Vec<GroupId>> = layout.group_ids().map(|id| vec![id]).collect();
    for lines in [of(&[GroupKind::Row]), of(&[GroupKind::Column])] {
        areas.extend((2..=lines.len()).flat_map(|length| lines.windows(length)).map(<[GroupId]>::to_vec));
    }
    let boxes = of(&[GroupKind::Box, GroupKind::Region]);
    let touch = |one: GroupId, other: GroupId| {
        layout.group(one).cells.iter().any(|cell| layout.group(other).cells.iter().any(|&near| cell.shares_edge(near)))
    };
    let neighbours: Vec<Vec<GroupId>> = boxes
        .iter()
        .map(|&one| boxes.iter().copied().filter(|&other| other != one && touch(one, other)).collect())
        .collect();
    let mut clusters: Vec<Vec<GroupId>> = boxes.iter().map(|&id| vec![id]).collect();
    for _ in 2..=4 {
        let mut larger = Vec::new();
        for cluster in &clusters {
            for next in cluster
                .iter()
                .flat_map(|id| &neighbours[id.index() - boxes[0].index()])
                .filter(|next| !cluster.contains(next))
            {
                larger.push_mut([cluster.as_slice(), &[*next]].concat()).sort_unstable();
            }
        }
        larger.sort_unstable();
        larger.dedup();
        areas.extend_from_slice(&larger);
        clusters = larger;
    }
    areas
}

/// The sums that a layout's cages imply, those with fewest cells first.
pub fn implied_sums(layout: &Layout) -> Vec<Implied> {
    let mut cages = Vec::<(CellSet, i32)>::new();
    let mut taken = CellSet::EMPTY;
    for constraint in layout.constraints().iter().map(|bound| &bound.constraint) {
        let cells: CellSet = constraint.cells().iter().copied().collect();
        if let Some(total) = constraint.total().filter(|_| (cells & taken).is_empty()) {
            cages.push((cells, total));
            taken = taken | cells;
        }
    }
    let mut found = Vec::new();
    let mut seen = HashSet::new();
    for houses in if cages.is_empty() { Vec::new() } else { areas(layout) } {
        let area = houses.iter().fold(CellSet::EMPTY, |area, &id| area | layout.group(id).set);
        // A cage across the border is left in as innies, or taken off to leave outies, or whichever leaves fewer.
        let choices: [fn(usize, usize) -> bool; 3] =
            [|_, outside| outside == 0, |inside, _| inside > 0, |inside, outside| inside > outside];
        for is_taken_off in choices {
            let off = cages.iter().filter(|&&(cells, _)| is_taken_off((cells & area).len(), (cells - area).len()));
            let (caged, spent) =
                off.fold((CellSet::EMPTY, 0), |(caged, spent), &(cells, total)| (caged | cells, spent + total));
            let (innies, outies) = (area - caged, caged - area);
            let total = houses.len() as i32 * layout.digits().sum() - spent;
            let count = innies.len() + outies.len();
            let is_one_house = houses.len() == 1 && outies.is_empty();
            if caged.is_empty() || count == 0 && total == 0 || count > MOST_LOOSE_CELLS && !is_one_house {
                continue;
            }
            let is_flipped = innies.is_empty() || !outies.is_empty() && outies.first() < innies.first();
            let (plus, minus, signed) = if is_flipped { (outies, innies, -total) } else { (innies, outies, total) };
            if seen.insert((plus, minus, signed)) {
                let sum = Sum::weighted(&[(1, plus), (-1, minus)], signed, layout);
                found.push(Implied { houses: houses.clone(), innies, outies, total, sum });
            }
        }
    }
    found.sort_by_key(|implied| implied.innies.len() + implied.outies.len());
    found
}
