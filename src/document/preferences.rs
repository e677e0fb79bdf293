//! The settings that outlast a launch. A field that a file lacks takes its default.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::print::Sheets;
use crate::timeline::Speed;

const RECENT_LIMIT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub theme: Theme,
    /// Whether Watch shows candidates.
    pub candidates: bool,
    pub speed: Speed,
    pub sheets: Sheets,
    /// Newest first.
    pub recent: Vec<PathBuf>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            candidates: true,
            speed: Speed::PerSecond(4),
            sheets: Sheets::default(),
            recent: Vec::new(),
        }
    }
}

impl Preferences {
    pub fn remember(&mut self, path: &Path) {
        // RON holds text only.
        if path.to_str().is_some() {
            self.recent.retain(|other| other != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(RECENT_LIMIT);
        }
    }
}
