//! The system's files and folders.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use walkdir::{DirEntry, WalkDir};

use crate::platform::clock::Timestamp;
use crate::platform::file_facts::FileVersion;

/// Where recovery files and preferences are kept.
pub fn data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Sudoscope").map(|folders| folders.data_dir().to_owned())
}

/// A file that is being read.
pub struct InputFile {
    file: File,
    /// In bytes. A pipe has none.
    pub length: u64,
}

impl InputFile {
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        Ok(Self { length: file.metadata()?.len(), file })
    }

    /// Refuses a pipe, which waits for its writer, may never end, and can be read only once.
    pub fn open_ordinary(path: &Path) -> io::Result<Self> {
        if path.metadata()?.is_file() { Self::open(path) } else { Err(io::Error::other("it is not an ordinary file")) }
    }
}

impl Read for InputFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer)
    }
}

pub fn read_text(path: &Path) -> io::Result<String> {
    fs::read_to_string(path)
}

/// Replaces a file with what `write` gives, or on any error leaves it as it was.
pub fn write_atomically<T>(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
    // Renaming would replace a link and not its target, and would get round a file's write protection.
    let path = link_target(path)?;
    match path.metadata() {
        Ok(metadata) if !metadata.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        Ok(metadata) if metadata.permissions().readonly() => return Err(io::Error::other("the file is read-only")),
        _ => {}
    }
    let mut out = BufWriter::new(AtomicWriteFile::open(&path)?);
    let result = write(&mut out)?;
    out.into_inner().map_err(io::IntoInnerError::into_error)?.commit()?;
    log::info!("wrote {}", path.display());
    Ok(result)
}

/// Where a chain of symbolic links ends, whether or not a file is there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain: Vec<PathBuf> = std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS + 1).collect();
    match &chain[..] {
        [.., last] if chain.len() <= MOST_LINKS => Ok(last.clone()),
        _ => Err(io::Error::other("it is a link that leads in a circle")),
    }
}

pub fn name_for_user(path: &Path) -> String {
    path.display().to_string()
}

pub fn version(path: &Path) -> io::Result<FileVersion> {
    let metadata = path.metadata()?;
    Ok(FileVersion { length: metadata.len(), modified: Timestamp(metadata.modified()?) })
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// Whether both exist and are one file, under whatever names.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    same_file::is_same_file(one, other).unwrap_or(false)
}

pub fn absolute(path: &Path) -> io::Result<PathBuf> {
    std::path::absolute(path)
}

/// What is in a folder, in no order.
pub fn list_folder(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// A file itself, or those below a folder, hidden ones apart.
pub fn files_below(path: &Path) -> impl Iterator<Item = io::Result<PathBuf>> {
    let is_shown = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let paths = WalkDir::new(path).into_iter().filter_entry(is_shown).map(|entry| Ok(entry?.into_path()));
    paths.filter(|path| !path.as_ref().is_ok_and(|path| path.is_dir()))
}

pub fn create_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to).map(drop)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// One process's hold on a name. The system lets go of it however the process ends.
pub struct Lock {
    _file: File,
}

impl Lock {
    pub fn take(path: &Path) -> io::Result<Self> {
        let file = File::create(path)?;
        match file.try_lock() {
            Ok(()) => Ok(Self { _file: file }),
            Err(fs::TryLockError::WouldBlock) => Err(io::Error::other("another window has it open")),
            Err(fs::TryLockError::Error(error)) => Err(error),
        }
    }
}

/// Those of the networks that read a picture's cells and its clues.
#[cfg(feature = "pictures")]
pub fn network_weights() -> io::Result<[Vec<u8>; 2]> {
    Ok([
        include_bytes!("../../../assets/cell-network.bin").into(),
        include_bytes!("../../../assets/clue-network.bin").into(),
    ])
}
