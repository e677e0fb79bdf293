//! The platform of the web page. Each file has a script of the same name in `web/`, which does what only a script can.

pub(super) mod dialogs;
pub(super) mod files;
pub mod page;
pub(super) mod threads;
