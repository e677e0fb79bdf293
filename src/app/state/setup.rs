//! The user's choices that hold for every document in the window.

use super::compare::Lineup;
use crate::document::Preferences;
use crate::worker::Wake;

pub struct Setup {
    /// For the workers that these choices start.
    pub wake: Wake,
    pub preferences: Preferences,
    pub looks: Looks,
    pub lineup: Lineup,
    /// Whether typing in Explain makes pencil marks.
    pub pencil: bool,
}

/// How Watch shows a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Looks {
    pub view: View,
    /// Whether the tree is drawn as nodes and edges, where the run is short enough.
    pub nodes: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Tree,
    Heat,
    Steps,
    Algorithm,
}
