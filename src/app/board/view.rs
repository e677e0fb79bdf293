//! What the board shows in each mode. The screen, Copy and the picture exports all ask here.

use crate::app::edit::state::Editor;
use crate::app::session::open::OpenDocument;
use crate::app::session::puzzle::Activity;
use crate::app::session::screen::Hover;
use crate::app::session::settings::UserSettings;
use crate::app::{edit, marking, photo, play, watch};
use crate::puzzle::Grid;
use crate::render::{BoardView, Palette};

pub fn board_view(palette: &'static Palette, open: &OpenDocument, settings: &UserSettings, hover: Hover) -> BoardView {
    if open.session.game().is_some() && open.session.score.is_paused {
        let empty = Grid::empty(open.givens().layout().without_clues());
        return BoardView::new(palette, &empty, &empty, palette.ink);
    }
    let mut view = view_of_mode(palette, open, settings, hover);
    view.show_unplayed(open.document().puzzle());
    // Digits that clash under the rules that we play may be right under the puzzle's own.
    if open.session.analysis.unknown.is_some() {
        for cell in open.givens().layout().cells() {
            view.cells[cell].clash = false;
        }
    }
    view
}

fn view_of_mode(palette: &'static Palette, open: &OpenDocument, settings: &UserSettings, hover: Hover) -> BoardView {
    match &open.session.activity {
        Activity::Edit(editor)
            if editor.solution.is_none()
                && let Some(scan_review) = open.shown_scan_review() =>
        {
            photo::panels::review::board_view(palette, open, scan_review)
        }
        Activity::Edit(editor) => {
            let mut view = edit::panels::on_board::view(palette, &open.session.analysis, editor);
            edit::panels::setting::mark(editor, settings.setter, open.cursor, &mut view);
            view
        }
        Activity::Watch(watching) => {
            let mut view = watch::panels::on_board::view(palette, watching, settings, hover);
            if let Some(loaded_trace) =
                open.session.shown_trace().filter(|_| open.stop().is_none_or(|stop| !stop.hides_future))
            {
                marking::panels::review::mark_faults(loaded_trace, watching.run().lane(), &mut view);
            }
            view
        }
        Activity::Compare(_) => edit::panels::on_board::view(palette, &open.session.analysis, &Editor::default()),
        Activity::Play(game) => play::panels::on_board::view(palette, open.document().puzzle(), game, settings),
    }
}
