//! The feature, driven by clicks and keys.

mod game;
mod hints;
mod writing;
