//! What can be done with a picture of a puzzle.

use std::sync::Arc;

use crate::app::photo::state::ScanReview;
use crate::document::IncomingDocument;
use crate::puzzle::{Cell, Digit};
use crate::timeline::Direction;

pub enum PhotoAction {
    Paste(Arc<egui::ColorImage>),
    Arrived(Box<IncomingDocument>, Box<ScanReview>),
    Review(ScanReviewAction),
    /// Take the picture out of the document.
    Remove,
}

#[derive(Clone, Copy)]
pub enum ScanReviewAction {
    /// Go to the next doubtful cell, or the one before.
    Go(Direction),
    /// The cell under the cursor is right. Go to the next.
    Confirm,
    /// Make the digit under the cursor a given, or the player's.
    SwitchRole,
    /// Add a pencil mark under the cursor, or take it away.
    Mark(Digit),
    /// Give the cage under the cursor this sum.
    Sum(u16),
    /// Join the cage under the cursor to that of this neighbour, or cut it between the two.
    SwitchWall(Cell),
    /// Go on to painting the regions, from those that were made out.
    PaintRegions,
    /// Go to Play, and give the first stage of a hint.
    Hint,
    Show,
    Hide,
}
