//! The straightened picture beside the board, with the board's clues and regions drawn over it.

use std::sync::Arc;

use egui::{Align2, Color32, FontId, Id, Image, Painter, Pos2, Rect, StrokeKind, TextureHandle, Ui, UiBuilder, Vec2};

use crate::app::photo::reading::texture;
use crate::app::widgets::theme::{self, GAP, RADIUS};
use crate::app::widgets::{Pointer, cells_pointer};
use crate::puzzle::clues::CAGE;
use crate::puzzle::{Cell, CellSet, Layout};
use crate::render::{BoardView, Geometry, Palette, sides};
use crate::scan::Photo;
use crate::sheet::Picture;

/// A picture is light or dark whatever the theme, so each line over it has a white edge.
const OVERLAY: &Palette = Palette::LIGHT;

/// Draws it in half of the room, with rings around some cells. Returns the other half, and what the pointer does on it.
pub fn show(picture: &Picture, view: &BoardView, rings: &[(CellSet, Color32)], ui: &mut Ui) -> (Ui, Pointer) {
    let room = ui.available_rect_before_wrap();
    let (half, rest) = if room.width() > room.height() {
        room.split_left_right_at_fraction(0.5)
    } else {
        room.split_top_bottom_at_fraction(0.5)
    };
    let geometry = Geometry::numbered(view, half.shrink(GAP / 2.0), ui.pixels_per_point());
    let whole = geometry.frame().expand(geometry.pitch);
    let shown = geometry.outer_frame().intersect(whole);
    match decoded(picture, ui) {
        Some(texture) => Image::new(&texture).uv(part_of(whole, shown)).paint_at(ui, shown),
        None => {
            let font = FontId::proportional(theme::BODY);
            let colour = theme::palette(ui).amber;
            ui.painter().text(shown.center(), Align2::CENTER_CENTER, "The picture is damaged.", font, colour);
        }
    }
    let layout = view.givens.layout();
    overlay(layout, &view.regions, &geometry, ui.painter());
    for &(cells, colour) in rings {
        for cell in cells.iter() {
            ui.painter().rect_stroke(geometry.cell(cell), RADIUS / 2.0, (2.5, colour), StrokeKind::Inside);
        }
    }
    let pointer = cells_pointer(ui, "The picture", layout, &geometry);
    (ui.new_child(UiBuilder::new().max_rect(rest.shrink(GAP / 2.0))), pointer)
}

/// One cell and a little of its neighbours, on a square of this side.
pub fn piece(picture: &Picture, size: usize, cell: Cell, side: f32, ui: &mut Ui) {
    let Some(texture) = decoded(picture, ui) else { return };
    let whole = Rect::from_min_size(Pos2::new(-1.0, -1.0), Vec2::splat(size as f32 + 2.0));
    let place = Rect::from_min_size(Pos2::new(cell.column() as f32, cell.row() as f32), Vec2::ONE).expand(0.2);
    let piece = Image::new((texture.id(), Vec2::splat(side))).uv(part_of(whole, place));
    ui.add(piece.corner_radius(RADIUS).alt_text(format!("The picture of {}", cell.spelled())));
}

/// In shares of the whole.
fn part_of(whole: Rect, part: Rect) -> Rect {
    part.translate(-whole.min.to_vec2()) / whole.width()
}

/// Only the last one is remembered.
fn decoded(picture: &Picture, ui: &Ui) -> Option<TextureHandle> {
    let id = Id::unique("decoded picture");
    let last: Option<(Picture, Option<TextureHandle>)> = ui.data(|data| data.get_temp(id));
    if let Some((_, texture)) = last.filter(|(last, _)| Arc::ptr_eq(&last.0, &picture.0)) {
        return texture;
    }
    let texture = Photo::of_kept(picture).map(|image| texture(&image, ui.ctx()));
    ui.data_mut(|data| data.insert_temp(id, (picture.clone(), texture.clone())));
    texture
}

fn overlay(layout: &Layout, regions: &[u8], geometry: &Geometry, painter: &Painter) {
    let lines = |lines: Vec<[Pos2; 2]>, width: f32, colour: Color32| {
        for stroke in [(width + 1.5, Color32::from_white_alpha(170)), (width, colour)] {
            for &line in &lines {
                painter.line_segment(line, stroke);
            }
        }
    };
    if Layout::new(layout.size(), layout.rules()).is_ok_and(|plain| plain.regions() != regions) {
        let cells = |region: u8| layout.cells().filter(|&cell| regions[layout.position(cell)] == region).collect();
        lines(
            (0..layout.size() as u8).flat_map(|region| sides(cells(region), 0.0, geometry)).collect(),
            2.5,
            OVERLAY.violet,
        );
    }
    for clue in layout.clues().iter().filter(|clue| *clue.kind != CAGE && !clue.kind.extent.is_outside()) {
        let middles: Vec<Pos2> = clue.cells.iter().map(|&cell| geometry.centre(cell)).collect();
        if let Some(&start) = middles.first().filter(|_| clue.kind.extent.is_ordered()) {
            painter.circle_filled(start, 0.12 * geometry.pitch, OVERLAY.violet);
        }
        if clue.kind.extent.is_ordered() || middles.len() == 2 {
            lines(middles.windows(2).map(|pair| [pair[0], pair[1]]).collect(), 2.0, OVERLAY.violet);
        } else {
            lines(sides(clue.set(), 0.15 * geometry.pitch, geometry), 1.0, OVERLAY.violet);
        }
    }
    lines(
        layout.cages().flat_map(|cage| sides(cage.set(), 0.06 * geometry.pitch, geometry)).collect(),
        1.0,
        OVERLAY.violet,
    );
    for (first, sum) in layout.cages().filter_map(|cage| cage.set().first().zip(cage.value)) {
        // It stands across the cell from the picture's own sum, so that both can be seen.
        let place = geometry.cell(first);
        let font = FontId::proportional((0.26 * place.height()).max(10.0));
        let text = painter.layout_no_wrap(sum.to_string(), font, OVERLAY.violet);
        let label = Align2::RIGHT_BOTTOM.align_size_within_rect(text.size(), place.shrink(0.07 * place.width()));
        painter.rect_filled(label.expand2(Vec2::X), 2.0, OVERLAY.surface);
        painter.galley(label.min, text, OVERLAY.violet);
    }
}
