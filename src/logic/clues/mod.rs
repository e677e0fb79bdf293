//! Reasoning with cages, lines and the other clues: one at a time, a few together, and from an assumption.

pub mod combined;
pub mod confined;
pub mod forty_five;
mod naming;
pub mod narrowing;
mod rule;
mod trial;
mod ways;
pub mod what_if;
