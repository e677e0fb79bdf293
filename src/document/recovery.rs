//! The recovery folder: a file for each document with unsaved work.
//!
//! A window locks a twin of that file for as long as it has the document. The system lets go of the lock however
//! the process ends, so a file whose twin can be locked belongs to nobody and may be taken over.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::draft::{DocumentId, Draft};
use super::files::set_aside;
use super::keepsake::{Keepsake, path_of};
use super::packing::Base;
use crate::formats::ReadError;

/// One window's access to the recovery folder.
pub struct Store {
    shelf: PathBuf,
    held: HashMap<DocumentId, Held>,
}

struct Held {
    _lock: File,
    base: Option<Base>,
}

/// A document that waits in recovery.
#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub keepsake: Keepsake,
    pub kept_at: SystemTime,
}

#[derive(Default)]
pub struct Inventory {
    /// Newest first. What other windows have open is left out.
    pub work: Vec<Work>,
    /// Sentences for the user.
    pub troubles: Vec<String>,
}

/// The files whose names start with one document's id.
#[derive(Default)]
struct Bundle {
    files: Vec<PathBuf>,
    bytes: u64,
    /// The time of its recovery file, if it has one.
    kept_at: Option<SystemTime>,
}

impl Store {
    /// The bounds on recovery. Past either, the oldest work that no window has open is removed.
    pub const MOST_DOCUMENTS: usize = 200;
    pub const MOST_BYTES: u64 = 4 << 30;

    pub fn new(data_folder: &Path) -> Self {
        Self { shelf: data_folder.join("recovery"), held: HashMap::new() }
    }

    /// Writes a document's recovery file. Returns how many older ones made room for it.
    pub fn keep(&mut self, draft: &Draft) -> io::Result<usize> {
        let shelf = self.shelf.clone();
        let base = Keepsake::write(&shelf, draft, &mut self.hold(&draft.id)?.base)?;
        let mut needed = vec![path_of(&shelf, &draft.id), self.twin(&draft.id)];
        needed.extend(base.map(|name| shelf.join(name)));
        let mut bundles = self.bundles()?;
        if let Some((_, own)) = bundles.iter_mut().find(|(id, _)| *id == draft.id) {
            for outdated in own.files.iter().filter(|file| !needed.contains(file)) {
                own.bytes -= outdated.metadata()?.len();
                fs::remove_file(outdated)?;
            }
        }
        Ok(self.make_room(bundles))
    }

    /// Takes a document over, unless another window has it.
    pub fn claim(&mut self, id: &DocumentId) -> Result<Keepsake, ReadError> {
        self.hold(id)?;
        Keepsake::read(&self.shelf, id).inspect_err(|_| self.release(id))
    }

    /// Leaves a document's files for any window to take.
    pub fn release(&mut self, id: &DocumentId) {
        self.held.remove(id);
    }

    /// Removes a document's files, unless another window has it.
    pub fn discard(&mut self, id: &DocumentId) -> io::Result<()> {
        self.hold(id)?;
        let bundle = self.bundles()?.into_iter().find(|(other, _)| other == id).map(|(_, bundle)| bundle);
        self.remove(id, &bundle.unwrap_or_default())
    }

    /// Reads every recovery file that no other window has. One that is damaged is set aside.
    pub fn inventory(&mut self) -> Inventory {
        let mut inventory = Inventory::default();
        let bundles = self.bundles().unwrap_or_else(|error| {
            inventory.troubles.push(format!("Could not read {}: {error}.", self.shelf.display()));
            Vec::new()
        });
        for (id, bundle) in bundles {
            let Some(kept_at) = bundle.kept_at else { continue };
            let _lock = match self.lock(&id) {
                Err(_) if !self.held.contains_key(&id) => continue,
                lock => lock,
            };
            match Keepsake::read(&self.shelf, &id) {
                Ok(keepsake) => inventory.work.push(Work { keepsake, kept_at }),
                Err(ReadError::Newer { .. }) => {
                    inventory.troubles.push("Some unsaved work is from a newer Sudoscope, and waits for it.".to_owned())
                }
                Err(error) => inventory.troubles.push(set_aside(&path_of(&self.shelf, &id), error)),
            }
        }
        inventory.troubles.dedup();
        inventory
    }

    fn twin(&self, id: &DocumentId) -> PathBuf {
        self.shelf.join(format!("{id}.lock"))
    }

    fn lock(&self, id: &DocumentId) -> io::Result<File> {
        fs::create_dir_all(&self.shelf)?;
        let twin = File::create(self.twin(id))?;
        match twin.try_lock() {
            Err(fs::TryLockError::WouldBlock) => Err(io::Error::other("another window has it open")),
            locked => Ok(locked.map(|()| twin)?),
        }
    }

    fn hold(&mut self, id: &DocumentId) -> io::Result<&mut Held> {
        let held = match self.held.remove(id) {
            Some(held) => held,
            None => Held { _lock: self.lock(id)?, base: None },
        };
        Ok(self.held.entry(id.clone()).or_insert(held))
    }

    /// Newest first. A file that was set aside is left out with its base, and so is never removed.
    fn bundles(&self) -> io::Result<Vec<(DocumentId, Bundle)>> {
        let entries = match fs::read_dir(&self.shelf) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut bundles = HashMap::<DocumentId, Bundle>::new();
        let mut spared = Vec::new();
        for entry in entries.flatten() {
            let (name, Ok(metadata)) = (entry.file_name(), entry.metadata()) else { continue };
            let name = name.to_string_lossy();
            // A write that was cut off leaves its file under a name with a dot in front.
            let Some((id, kind)) = name.trim_start_matches('.').split_once('.') else { continue };
            let id = DocumentId(id.to_owned());
            if kind.starts_with("unreadable") {
                spared.push(id);
                continue;
            }
            let bundle = bundles.entry(id).or_default();
            bundle.files.push(entry.path());
            bundle.bytes += metadata.len();
            if kind == "ron" {
                bundle.kept_at = Some(metadata.modified()?);
            }
        }
        let mut bundles: Vec<_> = bundles.into_iter().collect();
        bundles.retain(|(id, bundle)| bundle.kept_at.is_some() || !spared.contains(id));
        bundles.sort_by_key(|(_, bundle)| Reverse(bundle.kept_at));
        Ok(bundles)
    }

    /// Removes what is past the bounds, and the leavings of writes that were cut off. Returns how much work went.
    fn make_room(&mut self, bundles: Vec<(DocumentId, Bundle)>) -> usize {
        let mut bytes = 0;
        let mut removed = 0;
        for (rank, (id, bundle)) in bundles.into_iter().enumerate() {
            bytes += bundle.bytes;
            let is_work = bundle.kept_at.is_some();
            let fits = rank < Self::MOST_DOCUMENTS && bytes <= Self::MOST_BYTES;
            if is_work && fits || self.held.contains_key(&id) {
                continue;
            }
            if self.hold(&id).is_ok() && self.remove(&id, &bundle).is_ok() {
                bytes -= bundle.bytes;
                removed += usize::from(is_work);
            }
        }
        removed
    }

    /// The recovery file goes first, so that it never names a base that is gone, and the lock goes last.
    fn remove(&mut self, id: &DocumentId, bundle: &Bundle) -> io::Result<()> {
        let (keepsake, twin) = (path_of(&self.shelf, id), self.twin(id));
        let others = bundle.files.iter().filter(|&file| *file != keepsake && *file != twin);
        let first = bundle.kept_at.map(|_| &keepsake);
        let removed = first.into_iter().chain(others).chain([&twin]).try_for_each(fs::remove_file);
        self.release(id);
        removed
    }
}
