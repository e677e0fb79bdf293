//! The techniques that hints may use.

use std::collections::BTreeSet;

use super::Technique;

/// The techniques that a player knows. By default, all.
/// It is stored as the keywords of the others.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(from = "Vec<String>", into = "Vec<String>")]
pub struct Repertoire {
    unknown: BTreeSet<Technique>,
}

impl Repertoire {
    pub fn without(unknown: impl IntoIterator<Item = Technique>) -> Self {
        Self { unknown: unknown.into_iter().collect() }
    }

    pub fn knows(&self, technique: Technique) -> bool {
        !self.unknown.contains(&technique)
    }

    pub fn is_complete(&self) -> bool {
        self.unknown.is_empty()
    }

    pub fn switch(&mut self, technique: Technique) {
        if !self.unknown.remove(&technique) {
            self.unknown.insert(technique);
        }
    }
}

impl From<Vec<String>> for Repertoire {
    fn from(keywords: Vec<String>) -> Self {
        Self::without(keywords.iter().filter_map(|keyword| Technique::named(keyword)))
    }
}

impl From<Repertoire> for Vec<String> {
    fn from(repertoire: Repertoire) -> Self {
        repertoire.unknown.into_iter().map(|technique| technique.keyword().to_owned()).collect()
    }
}
