//! Draws a board, layer by layer.

use super::marks::strike;
use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::{BoardView, Canvas, Geometry, Ring, Shape, Weight};
use crate::logic::Role;
use crate::puzzle::Cell;

impl BoardView {
    pub fn draw(&self, geometry: &Geometry, canvas: &mut Canvas) {
        let cells = || self.givens.layout().cells();
        canvas.block(geometry.frame(), self.palette.surface);
        self.draw_grounds(geometry, canvas);
        self.draw_low_glyphs(geometry, canvas);
        self.draw_lines(geometry, canvas);
        for (cell, ring) in cells().filter_map(|cell| Some((cell, self.cells[cell].ring?))) {
            let (Ring::Solid(colour) | Ring::Dashed(colour)) = ring;
            let rect = geometry.cell(cell).translate(Vec2::splat(geometry.thin / 2.0)).expand(geometry.thin / 2.0);
            canvas.ring(rect, geometry.thick + geometry.thin, colour, ring == Ring::Dashed(colour));
        }
        self.draw_high_glyphs(geometry, canvas);
        self.draw_numbers(geometry, canvas);
        for tie in &self.ties {
            let ends = tie.map(|end| geometry.mark(end.cell, end.digit).center());
            canvas.tie(ends, geometry.mark_size() * 0.66, self.palette.muted);
        }
        for arrow in &self.arrows {
            let ends = arrow.ends.map(|end| geometry.mark(end.cell, end.digit).center());
            let colour = self.palette.role(if arrow.strong { Role::Key } else { Role::Aid });
            canvas.arrow(ends, geometry.mark_size() * 0.66, colour, !arrow.strong);
        }
        for cell in cells() {
            self.draw_contents(cell, geometry, canvas);
        }
        for link in &self.links {
            canvas.link(link.map(|cell| geometry.centre(cell)), geometry.pitch, self.palette.violet);
        }
        self.draw_badges(geometry, canvas);
    }

    /// The board alone, on a square of this side with a little room around it.
    pub fn picture(&self, side: f32) -> Canvas {
        let mut canvas = Canvas::default();
        let square = Rect::from_min_size(Pos2::ZERO, Vec2::splat(side));
        canvas.block(square, self.palette.surface);
        self.draw(&Geometry::numbered(self, square.shrink(side / 60.0), 1.0), &mut canvas);
        canvas
    }

    /// `None` if it is plain.
    pub(super) fn cell_colour(&self, cell: Cell) -> Option<Color32> {
        let palette = self.palette;
        let view = &self.cells[cell];
        let wash = if view.clash { Some(palette.wash(palette.red, 0.14)) } else { view.wash };
        // A wash changes a shaded cell by as much as it changes a plain one.
        let washed = |ground: Color32| {
            let channel = |index: usize| {
                let change = i16::from(wash.unwrap_or(palette.surface)[index]) - i16::from(palette.surface[index]);
                (i16::from(ground[index]) + change).clamp(0, 255) as u8
            };
            Color32::from_rgb(channel(0), channel(1), channel(2))
        };
        let fill = view.colour.map(|colour| palette.wash(palette.colour(colour), 0.28));
        fill.or(self.ground(cell)).map(washed).or(wash)
    }

    fn draw_grounds(&self, geometry: &Geometry, canvas: &mut Canvas) {
        let palette = self.palette;
        for cell in self.givens.layout().cells() {
            let view = &self.cells[cell];
            let rect = geometry.cell(cell);
            if let Some(colour) = self.cell_colour(cell) {
                canvas.block(rect, colour);
            }
            if view.clash {
                let corner = rect.right_top();
                let side = geometry.pitch * 0.26;
                canvas
                    .0
                    .push(Shape::Fill(vec![corner, corner + vec2(0.0, side), corner - vec2(side, 0.0)], palette.red));
            }
            if view.is_hatched || view.is_in_spare_clue {
                self.hatch(cell, geometry, canvas);
            }
        }
    }

    /// Diagonal stripes, each from the top or right edge to the left or bottom one.
    fn hatch(&self, cell: Cell, geometry: &Geometry, canvas: &mut Canvas) {
        let corner = geometry.cell(cell).min;
        for stripe in 1..10 {
            let reach = geometry.pitch * stripe as f32 / 5.0;
            let along = reach.min(geometry.pitch);
            let over = (reach - geometry.pitch).max(0.0);
            canvas.line([corner + vec2(along, over), corner + vec2(over, along)], geometry.thin, self.palette.rule);
        }
    }

    fn draw_lines(&self, geometry: &Geometry, canvas: &mut Canvas) {
        let size = self.givens.layout().size();
        let frame = geometry.frame();
        // Across is along a row's border; otherwise everything is mirrored in the diagonal.
        let point = |across: bool, line: usize, along: usize| {
            let (x, y) = if across { (along, line) } else { (line, along) };
            frame.min + geometry.pitch * vec2(x as f32, y as f32)
        };
        let region = |across: bool, line: usize, along: usize| {
            self.regions[if across { line * size + along } else { along * size + line }]
        };
        let has_regions = self.regions.iter().enumerate().any(|(place, &region)| usize::from(region) != place / size);
        let lines = || [true, false].into_iter().flat_map(|across| (0..=size).map(move |line| (across, line)));
        for (across, line) in lines() {
            canvas.block(
                geometry.border(point(across, line, 0), point(across, line, size), geometry.thin),
                if self.is_large_print { self.palette.muted } else { self.palette.rule },
            );
        }
        for (across, line) in lines() {
            let divides = |&along: &usize| {
                line % size == 0 || has_regions && region(across, line - 1, along) != region(across, line, along)
            };
            let thick: Vec<usize> = (0..size).filter(divides).collect();
            for run in thick.chunk_by(|one, next| one + 1 == *next) {
                let [from, to] = [run[0], run[0] + run.len()].map(|along| point(across, line, along));
                canvas.block(geometry.border(from, to, geometry.thick), self.palette.frame);
            }
        }
    }

    fn draw_numbers(&self, geometry: &Geometry, canvas: &mut Canvas) {
        if geometry.margin <= 0.0 {
            return;
        }
        let outside = geometry.frame().min - Vec2::splat(geometry.surround * geometry.pitch + geometry.margin * 0.6);
        for index in 0..self.givens.layout().size() {
            let middle = geometry.cell(Cell::at(index, index)).center();
            for centre in [pos2(middle.x, outside.y), pos2(outside.x, middle.y)] {
                canvas.centred(
                    index + 1,
                    centre,
                    (geometry.margin * 0.52).max(10.0),
                    Weight::Regular,
                    self.palette.muted,
                );
            }
        }
    }

    fn draw_contents(&self, cell: Cell, geometry: &Geometry, canvas: &mut Canvas) {
        let view = &self.cells[cell];
        let palette = self.palette;
        let size = geometry.pitch * if self.is_large_print { 0.84 } else { 0.56 };
        let centre = geometry.centre(cell);
        match (self.givens.get(cell), self.shown.get(cell), view.ghost) {
            (Some(given), ..) if view.spare => {
                canvas.centred(given, centre, size, Weight::Regular, palette.muted);
                canvas.dashed_circle(centre, geometry.pitch * 0.39, geometry.thick * 0.5, palette.muted);
            }
            (Some(given), ..) => canvas.centred(given, centre, size, Weight::Bold, palette.ink),
            (_, Some(digit), _) => canvas.centred(digit, centre, size, Weight::Regular, view.ink),
            (.., Some(ghost)) => {
                canvas.centred(ghost, centre, size, Weight::Regular, palette.wash(palette.red, 0.45));
                strike(canvas, centre, size, geometry.thick, palette);
            }
            _ => self.draw_marks(cell, geometry, canvas),
        }
        if let Some(colour) = view.colour {
            let place = centre + Vec2::splat(0.385 * geometry.pitch);
            canvas.swatch(palette, colour, (place, geometry.pitch * 0.07), geometry.pitch * 0.016);
        }
        if view.breakpoint {
            canvas.disc(
                geometry.cell(cell).min + Vec2::splat(geometry.pitch * 0.1),
                geometry.pitch * 0.07,
                palette.red,
            );
        }
        if view.guess {
            canvas.dashed_circle(centre, geometry.pitch * 0.39, geometry.thick * 0.75, view.ink);
        }
    }
}
