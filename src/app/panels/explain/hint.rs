//! A hint in three stages: where to look, which technique, and the whole step. A mistake comes first.

use egui::Ui;

use super::story;
use crate::app::commands::Command;
use crate::app::panels::{Out, buttons};
use crate::app::state::{Explain, Stage};
use crate::app::theme::{self, TIGHT};
use crate::app::widgets::{card, heading, note, strong};
use crate::logic::Mistake;
use crate::puzzle::Layout;

pub fn show(explain: &Explain, layout: &Layout, ui: &mut Ui, out: &mut Out) {
    let palette = theme::palette(ui);
    if !explain.has_work() {
        return card(ui, palette.green, |ui| {
            ui.label(strong("You have solved it").color(palette.green));
            ui.label("Every digit is right.");
            buttons::plain(ui, out, Command::ClearNotes);
        });
    }
    let next = match (explain.stage, explain.mistake) {
        (Stage::Nothing, _) => "Hint",
        (Stage::Whole, Some(_)) => "Erase it",
        (_, Some(_)) => "Show me",
        (Stage::Where, _) => "Which technique?",
        (Stage::Which, _) => "Show the step",
        (Stage::Whole, _) => "Take the step",
    };
    ui.add_space(TIGHT);
    ui.horizontal_wrapped(|ui| {
        buttons::primary(ui, out, Command::Hint, next);
        buttons::plain(ui, out, Command::ShowPath);
    });
    match (explain.stage, explain.mistake, explain.current()) {
        (Stage::Nothing, ..) => note(
            ui,
            "Solve it yourself with the keys above. A hint first says where to look, then which technique, then the whole step.",
        ),
        (stage, Some(mistake), _) => card(ui, palette.red, |ui| wrong(layout, mistake, stage, ui)),
        (_, _, None) => note(ui, "Looking for the easiest step…"),
        (Stage::Whole, _, Some((board, step))) => story::show(explain.links, step, &step.story(board), ui, out),
        (stage, _, Some((board, step))) => card(ui, palette.accent, |ui| {
            heading(ui, format!("Look at {}", step.story(board).focus.0), palette.ink);
            if stage == Stage::Which {
                ui.label(strong(format!("{}, rated {}", step.technique.name(), step.rating)));
                ui.label(step.technique.idea());
            } else {
                ui.label(if step.place.is_some() { "A digit can be placed." } else { "A candidate can be ruled out." });
            }
        }),
    }
}

fn wrong(layout: &Layout, mistake: Mistake, stage: Stage, ui: &mut Ui) {
    ui.label(strong("There is a mistake").color(theme::palette(ui).red));
    ui.label(match stage {
        Stage::Whole => mistake.to_string(),
        _ => format!("Something that you wrote in {} is wrong.", layout.group(layout.region_of(mistake.cell()))),
    });
}
