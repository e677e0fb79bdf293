//! What the window remembers beyond the document: a file for each mode or feature, with the actions on it.

mod analysis;
mod compare;
mod editor;
mod explain;
mod form;
mod library;
mod notice;
mod run;
mod watch;

pub use analysis::{Advice, Analysis, SOLUTION_LIMIT};
pub use compare::{Compare, CompareAction, Tab};
pub use editor::{EditAction, Editor, Painting};
pub use explain::{Explain, ExplainAction, Stage};
pub use form::Form;
pub use library::{Library, LibraryAction};
pub use notice::{Chore, Notice, Tone};
pub use run::Run;
pub use watch::{View, Watch, WatchAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Edit,
    Watch,
    Compare,
    Explain,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Edit, Self::Watch, Self::Compare, Self::Explain];
}
