//! The document on the board, with all that is worked out from it, and the actions that change it.
//!
//! An error here is the message that says why an action was refused.

use crate::app::collection::state::CollectionView;
use crate::app::lessons::state::LessonState;
use crate::app::marking::state::TraceRequest;
use crate::app::photo::state::ScanReview;
use crate::app::session::mode::Mode;
use crate::app::session::notice::Notice;
use crate::app::session::puzzle::{Activity, PuzzleSession};
use crate::app::session::settings::UserSettings;
use crate::collection::{Collection, Key};
use crate::compare::PuzzleComparison;
use crate::document::{Document, PendingInput};
use crate::platform::tasks::{TaskPanic, TaskResult};
use crate::puzzle::{Cell, Grid};
use crate::search::{Solver, Source};
use crate::sheet::{Puzzle, Stop};

pub struct OpenDocument {
    /// It changes only in [`Self::change`], so the rest cannot fall behind.
    document: Document,
    /// Present while the document has several entries.
    pub collection: Option<CollectionView>,
    pub session: PuzzleSession,
    pub cursor: Cell,
    /// What the document was read from, if that looks like the trace of a search.
    pub trace_on_offer: Option<TraceRequest>,
    /// The picture that it was read from.
    pub scan_review: Option<ScanReview>,
    pub lesson: LessonState,
    /// While present, it takes the place of the board and its panels.
    pub page: Option<Page>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Marks,
    Results,
}

impl OpenDocument {
    /// Starts in Edit.
    pub fn new(settings: &UserSettings, document: Document) -> Self {
        let collection = document.data().is_list().then(|| CollectionView::new(&settings.wake, document.data()));
        Self {
            collection,
            session: PuzzleSession::new(settings, &document),
            cursor: Cell::default(),
            trace_on_offer: None,
            scan_review: None,
            lesson: LessonState {
                is_editing: document.data().pending_input.is_editing_lesson,
                ..LessonState::default()
            },
            page: None,
            document,
        }
    }

    pub fn into_document(self) -> Document {
        self.document
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn givens(&self) -> &Grid {
        self.session.givens()
    }

    /// How many puzzles of its list are selected.
    pub fn selected(&self) -> usize {
        self.collection.as_ref().map_or(0, |collection| collection.selected_count)
    }

    /// That of its list, or else of its one puzzle.
    pub fn comparison(&self) -> &TaskResult<PuzzleComparison> {
        self.collection.as_ref().map_or(&self.session.comparison, |collection| &collection.comparison)
    }

    pub fn comparison_mut(&mut self) -> &mut TaskResult<PuzzleComparison> {
        self.collection.as_mut().map_or(&mut self.session.comparison, |collection| &mut collection.comparison)
    }

    /// The step of the solver's own run, if that is being watched.
    pub fn step(&self) -> Option<u64> {
        let run = &self.session.watching()?.runs[0];
        run.source().solver().map(|_| run.snapshot().step)
    }

    /// That of the puzzle on the board, if it is part of a lesson.
    pub fn stop(&self) -> Option<&Stop> {
        self.document.puzzle().stop.as_deref()
    }

    /// The same, while its lesson is on show beside a run.
    pub fn shown_stop(&self) -> Option<&Stop> {
        self.stop().filter(|_| self.session.run().is_some())
    }

    /// Changes the document, and stays in the same mode if it can.
    pub fn change(&mut self, settings: &UserSettings, change: impl FnOnce(&mut Document)) -> Result<(), Notice> {
        change(&mut self.document);
        let data = self.document.data();
        match &mut self.collection {
            _ if !data.is_list() => self.collection = None,
            Some(collection) => collection.follow(data),
            None => self.collection = Some(CollectionView::new(&settings.wake, data)),
        }
        let mode = self.session.mode();
        if !self.session.is_for(&self.document) {
            self.page = None;
            self.session = PuzzleSession::new(settings, &self.document);
        }
        if !self.givens().layout().contains(self.cursor) {
            self.cursor = Cell::default();
        }
        self.session.enter(mode, settings, &self.document)
    }

    /// Nothing is worked out from this part of the document.
    pub fn set_pending_input(&mut self, pending_input: PendingInput) {
        self.document.set_pending_input(pending_input);
    }

    /// Changes the puzzle on the board, as one step to undo.
    pub fn edit(&mut self, settings: &UserSettings, edit: impl FnOnce(&mut Puzzle)) -> Result<(), Notice> {
        self.change(settings, |document| document.edit(edit))
    }

    /// Lets the state of a mode, the puzzle and the cursor change together. A refusal leaves the puzzle as it was.
    pub fn edit_in_mode(
        &mut self,
        settings: &UserSettings,
        edit: impl FnOnce(&mut Activity, &mut Puzzle, &mut Cell) -> Result<(), Notice>,
    ) -> Result<(), Notice> {
        let mut puzzle = self.document.puzzle().clone();
        edit(&mut self.session.activity, &mut puzzle, &mut self.cursor)?;
        self.edit(settings, |edited| *edited = puzzle)
    }

    /// Takes in what the tasks have finished.
    pub fn refresh(&mut self, ctx: &egui::Context, settings: &UserSettings) -> Result<(), TaskPanic> {
        self.session.refresh(ctx, settings, &self.document)?;
        self.collection.as_mut().map_or(Ok(()), |collection| collection.refresh(ctx))
    }

    /// That of the puzzle on the board, if it came from a picture.
    pub fn own_scan_review(&self) -> Option<&ScanReview> {
        let is_own = |scan_review: &&ScanReview| {
            scan_review.key == self.document.data().current
                && self.givens().layout().size() == scan_review.grid_corners.size
        };
        self.scan_review.as_ref().filter(is_own)
    }

    pub fn shown_scan_review(&self) -> Option<&ScanReview> {
        self.own_scan_review().filter(|scan_review| scan_review.is_shown && self.session.mode() == Mode::Edit)
    }

    pub fn show(&mut self, settings: &UserSettings, mode: Mode) -> Result<(), Notice> {
        self.page = None;
        if mode != self.session.mode()
            && let Some(collection) = &mut self.collection
        {
            collection.in_front &= mode == Mode::Edit;
        }
        self.session.enter(mode, settings, &self.document)
    }

    /// Puts another puzzle of the list on the board.
    pub fn visit(&mut self, settings: &UserSettings, key: Key) -> Result<(), Notice> {
        let mut visited = Ok(());
        self.change(settings, |document| visited = document.visit(key))?;
        let number = self.document.puzzles().number(key);
        visited.map_err(|damage| Notice::error(format!("Entry {number} could not be read: {damage}.")))
    }

    /// Adds puzzles to the list, and shows the first of them in Edit.
    pub fn add(&mut self, settings: &UserSettings, puzzles: &Collection) -> Result<(), Notice> {
        self.show(settings, Mode::Edit)?;
        self.cursor = Cell::default();
        let mut added = Ok(());
        self.change(settings, |document| added = document.add(puzzles))?;
        added.map_err(|error| Notice::error(format!("Nothing was added: {error}.")))
    }

    /// Watches a run, with the solver that it belongs to.
    pub fn show_source(&mut self, settings: &UserSettings, source: &Source) -> Result<(), Notice> {
        self.session.trace.choose(source);
        let present = self.document.data().solver;
        let is_other =
            |solver: &Solver| if source.fork().is_some() { !solver.runs_like(&present) } else { *solver != present };
        if let Some(solver) = source.solver().filter(is_other) {
            self.change(settings, |document| document.set_solver(solver))?;
        }
        self.show(settings, Mode::Watch)?;
        if let Some(watching) = self.session.watching_mut() {
            watching.show(source);
        }
        Ok(())
    }
}
