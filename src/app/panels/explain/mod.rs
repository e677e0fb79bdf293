//! The side panel in Explain: the player's tools and hints, every step on offer, or the path to the solution.

mod hint;
pub mod path;
pub mod scene;
mod steps;
mod story;
mod tools;

use egui::Ui;

use crate::app::commands::Command;
use crate::app::panels::Out;
use crate::app::state::{Analysis, Explain, Mode, Setup};
use crate::app::theme;
use crate::app::widgets::{card, note, primary};
use crate::logic::Obstacle;

/// The most room that a step is told in, above a list. The rest goes to the list.
const STORY_HEIGHT: f32 = 400.0;

/// The list of the path stretches to `bottom`.
pub fn show(explain: &Explain, analysis: &Analysis, setup: &Setup, ui: &mut Ui, out: &mut Out, bottom: f32) {
    let Some(verdict) = analysis.verdict.clone() else { return note(ui, "Checking the puzzle…") };
    if let Err(obstacle) = Obstacle::check(&analysis.givens, verdict) {
        card(ui, theme::palette(ui).amber, |ui| {
            ui.label(obstacle.to_string());
            note(ui, "Hints need a puzzle with blanks and exactly one solution. Edit shows what to change.");
            out.on_click(ui.add(primary(ui, "Go to Edit")), Command::Show(Mode::Edit));
        });
    } else if let Some((path, step)) = explain.path.as_ref().zip(explain.step) {
        path::show(explain, path, step, ui, out, bottom);
    } else if let Some(choices) = &explain.choices {
        steps::show(explain, choices, &setup.preferences.repertoire, ui, out, bottom);
    } else {
        tools::writing(setup.tools, analysis.givens.layout(), ui, out);
        story::answer(explain, ui, out);
        hint::show(explain, analysis.givens.layout(), &setup.preferences.repertoire, ui, out);
        tools::others(ui, out);
    }
}
