//! The lessons of assets/lessons, which the build script has embedded.

use std::sync::LazyLock;

use crate::formats::{Hints, Reader};
use crate::sheet::Puzzle;

/// Each file's text, in the order of their names.
pub(in crate::app) const FILES: &[&str] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

pub struct Lesson {
    /// Each has a stop, and the lesson's title.
    pub stops: Vec<Puzzle>,
}

pub static LESSONS: LazyLock<Vec<Lesson>> =
    LazyLock::new(|| FILES.iter().map(|text| Lesson::read(text).expect("a test reads every lesson")).collect());

impl Lesson {
    fn read(text: &str) -> Option<Self> {
        let batch = Reader::new(text.as_bytes(), Hints::default()).ok()?.next_batch(usize::MAX).ok()??;
        Some(Self { stops: batch.into_entries().into_iter().collect::<Result<_, _>>().ok()? })
    }

    pub fn title(&self) -> &str {
        &self.stops[0].title
    }
}
