//! The window. Each feature is a folder with its state, actions, commands, keys, panels and tests.
//!
//! A key or a panel gives an action, `shell` routes it to its feature's `apply`, and `session` holds what that changes.

mod board;
mod collection;
mod compare;
mod edit;
mod export;
mod files;
mod generate;
mod input;
mod lessons;
mod marking;
mod photo;
mod play;
mod playback;
mod practice;
mod present;
mod session;
mod shell;
#[cfg(test)]
mod tests;
mod verdict;
mod watch;
mod widgets;

#[cfg(feature = "internals")]
pub use shell::frame::App;
#[cfg(target_arch = "wasm32")]
pub use shell::page::run;
#[cfg(not(target_arch = "wasm32"))]
pub use shell::window::run;
