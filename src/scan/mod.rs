//! A puzzle from a photo or a screenshot: find the grid, straighten it, read its cells, and settle them by the rules.

mod borders;
mod cages;
mod cell_network;
mod cells;
mod clue_network;
mod edges;
mod error;
mod finding;
mod ink;
mod lattice;
mod network;
mod patch;
mod photo;
mod reading;
mod regions;
mod roles;
mod seeds;
mod settle;
mod straight;
mod structure;
mod sums;
mod surroundings;
mod symbol_rows;
#[cfg(test)]
pub mod tests;
mod warp;

pub use error::ScanError;
pub use finding::SIZES;
pub use photo::Photo;
pub use reading::Reading;
pub use sums::WrittenSums;
