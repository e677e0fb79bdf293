//! Where in a photo there may be a grid.

use emath::{Rect, Vec2, vec2};

use super::edges::Line;
use super::lattice::Lattice;
use super::patch::quantile;
use super::photo::Photo;
use super::seeds::seeds;
use super::warp::{Warp, corners_of, outline};
use crate::platform::tasks::{Cancelled, Progress};

/// The sizes that are read.
pub const SIZES: [usize; 3] = [6, 9, 16];

const MOST_LATTICES: usize = 48;
/// A lattice that comes out wrong is grown this many times, from different cells.
const RETRIES: usize = 4;
const MOST_GRIDS: usize = 5;

pub struct Findings {
    /// The likeliest first. Each has its cells to a side. Area counts, since a small grid beside a puzzle is usually yesterday's answer.
    pub grids: Vec<(Warp, usize)>,
    /// The side of the largest square lattice of another size, and its area.
    pub other: Option<(usize, f32)>,
}

/// A part of a lattice that may be the grid.
struct Crop<'a> {
    lattice: &'a Lattice<'a>,
    extent: Rect,
    size: usize,
    merit: f32,
}

pub fn find(photo: &Photo, progress: &Progress) -> Result<Findings, Cancelled> {
    let lattices = lattices(photo, progress)?;
    let mut windows: Vec<Crop> = lattices.iter().flat_map(|lattice| windows(lattice, photo)).collect();
    windows.sort_by(|one, other| other.merit.total_cmp(&one.merit));

    let mut grids = Vec::<(Warp, usize)>::new();
    for Crop { lattice, extent, size, .. } in windows.into_iter().take(3 * MOST_GRIDS) {
        progress.check()?;
        let outline =
            outline(size, |point| lattice.warp.place(extent.center() + point.to_vec2() * extent.size() / size as f32));
        let Some(snapped) = Lattice::snapped(photo, size, outline) else { continue };
        let warp = snapped.flattened().unwrap_or(snapped).warp;
        if grids.len() < MOST_GRIDS && !grids.iter().any(|earlier| earlier.1 == size && is_same(&earlier.0, &warp)) {
            grids.push((warp, size));
        }
    }

    let squares = lattices.iter().filter_map(|lattice| Some((side(lattice)?, lattice.area())));
    // The boxes of a 16×16 are a 4×4 of the same area, so the side counts too.
    let weight = |&(side, area): &(usize, f32)| area * side as f32;
    let other = squares
        .filter(|&(side, _)| side > 3 && !SIZES.contains(&side))
        .max_by(|one, other| weight(one).total_cmp(&weight(other)));
    Ok(Findings { grids, other })
}

fn lattices<'a>(photo: &'a Photo, progress: &Progress) -> Result<Vec<Lattice<'a>>, Cancelled> {
    let mut lattices = Vec::<Lattice>::new();
    for seed in seeds(photo) {
        progress.check()?;
        let holders: Vec<&Lattice> = lattices.iter().filter(|lattice| lattice.holds(&seed)).collect();
        if holders.len() < RETRIES && !holders.iter().any(|lattice| side(lattice).is_some_and(|side| side >= 9)) {
            lattices.extend(Lattice::grow(photo, &seed));
        }
        if lattices.len() == MOST_LATTICES {
            break;
        }
    }
    Ok(lattices)
}

/// Where thin lines do not show, the cells of a lattice may be the boxes, or one large cell the border.
fn windows<'a>(lattice: &'a Lattice, photo: &Photo) -> Vec<Crop<'a>> {
    let size = lattice.size();
    let (side, slack, trust) = match (size.min_elem() as u8, size.max_elem() as u8) {
        (6, 6) => (6, 0, 2.0),
        (16, 16) => (16, 0, 3.0),
        (15..=18, 16..=18) => (16, 0, 1.0),
        (9, 9) => (9, 1, 3.0),
        (8..=11, 9..=11) => (9, 1, 2.0),
        (8..=10, 12..) => (9, 0, 0.5),
        (3, 3..=4) => (3, 0, 1.0),
        (1, 1) if lattice.area() > photo.frame().area() / 16.0 => (1, 0, 0.02),
        _ => return Vec::new(),
    };
    let starts = |length: f32| (length as i8 - side).min(0) - slack..=(length as i8 - side).max(0) + slack;
    let shifts = starts(size.y).flat_map(|y| starts(size.x).map(move |x| vec2(x.into(), y.into())));
    let extents = shifts.map(|shift| Rect::from_min_size(lattice.extent().min + shift, Vec2::splat(side.into())));
    let mut supported: Vec<(Rect, f32)> = extents.map(|extent| (extent, support(lattice.lines(), extent))).collect();
    supported.sort_by(|one, other| other.1.total_cmp(&one.1));

    let merit = trust * (f32::from(side) * lattice.warp.pitch()).powi(2);
    let size = if side > 3 { side as usize } else { 9 };
    let ranked = supported.into_iter().zip([1.0, 0.3, 0.25]);
    ranked.map(|((extent, _), share)| Crop { lattice, extent, size, merit: merit * share }).collect()
}

/// Counts the lines within it. Those of its boxes count for more, the stronger they are than a thin one.
fn support(lines: &[Line], extent: Rect) -> f32 {
    let thin = quantile(lines.iter().map(|line| line.strength).chain([f32::MAX]), 0.2);
    let worth = |line: &Line| {
        let offset = line.line_match.on_grid - extent.min;
        if offset.x % 3.0 == 0.0 || offset.y % 3.0 == 0.0 {
            1.0 + 4.0 * (line.strength - thin).clamp(0.0, 0.5)
        } else {
            1.0
        }
    };
    lines.iter().filter(|line| extent.contains(line.line_match.on_grid)).map(worth).sum()
}

fn is_same(one: &Warp, other: &Warp) -> bool {
    corners_of(9.0).into_iter().all(|corner| one.place(corner).distance(other.place(corner)) < 0.2 * one.pitch())
}

fn side(lattice: &Lattice) -> Option<usize> {
    (lattice.size().x == lattice.size().y).then_some(lattice.size().x as usize)
}
