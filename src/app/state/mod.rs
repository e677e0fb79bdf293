//! What the window remembers, nested by what each part is worked out from:
//!
//! - the [`Desk`] has the documents, and one of them [`Open`];
//! - that has a [`Browser`] for its collection, and a [`Bench`] for the puzzle on the board;
//! - the bench has the verdict, and the [`Activity`] of the present mode.
//!
//! Replacing an owner drops all that is inside it. Only [`Setup`] and [`Screen`] outlast a document.

mod analysis;
mod bench;
mod browser;
mod chores;
mod compare;
mod desk;
mod edit;
mod explain;
mod form;

mod notice;
mod open;
mod practice;
mod preview;
mod run;
mod screen;
mod setup;
mod watch;

pub use analysis::{Advice, Analysis, SOLUTION_LIMIT};
pub use bench::{Activity, Bench, Mode};
pub use browser::{Browser, BrowserAction};
pub use chores::{Chores, Underway};
pub use compare::{Lineup, Tab};
pub use desk::Desk;
pub use edit::marking::{ClueAction, Marking};
pub use edit::proof::{Framing, Proof, ProofAction, Shot};
pub use edit::setting::{Drawing, Setter, Setting, SettingAction, Turn};
pub use edit::{EditAction, Editor, Painting};
pub use explain::choices::{ChoiceRow, Choices};
pub use explain::tools::{Tool, Tools};
pub use explain::{Explain, ExplainAction};
pub use form::{Doomed, Form, Picture, PrintForm, Reel, StopForm, StopTarget, UnsavedWork};
pub use notice::{Notice, Tone};
pub use open::Open;
pub use open::PlayAction;
pub use practice::{Practice, PracticeAction};
pub use preview::Preview;
pub use run::Run;
pub use screen::{Hover, Screen};
pub use setup::{Looks, Setup};
pub use watch::quiz::{Marked, Quiz};
pub use watch::traced::{TraceRequest, Traced};
pub use watch::watching::{Hand, Watching};
pub use watch::{ForkAction, Watch, WatchAction};
