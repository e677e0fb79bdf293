//! The form that makes new puzzles.

pub mod action;
mod apply;
pub mod commands;
pub mod form;

pub use apply::{apply, proposal, submit};
