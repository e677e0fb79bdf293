//! The settings that outlast a launch. A field that a file lacks takes its default.

use std::io;
use std::ops::Not;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{UnreadableFile, read_ron, write_ron};
use super::print_settings::Sheets;
use crate::logic::Repertoire;
use crate::platform::storage;
use crate::timeline::Speed;

const FILE: &str = "preferences.ron";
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
    /// Whether a digit leaves the pencil marks that it sees as they are.
    #[serde(skip_serializing_if = "Not::not")]
    pub leaves_marks: bool,
    /// Whether a wrong digit is marked at once, and not only on request.
    #[serde(skip_serializing_if = "Not::not")]
    pub shows_mistakes: bool,
    /// Whether each centre mark has a place of its own in its cell.
    #[serde(skip_serializing_if = "Not::not")]
    pub fixes_marks: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub hides_timer: bool,
    #[serde(rename = "techniques_off", skip_serializing_if = "Repertoire::is_complete")]
    pub repertoire: Repertoire,
    /// That of the page to which links lead, or empty.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub web_address: String,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            candidates: true,
            speed: Speed::PerSecond(4),
            sheets: Sheets::default(),
            recent: Vec::new(),
            leaves_marks: false,
            shows_mistakes: false,
            fixes_marks: false,
            hides_timer: false,
            repertoire: Repertoire::default(),
            web_address: String::new(),
        }
    }
}

impl Preferences {
    /// A file that cannot be read is set aside.
    pub fn read(data_folder: &Path) -> Result<Self, UnreadableFile> {
        read_ron(&data_folder.join(FILE))
    }

    pub fn write(&self, data_folder: &Path) -> io::Result<()> {
        storage::create_folder(data_folder)?;
        write_ron(&data_folder.join(FILE), self)
    }

    pub fn remember(&mut self, path: &Path) {
        // RON holds text only.
        if path.to_str().is_some() {
            self.recent.retain(|other| other != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(RECENT_LIMIT);
        }
    }
}
