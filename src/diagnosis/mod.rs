//! Why a run was slow: the wrong choices that cost it most, and the experiments that would tell more.

mod culprits;
mod experiment;
mod lateness;
#[cfg(test)]
mod tests;

pub use culprits::{Culprit, Diagnosis};
pub use experiment::Experiment;
