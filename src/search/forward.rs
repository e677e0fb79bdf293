//! Forward checking: the order of `counted`, but a placement that leaves any blank without a candidate is undone at once.

use super::algorithm::{in_reading_order, share_explored};
use super::occupancy::Occupancy;
use super::scene::Counters;
use super::{Algorithm, Outcome, Placement, Scene, Search, Step};
use crate::puzzle::{Cell, CellSet, DigitSet, Grid};

pub static ALGORITHM: Algorithm = Algorithm {
    name: "forward",
    title: "Forward checking",
    summary: "Fills the blanks in reading order, and backs up as soon as any blank has no candidate left.",
    pseudocode: &[
        "while a cell is blank:",
        "    if the last digit left a blank empty:",
        "        undo it at once",
        "    else go to the first blank cell:",
        "        if it has an untried candidate:",
        "            place the lowest",
        "        else if a digit is placed:",
        "            undo the newest",
        "        else: no solution",
    ],
    randomized: false,
    foresight: 1,
    start: |givens, _| Box::new(Forward::new(givens)),
};

const START_LINE: usize = 0;
const LOOK_AHEAD_LINE: usize = 2;
const PLACE_LINE: usize = 5;
const UNDO_LINE: usize = 7;

#[derive(Clone)]
struct Forward {
    board: Occupancy,
    /// Each placement, with the digits still to try in its cell.
    path: Vec<(Placement, DigitSet)>,
    /// The digits still to try in the first blank.
    untried: DigitSet,
    /// A blank that the givens alone leave without a candidate.
    hopeless: Option<Cell>,
    /// A blank without a candidate, found after the newest placement.
    starved: Option<Cell>,
    /// The blank whose failure caused the latest undo.
    failed: Option<Cell>,
}

impl Forward {
    fn new(givens: &Grid) -> Self {
        let board = Occupancy::new(givens);
        Self {
            untried: first_candidates(&board),
            hopeless: starved_among(&board, board.blanks()),
            board,
            path: Vec::new(),
            starved: None,
            failed: None,
        }
    }
}

fn first_candidates(board: &Occupancy) -> DigitSet {
    board.blanks().first().map_or(DigitSet::EMPTY, |cell| board.candidates(cell))
}

fn starved_among(board: &Occupancy, cells: CellSet) -> Option<Cell> {
    (cells & board.blanks()).iter().find(|&cell| board.candidates(cell).is_empty())
}

/// The counters that `counted` would have on this board.
fn counters(board: &Grid) -> Counters {
    let mut counters = Counters::default();
    for (cell, digit) in board.filled() {
        for peer in board.layout().peers(cell).iter() {
            counters[peer][digit.index()] += 1;
        }
    }
    counters
}

impl Search for Forward {
    fn step(&mut self) -> Result<Step, Outcome> {
        let cell = self.board.blanks().first().ok_or(Outcome::Solved)?;
        let starved = self.starved.take();
        if starved.is_none()
            && let Some(digit) = self.untried.pop_first()
        {
            self.board.place(cell, digit);
            self.path.push((Placement { cell, digit }, self.untried));
            self.untried = first_candidates(&self.board);

            self.starved = starved_among(&self.board, self.board.board().layout().within_reach(cell)).or(self.hopeless);
            return Ok(Step::place(cell, digit));
        }
        let (placement, untried) = self.path.pop().ok_or(Outcome::NoSolution)?;
        self.board.undo(placement.cell, placement.digit);
        self.untried = untried;
        self.failed = Some(starved.unwrap_or(cell));
        Ok(Step::Undo { placement, dead_end: starved.is_some() })
    }

    fn board(&self) -> Grid {
        self.board.board().clone()
    }

    fn scene(&self, last: Option<Step>) -> Scene {
        let mut stuck = None;
        let (line, why) = match (last, self.failed) {
            (Some(Step::Place { .. }), _) => {
                (PLACE_LINE, "It is the lowest untried digit that nothing blocks here.".to_owned())
            }
            (Some(Step::Undo { placement: Placement { digit, .. }, dead_end }), Some(cell)) => {
                stuck = Some(cell);
                if dead_end {
                    (LOOK_AHEAD_LINE, format!("Looking ahead: with {digit} here, {cell} had no candidate left."))
                } else {
                    (UNDO_LINE, format!("With {digit} here, every digit tried in the next blank, {cell}, failed."))
                }
            }
            _ => (START_LINE, "After each placement it will check that every blank still has a candidate.".to_owned()),
        };
        let mut scene = Scene::new(self.board(), last, line, why);
        scene.stuck = stuck;
        scene.counters = Some(Box::new(counters(&scene.board)));
        for &(placement, untried) in &self.path {
            scene.untried[placement.cell] = untried;
        }
        if let Some(cell) = self.board.blanks().first() {
            scene.untried[cell] = self.untried;
        }
        scene
    }

    fn why_not(&self, guess: Placement, taken: Placement) -> String {
        in_reading_order(guess, taken)
    }

    fn explored(&self) -> Option<f64> {
        let mut board = self.board();
        let mut choices = Vec::new();
        for &(placement, untried) in self.path.iter().rev() {
            board.set(placement.cell, None);
            let branches = board.allowed(placement.cell).len();
            choices.push((branches - untried.len() - 1, branches));
        }
        Some(share_explored(choices.into_iter().rev()))
    }

    fn footprint(&self) -> usize {
        let longest_path = self.path.len() + self.board.blanks().len();
        size_of::<Self>() + self.board.footprint() + longest_path * size_of::<(Placement, DigitSet)>()
    }
}
