//! The small digits of a cell, and the shapes of the player's colours.

use std::f32::consts::TAU;

use emath::{Pos2, Rect, Vec2, vec2};

use super::{BoardView, Canvas, Geometry, Mark, Palette, Shape, Weight};
use crate::puzzle::{Cell, Digit};
use crate::sheet::Colour;

/// Where corner marks go, in turn, in halves of a cell from its middle: the corners, and then between them.
#[rustfmt::skip]
const CORNERS: [[f32; 2]; 16] = [
    [-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0], [0.0, -1.0], [0.0, 1.0], [-0.5, -1.0], [0.5, -1.0],
    [-0.5, 1.0], [0.5, 1.0], [-1.0, -0.5], [1.0, -0.5], [-1.0, 0.5], [1.0, 0.5], [0.0, -0.5], [0.0, 0.5],
];

/// How much larger candidates are in large print, where they all but touch.
const LARGE_PRINT: f32 = 1.4;

/// More centre marks than this take two rows.
const MOST_IN_A_ROW: usize = 5;

impl BoardView {
    /// The room of each mark that a cell shows, or where they have fixed places, of every digit.
    fn mark_places(&self, cell: Cell, geometry: &Geometry) -> Vec<(Digit, Rect)> {
        let view = &self.cells[cell];
        let digits = self.givens.layout().digits().iter();
        if !self.centres_marks && view.corners.is_empty() {
            return digits.map(|digit| (digit, geometry.mark(cell, digit))).collect();
        }
        let shown: Vec<Digit> = digits.filter(|digit| view.marks[digit.index()].is_some()).collect();
        let rows = if shown.len() > MOST_IN_A_ROW && view.corners.is_empty() { 2 } else { 1 };
        let across = shown.len().div_ceil(rows).max(1);
        let is_plain = view.marks.iter().flatten().all(|&mark| mark == Mark::Plain);
        let height = geometry.pitch * if view.corners.is_empty() { 0.29 } else { 0.24 };
        let size =
            vec2((height * if is_plain { 0.6 } else { 1.15 }).min(geometry.pitch * 0.82 / across as f32), height);
        let mut places = Vec::new();
        for (row, digits) in shown.chunks(across).enumerate() {
            for (column, &digit) in digits.iter().enumerate() {
                let offset =
                    vec2(column as f32 - (digits.len() - 1) as f32 / 2.0, row as f32 - (rows - 1) as f32 / 2.0);
                places.push((digit, Rect::from_center_size(geometry.centre(cell) + offset * size, size)));
            }
        }
        places
    }

    /// The candidate whose room holds a point.
    pub fn mark_at(&self, cell: Cell, point: Pos2, geometry: &Geometry) -> Option<Digit> {
        self.mark_places(cell, geometry).into_iter().find(|(_, room)| room.contains(point)).map(|(digit, _)| digit)
    }

    pub(super) fn draw_marks(&self, cell: Cell, geometry: &Geometry, canvas: &mut Canvas) {
        let view = &self.cells[cell];
        let usual = geometry.mark_size() * if self.is_large_print { LARGE_PRINT } else { 1.0 };
        let mut places = CORNERS[..view.corners.len()].to_vec();
        places.sort_by(|one, other| one[1].total_cmp(&other[1]).then(one[0].total_cmp(&other[0])));
        for (digit, place) in view.corners.iter().zip(places) {
            let centre = geometry.centre(cell) + geometry.corner_mark(place.into());
            canvas.centred(digit, centre, usual, Weight::Bold, self.palette.accent);
        }
        if view.marks.iter().all(Option::is_none) {
            return;
        }
        let is_centred = self.centres_marks || !view.corners.is_empty();
        let places = self.mark_places(cell, geometry).into_iter();
        let marks: Vec<(Digit, Rect, Mark)> =
            places.filter_map(|(digit, room)| Some((digit, room, view.marks[digit.index()]?))).collect();
        // A patch of the cell's own colour keeps a line from running through a mark.
        if self.is_drawn_over(cell) {
            for &(_, room, _) in &marks {
                let patch = if is_centred {
                    room.expand2(vec2(usual * 0.08, 0.0))
                } else {
                    Rect::from_center_size(room.center(), vec2(0.72, 0.92) * usual)
                };
                canvas.block(patch, self.cell_colour(cell).unwrap_or(self.palette.surface));
            }
        }
        for (digit, room, mark) in marks {
            let size = if is_centred {
                (room.height() * 0.94).min(room.width() * if mark == Mark::Plain { 1.65 } else { 0.9 })
            } else {
                usual
            };
            match mark {
                Mark::Plain if self.is_large_print => {
                    canvas.centred(digit, room.center(), size, Weight::Bold, self.palette.muted)
                }
                Mark::Plain if self.centres_marks => {
                    canvas.centred(digit, room.center(), size, Weight::Regular, self.palette.accent)
                }
                _ => draw_mark(canvas, self.palette, (room.center(), size), digit, mark),
            }
        }
    }
}

impl Canvas {
    /// The shape of a colour, about as large as a disc of this radius, with an outline of this width.
    pub fn swatch(&mut self, palette: &Palette, colour: Colour, (centre, radius): (Pos2, f32), width: f32) {
        // The count of corners, the turn of the first, the size, and how far it is lowered.
        let (corners, turn, scale, drop) = match colour {
            Colour::Blue => (28, 0.0, 1.0, 0.0),
            Colour::Orange => (4, 0.125, 1.3, 0.0),
            Colour::Green => (3, 0.75, 1.28, 0.2),
            Colour::Violet => (4, 0.0, 1.17, 0.0),
        };
        let corner =
            |index: u8| Vec2::angled(TAU * (turn + f32::from(index) / f32::from(corners))) * scale + vec2(0.0, drop);
        let points: Vec<Pos2> = (0..corners).map(|index| centre + corner(index) * radius).collect();
        // A shape too small to hold a digit is solid.
        let strength = if radius < 5.0 * width { 0.8 } else { 0.24 };
        self.0.push(Shape::Fill(points.clone(), palette.wash(palette.colour(colour), strength)));
        self.0.push(Shape::Line { points, closed: true, width, colour: palette.wash(palette.colour(colour), 0.6) });
    }
}

pub(super) fn strike(canvas: &mut Canvas, centre: Pos2, size: f32, width: f32, palette: &Palette) {
    let reach = vec2(0.42, -0.42) * size;
    canvas.line([centre - reach, centre + reach], width, palette.red);
}

fn draw_mark(canvas: &mut Canvas, palette: &Palette, (centre, size): (Pos2, f32), digit: Digit, mark: Mark) {
    match mark {
        Mark::Plain => canvas.centred(digit, centre, size, Weight::Regular, palette.muted),
        Mark::Lit(colour) => {
            canvas.disc(centre, size * 0.66, colour);
            canvas.centred(digit, centre, size, Weight::Bold, palette.surface);
        }
        Mark::Coloured(colour) => {
            canvas.swatch(palette, colour, (centre, size * 0.66), size / 10.0);
            canvas.centred(digit, centre, size, Weight::Bold, palette.ink);
        }
        Mark::Struck => {
            canvas.disc(centre, size * 0.66, palette.wash(palette.red, 0.16));
            canvas.centred(digit, centre, size, Weight::Bold, palette.red);
            strike(canvas, centre, size, size / 13.0, palette);
        }
        Mark::Undecided => canvas.centred(digit, centre, size, Weight::Regular, palette.rule),
        Mark::Supported(solutions) => {
            let colour = if solutions == 1 { palette.green } else { palette.amber };
            canvas.centred(digit, centre - vec2(size * 0.14, 0.0), size, Weight::Bold, colour);
            canvas.centred(solutions, centre + vec2(0.36, -0.26) * size, size * 0.6, Weight::Regular, colour);
        }
        Mark::Counted(blockers) => {
            let colour = palette.wash(palette.red, 0.55);
            canvas.centred(digit, centre - vec2(0.0, size * 0.14), size * 0.85, Weight::Regular, colour);
            for dot in 0..blockers {
                let offset = f32::from(dot) - f32::from(blockers - 1) / 2.0;
                canvas.disc(centre + vec2(offset * 0.3, 0.45) * size, size * 0.1, colour);
            }
        }
    }
}
