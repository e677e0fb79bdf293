//! A picture as it came, at several sizes, and the colour at any point of it.

use std::io::Cursor;

use emath::{Pos2, Rect, Vec2, vec2};
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageBuffer, ImageDecoder, ImageReader, Pixel, Rgb, RgbImage, imageops};

use super::error::{MEGAPIXEL_LIMIT, ScanError};
use crate::sheet::Picture;

/// Larger pictures are reduced to at most this many pixels a side, which still leaves a small grid legible.
const WORKING_SIDE: u32 = 2_600;
const KEPT_SIDE: u32 = 1_400;
const SMALLEST_LEVEL: u32 = 50;

pub struct Photo {
    /// Each is half the size of the one before. Places are in pixels of the first.
    levels: Vec<Level>,
}

pub struct Level {
    pub colour: RgbImage,
    pub grey: GrayImage,
    /// Its pixels to each pixel of the photo.
    pub scale: Vec2,
}

impl Photo {
    pub fn decode(bytes: &[u8]) -> Result<Self, ScanError> {
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(image::ImageError::from)?;
        let is_jpeg = reader.format() == Some(image::ImageFormat::Jpeg);
        let mut decoder = reader.into_decoder()?;
        check_size(decoder.dimensions().into())?;
        if is_jpeg && !jpeg_ends(bytes) {
            return Err(ScanError::CutShort);
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        Ok(Self::new(DynamicImage::from_decoder(decoder)?, orientation))
    }

    /// `None` if it is damaged, or larger than any that we make.
    pub fn of_kept(picture: &Picture) -> Option<RgbImage> {
        let mut reader = ImageReader::with_format(Cursor::new(&picture.0), image::ImageFormat::Jpeg);
        let mut limits = image::Limits::default();
        [limits.max_image_width, limits.max_image_height] = [Some(KEPT_SIDE); 2];
        reader.limits(limits);
        Some(reader.decode().ok()?.into_rgb8())
    }

    /// Rows of red, green, blue and alpha.
    pub fn of_pixels([width, height]: [u32; 2], pixels: impl Iterator<Item = [u8; 4]>) -> Result<Self, ScanError> {
        check_size([width, height])?;
        let image = image::RgbaImage::from_vec(width, height, pixels.flatten().collect()).ok_or(ScanError::NoGrid)?;
        Ok(Self::new(image.into(), Orientation::NoTransforms))
    }

    fn new(mut image: DynamicImage, orientation: Orientation) -> Self {
        let factor = image.width().max(image.height()).div_ceil(WORKING_SIDE);
        if factor > 1 {
            image = image.thumbnail_exact(image.width().div_ceil(factor), image.height().div_ceil(factor));
        }
        image.apply_orientation(orientation);

        let mut colour = on_white(image);
        let full = size(&colour);
        let mut levels = Vec::new();
        loop {
            let (width, height) = colour.dimensions();
            let half = imageops::thumbnail(&colour, width.div_ceil(2), height.div_ceil(2));
            levels.push(Level { grey: imageops::grayscale(&colour), scale: size(&colour) / full, colour });
            if width.max(height) < 2 * SMALLEST_LEVEL {
                return Self { levels };
            }
            colour = half;
        }
    }

    pub fn frame(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, size(&self.levels[0].colour))
    }

    /// With at most this many pixels a side.
    pub fn within(&self, side: u32) -> &RgbImage {
        &self.levels_within(side).next().unwrap_or(&self.levels[0]).colour
    }

    /// From the largest that has at most this many pixels a side.
    pub fn levels_within(&self, side: u32) -> impl Iterator<Item = &Level> {
        self.levels.iter().filter(move |level| level.grey.width().max(level.grey.height()) <= side)
    }

    /// The smallest at which this length of the photo still spans so many pixels.
    pub fn level_for(&self, length: f32, pixels: f32) -> &Level {
        self.levels.iter().rfind(|level| length * level.scale.x >= pixels).unwrap_or(&self.levels[0])
    }
}

impl Level {
    pub fn grey_at(&self, place: Pos2) -> f32 {
        let [grey] = sample(&self.grey, place.to_vec2() * self.scale);
        grey
    }

    pub fn colour_at(&self, place: Pos2) -> Rgb<u8> {
        Rgb(sample(&self.colour, place.to_vec2() * self.scale).map(|channel| (channel + 0.5) as u8))
    }
}

fn check_size([width, height]: [u32; 2]) -> Result<(), ScanError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(ScanError::NoGrid),
        pixels if pixels > MEGAPIXEL_LIMIT * 1_000_000 => Err(ScanError::TooLarge { width, height }),
        _ => Ok(()),
    }
}

/// The decoder makes up the rest of a JPEG that is cut short, which would be read as another puzzle. The segments before
/// the pixels are skipped, since one may be a thumbnail with an end of its own.
fn jpeg_ends(bytes: &[u8]) -> bool {
    const START_OF_PIXELS: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    let mut rest = &bytes[2..];
    while let &[0xff, marker, high, low, ..] = rest
        && ![START_OF_PIXELS, 0xff].contains(&marker)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    memchr::memmem::find(rest, &END).is_some()
}

fn size(image: &RgbImage) -> Vec2 {
    vec2(image.width() as f32, image.height() as f32)
}

fn on_white(image: DynamicImage) -> RgbImage {
    if !image.color().has_alpha() {
        return image.into_rgb8();
    }
    imageproc::map::map_pixels(&image.into_rgba8(), |image::Rgba([red, green, blue, alpha])| {
        imageproc::pixelops::interpolate(Rgb([red, green, blue]), Rgb([255; 3]), f32::from(alpha) / 255.0)
    })
}

/// Between the four nearest pixels. Beyond the picture, its edge goes on.
fn sample<P: Pixel<Subpixel = u8>, const CHANNELS: usize>(
    image: &ImageBuffer<P, Vec<u8>>,
    place: Vec2,
) -> [f32; CHANNELS] {
    let width = image.width() as usize;
    let height = image.height() as usize;
    let x = (place.x - 0.5).clamp(0.0, (width - 1) as f32);
    let y = (place.y - 0.5).clamp(0.0, (height - 1) as f32);
    let left = x as usize;
    let top = y as usize;
    let right = (left + 1).min(width - 1);
    let bottom = (top + 1).min(height - 1);
    std::array::from_fn(|channel| {
        let at = |row: usize, column: usize| f32::from(image.as_raw()[(row * width + column) * CHANNELS + channel]);
        let along = |row: usize| at(row, left) + (at(row, right) - at(row, left)) * (x - left as f32);
        along(top) + (along(bottom) - along(top)) * (y - top as f32)
    })
}
