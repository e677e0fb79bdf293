//! The board in the middle of the window. The mode on show marks its cursor and takes its clicks.

use egui::Ui;

use crate::app::board::view::board_view;
use crate::app::input::output::Output;
use crate::app::session::mode::Mode;
use crate::app::session::puzzle::Activity;
use crate::app::session::workspace::Workspace;
use crate::app::widgets::{board, theme};
use crate::app::{edit, play, watch};
use crate::puzzle::clues::Clue;

pub fn show(workspace: &Workspace, ui: &mut Ui, out: &mut Output) {
    let open = workspace.open();
    let session = &open.session;
    let screen = &workspace.screen;
    let mut view = board_view(theme::palette(ui), open, &workspace.settings, screen.hover);
    view.is_large_print = screen.is_presenting();
    let mut cursor = open.cursor;
    match &session.activity {
        Activity::Edit(editor) => {
            let is_outside = |clue: &Clue| clue.kind.extent.is_outside();
            view.has_margin = screen.margin_kind.is_some() || open.givens().layout().clues().iter().any(is_outside);
            edit::panels::on_board::mark_cursor(editor, cursor, screen.hover, &mut view);
        }
        Activity::Watch(_) => cursor = watch::panels::on_board::mark_cursor(&session.watch, &mut view),
        Activity::Play(game) => play::panels::on_board::mark_cursor(game, cursor, &mut view),
        Activity::Compare(_) => {}
    }
    let whose = if session.mode() == Mode::Watch { "from the solver" } else { "entered" };
    let focus = screen.form.is_none().then_some(cursor);
    let pointer = board(ui, ui.available_rect_before_wrap(), &view, focus, whose);
    match &session.activity {
        Activity::Edit(editor) => edit::panels::on_board::follow_pointer(editor, cursor, pointer, ui, out),
        Activity::Watch(watching) => {
            watch::panels::on_board::follow_pointer(watching, &session.watch, &view, pointer, out)
        }
        Activity::Play(game) => {
            let tool = workspace.settings.tools.tool;
            play::panels::on_board::follow_pointer(game, tool, cursor, &view, pointer, ui, out);
        }
        Activity::Compare(_) => {}
    }
}
