//! A puzzle from a photo or a screenshot, and checking it against that picture.

pub mod action;
mod apply;
mod cages;
pub mod keys;
pub mod panels;
pub mod reading;
pub mod state;
#[cfg(test)]
mod tests;

pub use apply::{apply, apply_to_board};
