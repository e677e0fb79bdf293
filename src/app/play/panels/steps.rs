//! Every step on offer: the one that is pointed at, and the list of them all.

use egui::{Align, Id, ScrollArea, Ui};

use crate::app::input::buttons;
use crate::app::input::output::Output;
use crate::app::play::action::ExplainAction;
use crate::app::play::choices::{ChoiceRow, Choices};
use crate::app::play::commands::HINT;
use crate::app::play::panels::path;
use crate::app::play::panels::story::{self, STORY_HEIGHT};
use crate::app::play::state::Game;
use crate::app::practice::commands::PRACTICE;
use crate::app::widgets::theme::{self, ROW};
use crate::app::widgets::{Field, Follow, Table, card, follow_focus, list, note, primary, strong};
use crate::logic::{Repertoire, Steps};
use crate::render::Palette;

const STEPS: Table<3> = Table([
    Field("", Align::Center, Some(20.0)),
    Field("Point to see a step, and click to take it", Align::Min, None),
    Field("Rating", Align::Max, Some(48.0)),
]);

/// The list ends at `bottom`.
pub fn show(game: &Game, choices: &Choices, repertoire: &Repertoire, ui: &mut Ui, out: &mut Output, bottom: f32) {
    ui.horizontal(|ui| {
        let take = ui.add_enabled(game.current().is_some(), primary(ui, "Take the step"));
        out.on_click(take.on_hover_text("Enter"), ExplainAction::Take);
        out.on_click(ui.button("Close").on_hover_text("Back to your grid (Esc)"), ExplainAction::CloseList);
        buttons::titled(ui, out, PRACTICE, "Techniques…");
    });
    let Some(steps) = &game.steps else {
        if game.mistake().is_none() && !game.is_dead_end {
            return note(ui, "Checking what you have written…");
        }
        return card(ui, theme::palette(ui).red, |ui| {
            ui.label("There is a mistake in what you have written, so no step can be trusted.");
            buttons::primary(ui, out, HINT, "Say where");
        });
    };
    let height = ((bottom - ui.cursor().top()) * 0.52).min(STORY_HEIGHT).round();
    let area =
        ScrollArea::vertical().id_salt(game.current().map(|(_, step)| (step.technique, &step.place, &step.remove)));
    area.auto_shrink(false).min_scrolled_height(height).max_height(height).show(ui, |ui| {
        shown(game, choices, steps, repertoire, ui, out);
        follow_focus(ui);
    });
    let rows = choices.rows(steps, repertoire);
    let place = choices.place(&rows);
    let palette = theme::palette(ui);
    STEPS.header(ui, None);
    let follow = Follow { token: Id::unique(place), row: &|| place.map(|place| place as u64) };
    let room = bottom - ui.cursor().top() - if steps.is_complete() { 0.0 } else { ROW };
    let is_moving = ui.input(|input| input.pointer.is_moving());
    list(ui, "Steps", room, rows.len() as u64, Some(follow), |ui, index, rect| {
        let row = &rows[index as usize];
        let is_pointed = place == Some(index as usize) && choices.asked.is_none();
        let fill = is_pointed.then(|| palette.wash(palette.accent, 0.16));
        let response = STEPS.row(ui, rect, index, cells(row, palette), fill);
        // A resting pointer leaves the list to the keys.
        if response.clicked() || response.hovered() && is_moving && !is_pointed {
            out.push(ExplainAction::Point(row.choice));
        }
        out.on_click(
            response,
            if row.choice.step.is_some() {
                ExplainAction::Take
            } else if row.is_open {
                ExplainAction::Fold
            } else {
                ExplainAction::Unfold
            },
        );
    });
    if !steps.is_complete() {
        note(ui, if steps.has_patterns() { "Looking for chains…" } else { "Looking for patterns…" });
    }
}

fn cells(row: &ChoiceRow, palette: &Palette) -> [(String, egui::Color32); 3] {
    let step = &row.steps[0];
    let (sign, text) = match row.choice.step {
        Some(_) => ("", (path::result(step), palette.muted)),
        None => (
            if row.is_open { "−" } else { "+" },
            (format!("{} ({})", step.technique.name(), row.steps.len()), palette.ink),
        ),
    };
    [(sign.to_owned(), palette.muted), text, (step.rating.to_string(), palette.muted)]
}

fn shown(game: &Game, choices: &Choices, steps: &Steps, repertoire: &Repertoire, ui: &mut Ui, out: &mut Output) {
    story::answer(game, ui, out);
    match (game.current(), choices.asked) {
        (Some((board, step)), asked) => {
            if let Some(asked) = asked {
                ui.label(strong(format!("The simplest way to remove {asked}:")));
                if step.technique.is_chain() && steps.all()[0].rating < step.rating {
                    note(ui, "There are easier steps elsewhere, and after those there may be a simpler way.");
                }
            }
            story::switched_off(step, repertoire, ui);
            story::show(game.links, step, &step.story(board), ui, out);
        }
        _ if !steps.is_complete() => {}
        (None, Some(asked)) => {
            ui.label(strong(format!("No step on offer removes {asked}.")));
        }
        (None, None) if steps.all().is_empty() => {
            ui.label(strong("No technique gives more. The puzzle has several solutions."));
        }
        (None, None) => {
            ui.label(strong("Every step here needs a technique that you have switched off."));
        }
    }
    note(ui, "Click a candidate for the simplest way to remove it.");
}
