//! The heat map: how often each cell has been undone, up to the step on show.

use egui::{Align2, Color32, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::app::commands::Command;
use crate::app::panels::Out;
use crate::app::state::WatchAction;
use crate::app::theme::{self, GAP, ROOM, SMALL, TIGHT};
use crate::picture::{BoardView, Palette, Weight};
use crate::puzzle::Grid;
use crate::search::Tally;
use crate::timeline::{Direction, Lane};
use crate::words;

const LEGEND_WIDTH: f32 = 72.0;

fn hottest(givens: &Grid, tally: &Tally) -> u64 {
    givens.blanks().map(|cell| tally.undos_at[cell]).max().unwrap_or(0)
}

/// On a square-root scale, which keeps the cooler cells apart when a few are very hot.
fn warmth(undos: u64, hottest: u64) -> f32 {
    (undos as f32 / hottest.max(1) as f32).sqrt()
}

fn colour(palette: &Palette, warmth: f32) -> Color32 {
    palette.wash(palette.heat, 0.7 * warmth)
}

/// Shades the main board to match.
pub fn tint(view: &mut BoardView, tally: &Tally) {
    let hottest = hottest(&view.givens, tally);
    for cell in view.givens.layout().cells() {
        view.cells[cell].wash = Some(colour(view.palette, 0.45 * warmth(tally.undos_at[cell], hottest)));
    }
}

pub fn show(givens: &Grid, lane: &Lane, ui: &mut Ui, out: &mut Out) {
    let (_, room) = ui.allocate_space(ui.available_size());
    let (palette, hottest) = (theme::palette(ui), hottest(givens, &lane.tally));
    let size = givens.layout().size() as f32;
    let pitch = vec2(room.width() - LEGEND_WIDTH, room.height().min(room.width() - LEGEND_WIDTH)) / size;
    for cell in givens.layout().cells() {
        let rect = Rect::from_min_size(
            room.min + pitch * vec2(cell.column() as f32, cell.row() as f32),
            pitch - vec2(1.0, 1.0),
        );
        if givens.get(cell).is_some() {
            ui.painter().circle_filled(rect.center(), 1.5, palette.rule);
            continue;
        }
        let undos = lane.tally.undos_at[cell];
        ui.painter().rect_filled(
            rect,
            2,
            if undos == 0 { palette.control } else { colour(palette, warmth(undos, hottest)) },
        );
        if undos > 0 && pitch.x >= 26.0 && pitch.y >= 13.0 {
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                words::terse(undos),
                theme::font(10.0, Weight::Regular),
                palette.ink,
            );
        }
        let (response, sentence) = (
            ui.interact(rect, ui.scope_id().with(("heat", cell)), Sense::CLICK),
            format!("{cell}: {}", words::counted(undos, "undo")),
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &sentence));
        if response.on_hover_text(format!("{sentence} so far. Click for its next change.")).clicked() {
            out.push(WatchAction::Choose(Some(cell)));
            out.push(Command::Change(Direction::Forward));
        }
    }
    legend(
        ui,
        Rect::from_min_size(pos2(room.right() - LEGEND_WIDTH + GAP, room.top()), vec2(GAP + TIGHT, pitch.y * size)),
        hottest,
    );
}

fn legend(ui: &Ui, room: Rect, hottest: u64) {
    let (palette, font, bar) =
        (theme::palette(ui), theme::font(SMALL, Weight::Regular), room.with_min_y(room.top() + ROOM + GAP));
    ui.painter().text(room.left_top(), Align2::LEFT_TOP, "Undos", theme::font(SMALL, Weight::Bold), palette.muted);
    let bands = 16;
    for band in 0..bands {
        let [low, high] = [band, band + 1].map(|edge| edge as f32 / bands as f32);
        let rect = Rect::from_x_y_ranges(
            bar.x_range(),
            bar.bottom() - high * bar.height()..=bar.bottom() - low * bar.height(),
        );
        ui.painter().rect_filled(rect, 0, colour(palette, high));
    }
    for undos in [0, hottest / 4, hottest] {
        let y = (bar.bottom() - warmth(undos, hottest) * bar.height()).min(bar.bottom() - GAP);
        ui.painter().text(
            pos2(bar.right() + TIGHT, y),
            Align2::LEFT_CENTER,
            words::compact(undos),
            font.clone(),
            palette.muted,
        );
    }
}
