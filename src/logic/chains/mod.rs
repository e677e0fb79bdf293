//! Implication chains. One engine follows the consequences of an assumption; the techniques differ in which
//! implications they allow, and in what they make of the result.

mod claim;
mod derivation;
mod forcing;
mod nested;
mod patterns;
mod simple;
mod tracker;
mod trail;

pub use forcing::{dynamic, dynamic_plus, multiple, nishio};
pub use nested::{Inner, refutations};
pub use simple::find as simple;
pub use tracker::Reach;
