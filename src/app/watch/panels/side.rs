//! The side panel in Watch: the solver, what its step did, the ways to join in, a view of the run, and the totals.

use egui::Ui;

use crate::app::input::output::Output;
use crate::app::marking;
use crate::app::marking::action::TraceAction;
use crate::app::session::puzzle::PuzzleSession;
use crate::app::session::screen::Hover;
use crate::app::watch::action::WatchAction;
use crate::app::watch::options::ViewOptions;
use crate::app::watch::panels::sentence::Sentence;
use crate::app::watch::panels::{digit_mode, forks, idea, totals};
use crate::app::watch::quiz::Quiz;
use crate::app::watch::state::{DigitMode, Watching};
use crate::app::watch::views::chosen;
use crate::app::widgets::solver_fields::{self, OtherEntry, Picked, solver_row};
use crate::app::widgets::theme::{self, TIGHT};
use crate::app::widgets::{caption, heading, note, reveal_on_change};
use crate::document::Document;
use crate::render::charts::Distance;
use crate::search::{Method, Solver};
use crate::sheet::{Tool, View};

/// Kept free for a title and three lines, so that the panel does not jump from step to step.
const NARRATION_HEIGHT: f32 = 86.0;
const LEAST_VIEW_HEIGHT: f32 = 110.0;
const LEAST_WHY_HEIGHT: f32 = 220.0;

/// The upper part, which is there whether or not the view is large.
pub fn controls(
    watching: &Watching,
    session: &PuzzleSession,
    document: &Document,
    view_options: ViewOptions,
    hover: Hover,
    ui: &mut Ui,
    out: &mut Output,
) {
    let run = watching.run();
    let watch = &session.watch;
    if out.offers(Tool::Solvers) {
        source_choice(document.data().solver, session, ui, out);
    } else {
        caption(ui, run.source().title());
    }
    ui.vertical(|ui| {
        let Sentence { title, colour, detail } = Sentence::new(run, &session.analysis, theme::palette(ui));
        ui.set_min_height(NARRATION_HEIGHT);
        ui.spacing_mut().item_spacing.y = TIGHT;
        heading(ui, title, colour);
        note(ui, detail);
    });
    // At a stop that hides the future, the fault is for the student to find.
    let is_a_task = document.puzzle().stop.is_some() && run.snapshot().hides_future;
    if let Some(loaded_trace) =
        session.shown_trace().filter(|_| matches!(watching.digit_mode, DigitMode::Off) && !is_a_task)
    {
        marking::panels::review::show(loaded_trace, run, ui, out);
    }
    if out.offers(Tool::JoiningIn) {
        digit_mode::switches(ui, out);
    }
    let is_backtracking = run.source().method() == Method::Backtracking && session.shown_trace().is_none();
    let is_view_in_need = matches!(view_options.view(run.source()), View::Why | View::Working) || view_options.is_wide;
    if !matches!(watching.digit_mode, DigitMode::Off) {
        // In one column, a lesson has that under its note.
        if !theme::is_narrow(ui) || document.puzzle().stop.is_none() {
            joining_in(watching, session, ui, out);
        }
    } else if is_backtracking && !is_view_in_need && out.offers(Tool::Digits) {
        let pointed = hover.cell.filter(|&cell| run.givens.get(cell).is_none());
        idea::show(watching, pointed.or(watch.cell(watching)), ui, out);
    }
    forks::show(watching, document.puzzle(), session.analysis.solution(), ui, out);
}

/// What Predict and Take over need, if either is on.
pub fn joining_in(watching: &Watching, session: &PuzzleSession, ui: &mut Ui, out: &mut Output) {
    if matches!(watching.digit_mode, DigitMode::Off) {
        return;
    }
    let cell = session.watch.cell(watching);
    let state = (session.watch.chosen, watching.quiz().map(Quiz::asked));
    reveal_on_change(ui, "joining in", (state != (None, Some(0))).then_some(state), |ui| {
        // The digits of the chosen cell serve as a pad.
        if watching.question().is_none() {
            idea::show(watching, cell, ui, out);
        }
        digit_mode::show(watching, cell, Distance::Near, ui, out);
    });
}

/// The algorithms, after the trace if there is one.
fn source_choice(solver: Solver, session: &PuzzleSession, ui: &mut Ui, out: &mut Output) {
    let is_chosen = session.trace.chosen().is_some();
    let trace = session.trace.loaded.as_ref().map(|loaded| OtherEntry { title: loaded.source().title(), is_chosen });
    let (picked, is_unfolded) = ui.horizontal(|ui| solver_row(ui, ui.available_width(), solver, trace)).inner;
    match picked {
        Some(Picked::Solver(solver)) => out.push(WatchAction::Solver(solver)),
        Some(Picked::Other) => out.push(TraceAction::Show),
        None => {}
    }
    if is_unfolded {
        out.extend(solver_fields::settings(ui, solver, None).map(WatchAction::Solver));
    }
}

/// The lower part. The view stretches so that it ends at `bottom`.
pub fn small_view(watching: &Watching, view_options: ViewOptions, ui: &mut Ui, out: &mut Output, bottom: f32) {
    chosen::chooser(watching.run(), view_options, ui, out);
    let is_why = view_options.view(watching.run().source()) == View::Why;
    let has_totals = !is_why && matches!(watching.digit_mode, DigitMode::Off);
    let height = bottom - ui.cursor().top() - if has_totals { totals::HEIGHT } else { 0.0 };
    let least = if is_why { LEAST_WHY_HEIGHT } else { LEAST_VIEW_HEIGHT };
    chosen::show(watching, view_options, height.max(least), Distance::Near, ui, out);
    if has_totals {
        totals::show(watching.run(), ui);
    }
}
