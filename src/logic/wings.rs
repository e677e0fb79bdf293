//! Wings, from XY to TUVWXYZ: some cells of a group with one digit too many, tied to a cell with two.

use super::deduction::{Effect, Evidence, Finds};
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
    for group in board.layout().group_ids() {
        cell_choices(board, (board.blanks_in(group), size), (DigitSet::EMPTY, size + 1), |body, digits| {
            let seeing = |digit: Digit| board.seeing_all(body & board.places(digit));
            let tips = (pairs - body).iter().filter(|&tip| (board.candidates(tip) - digits).is_empty());
            for (tip, tie) in tips.flat_map(|tip| board.candidates(tip).iter().map(move |tie| (tip, tie))) {
                if let Some(target) = (board.candidates(tip) - tie.into()).first().filter(|_| seeing(tie).contains(tip))
                {
                    Wing { body, tip, tie, target, double: size > 2 && seeing(target).contains(tip) }
                        .offer(board, finds);
                }
            }
        });
    }
}

impl Wing {
    fn offer(self, board: &Board, finds: &mut Finds) {
        let cells = self.body | self.tip.into();
        let digits = if self.double { board.digits_in(cells) } else { self.target.into() };
        let victims = |digit| board.seeing_all(cells & board.places(digit)) & (board.places(digit) - cells);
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
}

impl Evidence for Wing {
    fn tell(&self, board: &Board, story: &mut Story) {
        let Self { tie, target, .. } = *self;
        let (body, tip) = (story.cells(Role::Key, self.body, "and"), story.cells(Role::Aid, self.tip.into(), ""));
        let digits = board.digits_in(self.body);
        story.mark(Role::Key, board.within(self.body | self.tip.into(), target.into()));
        story.mark(Role::Aid, board.within(self.body | self.tip.into(), tie.into()));
        let (tied, aimed) = (Role::Aid.tint(tie), Role::Key.tint(target));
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
