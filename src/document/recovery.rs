//! The data folder: a recovery file for each window, and the preferences.
//!
//! A window locks its recovery file's twin for as long as it lives. The system lets go of the lock however the
//! process ends, so a file whose twin can be locked belongs to nobody and may be taken over.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::files::{set_aside, write_atomically};
use super::{Document, Draft, Preferences};
use crate::formats::native::{self, Run};
use crate::puzzle::Seed;

/// A document as the recovery file holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keepsake {
    unsaved: bool,
    home: Option<PathBuf>,
    label: String,
    /// The text of a Sudoscope document, which has its own version.
    document: String,
}

impl Keepsake {
    pub fn new(document: &Document) -> Self {
        let draft = document.draft();
        let home = draft.home.clone().filter(|home| home.to_str().is_some());
        Self { unsaved: draft.is_unsaved(), home, label: draft.label.clone(), document: document.text(None) }
    }

    fn read(path: &Path) -> io::Result<(Draft, Option<Run>)> {
        let Self { unsaved, home, label, document } =
            ron::from_str(&fs::read_to_string(path)?).map_err(io::Error::other)?;
        let stored = native::read(&document).map_err(io::Error::other)?;
        Ok((
            Draft { original: (!unsaved).then(|| stored.puzzle.clone()), puzzle: stored.puzzle, home, label },
            stored.run,
        ))
    }
}

/// One window's share of the data folder.
pub struct Store {
    folder: PathBuf,
    recovery: PathBuf,
    _lock: File,
}

/// What a window starts with.
#[derive(Default)]
pub struct Launch {
    pub store: Option<Store>,
    pub preferences: Preferences,
    pub restored: Option<(Draft, Option<Run>)>,
    /// Unsaved work of other closed windows, newest first. It stays on disk until it is restored.
    pub waiting: Vec<Draft>,
    /// Sentences for the user.
    pub troubles: Vec<String>,
}

fn lock(recovery: &Path) -> io::Result<File> {
    let twin = File::create(recovery.with_extension("lock"))?;
    twin.try_lock()?;
    Ok(twin)
}

impl Launch {
    pub fn platform_folder() -> Option<PathBuf> {
        directories::ProjectDirs::from("", "", "Sudoscope").map(|folders| folders.data_dir().to_owned())
    }

    /// With `restore`, takes over the newest unsaved work, or failing that the newest document.
    pub fn new(folder: &Path, restore: bool) -> Self {
        let mut launch = Self::default();
        let settings = folder.join("preferences.ron");
        if settings.exists() {
            match fs::read_to_string(&settings).and_then(|text| ron::from_str(&text).map_err(io::Error::other)) {
                Ok(preferences) => launch.preferences = preferences,
                Err(error) => launch.troubles.push(set_aside(&settings, error)),
            }
        }
        if let Err(error) = launch.claim(folder, restore) {
            launch.troubles.push(format!("Your work cannot be kept between launches: {}: {error}.", folder.display()));
        }
        launch
    }

    fn claim(&mut self, folder: &Path, restore: bool) -> io::Result<()> {
        let shelf = folder.join("recovery");
        fs::create_dir_all(&shelf)?;
        let mut orphans = Vec::new();
        for path in fs::read_dir(&shelf)?
            .flatten()
            .map(|entry| entry.path())
            .filter(|path| path.extension() == Some("ron".as_ref()))
        {
            let Ok(lock) = lock(&path) else { continue };
            let changed = path.metadata().and_then(|metadata| metadata.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
            match Keepsake::read(&path) {
                Ok(kept) => {
                    orphans.push((changed, kept, Store { folder: folder.to_owned(), recovery: path, _lock: lock }))
                }
                Err(error) => self.troubles.push(set_aside(&path, error)),
            }
        }
        orphans.sort_by_key(|(changed, (draft, _), _)| (draft.is_unsaved(), *changed));
        if let Some((_, kept, store)) = orphans.pop_if(|_| restore) {
            (self.restored, self.store) = (Some(kept), Some(store));
        }
        for (_, (draft, _), store) in orphans.into_iter().rev() {
            if draft.is_unsaved() {
                self.waiting.push(draft);
            } else {
                fs::remove_file(&store.recovery)?;
                fs::remove_file(store.recovery.with_extension("lock"))?;
            }
        }
        if self.store.is_none() {
            let recovery = shelf.join(format!("{}-{}.ron", std::process::id(), Seed::fresh()));
            self.store = Some(Store { folder: folder.to_owned(), _lock: lock(&recovery)?, recovery });
        }
        Ok(())
    }
}

impl Store {
    pub fn keep(&self, keepsake: &Keepsake) -> io::Result<()> {
        write_ron(&self.recovery, keepsake)
    }

    pub fn keep_preferences(&self, preferences: &Preferences) -> io::Result<()> {
        write_ron(&self.folder.join("preferences.ron"), preferences)
    }
}

fn write_ron(path: &Path, value: &impl Serialize) -> io::Result<()> {
    let text = ron::ser::to_string_pretty(value, ron::ser::PrettyConfig::new()).map_err(io::Error::other)?;
    write_atomically(path, |out| out.write_all(text.as_bytes()))
}
