//! A run with its timeline and step controls, which Watch, Compare and Play share.

pub mod action;
mod apply;
pub mod commands;
pub mod panels;
pub mod run;

pub use apply::apply;
