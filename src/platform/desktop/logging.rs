//! The program's log, on standard error. It is silent unless `RUST_LOG` asks for it.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use log::{LevelFilter, Log, Metadata, Record};

static DIALOG_FAILED: AtomicBool = AtomicBool::new(false);

struct Logger(env_logger::Logger);

impl Log for Logger {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.target().starts_with("rfd") || self.0.enabled(metadata)
    }

    fn log(&self, record: &Record) {
        // An error of the portal alone is followed by the fallback, so only the fallback's own counts.
        let is_dialog_error = record.level() == log::Level::Error && record.target().starts_with("rfd");
        if is_dialog_error && record.args().to_string().contains("zenity") {
            DIALOG_FAILED.store(true, Relaxed);
        }
        self.0.log(record);
    }

    fn flush(&self) {
        self.0.flush();
    }
}

pub fn start() {
    let logger = env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("off")).build();
    let level = logger.filter().max(LevelFilter::Error);
    if log::set_boxed_logger(Box::new(Logger(logger))).is_ok() {
        log::set_max_level(level);
    }
}

/// Whether a file dialog could not open since the last call. rfd answers that as it answers Cancel, and only logs it.
pub fn take_dialog_failure() -> bool {
    DIALOG_FAILED.swap(false, Relaxed)
}
