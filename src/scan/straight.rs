//! The grid seen from straight above, with half a cell around it.

use emath::{Pos2, Vec2, pos2};
use image::{Rgb, RgbImage, imageops};

use super::photo::Photo;
use super::warp::Warp;
use crate::puzzle::Cell;

/// The pixels along a cell.
pub const PITCH: u32 = 67;

pub struct Straight {
    pub image: RgbImage,
    /// The cells along the grid.
    pub size: usize,
}

impl Straight {
    pub fn new(photo: &Photo, warp: &Warp, size: usize) -> Self {
        let cells = size as u32 + 1;
        let level = photo.level_for(warp.pitch(), PITCH as f32 * 0.8);
        let mut image = RgbImage::new(cells * PITCH, cells * PITCH);
        // Within a cell the warp is as good as straight.
        for (y, row) in image.enumerate_rows_mut() {
            let place = |cell: u32| {
                warp.place(pos2(cell as f32, (y as f32 + 0.5) / PITCH as f32) - Vec2::splat(cells as f32 / 2.0))
            };
            let places: Vec<Pos2> = (0..=cells).map(place).collect();
            for (x, _, pixel) in row {
                let cell = (x / PITCH) as usize;
                *pixel =
                    level.colour_at(places[cell].lerp(places[cell + 1], ((x % PITCH) as f32 + 0.5) / PITCH as f32));
            }
        }
        Self { image, size }
    }

    /// With the middle of each cell enlarged to fill it.
    pub fn magnified(&self, zoom: f32) -> Self {
        let pitch = PITCH as f32;
        let source = |along: u32| {
            let middle = (along as f32 / pitch).round() * pitch;
            middle + (along as f32 - middle) / zoom
        };
        let pixel =
            |x, y| imageops::interpolate_bilinear(&self.image, source(x), source(y)).unwrap_or(self.image[(x, y)]);
        Self { image: RgbImage::from_fn(self.image.width(), self.image.height(), pixel), size: self.size }
    }

    /// The pixel this far to the right of the middle of a cell, and this far down.
    pub fn pixel(&self, cell: Cell, [right, down]: [i32; 2]) -> Rgb<u8> {
        let along = |line: usize, by: i32| ((line as u32 + 1) * PITCH).saturating_add_signed(by);
        *self.image.get_pixel(along(cell.column(), right), along(cell.row(), down))
    }
}
