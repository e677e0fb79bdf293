//! Hands the board's actions to the feature that has the board.

use crate::app::board::action::BoardAction;
use crate::app::session::mode::Mode;
use crate::app::session::notice::Notice;
use crate::app::session::workspace::Workspace;
use crate::app::{edit, photo, play};

pub fn apply(action: BoardAction, workspace: &mut Workspace) -> Result<(), Notice> {
    if !matches!(action, BoardAction::Select(_) | BoardAction::Move(_)) {
        workspace.screen.notice = None;
    }
    let Workspace { documents, settings, .. } = workspace;
    let open = &mut documents.open;
    match open.session.mode() {
        Mode::Edit if open.shown_scan_review().is_some() => photo::apply_to_board(action, open, settings),
        Mode::Edit => edit::apply_to_board(action, open, settings),
        Mode::Play => play::apply_to_board(action, open, settings),
        Mode::Watch | Mode::Compare => Ok(()),
    }
}
