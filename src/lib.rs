//! The engine of Sudoscope, a desktop program for seeing how a Sudoku gets solved.
//!
//! The library solves, checks and counts puzzles from 4×4 to 16×16, with diagonals, windows or jigsaw regions.
//! Depend on it with `default-features = false` to leave the window out.
//!
//! ```
//! use sudoscope::{Cell, Grid, Layout, Rules, Verdict};
//!
//! let puzzle: Grid = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
//! let Verdict::Unique(solution) = sudoscope::check(&puzzle) else { panic!("it has one solution") };
//! let second = Cell::new(0, 1).and_then(|cell| solution.get(cell));
//! assert_eq!(second.map(|digit| digit.get()), Some(1));
//!
//! let empty = Grid::empty(&Layout::new(4, Rules::Classic)?);
//! assert_eq!(sudoscope::count(&empty, 1_000), 288);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For many puzzles, [`Pool`] is several times as fast.

// Much of the lower layers serves only the window, and some only the command line.
#![cfg_attr(any(not(feature = "gui"), target_arch = "wasm32"), allow(dead_code, unused_imports))]
// Tests set up their own files and wait for their own threads.
#![cfg_attr(test, allow(clippy::disallowed_methods, clippy::disallowed_types))]
// What `internals` opens is no part of the documented interface.
#![cfg_attr(feature = "internals", allow(missing_docs))]

#[cfg(feature = "gui")]
mod app;
#[allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "the command line never runs in a browser")]
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod collection;
mod compare;
mod diagnosis;
mod document;
mod engine;
mod formats;
mod generate;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
#[cfg(test)]
mod layer_check;
mod lesson;
mod logic;
mod meaning;
#[allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "it is where they belong")]
mod platform;
mod puzzle;
mod render;
mod review;
#[cfg(test)]
mod samples;
#[cfg(feature = "pictures")]
mod scan;
mod search;
mod sheet;
mod timeline;
mod words;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use app::run as run_program;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::main as run_program;
pub use engine::{Pool, Verdict, check, count, solve};
pub use puzzle::{Cell, Clash, Digit, Grid, Layout, LayoutError, ParseGridError, Rules};
