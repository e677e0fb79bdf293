//! What the marks on Watch's board mean.

use egui::{ScrollArea, Ui};

use crate::app::widgets::theme::{self, TIGHT};
use crate::app::widgets::{FormFrame, scroll_by_keys, strong};

pub const FRAME: FormFrame = FormFrame::showing("What the marks in Watch mean", FormFrame::NARROW);

pub fn show(ui: &mut Ui) {
    let palette = theme::palette(ui);
    let marks = [
        ("A bold digit", palette.ink, "was given."),
        ("A blue digit", palette.accent, "was placed by the solver."),
        ("A dashed ring", palette.accent, "is a guess: the cell had other digits to try."),
        ("Small digits", palette.muted, "are those that a blank can still take."),
        ("A small digit struck out", palette.red, "has just been ruled out."),
        ("Dots under one", palette.red, "count the digits that block it."),
        ("A green disc", palette.green, "is a digit that an undo has just freed."),
        ("A large digit struck out", palette.red, "has just been taken back."),
        ("A red cell", palette.red, "is a dead end: no digit is left for it."),
        ("Amber cells", palette.amber, "are those to blame."),
        ("A hatched cell", palette.muted, "was jumped over, or can no longer be undone."),
    ];
    ScrollArea::vertical().max_height(ui.ctx().content_rect().height() - 170.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = TIGHT;
        ui.spacing_mut().interact_size.y = 0.0;
        for (mark, colour, meaning) in marks {
            ui.horizontal_wrapped(|ui| {
                ui.label(strong(mark).color(colour));
                ui.label(meaning);
            });
        }
        scroll_by_keys(ui);
    });
}
