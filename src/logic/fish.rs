//! X-wing, swordfish and jellyfish: in some parallel lines, a digit is held to as many crossing lines.

use super::deduction::{Effect, Evidence, Finds};
use super::subsets::combinations;
use super::{Board, Candidate, Role, Story, Technique};
use crate::puzzle::{CellSet, Digit, GroupId};

/// Bits for groups, by their index.
type Lines = u32;

#[derive(Clone, Copy, Debug)]
pub struct Fish {
    pub digit: Digit,
    base: Lines,
    cover: Lines,
}

fn each_line(board: &Board, lines: Lines) -> impl Iterator<Item = GroupId> + use<> {
    board.layout().group_ids().take(2 * board.layout().size()).filter(move |id| lines >> id.index() & 1 == 1)
}

impl Fish {
    pub fn each(board: &Board, size: usize, mut found: impl FnMut(Self)) {
        let layout = board.layout();
        let fits = |lines: Lines| lines.count_ones() as usize <= size;
        // Rows are the first groups of the layout and of each cell, and columns the second.
        for (digit, along) in layout.digits().iter().flat_map(|digit| [(digit, 0), (digit, 1)]) {
            let mut crossings = [0; 32];
            for groups in board.places(digit).iter().map(|cell| layout.groups_of(cell)) {
                crossings[groups[along].index()] |= 1 << groups[1 - along].index();
            }
            let lines = (0..Lines::BITS).map(|index| 1 << index).zip(crossings);
            let lines: Vec<(Lines, Lines)> = lines.filter(|&(_, crossed)| crossed != 0 && fits(crossed)).collect();
            combinations(&lines, size, fits, |base, cover| found(Self { digit, base: base.iter().sum(), cover }));
        }
    }

    /// The cells of the lines that need the digit, and of those that cross them.
    pub fn cells(self, board: &Board) -> [CellSet; 2] {
        [self.base, self.cover]
            .map(|lines| each_line(board, lines).fold(CellSet::EMPTY, |cells, id| cells | board.layout().group(id).set))
    }

    pub fn removals(self, board: &Board) -> impl Iterator<Item = Candidate> {
        let [base, cover] = self.cells(board);
        board.within(cover - base, self.digit.into())
    }
}

pub fn find(board: &Board, finds: &mut Finds, technique: Technique, size: usize) {
    Fish::each(board, size, |fish| finds.offer(technique, 0, Effect::removing(fish.removals(board)), fish));
}

impl Evidence for Fish {
    fn tell(&self, board: &Board, story: &mut Story) {
        let (digit, count) = (self.digit, self.base.count_ones());
        let base = story.groups(Role::Key, each_line(board, self.base));
        let cover = story.groups(Role::Aid, each_line(board, self.cover));
        story.mark(Role::Key, board.within(self.cells(board)[0], digit.into()));
        story.say(format!("{base} each need {digit}, and all their places for it lie in {cover}."));
        story.say(format!("That is {count} of them in {count} crossing lines, which can then take no other {digit}."));
    }
}
