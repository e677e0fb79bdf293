//! Why a picture gives no puzzle.

use crate::platform::tasks::Cancelled;

pub const MEGAPIXEL_LIMIT: u64 = 64;

#[derive(Debug, thiserror::Error)]
pub enum ScanError {
    #[error("the part of Sudoscope that reads pictures could not be loaded ({0})")]
    NoWeights(std::io::Error),
    #[error("the picture is damaged: {}", .0.to_string().trim())]
    Damaged(#[from] image::ImageError),
    #[error("the picture is damaged: its file is cut short")]
    CutShort,
    #[error("the picture has {width}×{height} pixels, and the limit is {MEGAPIXEL_LIMIT} megapixels")]
    TooLarge { width: u32, height: u32 },
    #[error("no Sudoku was found in the picture")]
    NoGrid,
    #[error("the grid in the picture looks like {0}×{0}, and only 6×6, 9×9 and 16×16 are read from pictures")]
    OtherSize(usize),
    #[error("those cannot be the corners of a grid: the sides cross or bend inwards")]
    Crossed,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
