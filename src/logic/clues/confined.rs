//! A digit that a clue or a group must hold. It leaves the cells that see all its places, and a group can force it on
//! a clue.

use super::naming;
use super::rule::Rule;
use crate::logic::deduction::{Effect, Evidence};
use crate::logic::finds::Finds;
use crate::logic::{Board, Role, Story, Technique};
use crate::puzzle::{CellSet, DigitSet, GroupId};
use crate::words;

#[derive(Clone, Copy, Debug)]
enum Home {
    /// By its place among the layout's parts.
    Clue(usize),
    Group(GroupId),
}

#[derive(Debug)]
struct Confinement {
    home: Home,
    /// Each has the same places.
    digits: DigitSet,
    places: CellSet,
}

/// A group has its places for some digits all within one clue.
#[derive(Debug)]
struct ForcedOnClue {
    part: usize,
    group: GroupId,
    digits: DigitSet,
}

/// Without clues, pointing and claiming already find all that this would.
pub fn find(board: &Board, finds: &mut Finds) {
    let layout = board.layout();
    if layout.clues().is_empty() {
        return;
    }
    let options = board.all_options();
    let parts = layout.clue_parts().iter().enumerate().map(|(place, part)| {
        (Home::Clue(place), part.set, part.narrow(layout.constraints(), &mut options.clone()).unwrap_or_default())
    });
    let groups = layout.group_ids().map(|id| (Home::Group(id), layout.group(id).set, layout.digits()));
    for (home, cells, needed) in parts.chain(groups) {
        let needed = needed - board.placed_in(cells);
        for digit in needed.iter() {
            let places = cells & board.places(digit);
            let digits: DigitSet = needed.iter().filter(|&other| cells & board.places(other) == places).collect();
            let effect = Effect::removing(board.within(board.seeing_all(places), digits));
            finds.offer(Technique::ConfinedDigit, 0, effect, Confinement { home, digits, places });
        }
    }
    for rule in Rule::forced_on_clues(layout) {
        let Rule::ForcedOnClue(part, group) = rule else { continue };
        let cells = layout.clue_parts()[part].set;
        let digits = board.digits_in(cells & layout.group(group).set) - board.digits_in(board.blanks_in(group) - cells);
        let mut after = options.clone();
        if !digits.is_empty() && rule.apply(layout, &mut after).is_some() {
            let effect = Effect::leaving(&after, cells, board);
            finds.offer(Technique::ConfinedDigit, 1, effect, ForcedOnClue { part, group, digits });
        }
    }
}

impl Evidence for Confinement {
    fn form(&self) -> Option<&'static str> {
        Some("the digit leaves other cells")
    }

    fn tell(&self, board: &Board, story: &mut Story) {
        let layout = board.layout();
        let digits = words::list(self.digits.iter(), "and");
        let needs = match self.home {
            Home::Group(id) => format!("{} needs {digits}", story.groups(Role::Aid, [id])),
            Home::Clue(place) => {
                let part = &layout.clue_parts()[place];
                let name = naming::name(part, board, story);
                story.say(format!("Look at {name}."));
                story
                    .say(naming::argument(part, board, |options| part.narrow(layout.constraints(), options).is_some()));
                format!("That puts {digits}")
            }
        };
        story.mark(Role::Key, board.within(self.places, self.digits));
        let places = match board.groups_holding(self.places).next() {
            Some(group) if self.places.len() > 3 => format!("its part of {}", layout.group(group)),
            _ => story.cells(Role::Key, self.places, if self.digits.len() == 1 { "or" } else { "and" }),
        };
        story.removed_from = Some("all such cells");
        let all = if self.places.len() == 2 { "both" } else { "all those" };
        let it = if self.digits.len() == 1 { "it" } else { "them" };
        story.say(format!("{needs} in {places}, so a cell that sees {all} cannot have {it}."));
    }
}

impl Evidence for ForcedOnClue {
    fn form(&self) -> Option<&'static str> {
        Some("a group forces the digit on a clue")
    }

    fn tell(&self, board: &Board, story: &mut Story) {
        let layout = board.layout();
        let part = &layout.clue_parts()[self.part];
        let name = naming::name(part, board, story);
        let group = story.groups(Role::Aid, [self.group]);
        story.mark(Role::Key, board.within(part.set & layout.group(self.group).set, self.digits));
        story.say(format!("{group} can have {} only in {name}.", words::list(self.digits.iter(), "and")));
        let rule = Rule::ForcedOnClue(self.part, self.group);
        story.say(naming::argument(part, board, |options| rule.apply(layout, options).is_some()));
        story.concludes_with_what_stays(&part.cells);
    }
}
