#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod batch;
mod engine;
mod formats;
mod puzzle;
#[cfg(test)]
mod samples;
mod search;
mod timeline;
mod words;
mod worker;
pub use engine::{Pool, Verdict, check, count, solve};
pub use puzzle::{Cell, Clash, Digit, Grid, Layout, LayoutError, ParseGridError, Rules};
