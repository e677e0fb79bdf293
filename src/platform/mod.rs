//! All that differs between a desktop and a browser: background tasks, the clock, and storage with its dialogs.
//!
//! `desktop` and `browser` each have the files `threads`, `files` and `dialogs`, with the same names in them. The rest
//! is shared. clippy.toml keeps threads, time and files out of every other folder but `cli`.

#[cfg(target_arch = "wasm32")]
pub mod browser;
pub mod clock;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
#[cfg(feature = "gui")]
pub mod dialogs;
mod file_facts;
pub mod storage;
pub mod tasks;

#[cfg(target_arch = "wasm32")]
use browser as system;
#[cfg(not(target_arch = "wasm32"))]
use desktop as system;

pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");
