//! All that is worked out from one set of givens. Other givens get another bench.

use super::analysis::Analysis;
use super::chores::Chores;
use super::compare::Tab;
use super::editor::Editor;
use super::explain::Explain;
use super::notice::Notice;
use super::run::Run;
use super::setup::Setup;
use super::watch::Watch;
use crate::collection::Key;
use crate::document::Document;
use crate::generate;
use crate::puzzle::{Clash, Grid};
use crate::search::Solver;
use crate::timeline::{Goal, Order};
use crate::worker::{Crash, Job, Sought, Study};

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

/// A mode with the state that lasts as long as it does.
pub enum Activity {
    Edit(Editor),
    Watch(Run),
    /// With the race, while that is on show.
    Compare(Option<Run>),
    Explain(Box<Explain>),
}

pub struct Bench {
    /// Which entry of its document the givens are.
    key: Key,
    pub analysis: Analysis,
    pub watch: Watch,
    pub study: Sought<Result<Study, Clash>>,
    /// Each ends in the givens without their spare ones.
    pub minimising: Chores<Option<Grid>>,
    pub activity: Activity,
}

impl Bench {
    pub fn new(setup: &Setup, document: &Document) -> Self {
        Self {
            key: document.draft().current,
            analysis: Analysis::new(&setup.wake, &document.puzzle().givens),
            watch: Watch::default(),
            study: Sought::default(),
            minimising: Chores::new(&setup.wake),
            activity: Activity::Edit(Editor::default()),
        }
    }

    pub fn is_for(&self, document: &Document) -> bool {
        self.key == document.draft().current && *self.givens() == document.puzzle().givens
    }

    pub fn givens(&self) -> &Grid {
        &self.analysis.givens
    }

    pub fn mode(&self) -> Mode {
        match self.activity {
            Activity::Edit(_) => Mode::Edit,
            Activity::Watch(_) => Mode::Watch,
            Activity::Compare(_) => Mode::Compare,
            Activity::Explain(_) => Mode::Explain,
        }
    }

    /// The solvers on show in Watch or Compare.
    pub fn run(&self) -> Option<&Run> {
        match &self.activity {
            Activity::Watch(run) | Activity::Compare(Some(run)) => Some(run),
            _ => None,
        }
    }

    pub fn run_mut(&mut self) -> Option<&mut Run> {
        match &mut self.activity {
            Activity::Watch(run) | Activity::Compare(Some(run)) => Some(run),
            _ => None,
        }
    }

    pub fn explain(&self) -> Option<&Explain> {
        if let Activity::Explain(explain) = &self.activity { Some(explain) } else { None }
    }

    pub fn is_painting(&self) -> bool {
        matches!(self.activity, Activity::Edit(Editor { painting: Some(_), .. }))
    }

    /// Goes into a mode, or stays in it and catches up with the document and the setup.
    /// Where no solver can start, it goes to Edit.
    pub fn enter(&mut self, mode: Mode, setup: &Setup, document: &Document) -> Result<(), Notice> {
        let before = std::mem::replace(&mut self.activity, Activity::Edit(Editor::default()));
        let solver = document.draft().solver;
        let entrants = &setup.lineup.entrants;
        self.activity = match (mode, before) {
            (Mode::Edit, Activity::Edit(editor)) => Activity::Edit(editor),
            (Mode::Edit, _) => return Ok(()),
            (Mode::Watch, Activity::Watch(run)) if run.solvers == [solver] => Activity::Watch(run),
            (Mode::Watch, _) => Activity::Watch(self.start(setup, vec![solver], self.watch.breakpoints.clone())?),
            (Mode::Compare, _) if setup.lineup.tab != Tab::Race => Activity::Compare(None),
            (Mode::Compare, Activity::Compare(Some(run))) if run.solvers == *entrants => Activity::Compare(Some(run)),
            (Mode::Compare, _) => Activity::Compare(Some(self.start(setup, entrants.clone(), Vec::new())?)),
            (Mode::Explain, before) => {
                let mut explain = if let Activity::Explain(explain) = before { explain } else { Box::default() };
                explain.follow(&setup.wake, document.puzzle(), self.analysis.solution());
                Activity::Explain(explain)
            }
        };
        Ok(())
    }

    fn start(&self, setup: &Setup, solvers: Vec<Solver>, breakpoints: Vec<Goal>) -> Result<Run, Notice> {
        let orders = [Order::Speed(setup.preferences.speed), Order::Breakpoints(breakpoints)];
        Run::new(&setup.wake, self.givens(), solvers, orders)
            .map_err(|clash| Notice::error(format!("It cannot be solved while {clash}.")))
    }

    /// Passes an order to whatever is being played.
    pub fn order(&mut self, order: Order) {
        match &mut self.activity {
            Activity::Watch(run) | Activity::Compare(Some(run)) => run.send(order),
            Activity::Explain(explain) => explain.obey(&order),
            Activity::Edit(_) | Activity::Compare(None) => {}
        }
    }

    pub fn start_study(&mut self, setup: &Setup) {
        let (subject, seeds, givens) = (setup.lineup.subject, setup.lineup.seeds, self.givens().clone());
        self.study.job = Some(Job::spawn(&setup.wake, move |progress| Study::run(subject, &givens, seeds, progress)));
    }

    pub fn minimise(&mut self) {
        let Some(solution) = self.analysis.solution().cloned() else { return };
        let givens = self.givens().clone();
        self.minimising.start("Minimising", move |progress| generate::minimise(&givens, &solution, progress).ok());
    }

    /// Takes in what its workers have finished.
    pub fn refresh(&mut self, ctx: &egui::Context, setup: &Setup, document: &Document) -> Result<(), Crash> {
        if let Some(Err(crash)) = self.run_mut().map(Run::refresh) {
            self.activity = Activity::Edit(Editor::default());
            return Err(crash);
        }
        self.analysis.refresh(&setup.wake)?;
        if let Activity::Explain(explain) = &mut self.activity {
            explain.follow(&setup.wake, document.puzzle(), self.analysis.solution());
            explain.refresh(ctx, &setup.wake, setup.preferences.speed)?;
        }
        self.study.refresh()
    }
}
