//! Answers at full speed: solutions, counts, verdicts, and advice on puzzles without exactly one solution.

mod ambiguity;
mod counting;
mod general;
mod lanes;
mod pool;
mod sweep;
#[cfg(test)]
mod tests;
mod true_candidates;
mod typos;
mod verdict;

pub use ambiguity::Ambiguity;
pub use counting::{Effort, Found, search, search_one, search_plain, search_within};
pub use general::{Next, Solutions};
pub use pool::Pool;
pub use true_candidates::{Support, TrueCandidates};
pub use typos::{Fix, fixes, suspects};
pub use verdict::{Verdict, check, count, solve};
