//! What can be done in Edit, beyond typing on the board.

use crate::app::edit::setter_aids::{PatternAction, SetterOptions};
use crate::app::edit::turn::Turn;
use crate::meaning::Meaning;
use crate::puzzle::clues::{Clue, Kind};
use crate::puzzle::drawing::Point;
use crate::puzzle::{Cell, Digit, Grid, Layout};

pub enum EditAction {
    Givens(Grid),
    /// Of the same size. The clues stay.
    Layout(Layout),
    /// Go on with an empty grid of another size.
    Resize(Layout),
    Describe {
        title: String,
        author: String,
    },
    WriteRules(String),
    ShowSolution(Option<usize>),
    StartPainting,
    Brush(Digit),
    KeepRegions,
    StartPattern,
    Pattern(PatternAction),
    PatternFilled(Grid),
    /// Give up the regions or the pattern.
    Abandon,
    Clue(ClueAction),
    Options(SetterOptions),
    Turn(Turn),
    /// Exchange two digits throughout.
    Swap([Digit; 2]),
    /// Play some drawings as clues.
    Mean(Vec<Meaning>),
    Minimise,
    Minimised(Grid),
}

pub enum ClueAction {
    /// Select the cells from the cursor to this one.
    Drag(Cell),
    /// Add one cell to the selection, or take it out.
    Toggle(Cell),
    /// Put a clue on the selection, or take it away if it is there.
    Mark(&'static Kind),
    /// Start a clue at this place in the margin, or change the one that is there.
    InMargin(Point),
    /// Type a figure of the pending number, which may be above the digits of a small grid.
    Figure(u8),
    Renumber(Clue),
    Remove(Clue),
    /// The pending number is done.
    Keep,
    /// Drop the selection and what is pending.
    Cancel,
}
