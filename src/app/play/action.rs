//! What a player can do.

use crate::app::play::choices::Choice;
use crate::app::play::tools::{Tool, Tools};
use crate::puzzle::{Cell, Digit};
use crate::timeline::Direction;

pub enum PlayAction {
    Explain(ExplainAction),
    /// Add the cells from the cursor to this one to the selection.
    Drag(Cell),
    /// The same, by rows and columns.
    Stretch([isize; 2]),
    Toggle(Cell),
    SelectAll,
    Deselect,
    /// With a tool other than the present one.
    Write(Tool, Digit),
    SetTools(Tools),
    UseTool(Tool),
    /// Go to centre marks, or back to digits.
    TogglePencil,
    TogglePairs,
    ToggleTidying,
    ToggleMistakes,
    ToggleFixedMarks,
    ToggleTimer,
    TogglePause,
    /// Erase all that the player has written, and start the time again.
    Restart,
    NextPuzzle,
    ClearColours,
    SetBookmark,
    BackToBookmark,
}

pub enum ExplainAction {
    /// Ask why a candidate is missing, or in the list of steps how to remove it. With no digit, withdraw the question.
    Ask(Cell, Option<Digit>),
    /// Write the position after this many steps of the path into the player's notes.
    Adopt(usize),
    /// Give away the next stage of a hint, and after the last, take its step.
    Hint,
    Check,
    FillMarks,
    ShowPath,
    LeavePath,
    /// Show one link of a chain more, or one fewer.
    Link(Direction),
    CloseList,
    ToggleList,
    Point(Choice),
    Advance(Direction),
    /// List the steps of the technique that is pointed at.
    Unfold,
    Fold,
    /// Take the step on show.
    Take,
}
