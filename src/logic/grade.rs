//! How hard a whole puzzle is.

use std::fmt;

use super::{Rating, Technique};

/// A puzzle's hardest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade {
    pub rating: Rating,
    pub technique: Technique,
}

/// The name and the number, as in "Hard 4.2".
impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", crate::words::capitalised(self.rating.difficulty().name()), self.rating)
    }
}
