//! Grows a grid from one cell, a row or a column at a time, for as long as its lines go on.
//!
//! It needs no closed outline, so text that touches the grid, a missing border or a cropped edge does no harm.

use emath::{Pos2, Rect, Vec2};

use super::edges::{Edge, Line};
use super::patch::quantile;
use super::photo::Photo;
use super::seeds::SeedCell;
use super::warp::{LineMatch, Warp, corners_of, outline};

const WAYS: [Vec2; 4] = [Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT, Vec2::UP];
const LONGEST: f32 = 25.0;
/// The strength of a line that noise alone may make.
const NOISE: f32 = 0.012;

#[derive(Clone)]
pub struct Lattice<'a> {
    photo: &'a Photo,
    /// The cells so far, on the grid.
    extent: Rect,
    pub warp: Warp,
    /// Where it was first taken to be.
    pins: Vec<LineMatch>,
    lines: Vec<Line>,
    /// The least strength that counts as a line in this photo.
    faintest: f32,
    dark_share: f32,
}

/// What was seen of one outer row or column, as shares of what could be looked at.
struct Strip {
    /// The lines between its cells.
    rungs: f32,
    /// Its outer border.
    rail: f32,
    lines: Vec<Line>,
}

impl Strip {
    /// `length` counts it with the others. Past nine it must be plainer, or text beside the grid would go on from it.
    fn is_there(&self, length: f32) -> bool {
        let (rungs, both) = if length <= 9.0 { (0.3, 1.15) } else { (0.6, 1.4) };
        self.rungs >= 0.85 || self.rungs >= rungs && self.rungs + self.rail >= both
    }
}

/// Every side of every cell.
fn edges(extent: Rect) -> impl Iterator<Item = Edge> {
    [Vec2::X, Vec2::Y].into_iter().flat_map(move |along| {
        let length = extent.size().dot(along) as usize;
        let lines = extent.size().dot(along.yx()) as usize + 1;
        (0..length * lines).map(move |index| {
            let offset = along * ((index % length) as f32 + 0.5) + along.yx() * (index / length) as f32;
            Edge { middle: extent.min + offset, along }
        })
    })
}

/// With one side moved outwards by so many cells.
fn stretched(extent: Rect, way: Vec2, cells: f32) -> Rect {
    Rect::from_min_max(extent.min + way.min(Vec2::ZERO) * cells, extent.max + way.max(Vec2::ZERO) * cells)
}

impl<'a> Lattice<'a> {
    pub fn grow(photo: &'a Photo, seed: &SeedCell) -> Option<Self> {
        let corners = corners_of(1.0).into_iter().zip(seed.corners);
        let pins = corners.flat_map(|(on_grid, in_photo)| LineMatch::of_point(on_grid, in_photo, 0.12)).collect();
        let mut lattice = Self::pinned(photo, pins, 1.0, seed.side, if seed.has_dark_lines { 0.8 } else { 0.2 })?;
        while lattice.extend()? {}
        lattice.trim();
        // Glare or a crop may leave little of an outer row. That is enough if the rest is nearly a 9×9.
        while lattice.size().min_elem() >= 7.0 && lattice.complete()? {}
        Some(lattice)
    }

    /// A grid of this size near this outline, moved onto whatever lines are there.
    pub fn snapped(photo: &'a Photo, size: usize, outline: Vec<LineMatch>) -> Option<Self> {
        let pitch = outline[0].in_photo.distance(outline.last()?.in_photo) / size as f32 / std::f32::consts::SQRT_2;
        Self::pinned(photo, outline, size as f32, pitch, 0.5)
    }

    fn pinned(photo: &'a Photo, pins: Vec<LineMatch>, cells: f32, pitch: f32, dark_share: f32) -> Option<Self> {
        let extent = Rect::from_center_size(Pos2::ZERO, Vec2::splat(cells));
        let mut lattice = Self {
            photo,
            extent,
            warp: Warp::fit(&pins, pitch)?,
            pins,
            lines: Vec::new(),
            faintest: NOISE,
            dark_share,
        };
        for tolerance in [0.3, 0.15, 0.1] {
            lattice.look(tolerance);
            lattice.refit()?;
        }
        Some(lattice)
    }

    /// A grid that runs straight across and down, if one lies on about as many lines. That of a screenshot does, and
    /// this one may have bent towards the outlines of cages. Medians leave out the lines that it has bent to.
    pub fn flattened(&self) -> Option<Self> {
        let mut flat = self.clone();
        for _ in 0..2 {
            let axis = |way: Vec2| {
                let across =
                    flat.lines.iter().map(|line| line.line_match).filter(|line| line.normal.dot(way).abs() > 0.7);
                let places: Vec<[f32; 2]> =
                    across.map(|line| [line.on_grid, line.in_photo].map(|point| point.to_vec2().dot(way))).collect();
                let pairs = places
                    .iter()
                    .flat_map(|one| places.iter().map(move |other| [other[0] - one[0], other[1] - one[1]]));
                let pitches: Vec<f32> =
                    pairs.filter(|[cells, _]| *cells > 1.5).map(|[cells, pixels]| pixels / cells).collect();
                let pitch = (!pitches.is_empty()).then(|| quantile(pitches, 0.5))?;
                Some((pitch, quantile(places.iter().map(|[cells, pixels]| pixels - cells * pitch), 0.5)))
            };
            let [(width, x), (height, y)] = [axis(Vec2::X)?, axis(Vec2::Y)?];
            let pins = outline(self.size().x as usize, |point| Pos2::new(x + point.x * width, y + point.y * height));
            flat.warp = Warp::fit(&pins, width)?;
            flat.look(0.1);
        }
        // A photo that is only nearly straight is better followed.
        let is_exact = 2 * flat.lines.iter().filter(|line| line.offset.abs() < 0.012).count() > flat.lines.len();
        let is_far = |corner: Pos2| flat.warp.place(corner).distance(self.warp.place(corner)) > 0.3 * flat.warp.pitch();
        let is_better = is_exact || corners_of(self.size().x).into_iter().any(is_far);
        (is_better && flat.lines.len() * 100 >= self.lines.len() * 97).then_some(flat)
    }

    fn look(&mut self, tolerance: f32) {
        self.lines = edges(self.extent).filter_map(|edge| edge.look(self.photo, &self.warp, self.dark_share)).collect();
        self.lines.retain(|line| line.strength > self.faintest && line.offset.abs() < tolerance);
    }

    /// Its columns and rows.
    pub fn size(&self) -> Vec2 {
        self.extent.size()
    }

    fn length(&self, way: Vec2) -> f32 {
        self.size().dot(way.abs())
    }

    pub fn area(&self) -> f32 {
        self.extent.area() * self.warp.pitch().powi(2)
    }

    /// Whether the seed is one of its cells or, in a whole grid, a part of one.
    pub fn holds(&self, seed: &SeedCell) -> bool {
        let pitch = self.warp.pitch();
        let is_beside = |line: &&Line| line.line_match.in_photo.distance(seed.middle) < 0.75 * pitch;
        let smallest = if self.size().min_elem() >= 9.0 { 0.0 } else { 0.7 };
        (smallest..1.4).contains(&(seed.side / pitch)) && self.lines.iter().filter(is_beside).count() > 1
    }

    /// Its cells on the grid.
    pub fn extent(&self) -> Rect {
        self.extent
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    fn refit(&mut self) -> Option<()> {
        let line_matches = self.pins.iter().chain(self.lines.iter().map(|line| &line.line_match));
        self.warp = Warp::fit(line_matches, self.warp.pitch())?;
        let dark = self.lines.iter().filter(|line| line.is_dark).count();
        self.dark_share = (dark as f32 + self.dark_share) / (self.lines.len() + 1) as f32;
        let mut strengths: Vec<f32> = self.lines.iter().map(|line| line.strength).collect();
        strengths.sort_by(f32::total_cmp);
        self.faintest = strengths.get(strengths.len() / 4).map_or(NOISE, |thin| (thin * 0.2).max(NOISE));
        Some(())
    }

    /// The last row or column of `extent` on one side.
    fn strip(&self, extent: Rect, way: Vec2) -> Strip {
        let inner = stretched(extent, way, -1.0);
        let mut lines = Vec::new();
        let [mut looked, mut seen] = [[0.0_f32; 2]; 2];
        for edge in edges(extent).filter(|edge| !inner.contains(edge.middle)) {
            let Some(line) = edge.look(self.photo, &self.warp, self.dark_share) else { continue };
            let is_rail = edge.along.dot(way) == 0.0;
            let is_seen = line.strength > self.faintest && line.offset.abs() < if is_rail { 0.22 } else { 0.12 };
            // Some grids have no border, so the outer rungs count only if they are there.
            let is_outer_rung = !is_rail && !extent.shrink(0.25).contains(edge.middle);
            if is_seen || !is_outer_rung {
                looked[usize::from(is_rail)] += 1.0;
            }
            if is_seen {
                seen[usize::from(is_rail)] += 1.0;
                lines.push(line);
            }
        }
        Strip { rungs: seen[0] / looked[0].max(2.0), rail: seen[1] / looked[1].max(1.0), lines }
    }

    fn add(&mut self, way: Vec2, strip: Strip) -> Option<()> {
        self.extent = stretched(self.extent, way, 1.0);
        self.lines.extend(strip.lines);
        self.refit()
    }

    /// Tries each side once, and says whether it grew.
    fn extend(&mut self) -> Option<bool> {
        let before = self.extent;
        for way in WAYS {
            let strip = self.strip(stretched(self.extent, way, 1.0), way);
            if strip.is_there(self.length(way) + 1.0) && self.length(way) < LONGEST {
                self.add(way, strip)?;
            }
        }
        Some(self.extent != before)
    }

    /// While it was small, a few stray marks could pass for a row.
    fn trim(&mut self) {
        for way in WAYS {
            while self.length(way) > 1.0 && !self.strip(self.extent, way).is_there(self.length(way)) {
                self.extent = stretched(self.extent, way, -1.0);
            }
        }
    }

    /// Adds the likeliest missing row or column, and says whether there was one.
    fn complete(&mut self) -> Option<bool> {
        let short = WAYS.into_iter().filter(|&way| self.length(way) < 9.0);
        let strips = short.map(|way| (way, self.strip(stretched(self.extent, way, 1.0), way)));
        let merit = |strip: &Strip| strip.rungs + strip.rail / 2.0;
        let least = if self.size().max_elem() == 9.0 { 0.2 } else { 0.45 };
        match strips.max_by(|one, other| merit(&one.1).total_cmp(&merit(&other.1))) {
            Some((way, strip)) if strip.rungs >= least => self.add(way, strip).map(|()| true),
            _ => Some(false),
        }
    }
}
