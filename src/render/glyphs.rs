//! Draws cages, lines and dots as published puzzles have them.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2};

use super::drawings::{self, is_high, themed};
use super::outline::outline;
use super::{BoardView, Canvas, Geometry, Palette, Weight};
use crate::puzzle::clues::{Figure, Glyph};
use crate::puzzle::drawing::{Form, Point};
use crate::puzzle::{Cell, GroupKind};

/// The radius of a bulb, as a share of a cell's side.
const BULB: f32 = 0.38;

impl BoardView {
    /// What lies under the lines of the grid.
    pub(super) fn draw_low_glyphs(&self, geometry: &Geometry, canvas: &mut Canvas) {
        let pitch = geometry.pitch;
        let grey = self.palette.wash(self.palette.muted, 0.3);
        for glyph in &self.glyphs {
            match *glyph {
                Glyph::Ground(cell, Figure::Square) => {
                    canvas.block(Rect::from_center_size(geometry.centre(cell), Vec2::splat(pitch * 0.74)), grey)
                }
                Glyph::Ground(cell, _) => canvas.disc(geometry.centre(cell), pitch * 0.4, grey),
                Glyph::Tube(ref cells) => {
                    let points: Vec<Pos2> = cells.iter().map(|&cell| geometry.centre(cell)).collect();
                    for pair in points.windows(2) {
                        canvas.line([pair[0], pair[1]], pitch * 0.28, grey);
                        canvas.disc(pair[1], pitch * 0.14, grey);
                    }
                    canvas.disc(points[0], pitch * BULB, grey);
                }
                Glyph::Diagonal { is_rising } => {
                    let frame = geometry.frame();
                    let rising = [frame.left_bottom(), frame.right_top()];
                    canvas.line(if is_rising { rising } else { [frame.min, frame.max] }, geometry.thick, grey);
                }
                _ => {}
            }
        }
        for glyph in &self.glyphs {
            if let Glyph::Arrow { bulb, shaft } = glyph {
                arrow(bulb, shaft, geometry, self.palette, canvas);
            }
        }
        // Shapes cover the ends of lines, whichever came first.
        for is_line in [true, false] {
            for drawing in
                self.drawings().filter(|drawing| !is_high(drawing) && (drawing.form == Form::Line) == is_line)
            {
                drawings::draw(drawing, geometry, self.palette, canvas);
            }
        }
    }

    /// What lies over them.
    pub(super) fn draw_high_glyphs(&self, geometry: &Geometry, canvas: &mut Canvas) {
        let shapes = self.drawings().filter(|drawing| matches!(drawing.form, Form::Circle | Form::Rectangle));
        let dots: Vec<Point> = shapes.map(|shape| shape.points[0]).collect();
        let drawn = self.drawings().filter(|drawing| drawing.form == Form::Cage);
        let played = self.glyphs.iter().filter_map(|glyph| match *glyph {
            Glyph::Outline(cells, sum) => Some((cells, sum.map(|sum| sum.to_string()).unwrap_or_default())),
            _ => None,
        });
        for (cells, label) in drawn.map(|cage| (cage.cells(geometry.size), cage.text.clone())).chain(played) {
            outline(cells, &label, &dots, geometry, self.palette, canvas);
        }
        for is_text in [false, true] {
            for drawing in self.drawings().filter(|drawing| is_high(drawing) && (drawing.form == Form::Text) == is_text)
            {
                drawings::draw(drawing, geometry, self.palette, canvas);
            }
        }
        for glyph in &self.glyphs {
            match *glyph {
                Glyph::Edge(cells, figure, ref text) => {
                    let centre = geometry.centre(cells[0]).lerp(geometry.centre(cells[1]), 0.5);
                    edge(centre, figure, text, geometry, self.palette, canvas);
                }
                Glyph::Candidates(cell, digits) if self.is_bare(cell) => {
                    for digit in digits.iter() {
                        let centre = geometry.mark(cell, digit).center();
                        canvas.centred(digit, centre, geometry.mark_size(), Weight::Bold, self.palette.ink);
                    }
                }
                _ => {}
            }
        }
    }

    /// The colour of a cell that the rules shade.
    pub(super) fn ground(&self, cell: Cell) -> Option<Color32> {
        let layout = self.givens.layout();
        let in_window = layout.groups_of(cell).iter().any(|&id| layout.group(id).kind == GroupKind::Window);
        let is_tinted = self.glyphs.iter().any(|glyph| matches!(glyph, Glyph::Tint(cells) if cells.contains(cell)));
        let mut shades = self.drawings().filter(|drawing| drawing.form == Form::Shade);
        let painted = shades.find(|shade| shade.points.contains(&Point::of(cell))).and_then(|shade| shade.fill);
        let tint = (in_window || is_tinted).then(|| self.palette.surface.lerp_to_gamma(self.palette.muted, 0.16));
        painted.map(|paint| themed(paint, self.palette)).or(tint)
    }

    /// Whether a line or a shape may lie where the cell's marks stand.
    pub(super) fn is_drawn_over(&self, cell: Cell) -> bool {
        self.glyphs.iter().any(|glyph| match glyph {
            Glyph::Tube(cells) => cells.contains(&cell),
            Glyph::Arrow { bulb, shaft } => bulb.contains(&cell) || shaft.contains(&cell),
            Glyph::Drawn(drawings) => drawings.iter().any(|drawing| {
                !matches!(drawing.form, Form::Shade | Form::Cage) && drawing.points.contains(&Point::of(cell))
            }),
            _ => false,
        })
    }

    fn is_bare(&self, cell: Cell) -> bool {
        let view = &self.cells[cell];
        self.shown.get(cell).is_none() && view.ghost.is_none() && view.marks.iter().all(Option::is_none)
    }
}

fn arrow(bulb: &[Cell], shaft: &[Cell], geometry: &Geometry, palette: &Palette, canvas: &mut Canvas) {
    let colour = palette.wash(palette.muted, 0.6);
    let width = geometry.pitch * 0.035;
    let radius = geometry.pitch * BULB;
    let ends = [bulb[0], bulb[bulb.len() - 1]].map(|cell| geometry.centre(cell));
    canvas.capsule(ends, radius, width, colour);
    let mut points: Vec<Pos2> = shaft.iter().map(|&cell| geometry.centre(cell)).collect();
    let nearer = if ends[0].distance(points[0]) <= ends[1].distance(points[0]) { ends[0] } else { ends[1] };
    points.insert(0, nearer + (points[0] - nearer).normalized() * radius);
    // The head lies past the middle of the last cell, clear of its digit.
    let last = points.len() - 1;
    let heading = (points[last] - points[last - 1]).normalized() * geometry.pitch;
    points[last] += heading * 0.34;
    let barb = |side: f32| points[last] - heading * 0.15 + heading.rot90() * 0.13 * side;
    canvas.line([barb(1.0), points[last], barb(-1.0)], width, colour);
    canvas.line(points, width, colour);
}

fn edge(centre: Pos2, figure: Figure, text: &str, geometry: &Geometry, palette: &Palette, canvas: &mut Canvas) {
    let radius = geometry.pitch * if text.is_empty() { 0.1 } else { 0.135 };
    // The rules speak of white and black dots, so they keep those colours in both themes.
    let white = Palette::LIGHT.surface;
    let black = Palette::DARK.backdrop;
    let (ground, ink, size) = match figure {
        Figure::Ring => (white, black, 1.4),
        Figure::Disc => (black, white, 1.4),
        Figure::Square => (palette.surface, palette.ink, 2.1),
    };
    if figure != Figure::Square {
        canvas.disc(centre, radius + geometry.thin * 1.2, palette.ink);
    }
    canvas.disc(centre, radius, ground);
    if !text.is_empty() {
        canvas.centred(text, centre, radius * size, Weight::Bold, ink);
    }
}
