//! How a sentence names a part of a clue, and gives its reasons.

use crate::logic::{Board, Role, Story};
use crate::puzzle::clues::{CellOptions, CluePart, Extent, Narrowing};
use crate::puzzle::{CellSet, Layout};

/// A cage or a rule for the whole grid does not say by itself where it is.
pub fn phrase(part: &CluePart, layout: &Layout) -> String {
    let clue = &layout.clues()[part.clue];
    match clue.kind.extent {
        Extent::Area | Extent::Grid => format!("{} at {}", clue.phrase(), part.cells[0]),
        _ => clue.phrase(),
    }
}

/// A rule that weighs one line against the whole grid is shown by that line.
pub fn shown_cells(part: &CluePart, layout: &Layout) -> CellSet {
    if part.cells.len() == layout.size().pow(2) { layout.clues()[part.clue].set() } else { part.set }
}

/// Lights a part's cells and names it. The first thing named is the story's focus.
pub fn name(part: &CluePart, board: &Board, story: &mut Story) -> String {
    let cells = shown_cells(part, board.layout());
    let phrase = phrase(part, board.layout());
    story.cells(Role::Key, cells, "");
    story.rests_on(part.set, board.layout().digits());
    if story.focus.1.is_empty() {
        story.focus = (phrase.clone(), cells);
    }
    Role::Key.tint(phrase)
}

/// Why a part leaves its cells what `narrow` does.
pub fn argument(part: &CluePart, board: &Board, narrow: impl Fn(&mut CellOptions) -> bool) -> String {
    let layout = board.layout();
    let clue = &layout.clues()[part.clue];
    (clue.kind.argument)(clue, &Narrowing::new(layout, &part.cells, &board.all_options(), &narrow))
}
