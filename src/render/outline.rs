//! The dashed line of a cage, with its label.

use emath::{Align, Pos2, Rect, Vec2, vec2};

use super::{Canvas, Geometry, Palette, Weight};
use crate::puzzle::drawing::{CELL, Point};
use crate::puzzle::{Cell, CellSet};

/// As shares of a cell's side: how far inside a cage's line runs, and the size of its label.
const INSET: f32 = 0.09;
const SUM: f32 = 0.21;

/// The label keeps clear of a shape at any of `dots`.
pub fn outline(
    cells: CellSet,
    text: &str,
    dots: &[Point],
    geometry: &Geometry,
    palette: &Palette,
    canvas: &mut Canvas,
) {
    let pitch = geometry.pitch;
    let thin = geometry.thin;
    let inset = (pitch * INSET / thin).round().max(2.0) * thin;
    let mut kept_clear = Rect::NOTHING;
    if let Some(first) = cells.first().filter(|_| !text.is_empty()) {
        let Point(x, y) = Point::of(first);
        let indent = if dots.contains(&Point(x - CELL / 2, y - CELL / 2)) { pitch * 0.2 } else { 0.0 };
        let corner = geometry.cell(first).min + Vec2::splat(inset * 0.9) + vec2(indent, 0.0);
        let size = vec2(Weight::Bold.width(text, pitch * SUM), pitch * SUM * Weight::CAP_HEIGHT);
        kept_clear = Rect::from_min_size(corner, size).expand(pitch * 0.03);
        canvas.label(text, (corner + vec2(0.0, size.y), Align::Min), pitch * SUM, Weight::Bold, palette.ink);
    }
    for [from, to] in sides(cells, inset, geometry) {
        // Half a dash at each end makes a whole one with that of the next line.
        let periods = (from.distance(to) / pitch * 7.0).round();
        for dash in 0..=periods as usize {
            let [start, end] = [-0.3, 0.3].map(|half| from.lerp(to, ((dash as f32 + half) / periods).clamp(0.0, 1.0)));
            let rect = geometry.border(start.min(end), start.max(end), thin);
            if !rect.intersects(kept_clear) {
                canvas.block(rect, palette.muted);
            }
        }
    }
}

/// The line around some cells, this far inside them, in a piece for each side of a cell.
pub fn sides(cells: CellSet, inset: f32, geometry: &Geometry) -> Vec<[Pos2; 2]> {
    let half = geometry.pitch / 2.0;
    let mut sides = Vec::new();
    for cell in cells.iter() {
        let place = |cell: Cell| vec2(cell.column() as f32, cell.row() as f32);
        let has = |offset: Vec2| cells.iter().any(|other| place(other) == place(cell) + offset);
        for outward in [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].into_iter().filter(|&side| !has(side)) {
            // At each end the line turns inward, runs on into the next cell, or turns outward around a corner.
            sides.push([outward.rot90(), -outward.rot90()].map(|along| {
                let beyond = match (has(along), has(along + outward)) {
                    (false, _) => -inset,
                    (true, false) => 0.0,
                    (true, true) => inset,
                };
                geometry.cell(cell).center() + outward * (half - inset) + along * (half + beyond)
            }));
        }
    }
    sides
}
