//! The cages, sums and regions of a puzzle, drawn over the picture that they were read from.

use egui::{Align2, FontId, Painter, Pos2, Rect, Vec2};

use crate::puzzle::clues::CAGE;
use crate::puzzle::{Cell, CellSet, Layout};
use crate::render::{Geometry, Palette};

pub fn paint(layout: &Layout, geometry: &Geometry, palette: &Palette, painter: &Painter) {
    let regions = layout.regions();
    if Layout::new(layout.size(), layout.rules()).is_ok_and(|plain| plain.regions() != regions) {
        for region in 0..layout.size() as u8 {
            let cells = layout.cells().zip(&regions).filter(|&(_, &own)| own == region).map(|(cell, _)| cell).collect();
            for side in sides(cells, geometry, 0.0) {
                painter.line_segment(side, (2.5, palette.accent));
            }
        }
    }
    for cage in layout.clues().iter().filter(|clue| *clue.kind == CAGE) {
        for side in sides(cage.set(), geometry, 0.05) {
            painter.line_segment(side, (1.0, palette.accent));
        }
        if let (Some(first), Some(sum)) = (cage.set().first(), cage.value) {
            // It stands across the cell from the picture's own sum, so that both can be seen.
            let place = geometry.cell(first);
            let font = FontId::proportional(0.26 * place.height());
            let text = painter.layout_no_wrap(sum.to_string(), font, palette.accent);
            let label = Align2::RIGHT_TOP.align_size_within_rect(text.size(), place.shrink(0.07 * place.width()));
            painter.rect_filled(label.expand2(Vec2::X), 2.0, palette.surface);
            painter.galley(label.min, text, palette.accent);
        }
    }
}

/// The sides of these cells that face outwards, set in by a share of a cell.
fn sides(cells: CellSet, geometry: &Geometry, inset: f32) -> Vec<[Pos2; 2]> {
    let mut sides = Vec::new();
    for cell in cells.iter() {
        let place: Rect = geometry.cell(cell);
        let place = place.shrink(inset * place.width());
        let corners = [place.left_top(), place.right_top(), place.right_bottom(), place.left_bottom()];
        for (side, (down, right)) in [(-1, 0), (0, 1), (1, 0), (0, -1)].into_iter().enumerate() {
            let beyond = (cell.row().wrapping_add_signed(down), cell.column().wrapping_add_signed(right));
            if cells.iter().all(|other: Cell| (other.row(), other.column()) != beyond) {
                sides.push([corners[side], corners[(side + 1) % 4]]);
            }
        }
    }
    sides
}
