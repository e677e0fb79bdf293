//! What the benchmarks and the fuzzer reach for. None of it is stable.

#[cfg(feature = "gui")]
pub use crate::app::App;
pub use crate::collection::{Identity, Loaded};
pub use crate::diagnosis::Diagnosis;
pub use crate::engine::{Solutions, TrueCandidates};
pub use crate::formats::{Assumptions, Format, Writer, native, step_columns};
pub use crate::generate::{Request, Symmetry, Unmet};
pub use crate::logic::{Board, Difficulty, Solved, Steps, Walk, deep_grade, grade};
pub use crate::platform::storage::NamedFile;
pub use crate::platform::tasks::Progress;
pub use crate::puzzle::Seed;
#[cfg(feature = "gui")]
pub use crate::render::{BoardView, Figure, Palette, png};
pub use crate::review::{Mark, Printout, Review, Ruling, Trace};
pub use crate::search::{ALGORITHMS, Algorithm, Outcome, Setting, Settings, Solver, Source};
pub use crate::timeline::{PlaybackAction, Player, Report, Views, Window};
