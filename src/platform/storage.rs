//! Files and folders.

use std::io;
use std::path::{Path, PathBuf};

use super::system::files::files_below;
#[cfg(feature = "pictures")]
pub use super::system::files::network_weights;
pub use super::system::files::{
    InputFile, Lock, absolute, copy, create_folder, data_folder, exists, is_file, is_folder, is_same_file, list_folder,
    name_for_user, read_text, remove, rename, version, write_atomically,
};

/// A file among several, with the name that tells it from the others.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedFile {
    pub name: String,
    pub path: PathBuf,
}

/// The most files that are opened together.
pub const MOST_FILES: usize = 10_000;

/// These files and those below these folders, hidden ones apart, in the order of their names. A name is what is left
/// of a path below the folder that holds them all.
pub fn files_among(paths: &[PathBuf]) -> io::Result<Vec<NamedFile>> {
    let holds_all = |folder: &&Path| paths.iter().all(|path| path.starts_with(folder)) && !is_file(folder);
    let common = paths.first().and_then(|first| first.ancestors().find(holds_all)).unwrap_or(Path::new(""));
    let mut files = Vec::new();
    for path in paths {
        if !exists(path) {
            return Err(io::Error::other(format!("there is no {}", path.display())));
        }
        for path in files_below(path) {
            let path = path?;
            let name = path.strip_prefix(common).unwrap_or(&path).to_string_lossy().replace(char::is_control, " ");
            files.push(NamedFile { name, path });
            if files.len() > MOST_FILES {
                return Err(io::Error::other("there are more than 10,000 files"));
            }
        }
    }
    files.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(files)
}
