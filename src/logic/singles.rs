//! A cell or a digit with one option left. Singles never spoil each other, so a walk takes the first found.

use super::deduction::{Effect, Evidence};
use super::finds::Finds;
use super::{Board, Candidate, Role, Story, Technique};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, GroupId, GroupKind};
use crate::words;

#[derive(Debug)]
enum Single {
    Last(GroupId, Candidate),
    Hidden(GroupId, Candidate),
    Naked(Candidate),
}

pub fn hidden(board: &Board, finds: &mut Finds) {
    let mut easiest: Option<(usize, GroupId, Candidate)> = None;
    for group in finds.fresh.groups(board) {
        let blanks = board.blanks_in(group);
        let mut once = DigitSet::EMPTY;
        let mut twice = DigitSet::EMPTY;
        for cell in blanks.iter() {
            twice = twice | once & board.candidates(cell);
            once = once | board.candidates(cell);
        }
        let is_box = matches!(board.layout().group(group).kind, GroupKind::Box | GroupKind::Region);
        let extra = if is_box { 0 } else { 3 };
        for found in board.within(blanks, once - twice) {
            if blanks.len() == 1 {
                finds.offer(Technique::LastCell, 0, Effect::Place(found), Single::Last(group, found));
                if !finds.keeps_all() {
                    return;
                }
            } else if finds.keeps_all() {
                finds.offer(Technique::HiddenSingle, extra, Effect::Place(found), Single::Hidden(group, found));
            } else if easiest.is_none_or(|(least, ..)| extra < least) {
                easiest = Some((extra, group, found));
            }
        }
    }
    if let Some((extra, group, found)) = easiest {
        finds.offer(Technique::HiddenSingle, extra, Effect::Place(found), Single::Hidden(group, found));
    }
}

pub fn naked(board: &Board, finds: &mut Finds) {
    let cells = board.blanks() & finds.fresh.cells;
    let singles = cells.iter().filter_map(|cell| Some(Candidate { cell, digit: board.candidates(cell).only()? }));
    for found in singles.take(if finds.keeps_all() { usize::MAX } else { 1 }) {
        finds.offer(Technique::NakedSingle, 0, Effect::Place(found), Single::Naked(found));
    }
}

/// Says what keeps `digit` out of `cells`, naming as few placed digits as it can.
pub fn tell_blockers(board: &Board, story: &mut Story, digit: Digit, mut cells: CellSet) {
    let holders: CellSet = board.grid().filled().filter(|&(_, held)| held == digit).map(|(cell, _)| cell).collect();
    let mut blockers = CellSet::EMPTY;
    let mut unusual = None;
    loop {
        let reach = holders.iter().map(|holder| ((board.layout().peers(holder) & cells).len(), holder));
        let Some((1.., holder)) = reach.max() else { break };
        blockers.insert(holder);
        let by_clue = |cell: Cell| Some((cell, holder, board.layout().clue_between(cell, holder)?.phrase()));
        unusual = unusual.or_else(|| (board.layout().peers(holder) & cells).iter().find_map(by_clue));
        cells = cells - board.layout().peers(holder);
    }
    if !blockers.is_empty() {
        let (plural, verb) = if blockers.len() == 1 { ("", "rules") } else { ("s", "rule") };
        let blockers = story.cells(Role::Aid, blockers, "and");
        let most = if cells.is_empty() { "the" } else { "some" };
        story.say(format!("The {digit}{plural} in {blockers} {verb} out {most} other blanks there."));
    }
    if let Some((cell, holder, clue)) = unusual {
        story.say(format!("{cell} differs from {holder} by {clue}."));
    }
    if !cells.is_empty() {
        story.say(format!("{digit} was removed from {} earlier.", words::list(cells.iter(), "and")));
    }
}

impl Evidence for Single {
    fn tell(&self, board: &Board, story: &mut Story) {
        match *self {
            Self::Last(group, Candidate { cell, digit }) => {
                let group = story.groups(Role::Key, [group]);
                story.say(format!("{group} lacks only {digit}, and {cell} is its last blank."));
            }
            Self::Hidden(group, Candidate { cell, digit }) => {
                let name = story.groups(Role::Key, [group]);
                story.say(format!("{name} needs {digit}, and has only one place left for it."));
                tell_blockers(board, story, digit, board.blanks_in(group) - cell.into());
            }
            Self::Naked(Candidate { cell, digit }) => {
                let others = board.layout().digits() - digit.into();
                let seen = others - board.grid().unblocked(cell);
                let name = story.cells(Role::Key, cell.into(), "and");
                story.cells(
                    Role::Aid,
                    seen.iter().filter_map(|seen| board.grid().blockers(cell, seen).first()).collect(),
                    "",
                );
                // A clue can rule a digit out from a cell that shares no group with this one.
                let (holds, how) = if board.layout().clues().is_empty() {
                    ("Its groups already hold", "earlier")
                } else {
                    ("It already sees", "to the clues or earlier steps")
                };
                story.say(format!("{name} has one candidate left."));
                if !board.layout().clue_parts().is_empty() && (others - seen).len() > 3 {
                    return story.say("The clues and the digits that it sees have ruled out the rest.".to_owned());
                }
                if !seen.is_empty() {
                    story.say(format!("{holds} {}.", Role::Aid.tint(words::list(seen.iter(), "and"))));
                }
                if seen != others {
                    story.say(format!("It lost {} {how}.", words::list((others - seen).iter(), "and")));
                }
            }
        }
    }
}
