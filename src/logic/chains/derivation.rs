//! A chain as evidence: its claims in order, each with its reason, and how that reads.

use super::claim::Claim;
use super::trail::{Ancestry, Reason, Trail};
use crate::logic::deduction::{Effect, Evidence};
use crate::logic::graph::{Graph, House};
use crate::logic::story::Link;
use crate::logic::{Board, Candidate, Prose, Role, Story};
use crate::puzzle::Grid;

/// The kind of argument that the chains make.
#[derive(Clone, Copy, Debug)]
pub enum Scheme {
    /// The assumption leads to its own opposite.
    Reversal,
    /// The assumption leads back to itself.
    Cycle,
    /// The assumption makes this candidate both true and false.
    Contradiction(Candidate),
    /// A candidate leads to the result whether it is true or false.
    BothWays,
    /// Every member of the house leads to the result.
    EveryCase(House),
}

#[derive(Clone, Copy, Debug)]
enum Cause {
    Assumed,
    Rival,
    Last(House),
    Pattern(&'static str),
}

#[derive(Debug)]
struct Inference {
    candidate: Candidate,
    holds: bool,
    cause: Cause,
    from: Vec<Candidate>,
}

#[derive(Debug)]
pub struct Derivation {
    scheme: Scheme,
    inferences: Vec<Inference>,
}

impl Claim {
    /// Whether the solution is known, and agrees. Nothing false can then follow from the claim.
    pub fn is_safe(self, graph: &Graph, solution: Option<&Grid>) -> bool {
        let Candidate { cell, digit } = graph.candidate(self.node());
        solution.is_some_and(|solution| (solution.get(cell) == Some(digit)) == self.holds())
    }

    pub fn effect(self, graph: &Graph) -> Effect {
        let candidate = graph.candidate(self.node());
        if self.holds() { Effect::Place(candidate) } else { Effect::removing([candidate]) }
    }
}

impl Derivation {
    pub fn new(scheme: Scheme) -> Self {
        Self { scheme, inferences: Vec::new() }
    }

    /// Adds the part of a trail that leads to these claims.
    pub fn with(mut self, graph: &Graph, trail: &Trail, goals: &[Claim]) -> Self {
        let needed: Vec<Claim> = goals.iter().flat_map(|&goal| Ancestry::of(graph, trail, goal)).collect();
        for &claim in trail.claims().iter().filter(|claim| needed.contains(claim)) {
            let mut from = Vec::new();
            trail.premises(graph, claim, |premise| from.push(graph.candidate(premise.node())));
            let cause = match trail.reason(claim) {
                Reason::Assumed => Cause::Assumed,
                Reason::Rival(_) => Cause::Rival,
                Reason::Last(house) => Cause::Last(graph.house(house)),
                Reason::Pattern(index) => Cause::Pattern(trail.patterns[usize::from(index)].name),
            };

            self.inferences.push(Inference {
                candidate: graph.candidate(claim.node()),
                holds: claim.holds(),
                cause,
                from,
            });
        }
        self
    }

    pub fn uses_a_pattern(&self) -> bool {
        self.inferences.iter().any(|inference| matches!(inference.cause, Cause::Pattern(_)))
    }

    /// Closes a chain into a cycle: its end denies `last`, which leaves the start alone in `house`.
    pub fn closed(mut self, last: Candidate, house: House) -> Self {
        let start = self.inferences[0].candidate;
        let end = self.inferences[self.inferences.len() - 1].candidate;
        self.inferences.push(Inference { candidate: last, holds: false, cause: Cause::Rival, from: vec![end] });
        self.inferences.push(Inference { candidate: start, holds: true, cause: Cause::Last(house), from: vec![last] });
        self
    }
}

impl Inference {
    fn claim(&self) -> String {
        let Candidate { cell, digit } = self.candidate;
        if self.holds {
            Role::Key.tint(format!("{cell} is {digit}"))
        } else {
            Role::Aid.tint(format!("{cell} is not {digit}"))
        }
    }

    fn sentence(&self, board: &Board, is_first: bool) -> String {
        let claim = self.claim();
        match (self.cause, self.from.first()) {
            (Cause::Rival, Some(rival)) if rival.cell == self.candidate.cell => {
                format!("{claim}, since it is {}.", rival.digit)
            }
            (Cause::Rival, Some(rival)) => format!("{claim}, since it sees the {rival}."),
            (Cause::Last(House::Cell(_)), _) => format!("{claim}, its last candidate."),
            (Cause::Last(House::Places(group, digit)), _) => {
                format!("{claim}, the last place for {digit} in {}.", board.layout().group(group))
            }
            (Cause::Pattern(name), _) => format!("{claim}, because of {name} that has now appeared."),
            _ if is_first => format!("Suppose that {claim}."),
            _ => format!("Suppose instead that {claim}."),
        }
    }
}

impl Evidence for Derivation {
    fn form(&self) -> Option<&'static str> {
        Some(match self.scheme {
            Scheme::Reversal => "an assumption leads to its opposite",
            Scheme::Cycle => "a loop",
            Scheme::Contradiction(_) => "an assumption leads to a contradiction",
            Scheme::BothWays => "a candidate leads to one result, true or false",
            Scheme::EveryCase(_) => "every case leads to one result",
        })
    }

    fn bulk(&self) -> usize {
        self.inferences.len()
    }

    fn tell(&self, board: &Board, story: &mut Story) {
        let first = &self.inferences[0];
        let last = &self.inferences[self.inferences.len() - 1];
        let assumption = first.claim();
        let result = last.claim();
        let sentence = match self.scheme {
            Scheme::Reversal => format!("If {assumption}, it follows that {result}, so that assumption is wrong."),
            Scheme::Cycle => format!(
                "If {assumption}, the loop below follows. If not, it runs backwards with every claim reversed. \
                 Either way one end of each dashed link is true, which rules out whatever sees both ends."
            ),
            Scheme::Contradiction(Candidate { cell, digit }) => {
                format!("If {assumption}, then {cell} both is and is not {digit}, so that assumption is wrong.")
            }
            Scheme::BothWays => format!("Whether or not {assumption}, it follows that {result}."),
            Scheme::EveryCase(House::Cell(cell)) => {
                format!(
                    "Whichever candidate {} takes, it follows that {result}.",
                    story.cells(Role::Key, cell.into(), "")
                )
            }
            Scheme::EveryCase(House::Places(group, digit)) => {
                format!("Wherever {digit} goes in {}, it follows that {result}.", story.groups(Role::Key, [group]))
            }
        };
        story.say(sentence);
        for (index, inference) in self.inferences.iter().enumerate() {
            match inference.cause {
                Cause::Last(House::Cell(cell)) => story.rests_on(cell.into(), board.layout().digits()),
                Cause::Last(House::Places(id, digit)) => story.rests_on(board.layout().group(id).set, digit.into()),
                Cause::Pattern(_) => story.rests_on(board.blanks(), board.layout().digits()),
                Cause::Assumed | Cause::Rival => {}
            }
            let text = Prose::new(inference.sentence(board, index == 0));
            story.links.push(Link {
                from: inference.from.clone(),
                to: vec![inference.candidate],
                strong: inference.holds,
                text,
            });
        }
    }
}
