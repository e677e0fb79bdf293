//! The puzzles of assets/examples, which the build script has checked and embedded.

use std::sync::LazyLock;

use crate::document::Draft;
use crate::formats::native;
use crate::puzzle::Puzzle;

/// Each file's folder, empty at the top, and its text. They are sorted by folder and name.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/examples.rs"));

pub struct Example {
    /// The folder, which names a submenu, or empty. A number at its start only sets the order.
    pub shelf: &'static str,
    pub puzzle: Puzzle,
}

pub static EXAMPLES: LazyLock<Vec<Example>> = LazyLock::new(|| FILES.iter().flat_map(read).collect());

fn read(&(shelf, text): &(&'static str, &str)) -> impl Iterator<Item = Example> + use<> {
    native::read(text)
        .expect("the build script has read it")
        .into_iter()
        .map(move |stored| Example { shelf, puzzle: stored.puzzle })
}

impl Example {
    pub fn draft(&self) -> Draft {
        Draft::copy_of(self.puzzle.clone(), "Example")
    }
}

/// The one shown on the first launch.
pub fn first() -> Draft {
    FILES.iter().flat_map(read).next().expect("the build script insists on an example").draft()
}
