//! What can be done under Techniques and practice.

use crate::logic::Technique;
use crate::puzzle::{Cell, Digit};

pub enum PracticeAction {
    /// Open the page, or go back to the puzzle.
    Toggle,
    /// Switch a technique off for hints, or on again.
    SwitchTechnique(Technique),
    Exercise(ExerciseAction),
}

#[derive(Clone, Copy)]
pub enum ExerciseAction {
    Choose(Technique),
    /// The technique before or after, in the order of the list.
    Page(isize),
    Select(Cell),
    Move([isize; 2]),
    /// Mark a candidate under the cursor, or take the mark away.
    Mark(Digit),
    /// Judge the marks, or once the answer is on show, go on to another position.
    Proceed,
    /// Show where to look, and then the answer.
    Hint,
    Reveal,
}
