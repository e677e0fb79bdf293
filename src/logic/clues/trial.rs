//! Follows an assumption through the clues to a contradiction, and keeps only the steps that this needs.
//!
//! It goes in rounds. Every rule of a round sees the same position, so the first contradiction is one of the nearest.

use super::rule::Rule;
use crate::puzzle::clues::{CellOptions, widen};
use crate::puzzle::{Cell, CellSet, DigitSet, Layout};

/// Some digits of each of some cells.
pub type Losses = Vec<(Cell, DigitSet)>;

/// One use of a rule.
#[derive(Clone, Debug)]
pub struct Move {
    pub rule: Rule,
    /// What it takes away. It is empty for the rule that cannot be met.
    pub takes: Losses,
    /// What it needs to have gone since the assumption.
    pub needs: Losses,
}

/// An assumption, and the moves to its contradiction. The last is a rule that cannot be met, or empties a cell.
#[derive(Clone, Debug)]
pub struct Refutation {
    pub cell: Cell,
    pub digits: DigitSet,
    pub moves: Vec<Move>,
    pub rounds: usize,
}

pub struct Trials<'a> {
    layout: &'a Layout,
    start: CellOptions,
    /// Each with the cells that it goes by: the plain ones, and those that are tried only when these give nothing.
    rules: [Vec<(Rule, CellSet)>; 2],
}

/// The moves from one assumption so far.
struct Course {
    now: CellOptions,
    /// Each with the place among `positions` of what it saw.
    moves: Vec<(Move, usize)>,
    positions: Vec<CellOptions>,
    /// Since the singles were cleared, and since each of the two lists of rules was tried.
    changed: [CellSet; 3],
    emptied: Option<Cell>,
}

impl<'a> Trials<'a> {
    pub fn new(layout: &'a Layout, start: CellOptions, rules: impl IntoIterator<Item = Rule>) -> Self {
        let (plain, others) =
            rules.into_iter().map(|rule| (rule, rule.cells(layout))).partition(|(rule, _)| rule.is_plain());
        Self { layout, start, rules: [plain, others] }
    }

    /// Supposes that a cell is one of `digits`, for at most so many rounds.
    pub fn refute(&self, cell: Cell, digits: DigitSet, rounds: usize) -> Option<Refutation> {
        let mut now = self.start.clone();
        now[cell] = digits;
        let changed = [cell.into(); 3];
        let mut course = Course { now, moves: Vec::new(), positions: Vec::new(), changed, emptied: None };
        for round in 1..=rounds {
            let made = course.moves.len();
            let is_over = self.clear_singles(&mut course)
                || self.use_rules(0, &mut course)
                || course.moves.len() == made && self.use_rules(1, &mut course);
            if is_over {
                return Some(Refutation { cell, digits, moves: self.needed(&course), rounds: round });
            }
            if course.moves.len() == made {
                break;
            }
        }
        None
    }

    /// This and the next two return whether they have met a contradiction.
    fn clear_singles(&self, course: &mut Course) -> bool {
        let changed = std::mem::take(&mut course.changed[0]);
        let singles: CellSet = changed.iter().filter(|&cell| course.now[cell].len() == 1).collect();
        let mut seen = course.positions.push_mut(course.now.clone()).clone();
        singles.iter().any(|cell| self.use_rule(Rule::Single(cell), &mut seen, course))
    }

    fn use_rules(&self, list: usize, course: &mut Course) -> bool {
        let changed = std::mem::take(&mut course.changed[list + 1]);
        let mut seen = course.positions.push_mut(course.now.clone()).clone();
        let mut rules = self.rules[list].iter().filter(|&&(_, cells)| !(cells & changed).is_empty());
        rules.any(|&(rule, _)| self.use_rule(rule, &mut seen, course))
    }

    /// `after` is a copy of the last position, and is that again afterwards.
    fn use_rule(&self, rule: Rule, after: &mut CellOptions, course: &mut Course) -> bool {
        let seen = course.positions.len() - 1;
        let Some(cells) = rule.apply(self.layout, after) else {
            course.moves.push((Move { rule, takes: Vec::new(), needs: Vec::new() }, seen));
            return true;
        };
        let mut takes = Losses::new();
        for cell in cells.iter() {
            let lost = course.now[cell] - std::mem::replace(&mut after[cell], course.positions[seen][cell]);
            takes.extend((!lost.is_empty()).then_some((cell, lost)));
        }
        for &(cell, digits) in &takes {
            course.now[cell] = course.now[cell] - digits;
            course.changed = course.changed.map(|changed| changed | cell.into());
            if course.now[cell].is_empty() {
                course.emptied = Some(cell);
            }
        }
        if !takes.is_empty() {
            course.moves.push((Move { rule, takes, needs: Vec::new() }, seen));
        }
        course.emptied.is_some()
    }

    /// Goes back from the contradiction. Each move is asked how little it needs for what later moves want of it.
    fn needed(&self, course: &Course) -> Vec<Move> {
        let mut wanted = CellOptions::default();
        if let Some(cell) = course.emptied {
            wanted[cell] = self.start[cell];
        }
        let mut kept = Vec::new();
        for (Move { rule, takes, .. }, seen) in course.moves.iter().rev() {
            let fails = takes.is_empty();
            let useful = takes.iter().map(|&(cell, digits)| (cell, digits & wanted[cell]));
            let takes: Losses = useful.filter(|(_, digits)| !digits.is_empty()).collect();
            if takes.is_empty() && !fails {
                continue;
            }
            let cells = rule.cells(self.layout);
            let mut options = course.positions[*seen].clone();
            // What other moves want anyway costs nothing more, so that is given back last.
            let unwanted = cells.iter().map(|cell| (cell, self.start[cell] - wanted[cell]));
            let all = cells.iter().map(|cell| (cell, self.start[cell]));
            widen(&mut options, unwanted.chain(all), |options| {
                let mut after = options.clone();
                match rule.apply(self.layout, &mut after) {
                    None => fails,
                    Some(_) => !fails && takes.iter().all(|&(cell, digits)| (after[cell] & digits).is_empty()),
                }
            });
            let missing = cells.iter().map(|cell| (cell, self.start[cell] - options[cell]));
            let needs: Losses = missing.filter(|(_, digits)| !digits.is_empty()).collect();
            for &(cell, digits) in &needs {
                wanted[cell] = wanted[cell] | digits;
            }
            kept.push(Move { rule: *rule, takes, needs });
        }
        kept.reverse();
        kept
    }
}
