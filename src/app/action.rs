//! Everything that can happen to the app, as data.

use std::path::PathBuf;

use super::commands::Command;
use super::dialog::Purpose;
use super::state::{CompareAction, EditAction, ExplainAction, Form, LibraryAction, Notice, WatchAction};
use crate::collection::{Index, Loaded};
use crate::document::Draft;
use crate::puzzle::{Cell, Digit, Grid};
use crate::search::Solver;
use crate::timeline::{Order, Span, Speed, Views};

pub enum Action {
    Command(Command),
    Edit(EditAction),
    Watch(WatchAction),
    Compare(CompareAction),
    Explain(ExplainAction),
    Library(LibraryAction),
    /// For the solvers on show.
    Order(Order),
    Zoom(Option<Span>),
    Speed(Speed),
    Solver(Solver),
    /// Show a run in Watch, on a puzzle of the collection or on the present one.
    Replay(Solver, Option<Index>),
    /// Open, change or close the form.
    Form(Option<Form>),
    Submit(Form),
    /// A dialog has given a file.
    Chosen(Purpose, PathBuf),
    Paste(String),
    Loaded(Box<Loaded>, Origin),
    Adopt(Box<Draft>),
    Saved(Box<Draft>, PathBuf),
    Minimised {
        from: Grid,
        to: Grid,
    },
    CancelChore(usize),
    Tell(Notice),
    Dismiss,
    /// A dialog was closed without a choice.
    Nothing,
}

/// Where loaded puzzles came from.
pub enum Origin {
    File(PathBuf),
    /// They exist nowhere else, and go by this name.
    Fresh(String),
}

/// What the pointer is over, in the board or in a panel that stands for part of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hover {
    pub cell: Option<Cell>,
    pub digit: Option<Digit>,
}

/// What the panels hand back from one frame.
#[derive(Default)]
pub struct Out {
    pub actions: Vec<Action>,
    /// The summaries of the run that they need.
    pub views: Views,
    pub hover: Hover,
}

impl Out {
    pub fn push(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    pub fn extend(&mut self, actions: impl IntoIterator<Item = impl Into<Action>>) {
        self.actions.extend(actions.into_iter().map(Into::into));
    }

    /// Pushes the action if the widget was clicked.
    pub fn on_click(&mut self, response: egui::Response, action: impl Into<Action>) {
        if response.clicked() {
            self.push(action);
        }
    }
}

macro_rules! wrap {
    ($($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for Action {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

wrap!(Command(Command), Edit(EditAction), Watch(WatchAction), Compare(CompareAction));
wrap!(Explain(ExplainAction), Library(LibraryAction), Order(Order), Tell(Notice));
