//! Single chains and cycles, in which each claim follows from the one before alone.

use super::claim::Claim;
use super::proof::{Proof, Shape};
use super::trail::{Reach, Tracker, Trail};
use crate::logic::deduction::{Effect, Finds};
use crate::logic::graph::{Graph, Node};
use crate::logic::{Board, Candidate, Technique};

pub fn find(board: &Board, finds: &mut Finds) {
    let graph = Graph::new(board);
    let one_digit = Reach { cells: false, ..Reach::STATIC };
    let pairs_only = Reach { places: false, ..Reach::STATIC };
    for (reach, cycle, chain) in [
        (Reach::STATIC, Technique::MixedCycle, Some(Technique::MixedChain)),
        (one_digit, Technique::XCycle, Some(Technique::XChain)),
        (pairs_only, Technique::YCycle, None),
    ] {
        let mut tracker = Tracker::new(board, &graph, reach);
        // The length of the shortest so far. A longer one is no easier, and is harder to read.
        let mut longest = usize::MAX;
        for claim in graph.nodes().flat_map(|node| [true, false].map(|holds| Claim::new(node, holds))) {
            let trail = tracker.follow(claim, longest);
            if claim.holds() {
                offer_cycles(&tracker, &trail, cycle, finds);
            }
            if let Some(technique) = chain.filter(|_| trail.knows(!claim)) {
                longest = trail.depth(!claim);
                let proof = Proof::new(Shape::Reversal).with(&graph, &trail, &[!claim]);
                finds.offer_rated(
                    technique,
                    technique.lowest_rating().lengthened(longest),
                    (!claim).effect(&graph),
                    proof,
                );
            }
        }
        // The narrower kinds are special cases of the first.
        if finds.is_empty() {
            return;
        }
    }
}

/// Looks for a true claim that denies the only alternative to the trail's assumption.
fn offer_cycles(tracker: &Tracker, trail: &Trail, technique: Technique, finds: &mut Finds) {
    let (graph, start) = (tracker.graph, trail.claims[0].node());
    for &house in tracker.strong_homes(start) {
        let &[one, other] = graph.members(house) else { continue };
        let last = if one == start { other } else { one };
        let rivals = tracker.weak_homes(last).iter().flat_map(|&home| graph.members(home));
        for end in rivals.map(|&rival| Claim::new(rival, true)).filter(|&end| trail.depth(end) >= 3) {
            let rating = technique.lowest_rating().lengthened(trail.depth(end) + 1);
            if !finds.wants(rating) {
                continue;
            }
            // From the end back to the start, behind the closing node: weak links join them two by two.
            let ring: Vec<Node> =
                [last].into_iter().chain(trail.ancestry(graph, end).iter().map(|claim| claim.node())).collect();
            if (1..ring.len()).any(|index| ring[..index].contains(&ring[index])) {
                continue;
            }
            let victims = ring.chunks(2).flat_map(|link| {
                let [one, other] = [link[0], link[1]].map(|node| graph.candidate(node));
                let seeing = tracker.board.seeing_all([one.cell, other.cell].into_iter().collect());
                tracker.board.within(seeing, one.digit.into()).filter(move |_| one.digit == other.digit)
            });
            let on_ring = |victim: &Candidate| ring.iter().any(|&node| graph.candidate(node).cell == victim.cell);
            let victims: Vec<Candidate> = victims.filter(|victim| !on_ring(victim)).collect();
            if !victims.is_empty() {
                let proof = Proof::new(Shape::Cycle)
                    .with(graph, trail, &[end])
                    .closed(graph.candidate(last), graph.house(house));
                finds.offer_rated(technique, rating, Effect::Remove(victims), proof);
            }
        }
    }
}
