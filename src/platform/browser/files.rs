//! The page's files. Those of the data folder are in the browser's storage. Any other was chosen, dropped or pasted, or
//! is downloaded when it is written.

use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};

use super::threads::block_on;
use crate::platform::clock::Timestamp;
use crate::platform::file_facts::FileVersion;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = readFile)]
    fn read_file(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(catch, js_name = writeFile)]
    fn write_file(path: &str, bytes: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = removeFile)]
    fn remove_file(path: &str);
    /// Its length, and its time in milliseconds.
    #[wasm_bindgen(js_name = fileVersion)]
    fn file_version(path: &str) -> Option<Vec<f64>>;
    #[wasm_bindgen(js_name = pathsBelow)]
    fn paths_below(folder: &str) -> Vec<String>;
    #[wasm_bindgen(catch, js_name = fetchOwn)]
    async fn fetch_own(name: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = takeLock)]
    async fn take_lock(name: &str) -> JsValue;
    #[wasm_bindgen(js_name = releaseLock)]
    fn release_lock(name: &str);
}

fn text(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

fn missing() -> io::Error {
    io::Error::new(io::ErrorKind::NotFound, "this page no longer has it")
}

fn failure(error: JsValue) -> io::Error {
    io::Error::other(String::from(error.unchecked_into::<js_sys::Error>().message()))
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_file(&text(path)).ok_or_else(missing)
}

pub fn data_folder() -> Option<PathBuf> {
    Some("/data".into())
}

pub struct InputFile {
    bytes: Cursor<Vec<u8>>,
    pub length: u64,
}

impl InputFile {
    pub fn open(path: &Path) -> io::Result<Self> {
        read(path).map(|bytes| Self { length: bytes.len() as u64, bytes: Cursor::new(bytes) })
    }

    pub fn open_ordinary(path: &Path) -> io::Result<Self> {
        Self::open(path)
    }
}

impl Read for InputFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.read(buffer)
    }
}

pub fn read_text(path: &Path) -> io::Result<String> {
    String::from_utf8(read(path)?).map_err(io::Error::other)
}

pub fn write_atomically<T>(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
    let mut bytes = Vec::new();
    let result = write(&mut bytes)?;
    write_file(&text(path), &bytes).map_err(failure)?;
    Ok(result)
}

/// The folders of a page mean nothing to its user.
pub fn name_for_user(path: &Path) -> String {
    text(path.file_name().unwrap_or_default().as_ref())
}

pub fn version(path: &Path) -> io::Result<FileVersion> {
    let Some(&[length, time]) = file_version(&text(path)).as_deref() else { return Err(missing()) };
    let modified = Timestamp(web_time::UNIX_EPOCH + Duration::from_millis(time as u64));
    Ok(FileVersion { length: length as u64, modified })
}

pub fn is_file(path: &Path) -> bool {
    version(path).is_ok()
}

pub fn is_folder(path: &Path) -> bool {
    !paths_below(&text(path)).is_empty()
}

pub fn exists(path: &Path) -> bool {
    is_file(path) || is_folder(path)
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other && exists(one)
}

pub fn absolute(path: &Path) -> io::Result<PathBuf> {
    Ok(path.to_owned())
}

pub fn list_folder(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(paths_below(&text(folder)).into_iter().map(PathBuf::from).collect())
}

pub fn files_below(path: &Path) -> impl Iterator<Item = io::Result<PathBuf>> {
    let start = text(path);
    let mut paths = paths_below(&start);
    paths.retain(|below| !below[start.len()..].contains("/."));
    paths.into_iter().chain(is_file(path).then_some(start)).map(|path| Ok(path.into()))
}

/// A folder is there as soon as a file is in it.
pub fn create_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    write_atomically(to, |out| out.write_all(&read(from)?))
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    copy(from, to).and_then(|()| remove(from))
}

pub fn remove(path: &Path) -> io::Result<()> {
    remove_file(&text(path));
    Ok(())
}

/// One tab's hold on a name. The browser lets go of it however the tab ends.
pub struct Lock(String);

impl Lock {
    pub fn take(path: &Path) -> io::Result<Self> {
        let name = text(path);
        if block_on(take_lock(&name)).is_truthy() {
            Ok(Self(name))
        } else {
            Err(io::Error::other("another tab has it open"))
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        release_lock(&self.0);
    }
}

/// They are a third of the download, so the first frame does not wait for them.
pub fn network_weights() -> io::Result<[Vec<u8>; 2]> {
    let fetch =
        |name: &str| block_on(fetch_own(name)).map(|bytes| js_sys::Uint8Array::new(&bytes).to_vec()).map_err(failure);
    Ok([fetch("cell-network.bin")?, fetch("clue-network.bin")?])
}
