//! Sue de Coq. Some cells where two groups meet have at least two digits too many. With further cells of each group
//! there are as many cells as digits, and no digit can come twice, so every one is used.

use super::almost_locked::largest_set;
use crate::logic::deduction::{Effect, Evidence};
use crate::logic::finds::Finds;
use crate::logic::subsets::cell_choices;
use crate::logic::{Board, Role, Story, Technique};
use crate::puzzle::{CellSet, DigitSet, GroupId};
use crate::words;

/// The cells that join the core from one of the two groups.
#[derive(Clone, Copy, Debug)]
struct Side {
    group: GroupId,
    cells: CellSet,
    digits: DigitSet,
    /// How many of the core's digits they must take. In the extended form they have others besides.
    share: usize,
}

#[derive(Debug)]
struct SueDeCoq {
    core: CellSet,
    sides: [Side; 2],
}

pub fn find(board: &Board, finds: &mut Finds) {
    let layout = board.layout();
    for one in layout.group_ids() {
        for other in layout.group_ids().filter(|&other| one < other) {
            let shared = board.blanks_in(one) & board.blanks_in(other);
            for size in 2..=shared.len().min(4) {
                cell_choices(board, (shared, size), (DigitSet::EMPTY, layout.size()), |core, digits| {
                    if digits.len() >= size + 2 {
                        offer_each(board, finds, core, [one, other]);
                    }
                });
            }
        }
    }
}

fn offer_each(board: &Board, finds: &mut Finds, core: CellSet, groups: [GroupId; 2]) {
    let digits = board.digits_in(core);
    let surplus = digits.len() - core.len();
    let [firsts, seconds] = groups.map(|group| sides(board, group, core));
    for &first in &firsts {
        let completes = |second: &&Side| {
            first.share + second.share == surplus
                && (first.digits & second.digits & digits).is_empty()
                && (first.cells & second.cells).is_empty()
        };
        for &second in seconds.iter().filter(completes) {
            // A digit of the core that the other side lacks is used within this group too.
            let removals = [(first, second), (second, first)].map(|(side, other)| {
                board.within(board.blanks_in(side.group) - core - side.cells, side.digits | (digits - other.digits))
            });
            let is_extended = !((first.digits | second.digits) - digits).is_empty();
            let effect = Effect::removing(removals.into_iter().flatten());
            finds.offer(
                Technique::SueDeCoq,
                usize::from(is_extended),
                effect,
                SueDeCoq { core, sides: [first, second] },
            );
        }
    }
}

fn sides(board: &Board, group: GroupId, core: CellSet) -> Vec<Side> {
    let others = board.blanks_in(group) - core;
    let wanted = board.digits_in(core);
    let mut sides = Vec::new();
    for size in 1..others.len().min(largest_set(board) + 1) {
        // Each side leaves the core at least one of its digits, and the two leave no more than it has cells.
        cell_choices(board, (others, size), (DigitSet::EMPTY, size + core.len() - 1), |cells, digits| {
            let share = size.saturating_sub((digits - wanted).len());
            if share > 0 && digits.len() > size {
                sides.push(Side { group, cells, digits, share });
            }
        });
    }
    sides
}

impl Evidence for SueDeCoq {
    fn form(&self) -> Option<&'static str> {
        let is_extended = self.sides.iter().any(|side| side.cells.len() > side.share);
        Some(if is_extended {
            "with further digits beside the shared cells"
        } else {
            "with the shared cells' digits alone"
        })
    }

    fn bulk(&self) -> usize {
        self.core.len() + self.sides[0].cells.len() + self.sides[1].cells.len()
    }

    fn tell(&self, board: &Board, story: &mut Story) {
        let list = |digits: DigitSet| words::list(digits.iter(), "and");
        let roles = [Role::Key, Role::Aid];
        let groups = [0, 1].map(|side| story.groups(roles[side], [self.sides[side].group]));
        let core = story.cells(Role::Hinge, self.core, "and");
        let digits = board.digits_in(self.core);
        story.say(format!(
            "{core} lie in both {} and {}, and have the candidates {}.",
            groups[0],
            groups[1],
            list(digits)
        ));
        for ((side, role), group) in self.sides.iter().zip(roles).zip(&groups) {
            let cells = story.cells(role, side.cells, "and");
            story.mark(role, board.within(self.core | side.cells, side.digits));
            story.say(format!("Add {cells} from {group}, with {}.", role.tint(list(side.digits))));
        }
        let either = digits - self.sides[0].digits - self.sides[1].digits;
        story.mark(Role::Hinge, board.within(self.core, either));
        let twice = self.sides[0].digits & self.sides[1].digits;
        let counting =
            if twice.is_empty() { String::new() } else { format!(", counting {} once for each group", list(twice)) };
        story.say(format!("That makes {0} cells and {0} digits{counting}.", self.bulk()));
        story.say(
            "No digit can be used twice there, since its places share a group. So the cells need every one.".to_owned(),
        );
        for ((side, role), group) in self.sides.iter().zip(roles).zip(&groups) {
            story.say(format!("These cells take the {} of {group}.", role.tint(list(side.digits | either))));
        }
    }
}
