//! Patches of a photo that are shaped like a cell. One true cell is enough to grow the grid from.

use emath::{Pos2, Vec2, pos2};
use image::GrayImage;
use imageproc::contours::{BorderType, find_contours};
use imageproc::contrast::adaptive_threshold;
use imageproc::geometry::{contour_area, min_area_rect};
use imageproc::point::Point;

use super::photo::{Level, Photo};

pub const SEARCH_SIDE: u32 = 1_400;
/// In pixels of a level.
const SMALLEST_SIDE: f64 = 9.0;
const MOST_SEEDS: usize = 1_500;

#[derive(Clone, Copy)]
pub struct SeedCell {
    /// Clockwise, from the one nearest the top left.
    pub corners: [Pos2; 4],
    pub middle: Pos2,
    pub side: f32,
    pub has_dark_lines: bool,
}

/// The likeliest come first: those among others of their size, and then the larger.
pub fn seeds(photo: &Photo) -> Vec<SeedCell> {
    let mut seeds = Vec::new();
    // Halving takes the noise out of a blurred photo, so that fainter lines can count.
    for (level, margin) in photo.levels_within(SEARCH_SIDE).zip([4, 1]) {
        let mut negative = level.grey.clone();
        image::imageops::invert(&mut negative);
        seeds.extend(patches(&level.grey, margin, level));
        seeds.extend(
            patches(&negative, margin, level).into_iter().map(|seed| SeedCell { has_dark_lines: false, ..seed }),
        );
    }
    seeds.sort_by(|one, other| other.side.total_cmp(&one.side));
    seeds.truncate(MOST_SEEDS);

    let all = seeds.clone();
    let company = |seed: &SeedCell| {
        let is_like = |other: &&SeedCell| {
            let cells_apart = other.middle.distance(seed.middle) / seed.side;
            (0.85..1.18).contains(&(other.side / seed.side)) && (0.7..2.6).contains(&cells_apart)
        };
        all.iter().filter(is_like).take(6).count()
    };
    seeds.sort_by_cached_key(|seed| std::cmp::Reverse(company(seed)));
    seeds
}

/// The patches that lines enclose, where a line is `margin` darker than its surroundings.
fn patches(grey: &GrayImage, margin: i32, level: &Level) -> Vec<SeedCell> {
    let radius = (grey.width().max(grey.height()) / 120).max(3);
    let contours = find_contours::<i32>(&adaptive_threshold(grey, radius, margin));
    let outlines = contours.iter().filter(|contour| contour.border_type == BorderType::Outer);
    outlines.filter_map(|contour| seed(&contour.points, level)).collect()
}

fn seed(outline: &[Point<i32>], level: &Level) -> Option<SeedCell> {
    let area = contour_area(outline);
    if area < SMALLEST_SIDE * SMALLEST_SIDE || outline.len() as f64 > 8.0 * area.sqrt() {
        return None;
    }
    let place = |point: &Point<i32>| pos2(point.x as f32 + 0.5, point.y as f32 + 0.5);
    let frame = min_area_rect(outline).map(|corner| place(&corner));
    let along = [frame[1] - frame[0], frame[2] - frame[1]].map(|side| side.normalized());
    let mut right = if along[0].x.abs() > along[1].x.abs() { along[0] } else { along[1] };
    right *= right.x.signum();
    let down = -right.rot90();

    // A cell in perspective is no rectangle, so its corners are the points that lie furthest along the diagonals.
    let furthest = |way: Vec2| {
        let reach = |point: &Pos2| point.to_vec2().dot(way);
        outline.iter().map(place).max_by(|one, other| reach(one).total_cmp(&reach(other))).unwrap_or_default()
    };
    let corners = [-right - down, right - down, right + down, down - right].map(furthest);
    let [width, height] = [corners[1] - corners[0], corners[3] - corners[0]].map(Vec2::length);
    let enclosed = (corners[2] - corners[0]).rot90().dot(corners[3] - corners[1]).abs() / 2.0;
    let is_square = (0.6..1.67).contains(&(width / height)) && (0.85..1.25).contains(&(area as f32 / enclosed));

    // The lines lie a little outside the patch.
    let middle = corners[0].lerp(corners[2], 0.5);
    let in_photo = |point: Pos2| (point.to_vec2() / level.scale).to_pos2();
    is_square.then(|| SeedCell {
        corners: corners.map(|corner| in_photo(middle.lerp(corner, 1.12))),
        middle: in_photo(middle),
        side: 1.12 * area.sqrt() as f32 / level.scale.x,
        has_dark_lines: true,
    })
}
