//! The whole way to the solution: the step on show, the list of all, and a chart of their ratings.

use egui::{Align, Button, Id, RichText, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::app::input::output::Output;
use crate::app::play::action::ExplainAction;
use crate::app::play::panels::story::{self, STORY_HEIGHT};
use crate::app::play::state::Game;
use crate::app::playback::panels::transport;
use crate::app::widgets::theme::{self, GAP, ROW, SMALL};
use crate::app::widgets::{Field, Follow, Table, follow_focus, heading, list, note, paint};
use crate::logic::{Deduction, Path, removals};
use crate::render::{Canvas, charts};
use crate::timeline::{PlaybackAction, Speed};
use crate::words;

const STEPS: Table<4> = Table([
    Field("Step", Align::Max, Some(38.0)),
    Field("Technique", Align::Min, Some(140.0)),
    Field("Result", Align::Min, None),
    Field("Rating", Align::Max, Some(48.0)),
]);

/// `step` steps have been taken, and the next is on show. The list ends at `bottom`.
pub fn show(game: &Game, path: &Path, step: usize, ui: &mut Ui, out: &mut Output, bottom: f32) {
    ui.horizontal(|ui| {
        let adopt = ui.add_enabled(step > 0, Button::new("Play on from here"));
        out.on_click(
            adopt.on_hover_text("Keep the steps so far as your own digits and marks"),
            ExplainAction::Adopt(step),
        );
        out.on_click(ui.button("Close").on_hover_text("Back to your grid (Esc)"), ExplainAction::LeavePath);
    });
    let palette = theme::palette(ui);
    let room = bottom - ui.cursor().top();
    let least_list = (room * 0.36).max(4.0 * ROW).round();
    let height = (room - least_list).min(STORY_HEIGHT);
    ScrollArea::vertical().id_salt(step).auto_shrink(false).min_scrolled_height(height).max_height(height).show(
        ui,
        |ui| {
            story::answer(game, ui, out);
            match path.steps.get(step) {
                Some((board, deduction)) => story::show(game.links, deduction, &deduction.story(board), ui, out),
                None if game.is_searching() => note(ui, "Working out the path…"),
                None if !path.end.blanks().is_empty() => {
                    ui.label("No technique gives more. The puzzle has several solutions.");
                }
                None => heading(ui, format!("Solved in {}", words::counted(step as u64, "step")), palette.green),
            }
            note(ui, "Click where a candidate is missing to learn why.");
            follow_focus(ui);
        },
    );
    STEPS.header(ui, None);
    let hardest = path.hardest().map(|grade| grade.rating);
    let follow = Follow { token: Id::unique(step), row: &|| Some(step as u64) };
    list(ui, "Path", bottom - ui.cursor().top(), path.steps.len() as u64, Some(follow), |ui, index, rect| {
        let deduction = &path.steps[index as usize].1;
        let is_hardest = Some(deduction.rating) == hardest;
        let colour = if is_hardest { palette.red } else { palette.ink };
        let cells = [
            ((index + 1).to_string(), palette.muted),
            (deduction.technique.name().to_owned(), colour),
            (result(deduction), palette.muted),
            (deduction.rating.to_string(), colour),
        ];
        let fill = (index == step as u64).then(|| palette.wash(palette.accent, 0.16));
        out.on_click(STEPS.row(ui, rect, index, cells, fill), PlaybackAction::Seek(index + 1));
        if is_hardest {
            ui.painter().circle_filled(rect.left_center() + vec2(GAP - 2.0, 0.0), 3.0, palette.red);
        }
    });
}

pub fn result(step: &Deduction) -> String {
    if step.place.is_empty() { format!("Remove {}", removals(&step.remove)) } else { words::list(&step.place, "and") }
}

/// In the place of Watch's timeline: a bar for each step, as high as its rating.
pub fn timeline(game: &Game, speed: Speed, ui: &mut Ui, out: &mut Output) {
    let Some((path, step)) = game.path.as_ref().zip(game.step) else { return };
    let palette = theme::palette(ui);
    let count = path.steps.len();
    let hardest = path.hardest();
    let title = hardest.map_or(String::new(), |grade| {
        format!("Rating of each step. The hardest, in red, is {} at {}.", grade.technique.name(), grade.rating)
    });
    ui.label(RichText::new(title).size(SMALL).weak());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), transport::chart_height(ui)), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::slider(true, step as f64 + 1.0, "Timeline"));
    let mut canvas = Canvas::default();
    let pitch = charts::ratings(path, rect, palette, &mut canvas);
    paint(ui.painter(), canvas);
    transport::playhead(ui, rect, Some((rect.left() + pitch * (step as f32 + 0.5)).min(rect.right())));
    let pointed = response.interact_pointer_pos().map(|pointer| ((pointer.x - rect.left()) / pitch) as usize);
    out.extend(pointed.filter(|&index| index.min(count) != step).map(|index| PlaybackAction::Seek(index as u64 + 1)));
    let total = format!("of {count}");
    transport::show(ui, out, speed, (step + 1).min(count) as u64, &total, game.playing.map(|(direction, _)| direction));
}
