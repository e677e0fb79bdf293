//! The platform of the desktop program and the command line.

#[cfg(feature = "gui")]
pub(super) mod dialogs;
pub(super) mod files;
pub mod logging;
pub(super) mod threads;
#[cfg(feature = "gui")]
pub mod window;
