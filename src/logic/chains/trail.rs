//! The consequences of one assumption, breadth first, each with its reason.

use super::claim::Claim;
use super::patterns::{self, Pattern};
use crate::logic::Board;
use crate::logic::graph::{Graph, HouseId, Node};

/// Which implications a technique may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// Those within a cell, from one digit to another.
    pub cells: bool,
    /// That a digit must take its last place in a group.
    pub places: bool,
    /// Whether earlier consequences count towards later ones. If not, only houses of two can force a candidate.
    pub dynamic: bool,
    /// Pointing, claiming, pairs and X-wings, when nothing else follows.
    pub patterns: bool,
}

impl Reach {
    pub const STATIC: Self = Self { cells: true, places: true, dynamic: false, patterns: false };
}

#[derive(Clone, Copy, Debug)]
pub enum Reason {
    Assumed,
    /// This claim holds, and shares a house with the candidate.
    Rival(Claim),
    /// All other members of the house are false.
    Last(HouseId),
    /// An index into the trail's patterns.
    Pattern(u16),
}

#[derive(Clone)]
pub struct Trail {
    /// In the order in which they were found.
    pub claims: Vec<Claim>,
    /// By claim: its reason, and the length of the longest line of reasons behind it. Zero if it is not known.
    known: Vec<(Reason, u16)>,
    pub patterns: Vec<Pattern>,
    /// A claim that is known together with its opposite. Only a dynamic trail looks for one, and ends there.
    pub clash: Option<Claim>,
}

/// Makes trails on one board.
pub struct Tracker<'a> {
    pub board: &'a Board,
    pub graph: &'a Graph,
    pub reach: Reach,
    /// By house, how many members have not been dealt with as false.
    left: Vec<u8>,
    sizes: Vec<u8>,
    /// By claim, whether a false one has been dealt with.
    spent: Vec<bool>,
}

impl<'a> Tracker<'a> {
    pub fn new(board: &'a Board, graph: &'a Graph, reach: Reach) -> Self {
        let sizes: Vec<u8> = graph.house_ids().map(|id| graph.members(id).len() as u8).collect();
        Self { board, graph, reach, left: sizes.clone(), sizes, spent: vec![false; 2 * graph.nodes().len()] }
    }

    /// The houses in which a true candidate may make the others false.
    pub fn weak_homes(&self, node: Node) -> &'a [HouseId] {
        &self.graph.homes(node)[usize::from(!self.reach.cells)..]
    }

    /// The houses in which false candidates may make the last one true.
    pub fn strong_homes(&self, node: Node) -> &'a [HouseId] {
        if self.reach.places { self.weak_homes(node) } else { &self.graph.homes(node)[..1] }
    }

    /// Follows an assumption, through lines of at most `longest` claims.
    pub fn follow(&mut self, assumption: Claim, longest: usize) -> Trail {
        let known = vec![(Reason::Assumed, 0); self.spent.len()];
        let mut trail = Trail { claims: Vec::with_capacity(64), known, patterns: Vec::new(), clash: None };
        if self.reach.dynamic {
            self.left.copy_from_slice(&self.sizes);
            self.spent.fill(false);
        }
        self.learn(&mut trail, assumption, Reason::Assumed, 1);
        let mut next = 0;
        while trail.clash.is_none() {
            let Some(&claim) = trail.claims.get(next) else {
                if self.reach.patterns && self.apply_patterns(&mut trail) {
                    continue;
                }
                break;
            };
            next += 1;
            let depth = trail.depth(claim) + 1;
            if depth > longest {
            } else if claim.holds() {
                self.spread_truth(&mut trail, claim, depth);
            } else {
                self.spread_falsehood(&mut trail, claim, depth);
            }
        }
        trail
    }

    #[inline(always)]
    fn learn(&self, trail: &mut Trail, claim: Claim, reason: Reason, depth: usize) {
        if !trail.knows(claim) {
            trail.known[claim.index()] = (reason, depth as u16);
            trail.claims.push(claim);
            if self.reach.dynamic && trail.knows(!claim) {
                trail.clash = trail.clash.or(Some(claim));
            }
        }
    }

    fn spread_truth(&self, trail: &mut Trail, claim: Claim, depth: usize) {
        for &house in self.weak_homes(claim.node()) {
            for &rival in self.graph.members(house).iter().filter(|&&rival| rival != claim.node()) {
                self.learn(trail, Claim::new(rival, false), Reason::Rival(claim), depth);
            }
        }
    }

    fn spread_falsehood(&mut self, trail: &mut Trail, claim: Claim, depth: usize) {
        self.spent[claim.index()] = self.reach.dynamic;
        for &house in self.strong_homes(claim.node()) {
            let left = self.left[usize::from(house.0)];
            self.left[usize::from(house.0)] -= u8::from(self.reach.dynamic);
            let is_open = |&&node: &&Node| node != claim.node() && !self.spent[Claim::new(node, false).index()];
            if left == 2
                && let Some(&last) = self.graph.members(house).iter().find(is_open)
            {
                self.learn(trail, Claim::new(last, true), Reason::Last(house), depth);
            }
        }
    }

    /// Whether a pattern gave anything new.
    fn apply_patterns(&self, trail: &mut Trail) -> bool {
        let before = trail.claims.len();
        for (pattern, victim) in patterns::find(self.board, self.graph, &trail.claims) {
            let depth = pattern.premises.iter().map(|&premise| trail.depth(premise)).max().unwrap_or(0) + 1;
            self.learn(trail, victim, Reason::Pattern(trail.patterns.len() as u16), depth);
            trail.patterns.push(pattern);
        }
        trail.claims.len() > before
    }
}

impl Trail {
    pub fn knows(&self, claim: Claim) -> bool {
        self.depth(claim) > 0
    }

    /// A lower bound on the claims that lead to this one, itself included.
    pub fn depth(&self, claim: Claim) -> usize {
        self.known[claim.index()].1.into()
    }

    pub fn reason(&self, claim: Claim) -> Reason {
        self.known[claim.index()].0
    }

    /// Adds the claims from which this one follows directly.
    pub fn premises(&self, graph: &Graph, claim: Claim, into: &mut Vec<Claim>) {
        match self.reason(claim) {
            Reason::Assumed => {}
            Reason::Rival(rival) => into.push(rival),
            Reason::Last(house) => {
                let others = graph.members(house).iter().filter(|&&node| node != claim.node());
                into.extend(others.map(|&node| Claim::new(node, false)));
            }
            Reason::Pattern(index) => into.extend(&self.patterns[usize::from(index)].premises),
        }
    }

    /// The claim and all that it rests on, in no order.
    pub fn ancestry(&self, graph: &Graph, claim: Claim) -> Vec<Claim> {
        let mut seen = vec![0u64; self.known.len().div_ceil(64)];
        let (mut found, mut pending) = (Vec::with_capacity(32), Vec::with_capacity(32));
        pending.push(claim);
        while let Some(claim) = pending.pop() {
            let (word, bit) = (&mut seen[claim.index() / 64], 1 << (claim.index() % 64));
            if *word & bit == 0 {
                *word |= bit;
                found.push(claim);
                self.premises(graph, claim, &mut pending);
            }
        }
        found
    }
}
