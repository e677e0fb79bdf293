//! What to assume of input that cannot say it.

use crate::puzzle::{Layout, Rules};

#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    pub size: Option<usize>,
    pub rules: Rules,
}

impl Hints {
    /// The layout of a puzzle of this size, or what is wrong with the puzzle if there is none.
    pub(super) fn layout(self, size: usize) -> Result<Layout, String> {
        Layout::new(size, self.rules).map_err(|error| error.to_string())
    }
}
