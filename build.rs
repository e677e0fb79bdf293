//! Checks and embeds the example puzzles, and on Windows the icon.

// The script needs only the reading half of these modules.
#![allow(dead_code, unused_imports)]

#[path = "src/formats/native.rs"]
mod native;
#[path = "src/puzzle/mod.rs"]
mod puzzle;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/examples");
    println!("cargo::rerun-if-changed=assets/icon.ico");
    let mut entries = Vec::new();
    embed(&Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("assets/examples"), "", &mut entries)?;
    if entries.is_empty() {
        return Err("assets/examples holds no puzzle".into());
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("examples.rs"), format!("&[{}]", entries.join(",\n")))?;
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        winresource::WindowsResource::new().set_icon("assets/icon.ico").compile()?;
    }
    Ok(())
}

/// Adds a folder's files by name, and then its folders, each of which becomes a submenu.
fn embed(folder: &Path, shelf: &str, entries: &mut Vec<String>) -> Result<(), Box<dyn Error>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<PathBuf>>>()?;
    paths.sort_by_key(|path| (path.is_dir(), path.clone()));
    for path in paths {
        if path.is_dir() {
            embed(&path, &path.file_name().unwrap_or_default().to_string_lossy(), entries)?;
        } else if path.extension() == Some("ron".as_ref()) {
            let text = fs::read_to_string(&path)?;
            let stored = native::read(&text).map_err(|error| format!("{}: {error}", path.display()))?;
            if let Some(clash) = stored.iter().find_map(|stored| stored.puzzle.givens.clash()) {
                return Err(format!("{}: {clash}", path.display()).into());
            }
            entries.push(format!("({shelf:?}, {text:?})"));
        }
    }
    Ok(())
}
