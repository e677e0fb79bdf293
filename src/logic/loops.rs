//! Unique rectangles and loops. If some cells held only two digits, and each group had two of those cells or
//! none, the digits could swap. A puzzle with one solution must escape that, by another digit in one of them.

use super::deduction::{Effect, Evidence};
use super::finds::Finds;
use super::subsets::{cell_choices, digit_choices};
use super::{Board, Candidate, Role, Story, Technique};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, GroupId};
use crate::words;

/// Longer loops are too rare to be worth the search.
const LONGEST: usize = 14;

/// How the cells that can escape a deadly pattern lead to a removal.
#[derive(Clone, Copy, Debug)]
pub enum Escape {
    /// Only one cell can.
    OneCell,
    /// They all escape by this digit.
    OneDigit(Digit),
    /// Together they act as one cell of a naked subset with these cells and digits.
    Naked(GroupId, CellSet, DigitSet),
    /// Together they act as one cell of a hidden subset with these cells and digits.
    Hidden(GroupId, CellSet, DigitSet),
    /// They hold this group's only places for a digit of the pattern.
    Locked(GroupId, Digit),
}

impl Escape {
    pub fn form(self) -> &'static str {
        match self {
            Self::OneCell => "one cell has another candidate",
            Self::OneDigit(_) => "several cells have the same other candidate",
            Self::Naked(..) => "the other candidates complete a naked subset",
            Self::Hidden(..) => "the cells complete a hidden subset",
            Self::Locked(..) => "a group needs one of the two digits there",
        }
    }

    /// The ways to use the fact that one of `exits` holds one of `extras`, each with its effect and the
    /// number of further cells that it involves.
    pub fn each(board: &Board, exits: CellSet, extras: DigitSet, mut found: impl FnMut(Self, Effect, usize)) {
        if exits.len() == 1 {
            return found(Self::OneCell, Effect::removing(board.within(exits, board.layout().digits() - extras)), 0);
        }
        if let Some(digit) = extras.only() {
            return found(Self::OneDigit(digit), Effect::removing(board.within(board.seeing_all(exits), extras)), 0);
        }
        for group in board.groups_holding(exits) {
            let others = board.blanks_in(group) - exits;
            for count in extras.len() - 1..others.len().min(6) {
                cell_choices(board, (others, count), (extras, count + 1), |cells, digits| {
                    found(
                        Self::Naked(group, cells, digits),
                        Effect::removing(board.within(others - cells, digits)),
                        count,
                    );
                });
            }
        }
    }

    pub fn tell(self, board: &Board, story: &mut Story, exits: CellSet, extras: Vec<Candidate>) {
        let cells = story.cells(Role::Aid, exits, "or");
        let both = Role::Aid.tint(words::list(exits.iter(), "and"));
        let digits = extras.iter().map(|extra| extra.digit).collect::<DigitSet>();
        story.mark(Role::Aid, extras);
        story.say(format!("The only way out is {} in {cells}.", Role::Aid.tint(words::list(digits.iter(), "or"))));
        let sentence = match self {
            Self::OneCell => return,
            Self::OneDigit(digit) => format!("A cell that sees all of them cannot be {digit}."),
            Self::Naked(group, cells, digits) => {
                story.mark(Role::Aid, board.within(cells, digits));
                let cells = story.cells(Role::Aid, cells, "and");
                let group = board.layout().group(group);
                format!("That cell and {cells} then use up {} in {group}.", words::list(digits.iter(), "and"))
            }
            Self::Hidden(group, cells, digits) => {
                let cells = story.cells(Role::Aid, cells, "and");
                let group = board.layout().group(group);
                let digits = words::list(digits.iter(), "and");
                format!("In {group}, that leaves {digits} just enough room: the other of those two, and {cells}.")
            }
            Self::Locked(group, digit) => {
                let group = board.layout().group(group);
                format!(
                    "{both} are also the only places for {digit} in {group}, so one is {digit} and the other is the way out."
                )
            }
        };
        story.say(sentence);
    }
}

#[derive(Clone, Copy, Debug)]
struct Loop {
    cells: CellSet,
    pair: DigitSet,
    exits: CellSet,
    escape: Escape,
}

struct Tracer<'a> {
    board: &'a Board,
    pair: DigitSet,
    /// The cells that may still join.
    open: CellSet,
    path: Vec<Cell>,
    seen: Vec<CellSet>,
}

pub fn find(board: &Board, finds: &mut Finds) {
    // A swap could break a clue, so no cell that has one takes part.
    let layout = board.layout();
    let mut started: CellSet = board.blanks().iter().filter(|&cell| !layout.has_only_groups_at(cell)).collect();
    for start in (board.pairs() - started).iter() {
        let pair = board.candidates(start);
        let open = pair.iter().fold(board.blanks(), |open, digit| open & board.places(digit)) - started;
        Tracer { board, pair, open, path: Vec::new(), seen: Vec::new() }.visit(start, [0, 0], finds);
        started.insert(start);
    }
}

impl Tracer<'_> {
    /// `taken` has a bit for each group that holds a cell at an even place of the path, and at an odd one.
    fn visit(&mut self, cell: Cell, mut taken: [u64; 2], finds: &mut Finds) {
        let groups = self.board.layout().groups_of(cell).iter().fold(0, |bits, id| bits | 1 << id.index());
        let parity = self.path.len() % 2;
        if taken[parity] & groups != 0 {
            return;
        }
        taken[parity] |= groups;
        self.path.push(cell);
        let cells: CellSet = self.path.iter().copied().collect();
        let exits: CellSet = cells.iter().filter(|&cell| self.board.candidates(cell) != self.pair).collect();
        let extras = self.board.digits_in(exits) - self.pair;
        if exits.len() > 2 && extras.len() > 1 {
        } else if taken[0] == taken[1] {
            if !self.seen.contains(&cells) && !exits.is_empty() {
                self.seen.push(cells);
                self.offer(cells, exits, extras, finds);
            }
        } else if self.path.len() < LONGEST {
            // Some group has one cell of the wrong parity for the next, and needs its partner.
            let lacking = taken[parity] & !taken[1 - parity];
            if let Some(group) = self.board.layout().groups().get(lacking.trailing_zeros() as usize) {
                for next in (group.set & (self.open - cells)).iter() {
                    self.visit(next, taken, finds);
                }
            }
        }
        self.path.pop();
    }

    fn offer(&self, cells: CellSet, exits: CellSet, extras: DigitSet, finds: &mut Finds) {
        let board = self.board;
        let pair = self.pair;
        let (technique, base) = match cells.len() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        let mut offer = |escape, effect, more: usize| {
            finds.offer(technique, base + more, effect, Loop { cells, pair, exits, escape });
        };
        Escape::each(board, exits, extras, &mut offer);
        if exits.len() != 2 {
            return;
        }
        for group in board.groups_holding(exits) {
            let others = board.blanks_in(group) - exits;
            for digit in (pair - board.digits_in(others)).iter() {
                offer(Escape::Locked(group, digit), Effect::removing(board.within(exits, pair - digit.into())), 0);
            }
            let start = pair.iter().fold(CellSet::EMPTY, |cells, digit| cells | board.places(digit) & others);
            for count in 0..3 {
                let choices = (board.digits_in(others) - pair - extras, count);
                digit_choices(board, choices, (others, start, count + 1), |cells, digits| {
                    if cells.len() == count + 1 {
                        let effect = Effect::removing(board.within(cells, board.layout().digits() - digits - pair));
                        offer(Escape::Hidden(group, cells, digits | pair), effect, count);
                    }
                });
            }
        }
    }
}

impl Evidence for Loop {
    fn form(&self) -> Option<&'static str> {
        Some(self.escape.form())
    }

    fn tell(&self, board: &Board, story: &mut Story) {
        let cells = story.cells(Role::Key, self.cells, "and");
        let pair = words::list(self.pair.iter(), "and");
        story.mark(Role::Key, board.within(self.cells, self.pair));
        story.say(format!(
            "If {cells} held only {}, the two digits could swap, and the puzzle would have a second solution.",
            Role::Key.tint(pair)
        ));
        let extras = board.within(self.exits, board.layout().digits() - self.pair).collect();
        self.escape.tell(board, story, self.exits, extras);
    }
}
