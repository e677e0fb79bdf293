//! Which puzzles of a collection are listed, and in what order.

use super::{Collection, Index, Survey};
use crate::batch::Progress;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    Number,
    Title,
    Givens,
    Verdict,
    Rating,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    pub column: Column,
    pub descending: bool,
    /// Words that must each be in the title, or be the number, the count of givens, the verdict, the rating,
    /// the difficulty or the hardest technique.
    pub filter: String,
}

impl Listing {
    /// Whether the result can change as a survey goes on.
    pub fn depends_on_survey(&self) -> bool {
        matches!(self.column, Column::Verdict | Column::Rating) || !self.filter.trim().is_empty()
    }

    pub fn rows(&self, collection: &Collection, survey: &Survey, progress: &Progress) -> Vec<Index> {
        let filter = self.filter.to_lowercase();
        let matches = |index: Index, word: &str| {
            let finding = survey.of(index);
            word.parse().is_ok_and(|number: usize| [index as usize + 1, collection.givens(index)].contains(&number))
                || collection.title(index).to_lowercase().contains(word)
                || finding.standing.get().is_some_and(|standing| standing.name().starts_with(word))
                || finding.grade.get().is_some_and(|grade| {
                    let text = format!("{grade} {}", grade.technique.name()).to_lowercase();
                    text.split(' ').any(|part| part.starts_with(word))
                })
        };
        let mut rows: Vec<Index> = collection
            .indices()
            .take_while(|_| !progress.is_cancelled())
            .filter(|&index| filter.split_whitespace().all(|word| matches(index, word)))
            .collect();
        match self.column {
            Column::Number => self.sort(&mut rows, Some),
            Column::Title => self.sort(&mut rows, |index| Some(collection.title(index).to_lowercase())),
            Column::Givens => self.sort(&mut rows, |index| Some(collection.givens(index))),
            Column::Verdict => self.sort(&mut rows, |index| survey.of(index).standing.get().copied()),
            Column::Rating => self.sort(&mut rows, |index| survey.of(index).grade.get().copied()),
        }
        rows
    }

    /// Rows without a value come last either way. Each key is read once, since a survey may be changing it.
    fn sort<Key: Ord>(&self, rows: &mut [Index], key: impl Fn(Index) -> Option<Key>) {
        if self.descending {
            rows.sort_by_cached_key(|&index| std::cmp::Reverse(key(index)));
        } else {
            rows.sort_by_cached_key(|&index| key(index).ok_or(()));
        }
    }
}
