//! The aids for setting a puzzle, and a pattern while it is drawn and filled.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::engine::TrueCandidates;
use crate::generate::{Prospect, Request, Spares, Symmetry, Unmet, prospects};
use crate::logic::Rating;
use crate::platform::clock::Moment;
use crate::platform::tasks::{Cancelled, Task, TaskPanic, TaskResult, Wake, all_cores};
use crate::puzzle::{Cell, CellSet, Digit, Grid, Layout, Seed};

/// The user's choices, which hold for every puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SetterOptions {
    pub is_on: bool,
    pub symmetry: Symmetry,
    pub hides_candidates: bool,
}

impl SetterOptions {
    pub fn symmetry_in_use(self) -> Symmetry {
        if self.is_on { self.symmetry } else { Symmetry::None }
    }

    /// The cell that typing and drawing keep in step with this one, which may be itself.
    pub fn partner(self, cell: Cell, layout: &Layout) -> Cell {
        self.symmetry_in_use().image(cell, layout)
    }
}

/// What is worked out for a setter from one set of givens.
#[derive(Default)]
pub struct SetterAids {
    pub spares: TaskResult<Result<Spares, Cancelled>>,
    /// The one that those go by.
    symmetry: Option<Symmetry>,
    /// As far as they have been found.
    pub candidates: Option<Arc<TrueCandidates>>,
    pub candidate_search: TaskResult<Result<(), Cancelled>>,
    /// For the cell that was last asked about.
    pub prospects: TaskResult<Result<Vec<(Digit, Prospect)>, Cancelled>>,
    cell: Option<Cell>,
}

impl SetterAids {
    pub fn follow(
        &mut self,
        wake: &Wake,
        givens: &Grid,
        options: SetterOptions,
        cursor: Cell,
    ) -> Result<(), TaskPanic> {
        let symmetry = options.symmetry;
        if self.symmetry.replace(symmetry) != Some(symmetry) {
            let givens = givens.clone();
            self.spares.task =
                Some(Task::spawn("spares", wake, move |progress| Spares::new(&givens, symmetry, progress)));
        }
        if options.hides_candidates {
            self.candidates = None;
            self.candidate_search = TaskResult::default();
        } else if self.candidates.is_none() {
            let givens = givens.clone();
            let candidates = self.candidates.insert(Arc::default()).clone();
            self.candidate_search.task =
                Some(Task::spawn("true candidates", wake, move |progress| candidates.find(&givens, progress)));
        }
        if self.cell.replace(cursor) != Some(cursor) {
            let givens = givens.clone();
            self.prospects = TaskResult {
                result: None,
                task: Some(Task::spawn("prospects", wake, move |progress| prospects(&givens, cursor, progress))),
            };
        }
        self.spares.refresh()?;
        self.candidate_search.refresh()?;
        self.prospects.refresh()
    }
}

pub struct PatternDraft {
    pub cells: CellSet,
    pub ratings: RangeInclusive<Rating>,
    /// With the time when it began.
    pub filling: Option<Moment>,
    task: Option<Task<Result<Grid, Unmet>>>,
}

pub enum PatternAction {
    Add(Cell),
    Remove(Cell),
    Clear,
    Ratings(RangeInclusive<Rating>),
    StartFilling,
    StopFilling,
}

impl PatternDraft {
    /// It starts as the cells of the givens, made symmetric.
    pub fn new(givens: &Grid, symmetry: Symmetry) -> Self {
        Self {
            cells: symmetry.gaps(givens) | givens.filled().map(|(cell, _)| cell).collect(),
            ratings: Request::ANY_RATING,
            filling: None,
            task: None,
        }
    }

    /// The action that takes a cell out of it, or puts it in.
    pub fn toggling(&self, cell: Cell) -> PatternAction {
        if self.cells.contains(cell) { PatternAction::Remove(cell) } else { PatternAction::Add(cell) }
    }

    pub fn fill(&mut self, wake: &Wake, layout: &Layout) {
        let request = Request {
            layout: layout.clone(),
            is_killer: false,
            symmetry: Symmetry::None,
            pattern: Some(self.cells),
            ratings: self.ratings.clone(),
            technique: None,
            seed: Seed::fresh(),
            count: 1,
        };
        self.filling = Some(Moment::now());
        self.task = Some(Task::spawn("filling", wake, move |progress| {
            let mut made = Err(Unmet::Pattern);
            request.run(all_cores(), progress, |givens| {
                made = Ok(givens);
                Ok::<(), Unmet>(())
            })?;
            made
        }));
    }

    pub fn stop(&mut self) {
        self.task = None;
        self.filling = None;
    }

    pub fn finished(&mut self) -> Option<Result<Result<Grid, Unmet>, TaskPanic>> {
        Task::finished(&mut self.task).inspect(|_| self.filling = None)
    }
}
