//! The system's file dialogs.

use std::path::{Path, PathBuf};
use std::pin::Pin;

use rfd::{AsyncFileDialog, FileHandle};

pub use super::logging::take_dialog_failure as has_failed;
use crate::platform::file_facts::Wanted;

pub fn choose(folder: Option<&Path>, wanted: Wanted) -> Pin<Box<dyn Future<Output = Option<PathBuf>> + Send>> {
    let dialog = folder.into_iter().fold(AsyncFileDialog::new(), AsyncFileDialog::set_directory);
    let path = |file: Option<FileHandle>| file.map(|file| file.path().to_owned());
    match wanted {
        Wanted::Folder => {
            let folder = dialog.set_title("Open a folder").pick_folder();
            Box::pin(async move { path(folder.await) })
        }
        Wanted::File => {
            let file = dialog.set_title("Open").pick_file();
            Box::pin(async move { path(file.await) })
        }
        Wanted::NewFile(name) => {
            let extension = name.extension().unwrap_or_default().to_string_lossy();
            let file = dialog
                .set_title("Save")
                .add_filter(&*extension, &[&extension])
                .set_file_name(name.to_string_lossy())
                .save_file();
            Box::pin(async move { path(file.await) })
        }
    }
}
