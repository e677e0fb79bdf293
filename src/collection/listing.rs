//! Which puzzles of a collection are listed, and in what order.

use super::item::Item;
use super::list::{Collection, Key};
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

    pub fn rows(&self, collection: &Collection, progress: &Progress) -> Vec<Key> {
        let filter = self.filter.to_lowercase();
        let is_listed = |&(number, key): &(usize, Key)| {
            filter.split_whitespace().all(|word| answers_to(collection.item(key), number, word))
        };
        let numbered = (1..).zip(collection.keys().iter().copied()).take_while(|_| !progress.is_cancelled());
        let mut rows: Vec<Key> = numbered.filter(is_listed).map(|(_, key)| key).collect();
        let item = |key| collection.item(key);
        match self.column {
            Column::Number => self.sort(&mut rows, Some),
            Column::Title => self.sort(&mut rows, |key| Some(item(key).title().to_lowercase())),
            Column::Givens => self.sort(&mut rows, |key| Some(item(key).given_count())),
            Column::Verdict => self.sort(&mut rows, |key| item(key).finding.standing.get().copied()),
            Column::Rating => self.sort(&mut rows, |key| item(key).finding.grade.get().copied()),
        }
        rows
    }

    /// Rows without a value come last either way. Each value is read once, since a survey may be changing it.
    fn sort<Value: Ord>(&self, rows: &mut [Key], value: impl Fn(Key) -> Option<Value>) {
        if self.descending {
            rows.sort_by_cached_key(|&key| std::cmp::Reverse(value(key)));
        } else {
            rows.sort_by_cached_key(|&key| value(key).ok_or(()));
        }
    }
}

/// Whether a word of a filter, in lower case, fits the entry with this number.
fn answers_to(item: &Item, number: usize, word: &str) -> bool {
    word.parse().is_ok_and(|wanted: usize| wanted == number || wanted == item.given_count())
        || item.title().to_lowercase().contains(word)
        || item.finding.standing.get().is_some_and(|standing| standing.name().starts_with(word))
        || item.finding.grade.get().is_some_and(|grade| {
            let text = format!("{grade} {}", grade.technique.name()).to_lowercase();
            text.split(' ').any(|part| part.starts_with(word))
        })
}
