//! Every step on offer in one position.

use std::cmp::Reverse;

use super::finds::Finds;
use super::ladder::{self, LADDER};
use super::named::NAMED;
use super::{Board, Candidate, Deduction, Repertoire, Technique};
use crate::engine::Solutions;
use crate::platform::tasks::{Cancelled, Progress};
use crate::puzzle::Grid;

/// The steps are found in waves, the quick and simple ones first. Each starts at one of these techniques.
const WAVES: [Technique; 10] = {
    use Technique::*;
    [LastCell, NakedPair, RemotePair, ClueChain, XCycle, LongClueChain, Nishio, CellChains, Dynamic, DynamicPlus]
};

fn wave_of(technique: Technique) -> usize {
    let is_within = |start: &Technique| {
        start.is_chain() == technique.is_chain() && start.lowest_rating() <= technique.lowest_rating()
    };
    WAVES.iter().position(|&start| start == technique).or(WAVES.iter().rposition(is_within)).unwrap_or(0)
}

/// A board with a solution that it can reach.
#[derive(Clone, Debug)]
pub struct Solved {
    pub board: Board,
    pub solution: Grid,
    /// Whether that is the puzzle's only one.
    pub is_unique: bool,
}

impl Solved {
    pub fn unique(board: Board, solution: Grid) -> Self {
        Self { board, solution, is_unique: true }
    }

    /// For a puzzle with several solutions. `None` if the board can reach none of them.
    pub fn one_of_several(board: Board, progress: &Progress) -> Result<Option<Self>, Cancelled> {
        let solution = Solutions::within(board.grid(), |cell| board.candidates(cell)).next(progress)?;
        Ok(solution.map(|solution| Self { board, solution, is_unique: false }))
    }
}

/// The steps found so far.
#[derive(Clone, Debug)]
pub struct Steps {
    pub position: Solved,
    /// By technique. The technique with the simplest step is first, and so is the simplest step of each.
    found: Vec<Deduction>,
    waves: usize,
}

impl Steps {
    /// None yet.
    pub fn new(position: Solved) -> Self {
        Self { position, found: Vec::new(), waves: 0 }
    }

    pub fn is_complete(&self) -> bool {
        self.waves == WAVES.len()
    }

    /// Whether everything but chains has been found.
    pub fn has_patterns(&self) -> bool {
        WAVES.get(self.waves).is_none_or(|next| next.is_chain())
    }

    /// Adds the next wave.
    pub fn extended(mut self, progress: &Progress) -> Result<Self, Cancelled> {
        let mut finds = Finds::every(progress);
        let Solved { board, solution, is_unique } = &self.position;
        finds.solution = Some(solution);
        for rung in LADDER.iter().chain(NAMED) {
            if wave_of(rung.easiest()) == self.waves && rung.applies(board, *is_unique) {
                (rung.find)(board, &mut finds);
                progress.check()?;
            }
        }
        self.waves += 1;
        let nothing_applies = self.is_complete() && self.found.is_empty() && finds.is_empty();
        if nothing_applies && *is_unique {
            ladder::split(board, solution, &mut finds);
        }
        self.found.extend(finds.into_list());
        let mut groups: Vec<&[Deduction]> = self.found.chunk_by(|one, next| one.technique == next.technique).collect();
        groups.sort_by_key(|group| group[0].grade());
        self.found = groups.concat();
        Ok(self)
    }

    /// Adds waves until there is enough, or no more.
    pub fn until(mut self, is_enough: impl Fn(&Self) -> bool, progress: &Progress) -> Result<Self, Cancelled> {
        while !self.is_complete() && !is_enough(&self) {
            self = self.extended(progress)?;
        }
        Ok(self)
    }

    pub fn all(&self) -> &[Deduction] {
        &self.found
    }

    pub fn known<'a>(&'a self, repertoire: &Repertoire) -> impl Iterator<Item = &'a Deduction> {
        self.found.iter().filter(|step| repertoire.knows(step.technique))
    }

    /// The simplest step that the player knows, and a pattern before any chain. Once it is certain that there is
    /// none, the simplest of the others.
    pub fn simplest_known(&self, repertoire: &Repertoire) -> Option<&Deduction> {
        self.simplest(repertoire, |_| true)
    }

    /// The same among those that remove a candidate.
    pub fn removing(&self, candidate: Candidate, repertoire: &Repertoire) -> Option<&Deduction> {
        self.simplest(repertoire, |step| step.rules_out(candidate, self.position.board.layout()))
    }

    fn simplest(&self, repertoire: &Repertoire, is_wanted: impl Fn(&Deduction) -> bool) -> Option<&Deduction> {
        let is_open = |step: &&Deduction| is_wanted(step) && (repertoire.knows(step.technique) || self.is_complete());
        self.found.iter().filter(is_open).min_by_key(|step| {
            let ease = (
                step.technique.is_chain(),
                step.rating,
                step.place.is_empty(),
                step.evidence.bulk(),
                Reverse(step.remove.len()),
            );
            (!repertoire.knows(step.technique), ease)
        })
    }
}
