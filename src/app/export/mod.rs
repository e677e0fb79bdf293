//! All that leaves the window for other programs: the clipboard, files, pictures and paper.

pub mod action;
mod apply;
pub mod clipboard;
pub mod commands;
pub mod content;
pub mod figures;
pub mod form;
pub mod panels;
pub mod preview;

pub use apply::{apply, ask_where_to_export, ask_where_to_export_as, proposed_print, submit};
#[cfg(test)]
mod tests;
pub mod web_link;
