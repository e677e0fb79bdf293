//! The keys while a puzzle is checked against its picture.

use egui::Key;

use crate::app::board::action::BoardAction;
use crate::app::input::action::Action;
use crate::app::input::keystroke::Keystroke;
use crate::app::photo::action::ScanReviewAction;
use crate::app::photo::state::ScanReview;
use crate::app::session::open::OpenDocument;
use crate::timeline::Direction;

/// Once no cell is in doubt, Tab and Enter are as usual again.
pub fn action(review: &ScanReview, open: &OpenDocument, stroke: Keystroke) -> Option<Action> {
    let layout = open.givens().layout();
    let has_shift = stroke.modifiers.shift;
    let has_doubts = !review.doubts(open.document().puzzle()).is_empty();
    let action = match stroke.key {
        _ if has_shift && let Some(digit) = stroke.digit(layout) => ScanReviewAction::Mark(digit),
        Key::Tab if has_doubts => {
            ScanReviewAction::Go(if has_shift { Direction::Backward } else { Direction::Forward })
        }
        Key::Enter if has_doubts => ScanReviewAction::Confirm,
        // In a 16×16, G is a digit.
        Key::G if stroke.digit(layout).is_none() => ScanReviewAction::SwitchRole,
        Key::H => ScanReviewAction::Hint,
        Key::Escape => ScanReviewAction::Hide,
        _ => return BoardAction::of_key(stroke, layout).map(Action::Board),
    };
    Some(action.into())
}
