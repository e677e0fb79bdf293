//! ALS-XZ and the ALS-XY-wing: two or three almost locked sets, tied by digits that only one of two can take.

use super::almost_locked::{AlmostLocked, introduce};
use crate::logic::deduction::{Effect, Evidence};
use crate::logic::finds::Finds;
use crate::logic::{Board, Candidate, Role, Story, Technique};
use crate::puzzle::{CellSet, Digit, DigitSet};
use crate::words;

#[derive(Debug)]
struct TiedSets {
    sets: [CellSet; 2],
    /// One digit, or two if it is doubly linked.
    ties: DigitSet,
    targets: DigitSet,
}

#[derive(Debug)]
struct Triple {
    /// The outer sets, each with the digit that ties it to the hinge. Any of the three may overlap.
    wings: [(CellSet, Digit); 2],
    hinge: CellSet,
    targets: DigitSet,
}

/// The candidates of these digits that see all their places in both sets.
fn seeing_both<'a>(sets: [&'a AlmostLocked; 2], digits: DigitSet) -> impl Iterator<Item = Candidate> + 'a {
    digits.iter().flat_map(move |digit| Candidate::each(sets[0].seeing(digit) & sets[1].seeing(digit), digit))
}

/// The digits of which some candidate sees all places in both sets.
fn targets([one, other]: [&AlmostLocked; 2], ties: DigitSet) -> DigitSet {
    let has_victim = |&digit: &Digit| !(one.seeing(digit) & other.seeing(digit)).is_empty();
    ((one.exposed & other.exposed) - ties).iter().filter(has_victim).collect()
}

pub fn pairs(board: &Board, finds: &mut Finds) {
    let all = AlmostLocked::all(board);
    for (index, other) in all.iter().enumerate().filter(|(_, set)| set.cells.len() > 1) {
        for one in all[..index].iter().filter(|one| (one.cells & other.cells).is_empty()) {
            let sets = [one, other];
            let ties = one.ties(other, board);
            let (targets, effect) = match ties.len() {
                1 => (targets(sets, ties), Effect::removing(seeing_both(sets, targets(sets, ties)))),
                2 => {
                    let own = |set: &AlmostLocked| -> Vec<Candidate> {
                        (set.digits - ties).iter().flat_map(|digit| Candidate::each(set.seeing(digit), digit)).collect()
                    };
                    (DigitSet::EMPTY, Effect::removing(seeing_both(sets, ties).chain(own(one)).chain(own(other))))
                }
                _ => continue,
            };
            finds.offer(
                Technique::AlsXz,
                ties.len() - 1,
                effect,
                TiedSets { sets: [one.cells, other.cells], ties, targets },
            );
        }
    }
}

pub fn triples(board: &Board, finds: &mut Finds) {
    let all = AlmostLocked::all(board);
    // There are thousands of wings. One is offered only if it is the smallest yet to remove some candidate.
    let mut least_bulk = vec![[usize::MAX; 16]; board.layout().size().pow(2)];
    for hinge in &all {
        if finds.is_cancelled() {
            return;
        }
        let tied =
            all.iter().flat_map(|wing| hinge.ties(wing, board).iter().map(move |tie| (wing, tie, wing.cells.len())));
        let tied: Vec<(&AlmostLocked, Digit, usize)> = tied.collect();
        let hinge_bulk = hinge.cells.len();
        for (index, &(other, other_tie, other_bulk)) in tied.iter().enumerate() {
            for &(one, tie, one_bulk) in tied[..index].iter().filter(|&&(_, tie, _)| tie != other_tie) {
                let targets = targets([one, other], DigitSet::from(tie) | other_tie.into());
                if targets.is_empty() || one.cells == other.cells {
                    continue;
                }
                let bulk = hinge_bulk + one_bulk + other_bulk;
                let mut is_new = false;
                for victim in seeing_both([one, other], targets) {
                    let least = &mut least_bulk[board.layout().position(victim.cell)][victim.digit.index()];
                    is_new |= bulk < *least;
                    *least = bulk.min(*least);
                }
                if is_new {
                    let triple =
                        Triple { wings: [(one.cells, tie), (other.cells, other_tie)], hinge: hinge.cells, targets };
                    finds.offer(Technique::AlsXyWing, 0, Effect::removing(seeing_both([one, other], targets)), triple);
                }
            }
        }
    }
}

/// Lights a tie's places in two sets, and joins them.
fn draw_tie(board: &Board, story: &mut Story, sets: [CellSet; 2], digit: Digit) {
    story.mark(Role::Hinge, board.within(sets[0] | sets[1], digit.into()));
    if let [Some(one), Some(other)] = sets.map(|cells| board.within(cells, digit.into()).next()) {
        story.ties.push([one, other]);
    }
}

/// Says that one of two sets takes each target.
fn conclude(board: &Board, story: &mut Story, [first, second]: [CellSet; 2], targets: DigitSet) {
    story.mark(Role::Key, board.within(first, targets));
    story.mark(Role::Aid, board.within(second, targets));
    for target in targets.iter() {
        let places = words::list(((first | second) & board.places(target)).iter(), "or");
        story.say(format!("Either way {target} is in {places}, and so in no cell that sees them all."));
    }
}

impl Evidence for TiedSets {
    fn form(&self) -> Option<&'static str> {
        Some(if self.ties.len() > 1 { "tied by two digits" } else { "tied by one digit" })
    }

    fn bulk(&self) -> usize {
        self.sets[0].len() + self.sets[1].len()
    }

    fn tell(&self, board: &Board, story: &mut Story) {
        let first = introduce(board, story, ('A', Role::Key), self.sets[0]);
        let second = introduce(board, story, ('B', Role::Aid), self.sets[1]);
        for tie in self.ties.iter() {
            draw_tie(board, story, self.sets, tie);
            let tie = Role::Hinge.tint(tie);
            story.say(format!("Every {tie} of {first} sees every {tie} of {second}, so they cannot both take it."));
        }
        if self.ties.len() == 1 {
            story.say("The set that goes without it must take all its other digits.".to_owned());
            return conclude(board, story, self.sets, self.targets);
        }
        story.mark(Role::Key, board.within(self.sets[0], board.layout().digits() - self.ties));
        story.mark(Role::Aid, board.within(self.sets[1], board.layout().digits() - self.ties));
        story.say(
            "Each set can go without only one digit. So one goes without the first of those two, and the other without the second."
                .to_owned(),
        );
        story.say("Every other digit of a set is then used in that set, and the two shared ones are used in one or the other. A cell that sees all the places of such a digit cannot have it.".to_owned());
    }
}

impl Evidence for Triple {
    fn bulk(&self) -> usize {
        self.hinge.len() + self.wings[0].0.len() + self.wings[1].0.len()
    }

    fn tell(&self, board: &Board, story: &mut Story) {
        let first = introduce(board, story, ('A', Role::Key), self.wings[0].0);
        let second = introduce(board, story, ('B', Role::Aid), self.wings[1].0);
        let hinge = introduce(board, story, ('C', Role::Hinge), self.hinge);
        let [one, other] = self.wings.map(|(_, tie)| Role::Hinge.tint(tie));
        story.say(format!("{hinge} can spare only one digit, so it takes {one} or {other}."));
        for ((cells, tie), name) in self.wings.into_iter().zip([first, second]) {
            draw_tie(board, story, [self.hinge, cells], tie);
            let tie = Role::Hinge.tint(tie);
            story.say(format!("If it takes {tie}, {name} cannot, and must take all its other digits."));
        }
        conclude(board, story, self.wings.map(|(cells, _)| cells), self.targets);
    }
}
