//! The side panel in Watch: the solver, what its step did, a view of the run, and the totals.

pub mod heat;
mod icicle;
mod idea;
mod nodes;
mod pseudocode;
mod steps;
pub mod totals;

use egui::{Color32, Ui, vec2};

use super::solver;
use crate::app::App;
use crate::app::action::{Action, Out};
use crate::app::state::{Run, View, WatchAction};
use crate::app::theme::{self, TIGHT};
use crate::app::widgets::{heading, note, tabs};
use crate::picture::Palette;
use crate::search::Outcome;
use crate::timeline::{Branch, Fate, Lane};
use crate::words;

/// Kept free for a title and three lines, so that the panel does not jump from step to step.
const NARRATION_HEIGHT: f32 = 84.0;
const LEAST_VIEW_HEIGHT: f32 = 110.0;

/// The view stretches so that the totals end at `bottom`.
pub fn show(app: &App, run: &Run, ui: &mut Ui, out: &mut Out, bottom: f32) {
    let (lane, solver) = (&run.snapshot().lanes[0], app.document.solver);
    out.extend(
        solver::algorithm(ui, ui.available_width(), solver).or(solver::settings(ui, solver)).map(Action::Solver),
    );
    ui.vertical(|ui| narration(app, lane, ui));
    idea::show(app, lane, ui, out);
    let views =
        [(View::Tree, "Search tree"), (View::Heat, "Heat map"), (View::Steps, "Steps"), (View::Algorithm, "Code")];
    out.extend(tabs(ui, app.watch.view, &views).map(WatchAction::View));
    let height = (bottom - ui.cursor().top() - if totals::go_beside_board(ui) { 0.0 } else { totals::HEIGHT })
        .max(LEAST_VIEW_HEIGHT);
    ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
        ui.set_min_height(height);
        match app.watch.view {
            View::Tree => icicle::show(app, run, ui, out),
            View::Heat => heat::show(app, lane, ui, out),
            View::Steps => steps::show(run, ui, out),
            View::Algorithm => pseudocode::show(solver.algorithm, lane, ui, out),
        }
    });
    if !totals::go_beside_board(ui) {
        totals::rows(run, ui);
    }
}

pub fn outcome_colour(palette: &Palette, outcome: Option<Outcome>) -> Color32 {
    match outcome {
        None => palette.muted,
        Some(Outcome::Solved) => palette.green,
        Some(Outcome::NoSolution) => palette.red,
        Some(Outcome::GaveUp(_)) => palette.amber,
    }
}

fn narration(app: &App, lane: &Lane, ui: &mut Ui) {
    let (palette, told) = (theme::palette(ui), &lane.scene.narration);
    ui.set_min_height(NARRATION_HEIGHT);
    ui.spacing_mut().item_spacing.y = TIGHT;
    if let Some(outcome) = lane.ending().and_then(|report| report.outcome) {
        heading(
            ui,
            format!("{} after {}", outcome.title(), words::counted(lane.tally.steps, "step")),
            outcome_colour(palette, Some(outcome)),
        );
        let last = if lane.tally.last.is_some() && outcome == Outcome::Solved {
            format!("{}. ", told.what)
        } else {
            String::new()
        };
        note(ui, last + &outcome.explanation(&app.document.solver.settings));
    } else {
        heading(ui, &told.what, palette.ink);
        note(ui, &told.why);
    }
}

/// What the pointer is over in either drawing of the tree.
fn describe_branch(branch: &Branch, lane: &Lane) -> String {
    let spent = words::counted(branch.undone_at.unwrap_or(lane.ahead.steps) - branch.placed_at, "step");
    let fate = match Fate::of(branch.undone_at.is_some(), lane.ahead.outcome) {
        Fate::Undone => format!("Undone after {spent} under it."),
        Fate::Kept => format!("Part of the solution, with {spent} under it."),
        Fate::Open => format!("Still on the board, with {spent} under it so far."),
    };
    format!("{}, placed at step {}\n{fate}", branch.placement, words::number(branch.placed_at))
}

/// The colour of a branch that is not on the present path.
fn fate_colour(palette: &Palette, fate: Fate) -> Color32 {
    match fate {
        Fate::Undone => palette.wash(palette.red, 0.5),
        Fate::Kept => palette.wash(palette.green, 0.5),
        Fate::Open => palette.wash(palette.muted, 0.5),
    }
}
