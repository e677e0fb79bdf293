//! What the user has typed or painted for a document, and not yet made a part of it.

use serde::{Deserialize, Serialize};

use crate::formats::native::StoredStop;

/// It is about the puzzle on the board. It is no step to undo, and only recovery keeps it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PendingInput {
    pub stop: Option<PendingStop>,
    /// Each cell's region, as far as they have been painted.
    pub regions: Option<Vec<u8>>,
    /// The cells of a pattern that is being drawn.
    pub pattern: Option<Vec<String>>,
    /// Those whose number is being typed.
    pub clues: Vec<String>,
    pub print_title: Option<String>,
    pub filter: String,
    pub is_editing_lesson: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_playing: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules_text: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PendingStop {
    pub stop: StoredStop,
    /// Whether it is to replace the puzzle's own.
    pub is_an_edit: bool,
}

impl PendingInput {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether it earns its document a place under Unsaved work. The rest is kept only for the next launch.
    pub fn has_work(&self) -> bool {
        self.work().is_some()
    }

    /// What is under way, in a phrase.
    pub fn work(&self) -> Option<&'static str> {
        let kinds = [
            (self.stop.is_some(), "a half-written stop"),
            (self.regions.is_some(), "half-painted regions"),
            (self.pattern.is_some(), "a half-drawn pattern"),
            (!self.clues.is_empty(), "a half-typed clue"),
            (self.rules_text.is_some(), "half-written rules"),
        ];
        kinds.into_iter().find_map(|(is_there, phrase)| is_there.then_some(phrase))
    }
}
