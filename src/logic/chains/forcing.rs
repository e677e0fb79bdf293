//! Forcing chains: an assumption contradicts itself, or every case leads to the same claim.

use super::claim::Claim;
use super::proof::{Proof, Shape};
use super::trail::{Reach, Tracker, Trail};
use crate::logic::deduction::Finds;
use crate::logic::graph::{Graph, House};
use crate::logic::{Board, Technique};

const DYNAMIC: Reach = Reach { dynamic: true, ..Reach::STATIC };

pub fn nishio(board: &Board, finds: &mut Finds) {
    find(board, finds, Reach { cells: false, ..DYNAMIC }, |_| Technique::Nishio);
}

pub fn multiple(board: &Board, finds: &mut Finds) {
    find(board, finds, Reach::STATIC, |shape| match shape {
        Shape::EveryCase(House::Cell(_)) => Technique::CellChains,
        _ => Technique::RegionChains,
    });
}

pub fn dynamic(board: &Board, finds: &mut Finds) {
    find(board, finds, DYNAMIC, |_| Technique::Dynamic);
}

pub fn dynamic_plus(board: &Board, finds: &mut Finds) {
    find(board, finds, Reach { patterns: true, ..DYNAMIC }, |_| Technique::DynamicPlus);
}

/// The argument with the fewest claims so far.
struct Shortest<'a> {
    graph: &'a Graph,
    size: usize,
    found: Option<(Shape, Claim, Proof)>,
}

impl Shortest<'_> {
    fn consider_clash(&mut self, trail: &Trail) {
        let Some(clash) = trail.clash else { return };
        let size = trail.ancestry(self.graph, clash).len() + trail.ancestry(self.graph, !clash).len();
        if size < self.size {
            let shape = Shape::Contradiction(self.graph.candidate(clash.node()));
            let proof = Proof::new(shape).with(self.graph, trail, &[clash, !clash]);
            (self.size, self.found) = (size, Some((shape, !trail.claims[0], proof)));
        }
    }

    /// One of the cases' assumptions is true, so whatever they all lead to is.
    fn consider_cases(&mut self, shape: Shape, cases: &[&Trail]) {
        let Some(fewest) = cases.iter().min_by_key(|trail| trail.claims.len()) else { return };
        for &claim in fewest.claims.iter().filter(|&&claim| cases.iter().all(|trail| trail.knows(claim))) {
            if cases.iter().map(|trail| trail.depth(claim)).sum::<usize>() >= self.size {
                continue;
            }
            let size = cases.iter().map(|trail| trail.ancestry(self.graph, claim).len()).sum();
            if size < self.size {
                let proof =
                    cases.iter().fold(Proof::new(shape), |proof, trail| proof.with(self.graph, trail, &[claim]));
                (self.size, self.found) = (size, Some((shape, claim, proof)));
            }
        }
    }
}

fn find(board: &Board, finds: &mut Finds, reach: Reach, technique: impl Fn(Shape) -> Technique) {
    let graph = Graph::new(board);
    let mut tracker = Tracker::new(board, &graph, reach);
    let mut shortest = Shortest { graph: &graph, size: usize::MAX, found: None };
    let mut if_true = Vec::new();
    for node in graph.nodes() {
        let trail = if_true.push_mut(tracker.follow(Claim::new(node, true), shortest.size));
        if reach.dynamic {
            let opposite = tracker.follow(Claim::new(node, false), shortest.size);
            shortest.consider_clash(trail);
            shortest.consider_clash(&opposite);
            if reach.cells {
                shortest.consider_cases(Shape::BothWays, &[trail, &opposite]);
            }
        }
    }
    for house in graph.house_ids().filter(|_| reach.cells) {
        let cases: Vec<&Trail> = graph.members(house).iter().map(|node| &if_true[usize::from(node.0)]).collect();
        shortest.consider_cases(Shape::EveryCase(graph.house(house)), &cases);
    }
    if let Some((shape, claim, proof)) = shortest.found {
        let technique = technique(shape);
        finds.offer_rated(technique, technique.lowest_rating().lengthened(shortest.size), claim.effect(&graph), proof);
    }
}
