//! Play: a player's own digits and marks, the timer, hints, and the path to the solution.

pub mod action;
mod apply;
pub mod choices;
pub mod commands;
pub mod keys;
mod next_puzzle;
pub mod panels;
pub mod score;
pub mod state;
#[cfg(test)]
mod tests;
pub mod tools;

pub use apply::{apply, apply_to_board};
