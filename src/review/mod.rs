//! Another program's trace: the steps that it stands for, its first fault, and the solver that it is most like.

mod completion;
mod fault;
mod judge;
mod likeness;
mod opening;
mod reading;
#[cfg(test)]
mod tests;
mod tracker;

pub use fault::{Fault, FaultKind};
pub use likeness::Likeness;
pub use opening::{Printout, Trace, looks_like_a_search};
pub use reading::{Listener, Review, Ruling};
