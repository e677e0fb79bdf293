//! A puzzle's rating as a comment in a saved list, so that it need not be worked out again.
//!
//! A comment needs no new version of the format. It ends in a hash of the puzzle, and is ignored if that was edited.

use xxhash_rust::xxh3::xxh3_64;

use super::item::{Item, Standing};
use crate::logic::{Assessment, Grade, Technique};

fn check(item: &Item) -> Option<String> {
    let givens = item.givens()?;
    let layout = givens.layout();
    let mut text = givens.to_string();
    if !layout.is_classic() {
        text += &format!(" {} {:?}", layout.rules().name(), layout.regions());
        text.extend(layout.clues().iter().map(|clue| format!(" {clue}")));
    }
    // Ratings that were stored before clues could be combined do not hold.
    if !layout.clue_parts().is_empty() {
        text += " combined";
    }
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
        // A stored solution may yet withhold the verdict.
        let has_solution = self.unaccounted().is_some_and(|unaccounted| unaccounted.solution.is_some());
        if !has_solution && let Some(assessment) = self.assessment_in(comment) {
            _ = self.finding.standing.set(Standing::Unique);
            _ = self.finding.assessment.set(assessment);
        }
    }

    fn assessment_in(&self, comment: &str) -> Option<Assessment> {
        let (rest, hash) = comment.strip_prefix("rated ")?.rsplit_once(' ')?;
        if check(self)? != hash {
            return None;
        }
        let (rating, keywords) = rest.split_once(' ')?;
        let techniques: Vec<Technique> = keywords.split(' ').map(Technique::named).collect::<Option<_>>()?;
        let hardest = Grade { rating: rating.parse().ok()?, technique: techniques[0] };
        Some(Assessment::new(hardest, techniques))
    }
}
