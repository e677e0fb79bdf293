//! The picture that a puzzle was read from, as a document keeps it.

use std::sync::Arc;

/// A JPEG of the grid seen from straight above, with one cell's width around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture(pub Arc<[u8]>);
