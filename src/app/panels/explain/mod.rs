//! The side panel in Explain: the player's tools and hints, or the path to the solution.

mod hint;
pub mod path;
mod story;

use egui::Ui;

use super::{buttons, pad};
use crate::app::App;
use crate::app::action::Out;
use crate::app::commands::Command;
use crate::app::state::Mode;
use crate::app::theme;
use crate::app::widgets::{card, note, primary};
use crate::logic::Obstacle;

/// The list of the path stretches to `bottom`.
pub fn show(app: &App, ui: &mut Ui, out: &mut Out, bottom: f32) {
    let Some(verdict) = app.analysis.verdict.clone() else { return note(ui, "Checking the puzzle…") };
    if let Err(obstacle) = Obstacle::check(app.givens(), verdict) {
        card(ui, theme::palette(ui).amber, |ui| {
            ui.label(obstacle.to_string());
            note(ui, "Hints need a puzzle with blanks and exactly one solution. Edit shows what to change.");
            out.on_click(ui.add(primary(ui, "Go to Edit")), Command::Show(Mode::Edit));
        });
    } else if let Some((path, step)) = app.explain.path.as_ref().zip(app.explain.step) {
        path::show(app, path, step, ui, out, bottom);
    } else {
        pad::show(app, ui, out);
        ui.horizontal_wrapped(|ui| {
            [Command::Pencil, Command::FillMarks].map(|command| buttons::plain(app, ui, out, command))
        });
        story::answer(app, ui, out);
        hint::show(app, ui, out);
    }
}
