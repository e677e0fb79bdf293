//! The W-wing: two cells with the same two candidates cannot both take one of them, so one takes the other.

use crate::logic::deduction::{Effect, Evidence};
use crate::logic::finds::Finds;
use crate::logic::{Board, Candidate, Role, Story, Technique};
use crate::puzzle::{Cell, CellSet, Digit, GroupId};

#[derive(Clone, Copy, Debug)]
struct WWing {
    tips: [Cell; 2],
    /// Each of its places for `tie` sees a tip.
    group: GroupId,
    tie: Digit,
    target: Digit,
}

pub fn find(board: &Board, finds: &mut Finds) {
    let layout = board.layout();
    let mut later = board.pairs();
    for one in board.pairs().iter() {
        later.remove(one);
        let digits = board.candidates(one);
        for other in (later - layout.peers(one)).iter().filter(|&other| board.candidates(other) == digits) {
            let tips = [one, other];
            let seen = layout.peers(one) | layout.peers(other);
            for tie in digits.iter() {
                let target = (digits - tie.into()).first().expect("a tip has two candidates");
                let victims = board.seeing_each(CellSet::from_iter(tips), target);
                for group in layout.group_ids() {
                    let places = board.places_in(group, tie);
                    if places.len() > 1 && (places - seen).is_empty() {
                        let effect = Effect::removing(Candidate::each(victims, target));
                        finds.offer(
                            Technique::WWing,
                            usize::from(places.len() > 2),
                            effect,
                            WWing { tips, group, tie, target },
                        );
                    }
                }
            }
        }
    }
}

impl Evidence for WWing {
    fn tell(&self, board: &Board, story: &mut Story) {
        let cells = CellSet::from_iter(self.tips);
        let places = board.places_in(self.group, self.tie);
        let tips = story.cells(Role::Key, cells, "and");
        let group = story.groups(Role::Aid, [self.group]);
        let tie = Role::Aid.tint(self.tie);
        let target = Role::Key.tint(self.target);
        story.mark(Role::Key, board.within(cells, self.target.into()));
        story.mark(Role::Aid, board.within(cells | places, self.tie.into()));
        for place in places.iter() {
            let tip = self.tips.into_iter().find(|&tip| board.layout().peers(tip).contains(place));
            story.ties.extend(tip.map(|tip| [tip, place].map(|cell| Candidate { cell, digit: self.tie })));
        }
        let places = story.cells(Role::Aid, places, "or");
        story.say(format!("{tips} are each {tie} or {target}."));
        story.say(format!("If both were {tie}, {group} would have no place for it, since it can only go in {places}."));
        story.say(format!("So at least one of them is {target}, and no cell that sees both can be."));
    }
}
