//! A puzzle's rating as a comment in a saved list, so that it need not be worked out again.
//!
//! A comment needs no new version of the format. It ends in a hash of the puzzle, and is ignored if that was edited.

use xxhash_rust::xxh3::xxh3_64;

use super::item::{Item, Standing};
use crate::formats::native;
use crate::logic::{Assessment, Grade, Technique};

fn check(item: &Item) -> Option<String> {
    let givens = item.givens()?;
    let text = if givens.layout().is_classic() { givens.to_string() } else { native::write(&givens.into(), None) };
    Some(format!("#{:08x}", xxh3_64(text.as_bytes()) as u32))
}

impl Item {
    /// As in `rated 4.2 xy-wing last-cell hidden-single #5f3a09c1`: the hardest technique, and then the others.
    pub fn rating_comment(&self) -> Option<String> {
        let assessment = *self.finding.assessment.get()?;
        let Grade { rating, technique } = assessment.grade;
        let others = assessment.techniques().filter(|&other| other != technique);
        let keywords: Vec<&str> = [technique].into_iter().chain(others).map(Technique::keyword).collect();
        Some(format!("rated {rating} {} {}", keywords.join(" "), check(self)?))
    }

    pub(super) fn recall_rating(&self, comment: &str) {
        let read = || {
            let (rest, hash) = comment.strip_prefix("rated ")?.rsplit_once(' ')?;
            let (rating, keywords) = rest.split_once(' ').filter(|_| check(self).is_some_and(|own| own == hash))?;
            let techniques: Vec<Technique> = keywords.split(' ').map(Technique::named).collect::<Option<_>>()?;
            Some(Assessment::new(Grade { rating: rating.parse().ok()?, technique: techniques[0] }, techniques))
        };
        if let Some(assessment) = read() {
            _ = self.finding.standing.set(Standing::Unique);
            _ = self.finding.assessment.set(assessment);
        }
    }
}
