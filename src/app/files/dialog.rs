//! The system's file dialogs, awaited on another thread.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use rfd::{AsyncFileDialog, FileHandle};

use super::purpose::Purpose;
use crate::app::action::{Action, FileAction};
use crate::app::state::{Notice, Setup};
use crate::worker::{Crash, Job};

/// rfd answers a dialog that could not open as it answers Cancel. Only its log tells them apart.
struct FailureLog(AtomicBool);

static FAILURES: FailureLog = FailureLog(AtomicBool::new(false));

impl log::Log for FailureLog {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        // An error of the portal alone is followed by the fallback, so only the fallback's own counts.
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            self.0.store(true, Relaxed);
        }
    }

    fn flush(&self) {}
}

pub fn listen_for_failures() {
    if log::set_logger(&FAILURES).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
}

/// The file that a dialog will give, if any.
type PendingPath = Pin<Box<dyn Future<Output = Option<PathBuf>> + Send>>;

/// Opens a dialog in a folder: one for saving if it is given a name to propose.
pub type Chooser = Box<dyn Fn(Option<&Path>, Option<PathBuf>) -> PendingPath>;

fn native(folder: Option<&Path>, proposal: Option<PathBuf>) -> PendingPath {
    let dialog = folder.into_iter().fold(AsyncFileDialog::new(), AsyncFileDialog::set_directory);
    let path = |file: Option<FileHandle>| file.map(|file| file.path().to_owned());
    match proposal {
        None => {
            let file = dialog.set_title("Open").pick_file();
            Box::pin(async move { path(file.await) })
        }
        Some(name) => {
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

pub struct Dialog {
    pub chooser: Chooser,
    open: Option<Job<Action>>,
}

impl Default for Dialog {
    fn default() -> Self {
        Self { chooser: Box::new(native), open: None }
    }
}

impl Dialog {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Opens a dialog. `name` is that of what is to be written.
    pub fn ask(&mut self, setup: &Setup, purpose: Purpose, name: &str) {
        // A missing folder would keep the dialog from opening.
        let folder = setup.preferences.recent.first().and_then(|file| file.parent()).filter(|folder| folder.is_dir());
        let proposal = purpose.extension().map(|extension| format!("{}.{extension}", file_stem(name)).into());
        let choice = (self.chooser)(folder, proposal);
        self.open = Some(Job::spawn(&setup.wake, move |_| match pollster::block_on(choice) {
            Some(file) => FileAction::Chosen(purpose, file).into(),
            None if FAILURES.0.swap(false, Relaxed) => Action::Tell(Notice::error(
                "No file dialog is available: install xdg-desktop-portal or zenity. Meanwhile you can copy and \
                 paste a puzzle, drop a file on the window, or name one after `sudoscope`.",
            )),
            None => Action::Nothing,
        }));
    }

    pub fn answer(&mut self) -> Option<Result<Action, Crash>> {
        Job::finished(&mut self.open)
    }
}

fn file_stem(name: &str) -> String {
    name.chars().take(60).map(|letter| if letter.is_alphanumeric() || letter == ' ' { letter } else { '-' }).collect()
}

/// The path with this extension added, unless it has it.
pub fn with_extension(path: &Path, extension: &str) -> PathBuf {
    let has_it = path.extension().is_some_and(|present| present.eq_ignore_ascii_case(extension));
    if has_it { path.to_owned() } else { path.with_added_extension(extension) }
}
