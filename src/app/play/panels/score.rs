//! The timer with the buttons that go back, and the ending of a game.

use std::time::Duration;

use egui::{Align, Layout, Ui};

use crate::app::input::buttons;
use crate::app::input::output::Output;
use crate::app::play::commands::{NEXT_GAME, PAUSE, REDO_MOVE, RESTART, UNDO_MOVE};
use crate::app::play::score::Score;
use crate::app::widgets::theme::{self, TIGHT};
use crate::app::widgets::{card, heading, named, note, strong};
use crate::words;

pub fn bar(score: &Score, hides_timer: bool, ui: &mut Ui, out: &mut Output) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = TIGHT;
        buttons::titled(ui, out, PAUSE, if score.is_paused { "Go on" } else { "Pause" });
        if !hides_timer {
            named(ui.label(strong(words::clock(score.time()))), &format!("Time {}", words::clock(score.time())));
            if score.is_running() {
                ui.ctx().request_repaint_after(Duration::from_millis(1_000 - u64::from(score.time().subsec_millis())));
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            buttons::titled(ui, out, RESTART, "Restart");
            buttons::plain(ui, out, REDO_MOVE);
            buttons::plain(ui, out, UNDO_MOVE);
        });
    });
}

pub fn paused(ui: &mut Ui, out: &mut Output) {
    card(ui, theme::palette(ui).accent, |ui| {
        heading(ui, "Paused", theme::palette(ui).ink);
        note(ui, "The puzzle is hidden until you go on.");
        buttons::primary(ui, out, PAUSE, "Go on");
    });
}

pub fn ending(score: &Score, ui: &mut Ui, out: &mut Output) {
    let green = theme::palette(ui).green;
    card(ui, green, |ui| {
        heading(ui, "You have solved it", green);
        let hints = if score.hints == 0 { "no hints".to_owned() } else { words::counted(score.hints.into(), "hint") };
        ui.label(format!("It took {}, with {hints}.", words::clock(score.time())));
        buttons::primary(ui, out, NEXT_GAME, NEXT_GAME.title);
    });
}
