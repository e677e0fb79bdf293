//! Wings, from XY to TUVWXYZ: some cells of a group with one digit too many, tied to a cell with two.

use super::deduction::{Effect, Evidence};
use super::finds::Finds;
use super::subsets::cell_choices;
use super::{Board, Candidate, Role, Story, Technique};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet};
use crate::words;

#[derive(Clone, Copy, Debug)]
struct Wing {
    /// Cells of one group, which must take all but one of their candidates.
    body: CellSet,
    tip: Cell,
    /// The tip's digit that it can deny to the whole body.
    tie: Digit,
    /// The tip's other digit.
    target: Digit,
    /// Whether it can deny that one too.
    double: bool,
}

/// Finds the wings with `size` cells in their body.
pub fn find(board: &Board, finds: &mut Finds, size: usize) {
    let pairs = board.pairs();
    let has_new_tip = !(pairs & finds.fresh.cells).is_empty();
    let fresh = if has_new_tip { finds.fresh.anywhere() } else { finds.fresh };
    for group in fresh.groups(board) {
        cell_choices(board, (board.blanks_in(group), size), (DigitSet::EMPTY, size + 1), |body, digits| {
            let others = board.layout().digits() - digits;
            let mut tips = others.iter().fold(pairs - body, |tips, digit| tips - board.places(digit));
            if (body & finds.fresh.cells).is_empty() {
                tips = tips & finds.fresh.cells;
            }
            let denies =
                |tip: Cell, digit: Digit| (body & (board.places(digit) - board.layout().peers(tip))).is_empty();
            for tip in tips.iter() {
                for tie in board.candidates(tip).iter().filter(|&tie| denies(tip, tie)) {
                    let target = (board.candidates(tip) - tie.into()).first().expect("a tip has two candidates");
                    Wing { body, tip, tie, target, double: size > 2 && denies(tip, target) }.offer(board, finds);
                }
            }
        });
    }
}

impl Wing {
    fn offer(self, board: &Board, finds: &mut Finds) {
        let cells = self.body | self.tip.into();
        let digits = if self.double { board.digits_in(cells) } else { self.target.into() };
        let victims = |digit| board.seeing_each(cells, digit) - cells;
        if digits.iter().all(|digit| victims(digit).is_empty()) {
            return;
        }
        let effect = Effect::removing(digits.iter().flat_map(|digit| Candidate::each(victims(digit), digit)));
        // The scale holds a wing whose widest cell has three candidates to be the hardest to see.
        let widest = self.body.iter().map(|cell| board.candidates(cell).len()).max().unwrap_or(0);
        let (technique, extra) = match self.body.len() {
            2 if widest == 2 => (Technique::XyWing, 0),
            2 => (Technique::XyzWing, 0),
            3 => (Technique::WxyzWing, 1usize.saturating_sub(widest.abs_diff(3))),
            4 => (Technique::VwxyzWing, 2usize.saturating_sub(widest.abs_diff(3))),
            5 => (Technique::UvwxyzWing, 0),
            _ => (Technique::TuvwxyzWing, 0),
        };
        finds.offer(technique, extra, effect, self);
    }

    /// In an XY- or XYZ-wing, the cell that sees the other two, and the one of those that is not the tip.
    fn pivot(self, board: &Board) -> Option<[Cell; 2]> {
        if self.body.len() != 2 {
            return None;
        }
        let pivot = (self.body & board.places(self.tie)).first()?;
        let pincer = (self.body - pivot.into()).first()?;
        let digits = board.candidates(pincer);
        (digits.contains(self.target) && !digits.contains(self.tie)).then_some([pivot, pincer])
    }

    fn tell_by_cases(self, pivot: Cell, pincer: Cell, board: &Board, story: &mut Story) {
        let cells = self.body | self.tip.into();
        let target = Role::Key.tint(self.target);
        let name = story.cells(Role::Aid, pivot.into(), "");
        story.mark(Role::Key, board.within(cells, self.target.into()));
        story.mark(Role::Aid, board.within(cells, board.digits_in(cells) - self.target.into()));
        story.say(format!("{name} is {}.", words::list(board.candidates(pivot).iter(), "or")));
        for digit in (board.candidates(pivot) - self.target.into()).iter() {
            let forced = story.cells(Role::Key, if digit == self.tie { self.tip } else { pincer }.into(), "");
            story.say(format!("If it is {}, then {forced} must be {target}.", Role::Aid.tint(digit)));
        }
        let holders = words::list((cells & board.places(self.target)).iter(), "or");
        story.say(format!("In every case {target} is in {holders}, and so in no cell that sees each of them."));
    }
}

impl Evidence for Wing {
    fn form(&self) -> Option<&'static str> {
        Some(if self.double { "tied by both digits" } else { "tied by one digit" })
    }

    fn tell(&self, board: &Board, story: &mut Story) {
        let Self { tie, target, .. } = *self;
        if let Some([pivot, pincer]) = self.pivot(board) {
            return self.tell_by_cases(pivot, pincer, board, story);
        }
        let body = story.cells(Role::Key, self.body, "and");
        let tip = story.cells(Role::Aid, self.tip.into(), "");
        let digits = board.digits_in(self.body);
        story.mark(Role::Key, board.within(self.body | self.tip.into(), target.into()));
        story.mark(Role::Aid, board.within(self.body | self.tip.into(), tie.into()));
        let tied = Role::Aid.tint(tie);
        let aimed = Role::Key.tint(target);
        story.say(format!("{body} must take all but one of {}.", words::list(digits.iter(), "and")));
        story.say(format!(
            "{tip} is {tied} or {aimed}. If it is {tied}, they cannot take {tied}, so they take {aimed}."
        ));
        if self.double {
            story.say(format!("If it is {aimed}, they take {tied} for the same reason."));
            story.say("Either way these cells use up all those digits, each wherever it is a candidate.".to_owned());
        } else {
            let holders = words::list(((self.body | self.tip.into()) & board.places(target)).iter(), "or");
            story.say(format!("Either way {aimed} is in {holders}, and so in no cell that sees them all."));
        }
    }
}
