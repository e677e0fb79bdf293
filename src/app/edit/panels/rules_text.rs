//! The form in which a setter writes the rules that go with a puzzle.

use egui::{ScrollArea, TextEdit, Ui};

use crate::app::widgets::fields::with_margin;
use crate::app::widgets::{FormFrame, named, note};
use crate::formats::RULES_LIMIT;
use crate::puzzle::Layout;

pub const FRAME: FormFrame = FormFrame::asking("The rules in words", "Keep the text", FormFrame::NARROW);

pub fn show(text: &mut String, layout: &Layout, ui: &mut Ui) {
    note(ui, "They stand under the board, on paper and in a link. A new kind of clue adds its sentence to them.");
    ScrollArea::vertical().max_height(ui.ctx().content_rect().height() / 2.0).show(ui, |ui| {
        let field = TextEdit::multiline(text).desired_rows(7).char_limit(RULES_LIMIT);
        let field = named(ui.add(with_margin(field, f32::INFINITY)), "Rules");
        if ui.memory(|memory| memory.focused().is_none()) && !ui.input(|input| input.pointer.any_down()) {
            field.request_focus();
        }
    });
    note(ui, "Sudoscope solves by the clues, and does not read these words.");
    if ui.button("Start again from Sudoscope's text").clicked() {
        *text = layout.all_rules_in_words();
    }
}
