//! The exit statuses.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Every puzzle got the hoped-for answer.
    Met = 0,
    Missed = 1,
    /// Wrong usage, or nothing readable.
    Refused = 2,
}
