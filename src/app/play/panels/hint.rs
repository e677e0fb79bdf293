//! A hint in three stages: where to look, which technique, and the whole step. A mistake comes first.

use egui::{Direction, Ui, vec2};

use crate::app::input::buttons;
use crate::app::input::output::Output;
use crate::app::play::commands::{HINT, LIST_STEPS, SHOW_PATH};
use crate::app::play::panels::story;
use crate::app::play::state::{Game, Hint};
use crate::app::widgets::theme::{self, CONTROL, TIGHT};
use crate::app::widgets::{card, heading, note, strong};
use crate::logic::{Mistake, Obstacle, Repertoire, Role, Stage};
use crate::puzzle::Layout;
use crate::words;

const HINT_WIDTH: f32 = 124.0;

pub fn show(game: &Game, layout: &Layout, repertoire: &Repertoire, ui: &mut Ui, out: &mut Output) {
    let palette = theme::palette(ui);
    let next = match (game.stage, game.mistake()) {
        (Stage::Nothing, _) => "Hint",
        (Stage::Whole, Some(_)) => "Erase it",
        (_, Some(_)) => "Show me",
        (Stage::Where, _) => "Name it",
        (Stage::Which, _) => "Show the step",
        (Stage::Whole, _) => "Take the step",
    };
    ui.add_space(TIGHT);
    ui.horizontal_wrapped(|ui| {
        // Its title changes, and its neighbours must not move under the pointer.
        ui.allocate_ui_with_layout(
            vec2(HINT_WIDTH, CONTROL),
            egui::Layout::centered_and_justified(Direction::LeftToRight),
            |ui| {
                buttons::primary(ui, out, HINT, next);
            },
        );
        buttons::plain(ui, out, LIST_STEPS);
        buttons::plain(ui, out, SHOW_PATH);
    });
    if game.is_checked {
        checked(game, ui);
    }
    if game.stage != Stage::Nothing
        && let Some((_, step)) = game.current()
    {
        story::switched_off(step, repertoire, ui);
    }
    match (game.stage, game.mistake(), game.current()) {
        (Stage::Nothing, ..) if game.is_checked => {}
        (Stage::Nothing, ..) => note(ui, "A hint first says where to look, then which technique, then the whole step."),
        (stage, Some(mistake), _) => card(ui, palette.red, |ui| wrong(layout, mistake, stage, ui)),
        _ if game.is_dead_end => card(ui, palette.red, |ui| _ = ui.label(Obstacle::DeadEnd.to_string())),
        _ if matches!(game.hint, Hint::Exhausted) => card(ui, palette.amber, |ui| {
            ui.label(
                "No technique gives more here. The puzzle has several solutions, so it may be a matter of choice.",
            );
        }),
        (_, _, None) => note(ui, "Looking for a step towards the next digit…"),
        (Stage::Whole, _, Some((board, step))) => story::show(game.links, step, &step.story(board), ui, out),
        (stage, _, Some((board, step))) => card(ui, palette.role(Role::Key), |ui| {
            heading(ui, format!("Look at {}", step.story(board).focus.0), palette.ink);
            if stage == Stage::Which {
                ui.label(strong(format!("{}, rated {}", step.technique.name(), step.rating)));
                ui.label(step.technique.idea());
            } else {
                ui.label(match step.place.len() {
                    0 => "Something can be ruled out there, on the way to the next digit.",
                    1 => "A digit can be placed.",
                    _ => "Several digits can be placed.",
                });
            }
        }),
    }
}

fn wrong(layout: &Layout, mistake: Mistake, stage: Stage, ui: &mut Ui) {
    ui.label(strong("There is a mistake").color(theme::palette(ui).red));
    ui.label(mistake.told(stage, layout));
}

fn checked(game: &Game, ui: &mut Ui) {
    let mistakes = &game.mistakes;
    let palette = theme::palette(ui);
    let count = mistakes.len() as u64;
    let (colour, verdict) = match mistakes.first() {
        None if game.is_dead_end => (palette.red, Obstacle::DeadEnd.to_string()),
        None => (palette.green, "There is no mistake so far.".to_owned()),
        Some(Mistake::WrongDigit(_)) => {
            (palette.red, format!("{}, marked on the board.", words::counted(count, "wrong digit")))
        }
        Some(Mistake::MissingMark(_)) => (
            palette.red,
            format!("The centre marks in {} leave out the digit that belongs there.", words::counted(count, "cell")),
        ),
    };
    card(ui, colour, |ui| _ = ui.label(verdict));
}
