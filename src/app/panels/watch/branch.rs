//! What both drawings of the search tree say about a branch.

use egui::Color32;

use crate::picture::Palette;
use crate::timeline::{Branch, Fate, Lane};
use crate::words;

/// What the pointer is over in either drawing of the tree.
pub fn describe_branch(branch: &Branch, lane: &Lane) -> String {
    let spent = words::counted(branch.undone_at.unwrap_or(lane.ahead.steps) - branch.placed_at, "step");
    let fate = match Fate::of(branch.undone_at.is_some(), lane.ahead.outcome) {
        Fate::Undone => format!("Undone after {spent} under it."),
        Fate::Kept => format!("Part of the solution, with {spent} under it."),
        Fate::Open => format!("Still on the board, with {spent} under it so far."),
    };
    format!("{}, placed at step {}\n{fate}", branch.placement, words::number(branch.placed_at))
}

/// The colour of a branch that is not on the present path.
pub fn fate_colour(palette: &Palette, fate: Fate) -> Color32 {
    match fate {
        Fate::Undone => palette.wash(palette.red, 0.5),
        Fate::Kept => palette.wash(palette.green, 0.5),
        Fate::Open => palette.wash(palette.muted, 0.5),
    }
}
