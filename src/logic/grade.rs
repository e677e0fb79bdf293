//! How hard a whole puzzle is.

use std::fmt;

use super::{Rating, Technique};

/// A puzzle's hardest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade {
    pub rating: Rating,
    pub technique: Technique,
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.rating.with_difficulty())
    }
}

/// A puzzle's grade, and the techniques on its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub grade: Grade,
    /// A bit for each technique of the ladder. Bytes take less room in a long list than a word would.
    used: [u8; 8],
}

impl Assessment {
    pub fn new(grade: Grade, techniques: impl IntoIterator<Item = Technique>) -> Self {
        let mut used = [0; 8];
        for technique in techniques.into_iter().filter(|technique| technique.is_on_ladder()) {
            used[technique as usize / 8] |= 1 << (technique as usize % 8);
        }
        Self { grade, used }
    }

    pub fn uses(&self, technique: Technique) -> bool {
        technique.is_on_ladder() && self.used[technique as usize / 8] >> (technique as usize % 8) & 1 == 1
    }

    pub fn techniques(self) -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(move |&technique| self.uses(technique))
    }
}
