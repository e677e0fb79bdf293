//! What it draws. A panel takes the state that it shows, and pushes actions.

pub mod corners;
mod picture;
pub mod review;
pub mod tracing;
