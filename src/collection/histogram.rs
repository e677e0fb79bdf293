//! How many puzzles of a list have each rating.

use std::collections::BTreeMap;

use super::list::Collection;
use crate::logic::Rating;

/// Of those rated so far.
pub fn histogram(collection: &Collection) -> BTreeMap<Rating, u64> {
    let mut counts = BTreeMap::new();
    for grade in collection.keys().iter().filter_map(|&key| collection.item(key).finding.grade()) {
        *counts.entry(grade.rating).or_default() += 1;
    }
    counts
}
