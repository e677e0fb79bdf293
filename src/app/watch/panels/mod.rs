//! What it draws. A panel takes the state that it shows, and pushes actions.

pub mod digit_mode;
pub mod forks;
pub mod idea;
pub mod jumps;
pub mod legend;
pub mod on_board;
pub mod sentence;
pub mod side;
pub mod totals;
