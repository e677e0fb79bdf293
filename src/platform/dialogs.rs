//! File dialogs.

use std::path::{Path, PathBuf};
use std::pin::Pin;

pub use super::file_facts::Wanted;
use super::storage;
use super::system::dialogs::{choose, has_failed};
use super::system::threads::block_on;
use super::tasks::{Task, Wake};

pub enum DialogAnswer {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no dialog to show.
    Unavailable,
}

/// The file that a dialog will give, if any.
type PendingPath = Pin<Box<dyn Future<Output = Option<PathBuf>> + Send>>;

/// Opens a dialog in a folder.
type Chooser = Box<dyn Fn(Option<&Path>, Wanted) -> PendingPath>;

pub struct Dialogs {
    /// Tests put their own in its place.
    pub chooser: Chooser,
}

impl Default for Dialogs {
    fn default() -> Self {
        Self { chooser: Box::new(|folder, wanted| Box::pin(choose(folder, wanted))) }
    }
}

impl Dialogs {
    /// It must be called on the window's thread. `then` runs in the task, once the dialog has closed.
    pub fn ask<T: Send + 'static>(
        &self,
        wake: &Wake,
        folder: Option<&Path>,
        wanted: Wanted,
        then: impl FnOnce(DialogAnswer) -> T + Send + 'static,
    ) -> Task<T> {
        // A missing folder would keep the dialog from opening.
        let choice = (self.chooser)(folder.filter(|folder| storage::is_folder(folder)), wanted);
        Task::spawn("file dialog", wake, move |_| {
            then(match block_on(choice) {
                Some(file) => DialogAnswer::Chosen(file),
                None if has_failed() => DialogAnswer::Unavailable,
                None => DialogAnswer::Cancelled,
            })
        })
    }
}
