//! XY-chains and remote pairs: cells with two candidates, each of which sees the next and takes a digit from it.

use crate::logic::deduction::{Effect, Evidence};
use crate::logic::finds::Finds;
use crate::logic::story::Link;
use crate::logic::{Board, Candidate, Prose, Role, Story, Technique};
use crate::puzzle::{Cell, CellMap, CellSet, Digit, DigitSet};
use crate::words;

/// Fewer cells are a naked pair or an XY-wing.
const SHORTEST: usize = 4;

/// The digit that each cell takes if the first does not take `target`. The last then does.
#[derive(Debug)]
struct XyChain {
    target: Digit,
    forced: Vec<Candidate>,
}

#[derive(Debug)]
struct RemotePair(Vec<Candidate>);

/// What a cell with two candidates is left with.
fn without(board: &Board, cell: Cell, digit: Digit) -> Candidate {
    Candidate { cell, digit: (board.candidates(cell) - digit.into()).first().expect("it has two candidates") }
}

/// Calls `found` with the shortest chain among `cells` from `start` not being true to each cell that then has its digit.
fn chains(board: &Board, cells: CellSet, start: Candidate, mut found: impl FnMut(Vec<Candidate>)) {
    let mut reached = CellMap::<DigitSet>::default();
    reached[start.cell] = board.candidates(start.cell);
    // Each with the index of the one that forces it.
    let mut queue = vec![(without(board, start.cell, start.digit), None)];
    let mut index = 0;
    while let Some(&(forced, _)) = queue.get(index) {
        let backwards = std::iter::successors(Some(index), |&at: &usize| queue[at].1);
        let mut chain: Vec<Candidate> = backwards.map(|at| queue[at].0).collect();
        let used: CellSet = chain.iter().map(|link| link.cell).collect();
        for cell in (cells & board.layout().peers(forced.cell) & (board.places(forced.digit) - used)).iter() {
            let next = without(board, cell, forced.digit);
            if !reached[cell].contains(next.digit) {
                reached[cell].insert(next.digit);
                queue.push((next, Some(index)));
            }
        }
        if forced.digit == start.digit && chain.len() >= SHORTEST {
            chain.reverse();
            found(chain);
        }
        index += 1;
    }
}

fn ends(chain: &[Candidate]) -> CellSet {
    CellSet::from_iter([chain[0].cell, chain[chain.len() - 1].cell])
}

pub fn xy_chains(board: &Board, finds: &mut Finds) {
    let pairs = board.pairs();
    for start in board.within(pairs, board.layout().digits()) {
        chains(board, pairs, start, |forced| {
            let effect = Effect::removing(Candidate::each(board.seeing_each(ends(&forced), start.digit), start.digit));
            let extra = ((forced.len() - SHORTEST) / 2).min(4);
            finds.offer(Technique::XyChain, extra, effect, XyChain { target: start.digit, forced });
        });
    }
}

pub fn remote_pairs(board: &Board, finds: &mut Finds) {
    let pairs = board.pairs();
    for cell in pairs.iter() {
        let digits = board.candidates(cell);
        let alike = pairs.iter().filter(|&other| board.candidates(other) == digits).collect();
        let start = Candidate { cell, digit: digits.first().expect("it has two candidates") };
        chains(board, alike, start, |forced| {
            let effect = Effect::removing(board.within(board.seeing_all(ends(&forced)), digits));
            finds.offer(Technique::RemotePair, 0, effect, RemotePair(forced));
        });
    }
}

impl Evidence for XyChain {
    fn bulk(&self) -> usize {
        self.forced.len()
    }

    fn tell(&self, board: &Board, story: &mut Story) {
        let target = self.target;
        let first = self.forced[0].cell;
        let last = self.forced[self.forced.len() - 1].cell;
        let start = story.cells(Role::Key, first.into(), "");
        let end = story.cells(Role::Key, last.into(), "");
        story.cells(Role::Aid, self.forced.iter().map(|link| link.cell).collect::<CellSet>() - ends(&self.forced), "");
        story.say("Each of these cells has two candidates, so taking one away decides it.".to_owned());
        story.say(format!("If {start} is not {target}, then {end} is. So no cell that sees both can be {target}."));
        let mut before: Option<Candidate> = None;
        for &forced in &self.forced {
            let cell = forced.cell;
            let denied = without(board, forced.cell, forced.digit);
            let claim = Role::Aid.tint(format!("{cell} is not {}", denied.digit));
            let text = before
                .map_or(format!("Suppose that {claim}."), |before| format!("{claim}, since it sees the {before}."));
            story.links.push(Link {
                from: before.into_iter().collect(),
                to: vec![denied],
                strong: false,
                text: Prose::new(text),
            });
            let text = Prose::new(format!("So {}.", Role::Key.tint(format!("{cell} is {}", forced.digit))));
            story.links.push(Link { from: vec![denied], to: vec![forced], strong: true, text });
            before = Some(forced);
        }
    }
}

impl Evidence for RemotePair {
    fn bulk(&self) -> usize {
        self.0.len()
    }

    fn tell(&self, board: &Board, story: &mut Story) {
        let digits = board.candidates(self.0[0].cell);
        let mut names = Vec::new();
        for (link, role) in self.0.iter().zip([Role::Key, Role::Aid].into_iter().cycle()) {
            names.push(story.cells(role, link.cell.into(), ""));
            story.mark(role, board.within(link.cell.into(), digits));
        }
        story.ties.extend(self.0.windows(2).map(|pair| [pair[0], pair[1]]));
        let pair = words::list(digits.iter(), "and");
        story.say(format!("{} have only {pair}, and each sees the next.", words::list(&names, "and")));
        story.say(format!(
            "So the digits alternate, and the ends, {} and {}, differ.",
            names[0],
            names[names.len() - 1]
        ));
        story.say("A cell that sees both ends sees both digits.".to_owned());
    }
}
