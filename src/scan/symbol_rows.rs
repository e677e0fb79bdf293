//! Finds a grid whose lines are faint, dashed or missing, by the rows and columns in which its digits stand.
//!
//! It serves screenshots, where those run straight across and down.

use std::collections::BTreeSet;

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use image::GrayImage;
use imageproc::contours::{BorderType, find_contours};
use imageproc::contrast::adaptive_threshold;

use super::finding::SIZES;
use super::photo::Photo;
use super::seeds::SEARCH_SIDE;
use super::warp::{LineMatch, Warp};

/// How much darker than its surroundings a symbol is.
const CONTRAST: i32 = 16;
/// How far a symbol may stand from the middle of its cell, in cells.
const SLACK: f32 = 0.13;
/// How many sizes of symbol are tried, and how many symbols of each are taken to be in the grid.
const HEIGHTS: usize = 5;
const ANCHORS: usize = 16;
/// More of one size than this are a page of text.
const MOST_SYMBOLS: usize = 600;

/// The grid with the most symbols, and its cells to a side. Each of its outer rows and columns must have one.
pub fn find(photo: &Photo) -> Option<(Warp, usize)> {
    let level = photo.levels_within(SEARCH_SIDE).next()?;
    let mut negative = level.grey.clone();
    image::imageops::invert(&mut negative);
    let mut symbols = [symbols(&level.grey), symbols(&negative)].concat();
    let mut grids = Vec::new();
    for _ in 0..HEIGHTS {
        let is_like = |symbol: &Rect, height: f32| (symbol.height() - height).abs() <= 1.0 + 0.08 * height;
        let company = |height: u16| symbols.iter().filter(|symbol| is_like(symbol, height.into())).count();
        let height = f32::from((8..120).max_by_key(|&height| company(height))?);
        let middles: Vec<Pos2> =
            symbols.extract_if(.., |symbol| is_like(symbol, height)).map(|symbol| symbol.center()).collect();
        if middles.len() > MOST_SYMBOLS {
            continue;
        }
        let pitches = (0..200).map(|step| 1.2 * height * 1.007_f32.powi(step));
        for pitch in pitches {
            let anchors = middles.iter().step_by(middles.len().div_ceil(ANCHORS).max(1));
            grids.extend(anchors.filter_map(|&anchor| SymbolGrid::around(anchor, pitch, &middles)));
        }
    }
    let SymbolGrid { size, pitch, places } = grids.into_iter().max_by_key(SymbolGrid::merit)?;
    let matches = places.into_iter().flat_map(|(on_grid, in_level)| {
        LineMatch::of_point(on_grid, (in_level.to_vec2() / level.scale).to_pos2(), SLACK)
    });
    Some((Warp::fit(&matches.collect::<Vec<LineMatch>>(), pitch / level.scale.x)?, size))
}

/// The frames of the dark patches that are shaped like a digit.
fn symbols(grey: &GrayImage) -> Vec<Rect> {
    let radius = (grey.width().max(grey.height()) / 100).max(4);
    let contours = find_contours::<i32>(&adaptive_threshold(grey, radius, CONTRAST));
    let frames = contours.iter().filter(|contour| contour.border_type == BorderType::Hole).map(|contour| {
        let points = contour.points.iter().map(|point| pos2(point.x as f32 + 0.5, point.y as f32 + 0.5));
        Rect::from_points(&points.collect::<Vec<Pos2>>())
    });
    frames.filter(|frame| (0.15..0.9).contains(&frame.aspect_ratio())).collect()
}

struct SymbolGrid {
    size: usize,
    pitch: f32,
    /// Of each symbol, on the grid and in the picture.
    places: Vec<(Pos2, Pos2)>,
}

impl SymbolGrid {
    /// Its rows that have a symbol count first, since a full row of keys may stand a little below the grid.
    fn merit(&self) -> (usize, usize) {
        let rows: BTreeSet<i32> = self.places.iter().map(|(cell, _)| (2.0 * cell.y) as i32).collect();
        (rows.len(), self.places.len())
    }

    /// The one that has the anchor in a cell, and no further symbol in line with a row.
    fn around(anchor: Pos2, pitch: f32, middles: &[Pos2]) -> Option<Self> {
        let in_cell = |&middle: &Pos2| {
            let cells = (middle - anchor) / pitch;
            ((cells - cells.round()).abs().max_elem() < SLACK).then_some((cells.round().to_pos2(), middle))
        };
        let in_line: Vec<(Pos2, Pos2)> = middles.iter().filter_map(in_cell).collect();
        let fewest = |size: usize| size * size / 5;
        let sizes = SIZES.into_iter().filter(|&size| in_line.len() >= fewest(size));
        let frames = sizes.flat_map(|size| {
            let span = Vec2::splat(size as f32 - 1.0);
            let left = in_line.iter().map(|(cell, _)| cell.x).fold(0.0, f32::min);
            (0..size).map(move |above| (size, Rect::from_min_size(pos2(left, -(above as f32)), span)))
        });
        let grids = frames.filter_map(|(size, frame)| {
            let in_rows = in_line.iter().filter(|(cell, _)| frame.expand2(vec2(2.0, 0.0)).contains(*cell));
            let is_filled = in_rows.clone().fold(Rect::NOTHING, |all, &(cell, _)| all | Rect::from_pos(cell)) == frame;
            let places = in_rows.map(|&(cell, middle)| (cell - frame.center().to_vec2(), middle));
            is_filled.then(|| Self { size, pitch, places: places.collect() })
        });
        grids.filter(|grid| grid.places.len() >= fewest(grid.size)).max_by_key(Self::merit)
    }
}
