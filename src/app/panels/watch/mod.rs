//! The side panel in Watch: the solver, what its step did, a view of the run, and the totals.

mod branch;
pub mod heat;
mod icicle;
mod idea;
mod nodes;
mod pseudocode;
mod steps;
pub mod totals;

use egui::{Color32, Ui, vec2};

use super::solver;
use crate::app::action::Action;
use crate::app::panels::Out;
use crate::app::state::{Hover, Looks, Run, View, Watch};
use crate::app::theme::{self, TIGHT};
use crate::app::widgets::{heading, note, tabs};
use crate::picture::Palette;
use crate::search::{Outcome, Solver};
use crate::timeline::Lane;
use crate::words;

/// Kept free for a title and three lines, so that the panel does not jump from step to step.
const NARRATION_HEIGHT: f32 = 84.0;
const LEAST_VIEW_HEIGHT: f32 = 110.0;

/// The view stretches so that the totals end at `bottom`.
pub fn show(run: &Run, watch: &Watch, looks: Looks, hover: Hover, ui: &mut Ui, out: &mut Out, bottom: f32) {
    let (lane, solver) = (&run.snapshot().lanes[0], run.solvers[0]);
    out.extend(
        solver::algorithm(ui, ui.available_width(), solver).or(solver::settings(ui, solver)).map(Action::Solver),
    );
    ui.vertical(|ui| narration(solver, lane, ui));
    let pointed = hover.cell.filter(|&cell| run.givens.get(cell).is_none());
    idea::show(lane, pointed.or(watch.cell(run)), ui, out);
    let views =
        [(View::Tree, "Search tree"), (View::Heat, "Heat map"), (View::Steps, "Steps"), (View::Algorithm, "Code")];
    out.extend(tabs(ui, looks.view, &views).map(|view| Looks { view, ..looks }));
    let height = (bottom - ui.cursor().top() - if totals::go_beside_board(ui) { 0.0 } else { totals::HEIGHT })
        .max(LEAST_VIEW_HEIGHT);
    ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
        ui.set_min_height(height);
        match looks.view {
            View::Tree => icicle::show(run, looks, ui, out),
            View::Heat => heat::show(&run.givens, lane, ui, out),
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
        Some(Outcome::Exhausted | Outcome::GaveUp(_)) => palette.amber,
    }
}

fn narration(solver: Solver, lane: &Lane, ui: &mut Ui) {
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
        note(ui, last + &outcome.explanation(&solver.settings));
    } else {
        heading(ui, &told.what, palette.ink);
        note(ui, &told.why);
    }
}
