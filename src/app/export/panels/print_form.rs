//! The choices about printing, beside a preview.

use egui::{Checkbox, Rect, TextEdit, Ui, Vec2, vec2};

use crate::app::export::form::PrintForm;
use crate::app::export::panels::shared::{PAPERS, which_puzzles};
use crate::app::export::preview::Preview;
use crate::app::widgets::fields::pick;
use crate::app::widgets::theme::{self, TIGHT};
use crate::app::widgets::{Icon, icon_button, named, note, paint};
use crate::document::PER_PAGE;
use crate::formats::TITLE_LIMIT;
use crate::render::{Palette, Shape};
use crate::timeline::Direction::{Backward, Forward};
use crate::words;

const PREVIEW_HEIGHT: f32 = 380.0;

pub fn show(form: &mut PrintForm, selected: usize, shown: &Preview, ui: &mut Ui) {
    if theme::is_narrow(ui) {
        ui.scope(|ui| choices(form, selected, ui));
        return preview(form, shown, ui);
    }
    ui.columns_const(|[left, right]| {
        choices(form, selected, left);
        preview(form, shown, right);
    });
}

fn choices(form: &mut PrintForm, selected: usize, ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = TIGHT;
    ui.spacing_mut().interact_size.y = theme::ROW;
    which_puzzles(selected, &mut form.which, ui);
    let sheets = &mut form.sheets;
    pick(ui, "Puzzles to a page", &mut sheets.per_page, &PER_PAGE.map(|count| (count, count.to_string())));
    pick(ui, "Paper", &mut sheets.paper, &PAPERS);
    ui.add_space(TIGHT);
    ui.checkbox(&mut sheets.answers, "Add pages with the answers");
    ui.add_enabled(
        sheets.answers,
        Checkbox::new(&mut sheets.binding.references, "Refer from each to the other's page"),
    );
    ui.horizontal(|ui| {
        ui.checkbox(&mut sheets.binding.title_page, "Title page");
        let field = TextEdit::singleline(&mut form.title)
            .char_limit(TITLE_LIMIT)
            .desired_width(ui.available_width() - theme::ROOM);
        named(ui.add_enabled(sheets.binding.title_page, field), "Text of the title page");
    });
    ui.checkbox(&mut sheets.binding.sections, "Sections by difficulty");
    let mut numbers_pages = sheets.numbers_pages();
    if ui.add_enabled(!sheets.has_references(), Checkbox::new(&mut numbers_pages, "Page numbers")).changed() {
        sheets.binding.hides_page_numbers = !numbers_pages;
    }
    ui.checkbox(&mut sheets.binding.large_print, "Large print, at most two to a page");
    ui.checkbox(&mut sheets.binding.booklet, "Folded booklet");
    if sheets.binding.booklet {
        note(ui, "Print on both sides, flipped on the short edge.");
    }
}

fn preview(form: &mut PrintForm, preview: &Preview, ui: &mut Ui) {
    let drawn = match &preview.shown.result {
        Some(Ok(drawn)) => drawn,
        Some(Err(error)) => {
            ui.colored_label(theme::palette(ui).red, words::sentences([error]));
            return;
        }
        None => return note(ui, "Solving and rating the puzzles…"),
    };
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), PREVIEW_HEIGHT));
    let scale = (room.size() / drawn.figure.size).min_elem();
    let paper = Rect::from_center_size(room.center(), drawn.figure.size * scale);
    ui.painter().rect(paper, 0, Palette::LIGHT.surface, (1.0, theme::palette(ui).rule), egui::StrokeKind::Outside);
    let mut canvas = drawn.figure.canvas.clone().transformed(scale, paper.min.to_vec2());
    // A line thinner than a pixel would be lost.
    for shape in &mut canvas.0 {
        if let Shape::Block(rect, _) = shape {
            *rect = Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(1.0 / ui.pixels_per_point())));
        }
    }
    paint(ui.painter(), canvas);
    form.side = form.side.min(drawn.sides - 1);
    ui.horizontal(|ui| {
        for (direction, name, step) in [(Backward, "Previous side", drawn.sides - 1), (Forward, "Next side", 1)] {
            if icon_button(ui, Icon::Page(direction), name).clicked() {
                form.side = (form.side + step) % drawn.sides;
            }
        }
        ui.label(format!("Side {} of {}", form.side + 1, words::number(drawn.sides as u64)));
    });
}
