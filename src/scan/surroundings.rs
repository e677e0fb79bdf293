//! The grid with the cells' width around it, where some puzzles have clues.

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, imageops};

use super::patch::{darkness, quantile};
use super::photo::Photo;
use super::straight::{PITCH, Straight};
use super::warp::Warp;
use crate::sheet::Picture;

const QUALITY: u8 = 80;
/// The step from the paper, on the scale of [`darkness`], that counts as ink.
const INK: f32 = 0.3;

pub struct Surroundings(Straight);

impl Surroundings {
    pub fn new(photo: &Photo, warp: &Warp, size: usize) -> Self {
        let mut straight = Straight::new(photo, warp, size + 1);
        let side = straight.image.width();
        // Beyond the photo its edge would go on, which is often the grid's black border.
        for (x, y, pixel) in straight.image.enumerate_pixels_mut() {
            let is_around = [x, y].iter().any(|along| !(PITCH..side - PITCH).contains(along));
            let on_grid = emath::pos2(x as f32, y as f32) - emath::Vec2::splat(side as f32 / 2.0);
            if is_around && !photo.frame().contains(warp.place(on_grid / PITCH as f32)) {
                *pixel = Rgb([255; 3]);
            }
        }
        Self(straight)
    }

    /// How many places beside the grid have ink that stands alone, as a clue does and running text does not. The numbers
    /// of rows and columns are too small to count.
    pub fn marks(&self) -> usize {
        const LEAST_HEIGHT: usize = PITCH as usize * 22 / 100;
        let mut image = self.0.image.clone();
        let mut count = 0;
        for _ in 0..4 {
            let has_mark = |&column: &u32| {
                let inked = |y: u32| -> Vec<u32> {
                    let ink = |x: u32| darkness(image[(column * PITCH + x, y)]);
                    let paper = quantile((0..PITCH).map(ink), 0.5);
                    (0..PITCH).filter(|&x| (ink(x) - paper).abs() > INK).collect()
                };
                let rows: Vec<Vec<u32>> = (4..PITCH - 6).map(inked).filter(|inked| !inked.is_empty()).collect();
                rows.len() >= LEAST_HEIGHT && rows.iter().flatten().all(|x| (5..PITCH - 5).contains(x))
            };
            count += (1..self.0.size as u32).filter(has_mark).count();
            image = imageops::rotate90(&image);
        }
        count
    }

    pub fn picture(&self) -> Picture {
        let mut bytes = Vec::new();
        let encoded = JpegEncoder::new_with_quality(&mut bytes, QUALITY).encode_image(&self.0.image);
        encoded.expect("a small picture can be written to memory");
        Picture(bytes.into())
    }
}
