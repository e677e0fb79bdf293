//! The board in the middle of the window, and what a click on it means in each mode.

use egui::Ui;

use crate::app::App;
use crate::app::action::{Hover, Out};
use crate::app::state::{EditAction, ExplainAction, Mode, WatchAction};
use crate::app::widgets::{Pointer, board};
use crate::picture::{BoardView, Ring};
use crate::puzzle::Cell;
use crate::timeline::Order;

pub fn show(app: &App, ui: &mut Ui, out: &mut Out) {
    let mut view = app.board_view();
    let cursor = mark_cursor(app, &mut view);
    let whose = if app.mode == Mode::Explain { "entered" } else { "from the solver" };
    let pointer = board(ui, ui.available_rect_before_wrap(), &view, app.form.is_none().then_some(cursor), whose);
    let Pointer { cell: Some(cell), digit, clicked, held } = pointer else { return };
    let is_blank = view.shown.get(cell).is_none();
    match (app.mode, &app.run) {
        (Mode::Watch, Some(run)) => {
            out.hover = Hover { cell: Some(cell), digit: digit.filter(|_| is_blank) };
            if clicked {
                out.push(WatchAction::Choose(Some(cell).filter(|_| app.watch.chosen != Some(cell))));
                if !is_blank && view.givens.get(cell).is_none() {
                    out.push(Order::Seek(run.snapshot().lanes[0].tally.placed_at[cell]));
                }
            }
        }
        _ if clicked || held && cell != cursor => {
            out.push(EditAction::Select(cell));
            // Where no candidates are on show, a click only chooses the cell.
            let has_marks = view.cells[cell].marks.iter().any(Option::is_some);
            if app.mode == Mode::Explain && clicked {
                out.push(ExplainAction::Ask(cell, digit.filter(|_| has_marks)));
            }
        }
        _ => {}
    }
}

/// Adds what belongs on the screen and not in an exported picture. Returns the cell that has the keyboard.
fn mark_cursor(app: &App, view: &mut BoardView) -> Cell {
    let (palette, cursor) = (view.palette, app.editor.cursor);
    if app.mode == Mode::Watch {
        for cell in app.givens().layout().cells() {
            view.cells[cell].breakpoint = app.watch.breaks_on(cell);
        }
        app.watch
            .chosen
            .into_iter()
            .for_each(|cell| _ = view.cells[cell].ring.get_or_insert(Ring::Dashed(palette.ink)));
        return app.watch.chosen.unwrap_or_default();
    }
    if app.mode == Mode::Edit {
        for peer in app.givens().layout().peers(cursor).iter() {
            view.cells[peer].wash.get_or_insert(palette.wash(palette.accent, 0.06));
        }
        app.hover.cell.into_iter().for_each(|cell| view.cells[cell].ring = Some(Ring::Dashed(palette.amber)));
    }
    // Beside a deduction the cursor must not look like part of it.
    let is_aside = app.explain.step.is_some() || app.explain.stage != crate::app::state::Stage::Nothing;
    view.cells[cursor].ring.get_or_insert(if is_aside {
        Ring::Dashed(palette.rule)
    } else {
        Ring::Solid(palette.accent)
    });
    cursor
}
