//! What it draws. A panel takes the state that it shows, and pushes actions.

pub mod hint;
pub mod on_board;
pub mod path;
pub mod player_tools;
pub mod score;
pub mod side;
pub mod steps;
pub mod story;
pub mod sums;
