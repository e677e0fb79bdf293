//! The side panel in Watch: the solver, what its step did, the ways to join in, a view of the run, and the totals.

mod forks;
pub mod hand;
mod heat;
mod idea;
mod pseudocode;
pub mod sentence;
mod steps;
pub mod totals;
mod tree;
pub mod view;
mod why;

use egui::Ui;

use super::solver;
use crate::app::action::Action;
use crate::app::panels::Out;
use crate::app::state::{Hand, Hover, Looks, Watch, Watching};
use crate::app::theme::{self, TIGHT};
use crate::app::widgets::{heading, note};
use crate::sheet::{Puzzle, View};
use sentence::Sentence;

/// Kept free for a title and two lines, so that the panel does not jump from step to step.
const NARRATION_HEIGHT: f32 = 68.0;
const LEAST_VIEW_HEIGHT: f32 = 110.0;
const LEAST_WHY_HEIGHT: f32 = 220.0;

/// The upper part, which is there whether or not the view is large.
pub fn controls(
    watching: &Watching,
    watch: &Watch,
    puzzle: &Puzzle,
    looks: Looks,
    hover: Hover,
    ui: &mut Ui,
    out: &mut Out,
) {
    let (run, solver) = (watching.run(), watching.runs[0].source().solver());
    out.extend(
        solver::algorithm(ui, ui.available_width(), solver).or(solver::settings(ui, solver)).map(Action::Solver),
    );
    ui.vertical(|ui| {
        let Sentence { title, colour, detail } = Sentence::new(run, theme::palette(ui));
        ui.set_min_height(NARRATION_HEIGHT);
        ui.spacing_mut().item_spacing.y = TIGHT;
        heading(ui, title, colour);
        note(ui, detail);
    });
    hand::switches(ui, out);
    if !matches!(watching.hand, Hand::Off) {
        // The digits of the chosen cell then serve as a pad.
        idea::show(run.lane(), watch.cell(watching), true, ui, out);
    } else if looks.view != View::Why && !looks.is_wide {
        let pointed = hover.cell.filter(|&cell| run.givens.get(cell).is_none());
        idea::show(run.lane(), pointed.or(watch.cell(watching)), false, ui, out);
    }
    hand::show(watching, watch.cell(watching), ui, out);
    forks::show(watching, puzzle, ui, out);
}

/// The lower part. The view stretches so that it ends at `bottom`.
pub fn small_view(watching: &Watching, looks: Looks, ui: &mut Ui, out: &mut Out, bottom: f32) {
    view::chooser(looks, ui, out);
    let has_totals = !totals::go_beside_board(ui) && looks.view != View::Why && matches!(watching.hand, Hand::Off);
    let height = bottom - ui.cursor().top() - if has_totals { totals::HEIGHT } else { 0.0 };
    let least = if looks.view == View::Why { LEAST_WHY_HEIGHT } else { LEAST_VIEW_HEIGHT };
    view::show(watching, looks, height.max(least), false, ui, out);
    if has_totals {
        totals::rows(watching.run(), ui);
    }
}
