//! Naked and hidden subsets: some cells of a group and as many digits are reserved for each other.

use std::ops::BitOr;

use super::deduction::{Effect, Evidence, Finds};
use super::{Board, Candidate, Role, Story, Technique};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, GroupId};
use crate::words;

/// Calls `found` with every choice of `count` items whose sets, joined, still fit.
pub fn combinations<Item: Copy, Set: Copy + Default + BitOr<Output = Set>>(
    items: &[(Item, Set)],
    count: usize,
    fits: impl Fn(Set) -> bool,
    mut found: impl FnMut(&[Item], Set),
) {
    fn extend<Item: Copy, Set: Copy + BitOr<Output = Set>>(
        (items, missing): (&[(Item, Set)], usize),
        (chosen, union): (&mut Vec<Item>, Set),
        fits: &impl Fn(Set) -> bool,
        found: &mut impl FnMut(&[Item], Set),
    ) {
        if missing == 0 {
            return found(chosen, union);
        }
        for (index, &(item, set)) in items.iter().enumerate().take((items.len() + 1).saturating_sub(missing)) {
            if fits(union | set) {
                chosen.push(item);
                extend((&items[index + 1..], missing - 1), (chosen, union | set), fits, found);
                chosen.pop();
            }
        }
    }
    extend((items, count), (&mut Vec::new(), Set::default()), &fits, &mut found);
}

/// Every choice of `count` of `cells` that has at most `most` candidates, counting those of `start`.
pub fn cell_choices(
    board: &Board,
    (cells, count): (CellSet, usize),
    (start, most): (DigitSet, usize),
    mut found: impl FnMut(CellSet, DigitSet),
) {
    let all = cells.iter().map(|cell| (cell, board.candidates(cell) | start));
    let items: Vec<(Cell, DigitSet)> = all.filter(|(_, digits)| digits.len() <= most).collect();
    combinations(
        &items,
        count,
        |digits| digits.len() <= most,
        |cells, digits| {
            found(cells.iter().copied().collect(), digits);
        },
    );
}

/// Every choice of `count` of `digits` that has at most `most` places among `cells`, counting `start`.
pub fn digit_choices(
    board: &Board,
    (digits, count): (DigitSet, usize),
    (cells, start, most): (CellSet, CellSet, usize),
    mut found: impl FnMut(CellSet, DigitSet),
) {
    let all = digits.iter().map(|digit| (digit, board.places(digit) & cells | start));
    let items: Vec<(Digit, CellSet)> = all.filter(|(_, places)| places.len() <= most).collect();
    combinations(
        &items,
        count,
        |places| places.len() <= most,
        |digits, places| {
            found(places | start, digits.iter().copied().collect());
        },
    );
}

#[derive(Clone, Copy, Debug)]
pub struct Subset {
    pub group: GroupId,
    pub cells: CellSet,
    pub digits: DigitSet,
    pub hidden: bool,
    /// A further digit that is then left with one place.
    single: Option<Digit>,
}

impl Subset {
    pub fn each(board: &Board, size: usize, hidden: bool, mut found: impl FnMut(Self)) {
        for group in board.layout().group_ids() {
            let blanks = board.blanks_in(group);
            let found = |cells, digits| found(Self { group, cells, digits, hidden, single: None });
            if blanks.len() <= size {
            } else if hidden {
                digit_choices(board, (board.digits_in(blanks), size), (blanks, CellSet::EMPTY, size), found);
            } else {
                cell_choices(board, (blanks, size), (DigitSet::EMPTY, size), found);
            }
        }
    }

    pub fn removals(self, board: &Board) -> impl Iterator<Item = Candidate> {
        if self.hidden {
            board.within(self.cells, board.layout().digits() - self.digits)
        } else {
            board.within(board.blanks_in(self.group) - self.cells, self.digits)
        }
    }
}

pub fn indirect(board: &Board, finds: &mut Finds, technique: Technique, size: usize, hidden: bool) {
    Subset::each(board, size, hidden, |subset| {
        finds.offer(technique, 0, Effect::removing(subset.removals(board)), subset)
    });
}

pub fn direct(board: &Board, finds: &mut Finds, technique: Technique, size: usize) {
    Subset::each(board, size, true, |subset| {
        for digit in (board.digits_in(subset.cells) - subset.digits).iter() {
            let left = board.places_in(subset.group, digit) - subset.cells;
            if let Some(cell) = left.first().filter(|_| left.len() == 1) {
                finds.offer(
                    technique,
                    0,
                    Effect::Place(Candidate { cell, digit }),
                    Subset { single: Some(digit), ..subset },
                );
            }
        }
    });
}

impl Evidence for Subset {
    fn tell(&self, board: &Board, story: &mut Story) {
        let (group, cells) = (story.groups(Role::Aid, [self.group]), story.cells(Role::Key, self.cells, "and"));
        let digits = Role::Key.tint(words::list(self.digits.iter(), "and"));
        story.mark(Role::Key, board.within(self.cells, self.digits));
        if self.hidden {
            story.say(format!("In {group}, the digits {digits} can only go in {cells}."));
            story.say("They fill those cells between them, and leave no room for another digit.".to_owned());
        } else {
            story.say(format!("In {group}, {cells} have no candidates but {digits}."));
            story.say(format!("Those cells use up those digits, so no other cell of {group} can have one."));
        }
        if let Some(digit) = self.single {
            story.mark(Role::Remove, board.within(self.cells, digit.into()));
            story.say(format!("That leaves {group} one place for {digit}."));
        }
    }
}
