//! Where each part of a board lies, on whole pixels so that its lines are crisp.

use emath::{Pos2, Rect, Vec2, vec2};

use super::view::BoardView;
use crate::puzzle::clues::Glyph;
use crate::puzzle::drawing::{CELL, Form, Point};
use crate::puzzle::{Cell, Digit, Layout};

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    origin: Pos2,
    /// The side of a cell.
    pub pitch: f32,
    /// The width of the lines between cells, and of those around boxes.
    pub thin: f32,
    pub thick: f32,
    pub(super) size: usize,
    /// The rows and columns in which a cell's candidates stand.
    marks: (usize, usize),
    /// Whether they must leave room for the line and the sum of a cage.
    is_caged: bool,
    /// The room above and to the left for the numbers of columns and rows, or zero.
    pub margin: f32,
    /// The room on every side for clues outside the grid, in cells.
    pub surround: f32,
}

impl Geometry {
    /// The largest board that fits in the middle of `room`, on a device with this many pixels to the unit.
    pub fn bare(view: &BoardView, room: Rect, pixels: f32) -> Self {
        Self::with_margin(view, room, pixels, 0.0)
    }

    /// The same, with room for the numbers of rows and columns.
    pub fn numbered(view: &BoardView, room: Rect, pixels: f32) -> Self {
        Self::with_margin(view, room, pixels, (room.size().min_elem() * 0.035).clamp(16.0, 28.0))
    }

    /// Only the first `size` rows and columns, with so many cells' room above and to the left.
    pub(super) fn corner(layout: &Layout, size: usize, square: Rect, surround: f32, pixels: f32) -> Self {
        let pitch = square.width() / (size as f32 + surround);
        let origin = square.min + Vec2::splat(surround * pitch);
        let thin = 1.0 / pixels;
        Self {
            origin,
            pitch,
            thin,
            thick: 2.0 * thin,
            size,
            marks: layout.box_shape(),
            is_caged: false,
            margin: 0.0,
            surround,
        }
    }

    fn with_margin(view: &BoardView, room: Rect, pixels: f32, margin: f32) -> Self {
        let layout = view.givens.layout();
        let side = room.size().min_elem().max(1.0);
        let size = layout.size();
        let surround = view.surround();
        let snap = |length: f32| (length * pixels).round() / pixels;
        let thin = snap(side / 900.0).max(1.0 / pixels);
        let thick = snap(side / 300.0).max(2.0 * thin);
        let pitch = ((side - margin - thick) / (size as f32 + 2.0 * surround) * pixels).floor().max(1.0) / pixels;
        let corner = room.center() - Vec2::splat((pitch * size as f32 - margin) / 2.0);
        let origin = Pos2::new(snap(corner.x), snap(corner.y));
        let is_caged = view.glyphs.iter().any(|glyph| matches!(glyph, Glyph::Outline(..)))
            || view.drawings().any(|drawing| drawing.form == Form::Cage);
        Self { origin, pitch, thin, thick, size, marks: layout.box_shape(), is_caged, margin, surround }
    }

    pub fn point(&self, Point(x, y): Point) -> Pos2 {
        self.origin + vec2(x.into(), y.into()) * self.pitch / f32::from(CELL) + Vec2::splat(self.thin / 2.0)
    }

    /// The grid with the room for what is drawn around it.
    pub fn outer_frame(&self) -> Rect {
        self.frame().expand(self.surround * self.pitch)
    }

    pub fn frame(&self) -> Rect {
        Rect::from_min_size(self.origin, Vec2::splat(self.pitch * self.size as f32))
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let corner = self.origin + self.pitch * vec2(cell.column() as f32, cell.row() as f32);
        Rect::from_min_size(corner, Vec2::splat(self.pitch))
    }

    /// The middle of what the lines leave of a cell.
    pub fn centre(&self, cell: Cell) -> Pos2 {
        self.cell(cell).center() + Vec2::splat(self.thin / 2.0)
    }

    /// The room for one candidate.
    pub fn mark(&self, cell: Cell, digit: Digit) -> Rect {
        let (rows, columns) = self.marks;
        let mut inner = self.cell(cell).shrink(self.pitch * if self.is_caged { 0.12 } else { 0.06 });
        if self.is_caged {
            inner.min.y += self.pitch * 0.13;
        }
        let size = inner.size() / vec2(columns as f32, rows as f32);
        Rect::from_min_size(
            inner.min + size * vec2((digit.index() % columns) as f32, (digit.index() / columns) as f32),
            size,
        )
    }

    /// From the middle of a cell to a corner mark. `place` is in halves of the room that those have.
    pub fn corner_mark(&self, place: Vec2) -> Vec2 {
        // The top row stays below the sum of a cage.
        let reach = match (self.is_caged, place.y < 0.0) {
            (false, _) => vec2(0.33, 0.33),
            (true, true) => vec2(0.29, 0.19),
            (true, false) => vec2(0.29, 0.29),
        };
        place * reach * self.pitch
    }

    pub fn mark_size(&self) -> f32 {
        self.pitch * if self.is_caged { 0.57 } else { 0.66 } / self.marks.1.max(3) as f32
    }

    /// A line of this width along the cell border from `from` to `to`, covering whole pixels.
    pub fn border(&self, from: Pos2, to: Pos2, width: f32) -> Rect {
        let before = (width / self.thin / 2.0).floor() * self.thin;
        Rect::from_min_max(from - Vec2::splat(before), to + Vec2::splat(width - before))
    }
}
