//! Implication chains. One engine follows the consequences of an assumption; the techniques differ in which
//! implications they allow, and in what they make of the result.

mod claim;
mod forcing;
mod patterns;
mod proof;
mod simple;
mod trail;

pub use forcing::{dynamic, dynamic_plus, multiple, nishio};
pub use simple::find as simple;
