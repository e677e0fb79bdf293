//! The order in which techniques are tried, and what is done when none applies.

use super::Technique::*;
use super::deduction::{Effect, Evidence};
use super::finds::Finds;
use super::fresh::Fresh;
use super::{
    Board, Candidate, Deduction, Rating, Role, Story, Technique, chains, clues, exclusion, fish, forty_five, grave,
    intersections, links, loops, singles, subsets, wings,
};
use crate::batch::{Cancelled, Progress};
use crate::puzzle::Grid;
use crate::words;

/// The easiest technique that a search can find, and the search.
pub type Rung = (Technique, fn(&Board, &mut Finds));

/// The first rung that finds anything wins, even where a later one would be rated a little lower. That is
/// how the scale is defined.
pub const LADDER: &[Rung] = &[
    (LastCell, singles::hidden),
    (DirectPointing, intersections::direct),
    (DirectHiddenPair, |board, finds| subsets::direct(board, finds, DirectHiddenPair, 2)),
    (NakedSingle, singles::naked),
    (CageCombinations, clues::narrowing),
    (DirectHiddenTriple, |board, finds| subsets::direct(board, finds, DirectHiddenTriple, 3)),
    (Pointing, intersections::indirect),
    (RuleOf45, |board, finds| forty_five::find(board, finds, RuleOf45, 1..=2)),
    (ConfinedDigit, clues::confined),
    (NakedPair, |board, finds| subsets::indirect(board, finds, NakedPair, 2, false)),
    (XWing, |board, finds| fish::find(board, finds, XWing, 2)),
    (HiddenPair, |board, finds| subsets::indirect(board, finds, HiddenPair, 2, true)),
    (NakedTriple, |board, finds| subsets::indirect(board, finds, NakedTriple, 3, false)),
    (Swordfish, |board, finds| fish::find(board, finds, Swordfish, 3)),
    (InniesAndOuties, |board, finds| forty_five::find(board, finds, InniesAndOuties, 3..=4)),
    (HiddenTriple, |board, finds| subsets::indirect(board, finds, HiddenTriple, 3, true)),
    (Skyscraper, |board, finds| links::find(board, finds, 2)),
    (XyWing, |board, finds| wings::find(board, finds, 2)),
    (UniqueRectangle, loops::find),
    (NakedQuad, |board, finds| subsets::indirect(board, finds, NakedQuad, 4, false)),
    (Jellyfish, |board, finds| fish::find(board, finds, Jellyfish, 4)),
    (HiddenQuad, |board, finds| subsets::indirect(board, finds, HiddenQuad, 4, true)),
    (ThreeLinks, |board, finds| links::find(board, finds, 3)),
    (WxyzWing, |board, finds| wings::find(board, finds, 3)),
    (Grave, grave::find),
    (LongInnies, |board, finds| forty_five::find(board, finds, LongInnies, 5..=16)),
    (FourLinks, |board, finds| links::find(board, finds, 4)),
    (VwxyzWing, |board, finds| wings::find(board, finds, 4)),
    (PairExclusion, exclusion::find),
    (UvwxyzWing, |board, finds| wings::find(board, finds, 5)),
    (XCycle, chains::simple),
    (TuvwxyzWing, |board, finds| wings::find(board, finds, 6)),
    (Nishio, chains::nishio),
    (CellChains, chains::multiple),
    (Dynamic, chains::dynamic),
    (DynamicPlus, chains::dynamic_plus),
];

/// A climb of the ladder for each step of one solve.
pub struct Climber {
    /// By rung.
    fresh: Vec<Fresh>,
}

impl Default for Climber {
    fn default() -> Self {
        Self { fresh: vec![Fresh::default(); LADDER.len()] }
    }
}

impl Climber {
    /// Takes the next step on a board whose only solution is `solution`. There is none if the board is full, or if
    /// it would be rated above `ceiling`.
    pub fn step(
        &mut self,
        board: &mut Board,
        solution: &Grid,
        ceiling: Rating,
        progress: &Progress,
    ) -> Result<Option<Deduction>, Cancelled> {
        if board.blanks().is_empty() {
            return Ok(None);
        }
        let mut finds = Finds::easiest(solution);
        // Only the top of the ladder is cut off, so a ceiling never changes which step is taken.
        let rungs = LADDER.iter().rposition(|(easiest, _)| easiest.lowest_rating() <= ceiling).map_or(0, |top| top + 1);
        for ((_, find), fresh) in LADDER[..rungs].iter().zip(&mut self.fresh) {
            progress.check()?;
            finds.fresh = *fresh;
            find(board, &mut finds);
            if !finds.is_empty() {
                break;
            }
            *fresh = Fresh::NOTHING;
        }
        if finds.is_empty() {
            split(board, solution, &mut finds);
        }
        let Some(step) = finds.choose(board).filter(|step| step.rating <= ceiling) else { return Ok(None) };
        let changes = Fresh::of_step(&step, board);
        for fresh in &mut self.fresh {
            fresh.add(changes);
        }
        step.apply(board);
        Ok(Some(step))
    }
}

pub fn split(board: &Board, solution: &Grid, finds: &mut Finds) {
    let cell = board.blanks().iter().min_by_key(|&cell| board.candidates(cell).len());
    if let Some(answer) = cell.and_then(|cell| Some(Candidate { cell, digit: solution.get(cell)? })) {
        finds.offer(CaseSplit, 0, Effect::Place(answer), Split(answer));
    }
}

/// The one case that the search for a second solution did not refute.
#[derive(Debug)]
struct Split(Candidate);

impl Evidence for Split {
    fn tell(&self, board: &Board, story: &mut Story) {
        let Candidate { cell, digit } = self.0;
        let name = story.cells(Role::Key, cell.into(), "");
        let wrong = board.candidates(cell) - digit.into();
        story.mark(Role::Remove, board.within(cell.into(), wrong));
        story.say(format!("No technique of the ladder applies here, so split into cases on {name}."));
        story.say(format!(
            "With {} there, a complete search finds no solution.",
            Role::Remove.tint(words::list(wrong.iter(), "or"))
        ));
    }
}
