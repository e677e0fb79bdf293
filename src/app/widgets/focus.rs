//! The mark of the control that has the keyboard.

use egui::{Response, StrokeKind, Ui};

use crate::app::theme::{self, RADIUS};

pub(super) fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, RADIUS, (2.0, theme::palette(ui).accent), StrokeKind::Inside);
    }
}
