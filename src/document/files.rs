//! Writing files so that a failure or a slip costs nothing.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use serde::Serialize;

use crate::formats::{Hints, Reader};

/// Replaces a file with what `write` gives, or on any error leaves it as it was.
pub fn write_atomically<T>(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
    // Renaming would replace a link and not its target, and would get round a file's write protection.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    match path.metadata() {
        Ok(metadata) if !metadata.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        Ok(metadata) if metadata.permissions().readonly() => return Err(io::Error::other("the file is read-only")),
        _ => {}
    }
    let mut out = BufWriter::new(AtomicWriteFile::open(path)?);
    let result = write(&mut out)?;
    out.into_inner().map_err(io::IntoInnerError::into_error)?.commit()?;
    Ok(result)
}

pub(super) fn write_ron(path: &Path, value: &impl Serialize) -> io::Result<()> {
    let text = ron::ser::to_string_pretty(value, ron::ser::PrettyConfig::new()).map_err(io::Error::other)?;
    write_atomically(path, |out| out.write_all(text.as_bytes()))
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// What to call a document after its file.
pub fn file_label(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A dialog asks about replacing the name that was chosen, and not about that name with an extension added.
pub fn refuse_unasked(path: &Path, chosen: &Path) -> io::Result<()> {
    if path != chosen && path.exists() {
        Err(io::Error::other("it exists; choose it by its full name to replace it"))
    } else {
        Ok(())
    }
}

/// Fails if the file holds several puzzles, which one puzzle must not replace.
pub fn refuse_collection(path: &Path) -> io::Result<()> {
    let reader = File::open(path).ok().and_then(|file| Reader::new(file, Hints::default()).ok());
    let entries =
        reader.map_or(0, |mut reader| std::iter::from_fn(|| reader.next_batch(1).ok().flatten()).take(2).count());
    if entries > 1 { Err(io::Error::other("it holds a collection, which one puzzle must not replace")) } else { Ok(()) }
}

/// Renames a file that cannot be read, so that nothing overwrites it. Returns a sentence for the user.
pub(super) fn set_aside(path: &Path, problem: impl std::fmt::Display) -> String {
    let free = (1..).map(|number| path.with_extension(format!("unreadable-{number}"))).find(|name| !name.exists());
    let kept: PathBuf = free.filter(|name| std::fs::rename(path, name).is_ok()).unwrap_or_else(|| path.to_owned());
    format!("A file from an earlier launch could not be read ({problem}). It is kept as {}.", kept.display())
}
