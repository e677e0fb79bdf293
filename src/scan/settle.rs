//! Chooses between close readings by the rules, and says which cells are in doubt.
//!
//! The rules only ever choose among what a cell looks like, and a cell that they have changed is always in doubt.

use super::cages::Cage;
use super::cells::{CellReading, Content};
use super::roles::{chances_of_givens, only_solution};
use super::structure::Structure;
use crate::platform::tasks::{Cancelled, Progress};
use crate::puzzle::{CellMap, CellSet, Digit, DigitSet, Grid};
use crate::sheet::{Note, Puzzle, Unaccounted};

/// A reading less likely than this is in doubt.
const SURE: f32 = 0.9;
/// The same for there being a digit at all, where the one that was read is the solution's.
const SURE_IF_CONFIRMED: f32 = 0.75;
/// On a page with handwriting, a given that the puzzle does not need is in doubt from this chance of being written.
const MAY_BE_WRITTEN: f32 = 0.02;
/// The least chance of a reading that the rules may choose: in place of a given, and anywhere else.
const CLOSE_FOR_GIVEN: f32 = 0.003;
const CLOSE: f32 = 0.06;
const MOST_CHANGES: usize = 10;
/// The least chance of all the changes together, against what was first read.
const LEAST_ODDS: f32 = 1e-4;

pub struct Settled {
    pub puzzle: Puzzle,
    pub doubts: CellSet,
    /// Cells with small digits that could not be made out.
    pub illegible: CellSet,
    pub has_one_solution: bool,
}

/// Another reading of a cell, as a given or none.
struct Change<'a> {
    cell_reading: &'a CellReading,
    given: Option<Digit>,
    odds: f32,
}

pub fn settle(
    readings_by_cell: &[CellReading],
    structure: &Structure,
    progress: &Progress,
) -> Result<Settled, Cancelled> {
    let layout = &structure.layout;
    let chances = chances_of_givens(readings_by_cell, layout);
    let mut first = Grid::empty(layout);
    for cell_reading in readings_by_cell.iter().filter(|cell_reading| chances[cell_reading.cell] > 0.5) {
        first.set(cell_reading.cell, cell_reading.digit().filter(|&digit| layout.digits().contains(digit)));
    }
    // The rules that were read say nothing about which reading is right, where they may not be all.
    let is_all_read = !structure.lacks_regions() && structure.drawn_on.len() < layout.size();
    let mended = if is_all_read { mended(&first, readings_by_cell, &chances, progress)? } else { None };
    let givens = mended.unwrap_or_else(|| first.clone());
    let solution = only_solution(&givens).filter(|_| !structure.lacks_regions());

    let clashes = if structure.lacks_regions() { CellSet::EMPTY } else { givens.clashing_cells() };
    let mut settled = Settled {
        doubts: first.differences(&givens) | clashes | structure.doubts | structure.cages.doubts,
        illegible: CellSet::EMPTY,
        has_one_solution: solution.is_some(),
        puzzle: givens.into(),
    };
    // Sums that make the right total and one solution vouch for each other.
    if !(structure.cages.add_up && solution.is_some()) {
        settled.doubts =
            settled.doubts | structure.cages.found.iter().filter(|cage| !cage.is_sure()).map(Cage::first).collect();
    }
    let has_handwriting = readings_by_cell
        .iter()
        .filter(|own| own.digit().is_some() && chances[own.cell] < 0.5 && own.prediction.handwritten > 0.5)
        .count()
        > 3;
    for cell_reading in readings_by_cell {
        progress.check()?;
        let truth = solution.as_ref().and_then(|solution| solution.get(cell_reading.cell));
        if settled.is_unclear(cell_reading, chances[cell_reading.cell], truth, has_handwriting) {
            settled.doubts.insert(cell_reading.cell);
        }
        if settled.puzzle.givens.get(cell_reading.cell).is_none() && !is_only_a_sum(cell_reading, structure) {
            settled.note(cell_reading, truth);
        }
    }
    if structure.lacks_regions() {
        settled.puzzle.unaccounted.add_drawing(Unaccounted::REGIONS);
    } else {
        settled.weigh_marks();
    }
    if !is_all_read && !structure.lacks_regions() || solution.is_none() && structure.drawn_on.len() > 1 {
        settled.puzzle.unaccounted.add_drawing(Unaccounted::DRAWINGS);
    }
    settled.puzzle.drop_stray_notes();
    Ok(settled)
}

/// Whether the small digits in a cell are just those of its cage's sum.
fn is_only_a_sum(own: &CellReading, structure: &Structure) -> bool {
    let cage = structure.cages.found.iter().find(|cage| cage.first() == own.cell);
    let Some(&(sum, _)) = cage.and_then(|cage| cage.sums.first()) else { return false };
    let is_in_sum = |(mark, &chance): (u16, &f32)| chance < 0.5 || [sum / 10, sum % 10].contains(&mark);
    own.digit().is_none() && (1..).zip(&own.prediction.marks).all(is_in_sum)
}

impl Settled {
    /// `truth` is the cell's digit in the one solution. That vouches for a digit which agrees with it, and for a given
    /// without which there would be several.
    fn is_unclear(
        &self,
        cell_reading: &CellReading,
        chance_of_given: f32,
        truth: Option<Digit>,
        has_handwriting: bool,
    ) -> bool {
        let givens = &self.puzzle.givens;
        let cell = cell_reading.cell;
        let digit = cell_reading.digit();
        let is_confirmed = digit.is_some() && digit == truth;
        let chance = if is_confirmed { 1.0 - cell_reading.chance_of(None) } else { cell_reading.chance_of(digit) };
        let is_faint = chance < if is_confirmed { SURE_IF_CONFIRMED } else { SURE }
            || digit.is_some_and(|digit| !givens.layout().digits().contains(digit));
        if givens.get(cell).is_none() {
            return is_faint || digit.is_some() && chance_of_given > 0.25;
        }
        let may_be_written =
            chance_of_given < 0.75 || has_handwriting && cell_reading.prediction.handwritten > MAY_BE_WRITTEN;
        let is_needed = || {
            let mut others = givens.clone();
            others.set(cell, None);
            truth.is_some() && only_solution(&others).is_none()
        };
        cell_reading.chance_of(digit) < 0.5 || (is_faint || may_be_written) && !is_needed()
    }

    /// Small digits are told apart mostly by their place in the cell, and a few apps put them elsewhere. Hardly any
    /// player marks a digit that a given rules out, so one such mark is in doubt, and many discredit them all.
    fn weigh_marks(&mut self) {
        let mut marked = CellSet::EMPTY;
        let mut impossible = CellSet::EMPTY;
        let centres = self
            .puzzle
            .notes
            .iter()
            .filter_map(|(cell, note)| if let Note::Marks(marks) = note { Some((cell, marks)) } else { None });
        for (&cell, &marks) in centres.chain(&self.puzzle.annotations.corners) {
            marked.insert(cell);
            if !(marks - self.puzzle.givens.unblocked(cell)).is_empty() {
                impossible.insert(cell);
            }
        }
        if impossible.len() > 2 && 2 * impossible.len() > marked.len() {
            self.puzzle.notes.retain(|&cell, _| !marked.contains(cell));
            self.puzzle.annotations.corners.clear();
            self.illegible = self.illegible | marked;
        } else {
            self.doubts = self.doubts | impossible;
        }
    }

    /// Writes what the player has written in a cell, whose true digit may be known.
    fn note(&mut self, cell_reading: &CellReading, truth: Option<Digit>) {
        let cell = cell_reading.cell;
        match cell_reading.readings()[0] {
            (Content::Blank, _) => {}
            (Content::Large(digit), _) if truth.is_none_or(|truth| truth == digit) => {
                self.puzzle.note(cell, Note::Digit(digit))
            }
            (Content::Large(digit), chance) => {
                // A wrong digit that is plain to see is the player's own, and stays.
                let read = match truth {
                    Some(truth) if cell_reading.chance_of(Some(truth)) >= CLOSE => truth,
                    _ => digit,
                };
                self.puzzle.note(cell, Note::Digit(read));
                if cell_reading.prediction.handwritten > 0.5 || chance < 0.99 {
                    self.doubts.insert(cell);
                }
            }
            (Content::Marks, _) if cell_reading.prediction.marks.iter().any(|chance| (0.25..0.75).contains(chance)) => {
                self.illegible.insert(cell)
            }
            (Content::Marks, _) => {
                let is_marked = |digit: &Digit| cell_reading.prediction.marks[digit.index()] > 0.5;
                let marks: DigitSet = DigitSet::up_to(9).iter().filter(is_marked).collect();
                // A missed mark would be blamed on the player, so marks that may lack the true digit go where they claim nothing.
                if truth.is_some_and(|truth| marks.contains(truth)) {
                    self.puzzle.note(cell, Note::Marks(marks));
                } else {
                    self.puzzle.annotations.corners.insert(cell, marks);
                }
            }
        }
    }
}

/// The likeliest close reading of the givens that has one solution.
fn mended(
    first: &Grid,
    readings_by_cell: &[CellReading],
    chances: &CellMap<f32>,
    progress: &Progress,
) -> Result<Option<Grid>, Cancelled> {
    let mut changes: Vec<Change> = readings_by_cell
        .iter()
        .flat_map(|cell_reading| changes(first, cell_reading, chances[cell_reading.cell]))
        .collect();
    changes.sort_by(|one, other| other.odds.total_cmp(&one.odds));
    changes.truncate(MOST_CHANGES);

    let chosen = |bits: usize| changes.iter().enumerate().filter(move |(index, _)| bits >> index & 1 == 1);
    let odds = |bits: usize| chosen(bits).map(|(_, change)| change.odds).product::<f32>();
    let mut choices: Vec<usize> = (0..1 << changes.len()).filter(|&bits| odds(bits) >= LEAST_ODDS).collect();
    choices.sort_by(|&one, &other| odds(other).total_cmp(&odds(one)));
    let changed = |bits: usize| {
        let mut givens = first.clone();
        for (_, change) in chosen(bits) {
            givens.set(change.cell_reading.cell, change.given);
        }
        givens
    };
    // Only the classic 9×9 is searched so quickly that every choice can be tried.
    choices.truncate(if first.layout().is_classic() { usize::MAX } else { 8 });
    for givens in choices.into_iter().map(changed) {
        progress.check()?;
        if only_solution(&givens).is_some() {
            return Ok(Some(givens));
        }
    }
    Ok(None)
}

fn changes<'a>(first: &Grid, cell_reading: &'a CellReading, chance_of_given: f32) -> Vec<Change<'a>> {
    let chance = |given: Option<Digit>| match given {
        Some(_) => cell_reading.chance_of(given) * chance_of_given,
        None => 1.0 - (1.0 - cell_reading.chance_of(None)) * chance_of_given,
    };
    let present = first.get(cell_reading.cell);
    let least = if present.is_some() { CLOSE_FOR_GIVEN } else { CLOSE };
    let others = first.layout().digits().iter().map(Some).chain([None]).filter(|&given| given != present);
    let close = others.filter(|&given| chance(given) >= least);
    close.map(|given| Change { cell_reading, given, odds: (chance(given) / chance(present)).min(0.99) }).collect()
}
