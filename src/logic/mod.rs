//! Solving as a person does: the easiest technique that applies, one step at a time.
//!
//! Each family of techniques has a file, and offers what it finds to a [`finds::Finds`]. A deduction
//! carries its evidence, from which its sentences and its picture both derive.

mod board;
mod chains;
mod changed_cells;
mod clues;
mod deduction;
mod exclusion;
mod finds;
mod fish;
mod nested_rating;

mod bivalue_grave;
mod grade;
mod graph;
mod hardness_estimate;
mod hint;
mod intersections;
mod ladder;
mod links;
mod loops;
mod named;
mod path;
mod practice;
mod pruning;
mod rating_scale;
mod repertoire;
mod singles;
mod steps;
mod story;
mod subsets;
mod technique;
mod terms;
#[cfg(test)]
pub mod tests;
mod wings;

pub use board::{Board, Candidate};
pub use deduction::Deduction;
pub use grade::{Assessment, Grade};
pub use hardness_estimate::{DEFIANT, resistance};
pub use hint::{Absence, Mistake, Stage, hint};
pub use nested_rating::{DeepGrade, deep_grade};
pub use path::{Obstacle, Path, Walk, assess, grade};
pub use practice::{Appraisal, Exercise};
pub use rating_scale::{Difficulty, NotARating, Rating};
pub use repertoire::Repertoire;
pub use steps::{Solved, Steps};
pub use story::{Prose, Role, Story, removals};
pub use technique::Technique;
