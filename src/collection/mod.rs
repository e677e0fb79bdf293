//! Many puzzles at once, held compactly: loading and editing them, finding out about them, and putting them in order.

mod item;
mod list;
mod listing;
mod load;
mod survey;
#[cfg(test)]
mod tests;

pub use item::{Item, Standing};
pub use list::{Collection, Key, TooMany};
pub use listing::{Column, Listing};
pub use load::Loaded;
pub use survey::survey;
