//! Region sum lines: each unbroken stretch within one region has the same sum.

use super::common::{LINE, is_loop, tagged};
use crate::puzzle::clues::equal_sums::EqualSums;
use crate::puzzle::clues::{Clue, Demands, Field, Kind};
use crate::puzzle::{Cell, CellSet, Houses};

pub static REGION_SUM: Kind = Kind {
    name: "region-sum",
    title: "Region sum",
    field: Field::Lines("regionsumline"),
    iss: "RegionSumLine",
    cues: &["region sum", "equal sum", "box*same sum", "region*same sum", "same*each box", "box*same total"],
    rule: |_| "Box borders cut a blue line (S) into stretches that all have the same sum.".to_owned(),
    objection: |_, _| "would have stretches of different sums".to_owned(),
    argument: |clue, narrowing| narrowing.equal_sums_reason(&stretches(clue, narrowing.layout), "stretch"),
    demand,
    glyph: |clue| tagged(clue, 0x8cc4ff, "S"),
    ..LINE
};

fn demand(clue: &Clue, demands: &mut Demands) {
    let stretches = stretches(clue, demands.base);
    if stretches.len() > 1 {
        demands.constrain(EqualSums::new(&stretches, demands.base));
    }
}

fn stretches(clue: &Clue, layout: &Houses) -> Vec<Vec<Cell>> {
    let stretches = clue.cells.chunk_by(|&one, &other| layout.region_of(one) == layout.region_of(other));
    let mut stretches: Vec<CellSet> = stretches.map(|cells| cells.iter().copied().collect()).collect();
    if is_loop(clue)
        && let [first, .., last] = stretches[..]
    {
        stretches[0] = first | last;
        stretches.pop();
    }
    stretches.iter().map(|cells| cells.iter().collect()).collect()
}
