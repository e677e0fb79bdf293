//! The system's file dialogs, awaited on another thread.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rfd::{AsyncFileDialog, FileHandle};

use super::App;
use super::action::Action;
use super::state::Notice;
use crate::collection::{Collection, Index};
use crate::formats::Format;
use crate::picture::{Animation, BoardView};
use crate::print::Sheets;
use crate::worker::Job;

/// What a file is wanted for, with all that is to be written to it as it was when the user asked.
pub enum Purpose {
    Open,
    SaveAs,
    Export(Format, Picked),
    Pdf(Sheets, Picked),
    Svg(BoardView),
    Png(BoardView),
    Gif(Animation),
    /// A finished table.
    Csv(Vec<u8>),
}

/// Some puzzles of a collection, in order.
pub struct Picked(pub Arc<Collection>, pub Vec<Index>);

impl Purpose {
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Open | Self::SaveAs => Format::Ron.extension(),
            Self::Export(format, _) => format.extension(),
            Self::Pdf(..) => "pdf",
            Self::Svg(_) => "svg",
            Self::Png(_) => "png",
            Self::Gif(_) => "gif",
            Self::Csv(_) => "csv",
        }
    }
}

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
type Choice = Pin<Box<dyn Future<Output = Option<PathBuf>> + Send>>;

/// Opens a dialog in a folder: one for saving if it is given a name to propose.
pub type Chooser = Box<dyn Fn(Option<&Path>, Option<PathBuf>) -> Choice>;

pub fn native(folder: Option<&Path>, proposal: Option<PathBuf>) -> Choice {
    let dialog = folder.into_iter().fold(AsyncFileDialog::new(), AsyncFileDialog::set_directory);
    let path = |file: Option<FileHandle>| file.map(|file| file.path().to_owned());
    match proposal {
        None => {
            let file = dialog.set_title("Open a puzzle or a collection").pick_file();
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

impl App {
    /// Opens a dialog, unless one is open.
    pub(super) fn ask_for_file(&mut self, purpose: Purpose) {
        if self.dialog.is_some() {
            return;
        }
        // A missing folder would keep the dialog from opening.
        let folder = self.preferences.recent.first().and_then(|file| file.parent()).filter(|folder| folder.is_dir());
        let name = format!("{}.{}", file_stem(self.document.draft().name()), purpose.extension());
        let choice = (self.chooser)(folder, (!matches!(purpose, Purpose::Open)).then(|| name.into()));
        self.dialog = Some(Job::spawn(&self.wake, move |_| match pollster::block_on(choice) {
            Some(file) => Action::Chosen(purpose, file),
            None if FAILURES.0.swap(false, Relaxed) => Action::Tell(Notice::error(
                "No file dialog is available: install xdg-desktop-portal or zenity. Meanwhile you can copy and \
                 paste a puzzle, drop a file on the window, or name one after `sudoscope`.",
            )),
            None => Action::Nothing,
        }));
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
