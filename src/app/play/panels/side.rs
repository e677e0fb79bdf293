//! The side panel in Play: the player's tools and hints, every step on offer, or the path to the solution.

use egui::Ui;

use crate::app::edit::panels::drawings;
use crate::app::input::output::Output;
use crate::app::play::panels::{hint, path, player_tools, score, steps, story, sums};
use crate::app::play::state::Game;
use crate::app::session::open::OpenDocument;
use crate::app::session::settings::UserSettings;
use crate::app::shell::commands::SHOW_EDIT;
use crate::app::verdict;
use crate::app::verdict::analysis::Analysis;
use crate::app::widgets::{card, note, primary, reveal_on_change, theme};
use crate::logic::{Obstacle, Stage};

/// The list of the path stretches to `bottom`.
pub fn show(game: &Game, open: &OpenDocument, settings: &UserSettings, ui: &mut Ui, out: &mut Output, bottom: f32) {
    let session = &open.session;
    let analysis = &session.analysis;
    let puzzle = open.document().puzzle();
    let layout = analysis.givens.layout();
    let preferences = &settings.preferences;
    if session.score.is_paused {
        score::bar(&session.score, preferences.hides_timer, ui, out);
        return score::paused(ui, out);
    }
    if let Some((path, step)) = game.path.as_ref().zip(game.step) {
        return path::show(game, path, step, ui, out, bottom);
    }
    if let Some(choices) = &game.choices {
        return steps::show(game, choices, &preferences.repertoire, ui, out, bottom);
    }
    score::bar(&session.score, preferences.hides_timer, ui, out);
    player_tools::writing(settings.tools, layout, ui, out);
    sums::show(puzzle, game.selection | open.cursor.into(), ui);
    // Playing needs no verdict.
    match analysis.verdict.clone().map(|verdict| Obstacle::check(&analysis.givens, verdict)) {
        _ if session.is_won(puzzle) => score::ending(&session.score, ui, out),
        Some(Ok(_) | Err(Obstacle::Multiple)) => {
            let given = (game.stage != Stage::Nothing).then(|| (game.stage, game.current().is_some()));
            reveal_on_change(ui, "hint", given, |ui| hint::show(game, layout, &preferences.repertoire, ui, out));
            story::answer(game, ui, out);
        }
        checked => no_hints(analysis, checked.and_then(Result::err), ui, out),
    }
    player_tools::others(ui, out);
    if !puzzle.author.is_empty() {
        note(ui, format!("This puzzle is by {}.", puzzle.author));
    }
}

fn no_hints(analysis: &Analysis, obstacle: Option<Obstacle>, ui: &mut Ui, out: &mut Output) {
    if let Some(reason) = &analysis.unknown {
        drawings::offer(analysis, ui, out);
        return verdict::panel::unknown(
            reason,
            "So there are no hints, and no digit of yours is called a mistake.",
            ui,
            out,
        );
    }
    let Some(obstacle) = obstacle else { return note(ui, "Hints will come once the puzzle has been checked…") };
    card(ui, theme::palette(ui).amber, |ui| {
        ui.label(obstacle.to_string());
        note(ui, "Hints need a puzzle with blanks and a solution. Edit shows what to change.");
        out.on_click(ui.add(primary(ui, "Go to Edit")), SHOW_EDIT);
    });
}
