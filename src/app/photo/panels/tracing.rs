//! The picture that a puzzle keeps, while its clues are entered over it in Edit.

use egui::Ui;

use crate::app::board::view::board_view;
use crate::app::edit::panels::on_board::follow_pointer;
use crate::app::edit::state::Editor;
use crate::app::input::output::Output;
use crate::app::photo::action::PhotoAction;
use crate::app::photo::action::ScanReviewAction;
use crate::app::photo::panels::picture;
use crate::app::session::open::OpenDocument;
use crate::app::session::workspace::Workspace;
use crate::app::widgets::theme;
use crate::sheet::Picture;

/// The pointer does on it what it does on the board. Returns the room that is left.
pub fn picture(kept: &Picture, editor: &Editor, workspace: &Workspace, ui: &mut Ui, out: &mut Output) -> Ui {
    let open = workspace.open();
    let palette = theme::palette(ui);
    let mut view = board_view(palette, open, &workspace.settings, workspace.screen.hover);
    view.has_margin = true;
    let selected = editor.clue_selection.cells(open.cursor).into_iter().collect();
    let (rest, pointer) = picture::show(kept, &view, &[(selected, palette.accent)], ui);
    follow_pointer(editor, open.cursor, pointer, ui, out);
    rest
}

pub fn buttons(open: &OpenDocument, ui: &mut Ui, out: &mut Output) {
    let is_kept = open.document().puzzle().picture.is_some();
    if open.own_scan_review().is_none() && !is_kept {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        if open.own_scan_review().is_some() {
            out.on_click(ui.button("Compare with the picture"), ScanReviewAction::Show);
        }
        if is_kept {
            out.on_click(ui.button("Remove the picture"), PhotoAction::Remove);
        }
    });
}
