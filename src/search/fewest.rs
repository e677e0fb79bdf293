//! Fewest candidates first: forced cells are filled before anything is guessed.

use super::algorithm::{lowest_first, share_explored};
use super::occupancy::Occupancy;
use super::{Algorithm, Outcome, Placement, Scene, Search, Step};
use crate::puzzle::{Cell, Digit, DigitSet, Grid};
use crate::words;

pub static ALGORITHM: Algorithm = Algorithm {
    name: "fewest",
    title: "Fewest candidates first",
    summary: "Fills cells that have one candidate, and guesses only when it must, where there are fewest options.",
    pseudocode: &[
        "while a cell is blank:",
        "    take the blank with fewest candidates",
        "    if it has exactly one:",
        "        place it: a deduction",
        "    else if one of them is untried:",
        "        place the lowest: a guess",
        "    else if a digit is placed:",
        "        undo the newest",
        "    else: no solution",
    ],
    randomized: false,
    foresight: 2,
    start: |givens, _| Box::new(Fewest::new(givens)),
};

const START_LINE: usize = 0;
const DEDUCE_LINE: usize = 3;
const GUESS_LINE: usize = 5;
const UNDO_LINE: usize = 7;

#[derive(Clone)]
struct Fewest {
    board: Occupancy,
    path: Vec<(Choice, Digit)>,
    /// The blank to fill next, or `None` on a full board.
    next: Option<Choice>,
    /// The blank whose failure caused the latest undo.
    failed: Option<Choice>,
}

#[derive(Clone, Copy)]
struct Choice {
    cell: Cell,
    candidates: DigitSet,
    untried: DigitSet,
}

impl Fewest {
    fn new(givens: &Grid) -> Self {
        let board = Occupancy::new(givens);
        Self { next: tightest(&board), board, path: Vec::new(), failed: None }
    }
}

/// The blank with the fewest candidates, and the first in reading order on a tie.
fn tightest(board: &Occupancy) -> Option<Choice> {
    let blanks = board.blanks().iter().map(|cell| (cell, board.candidates(cell)));
    let (cell, candidates) = blanks.min_by_key(|(_, candidates)| candidates.len())?;
    Some(Choice { cell, candidates, untried: candidates })
}

impl Search for Fewest {
    fn step(&mut self) -> Result<Step, Outcome> {
        let mut choice = self.next.ok_or(Outcome::Solved)?;
        if let Some(digit) = choice.untried.pop_first() {
            self.board.place(choice.cell, digit);
            self.path.push((choice, digit));
            self.next = tightest(&self.board);
            Ok(Step::place(choice.cell, digit))
        } else {
            let (earlier, digit) = self.path.pop().ok_or(Outcome::NoSolution)?;
            self.board.undo(earlier.cell, digit);
            self.failed = self.next.replace(earlier);
            Ok(Step::undo(earlier.cell, digit, choice.candidates.is_empty()))
        }
    }

    fn board(&self) -> Grid {
        self.board.board().clone()
    }

    fn scene(&self, last: Option<Step>) -> Scene {
        let mut stuck = None;
        let (line, why) = match (last, self.path.last(), self.failed) {
            (Some(Step::Place { .. }), Some((choice, _)), _) if choice.candidates.len() == 1 => {
                (DEDUCE_LINE, "A deduction: it is the only candidate here.".to_owned())
            }
            (Some(Step::Place { .. }), Some((choice, _)), _) => {
                let options = words::list(choice.candidates.iter(), "and");
                (GUESS_LINE, format!("A guess between {options}: no cell is forced, and none has fewer candidates."))
            }
            (Some(Step::Undo { placement, dead_end }), _, Some(Choice { cell, .. })) => {
                stuck = Some(cell);
                let result = if dead_end { "had no candidate left" } else { "had no candidate that worked" };
                (UNDO_LINE, format!("With {} here, {cell} {result}.", placement.digit))
            }
            _ => (START_LINE, "It will always take the blank that has the fewest candidates.".to_owned()),
        };
        let mut scene = Scene::new(self.board(), last, line, why);
        scene.stuck = stuck;
        let placed = self.path.iter().map(|(choice, _)| choice);
        scene.guesses = placed.clone().filter(|choice| choice.candidates.len() > 1).map(|choice| choice.cell).collect();
        for choice in placed.chain(&self.next) {
            scene.untried[choice.cell] = choice.untried;
        }
        scene
    }

    fn why_not(&self, guess: Placement, taken: Placement) -> String {
        let count = |cell| self.board.candidates(cell).len();
        let has = format!("{} has {}", guess.cell, words::counted(count(guess.cell) as u64, "candidate"));
        if guess.cell == taken.cell {
            lowest_first(guess, taken)
        } else if count(guess.cell) == count(taken.cell) {
            format!("{has}, but so has {}, and on a tie it takes the first in reading order.", taken.cell)
        } else {
            format!("{has}, and {} has only {}.", taken.cell, count(taken.cell))
        }
    }

    fn explored(&self) -> Option<f64> {
        Some(share_explored(self.path.iter().map(|(choice, _)| {
            let branches = choice.candidates.len();
            (branches - choice.untried.len() - 1, branches)
        })))
    }

    fn footprint(&self) -> usize {
        let longest_path = self.path.len() + self.board.blanks().len();
        size_of::<Self>() + self.board.footprint() + longest_path * size_of::<(Choice, Digit)>()
    }
}
