//! The order in which techniques are tried, and what is done when none applies.

use super::Technique::*;
use super::Technique::{self};
use super::changed_cells::Fresh;
use super::clues::{combined, confined, forty_five, narrowing, what_if};
use super::deduction::{Effect, Evidence};
use super::finds::Finds;
use super::{
    Board, Candidate, Deduction, Rating, Role, Story, bivalue_grave, chains, exclusion, fish, intersections, links,
    loops, singles, subsets, wings,
};
use crate::logic::subsets::SubsetKind;
use crate::platform::tasks::{Cancelled, Progress};
use crate::puzzle::Grid;
use crate::words;

/// One search, and the techniques that it finds.
pub struct Rung {
    /// The easiest first.
    pub techniques: &'static [Technique],
    pub find: fn(&Board, &mut Finds),
}

impl Rung {
    pub fn easiest(&self) -> Technique {
        self.techniques[0]
    }

    /// The direct techniques spare a player the candidates, which one who reasons with clues keeps anyway.
    pub fn applies(&self, board: &Board, is_unique: bool) -> bool {
        let is_direct = matches!(self.easiest(), DirectPointing | DirectHiddenPair | DirectHiddenTriple);
        (is_unique || !self.easiest().needs_uniqueness()) && (!is_direct || board.layout().clue_parts().is_empty())
    }
}

pub const fn rung(techniques: &'static [Technique], find: fn(&Board, &mut Finds)) -> Rung {
    Rung { techniques, find }
}

/// The first rung that finds anything wins, even where a later one would be rated a little lower. That is
/// how the scale is defined.
pub const LADDER: &[Rung] = &[
    rung(&[LastCell, HiddenSingle], singles::hidden),
    rung(&[DirectPointing, DirectClaiming], intersections::direct),
    rung(&[DirectHiddenPair], |board, finds| subsets::direct(board, finds, DirectHiddenPair, 2)),
    rung(&[NakedSingle], singles::naked),
    rung(&[CageCombinations, LineBounds, NeighbourPairs], narrowing::find),
    rung(&[DirectHiddenTriple], |board, finds| subsets::direct(board, finds, DirectHiddenTriple, 3)),
    rung(&[Pointing, Claiming], intersections::indirect),
    rung(&[RuleOf45], |board, finds| forty_five::find(board, finds, RuleOf45, 1..=2)),
    rung(&[ConfinedDigit], confined::find),
    rung(&[NakedPair], |board, finds| subsets::indirect(board, finds, NakedPair, 2, SubsetKind::Naked)),
    rung(&[CombinedClues], combined::find),
    rung(&[XWing], |board, finds| fish::find(board, finds, XWing, 2)),
    rung(&[HiddenPair], |board, finds| subsets::indirect(board, finds, HiddenPair, 2, SubsetKind::Hidden)),
    rung(&[NakedTriple], |board, finds| subsets::indirect(board, finds, NakedTriple, 3, SubsetKind::Naked)),
    rung(&[Swordfish], |board, finds| fish::find(board, finds, Swordfish, 3)),
    rung(&[InniesAndOuties], |board, finds| forty_five::find(board, finds, InniesAndOuties, 3..=4)),
    rung(&[HiddenTriple], |board, finds| subsets::indirect(board, finds, HiddenTriple, 3, SubsetKind::Hidden)),
    rung(&[WhatIf], |board, finds| what_if::find(board, finds, WhatIf)),
    rung(&[Skyscraper, Kite, TurbotFish, EmptyRectangle, GroupedLinks], |board, finds| links::find(board, finds, 2)),
    rung(&[XyWing, XyzWing], |board, finds| wings::find(board, finds, 2)),
    rung(&[UniqueRectangle, UniqueLoop], loops::find),
    rung(&[NakedQuad], |board, finds| subsets::indirect(board, finds, NakedQuad, 4, SubsetKind::Naked)),
    rung(&[Jellyfish], |board, finds| fish::find(board, finds, Jellyfish, 4)),
    rung(&[HiddenQuad], |board, finds| subsets::indirect(board, finds, HiddenQuad, 4, SubsetKind::Hidden)),
    rung(&[ThreeLinks], |board, finds| links::find(board, finds, 3)),
    rung(&[WxyzWing], |board, finds| wings::find(board, finds, 3)),
    rung(&[Grave], bivalue_grave::find),
    rung(&[LongInnies], |board, finds| forty_five::find(board, finds, LongInnies, 5..=16)),
    rung(&[FourLinks], |board, finds| links::find(board, finds, 4)),
    rung(&[ClueChain], |board, finds| what_if::find(board, finds, ClueChain)),
    rung(&[VwxyzWing], |board, finds| wings::find(board, finds, 4)),
    rung(&[PairExclusion], exclusion::find),
    rung(&[UvwxyzWing], |board, finds| wings::find(board, finds, 5)),
    rung(&[XCycle, YCycle, XChain, MixedCycle, MixedChain], chains::simple),
    rung(&[TuvwxyzWing], |board, finds| wings::find(board, finds, 6)),
    rung(&[LongClueChain], |board, finds| what_if::find(board, finds, LongClueChain)),
    rung(&[Nishio], chains::nishio),
    rung(&[CellChains, RegionChains], chains::multiple),
    rung(&[Dynamic], chains::dynamic),
    rung(&[DynamicPlus], chains::dynamic_plus),
];

/// A climb of the ladder for each step of one solve.
pub struct LadderSearch {
    /// By rung.
    fresh: Vec<Fresh>,
}

impl Default for LadderSearch {
    fn default() -> Self {
        Self { fresh: vec![Fresh::default(); LADDER.len()] }
    }
}

impl LadderSearch {
    /// Takes the next step on a board that has `solution`. There is none if the board is full, if it would be rated
    /// above `ceiling`, or if no technique applies and the solution is one of several.
    pub fn step(
        &mut self,
        board: &mut Board,
        solution: &Grid,
        is_unique: bool,
        ceiling: Rating,
        progress: &Progress,
    ) -> Result<Option<Deduction>, Cancelled> {
        if board.blanks().is_empty() {
            return Ok(None);
        }
        let mut finds = Finds::easiest(solution, progress);
        // Only the top of the ladder is cut off, so a ceiling never changes which step is taken.
        let rungs = LADDER.iter().rposition(|rung| rung.easiest().lowest_rating() <= ceiling).map_or(0, |top| top + 1);
        for (rung, fresh) in LADDER[..rungs].iter().zip(&mut self.fresh) {
            finds.fresh = *fresh;
            if rung.applies(board, is_unique) {
                (rung.find)(board, &mut finds);
            }
            progress.check()?;
            if !finds.is_empty() {
                break;
            }
            *fresh = Fresh::NOTHING;
        }
        if finds.is_empty() && is_unique {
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
        story.rests_on(board.blanks(), board.layout().digits());
        story.mark(Role::Remove, board.within(cell.into(), wrong));
        story.say(format!("No technique of the ladder applies here, so split into cases on {name}."));
        story.say(format!(
            "With {} there, a complete search finds no solution.",
            Role::Remove.tint(words::list(wrong.iter(), "or"))
        ));
    }
}
