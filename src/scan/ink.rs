//! The colours of a digit and of what lies behind it, and how heavily it is drawn.

use image::Rgb;

use super::patch::{darkness, quantile};
use super::straight::{PITCH, Straight};
use crate::puzzle::Cell;

/// Lightness, red against green, and blue against yellow.
#[derive(Clone, Copy, Debug, Default)]
pub struct Colour([f32; 3]);

impl Colour {
    fn mean(pixels: impl Iterator<Item = Rgb<u8>> + Clone) -> Self {
        let count = pixels.clone().count() as f32;
        let [red, green, blue] =
            [0, 1, 2].map(|channel| pixels.clone().map(|pixel| f32::from(pixel[channel])).sum::<f32>() / count);
        Self([(red + 2.0 * green + blue) / 4.0, red - green, blue - (red + green) / 2.0])
    }

    /// Lightness counts for less, since a thin stroke never shows its full ink.
    pub fn distance(self, other: Self) -> f32 {
        let [light, red, blue] = [0, 1, 2].map(|part| self.0[part] - other.0[part]);
        (0.6 * light).hypot(red.hypot(blue))
    }

    pub fn vividness(self) -> f32 {
        self.0[1].hypot(self.0[2])
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Ink {
    pub colour: Colour,
    pub ground: Colour,
    /// Against the ground, on the scale of [`darkness`].
    pub contrast: f32,
    /// The width of its strokes, in pixels of the straight picture.
    pub weight: f32,
}

impl Ink {
    pub fn new(straight: &Straight, cell: Cell) -> Self {
        let reach = PITCH as i32 * 36 / 100;
        let side = 2 * reach as usize + 1;
        let places = (-reach..=reach).flat_map(|down| (-reach..=reach).map(move |right| [right, down]));
        let pixels: Vec<Rgb<u8>> = places.map(|place| straight.pixel(cell, place)).collect();
        let paper = quantile(pixels.iter().copied().map(darkness), 0.5);
        let depths: Vec<f32> = pixels.iter().map(|&pixel| (darkness(pixel) - paper).abs()).collect();
        let contrast = quantile(depths.iter().copied(), 0.97);
        let typical = quantile(depths.iter().copied(), 0.4);
        let with_depths = pixels.iter().copied().zip(depths.iter().copied());

        // A stroke's width is its area over half its outline.
        let is_ink: Vec<bool> = depths.iter().map(|&depth| depth > contrast / 2.0).collect();
        let changes = |step: usize| is_ink.iter().zip(&is_ink[step..]).filter(|(one, next)| one != next).count();
        Self {
            colour: Colour::mean(with_depths.clone().filter(|&(_, depth)| depth >= contrast).map(|(pixel, _)| pixel)),
            ground: Colour::mean(with_depths.filter(|&(_, depth)| depth <= typical).map(|(pixel, _)| pixel)),
            contrast,
            weight: 2.0 * is_ink.iter().filter(|&&is_ink| is_ink).count() as f32
                / (changes(1) + changes(side)).max(1) as f32,
        }
    }
}
