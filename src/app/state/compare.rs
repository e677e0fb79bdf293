//! What Compare remembers: the solvers entered, the study of seeds, and the runs over a selection.

use super::Notice;
use crate::app::App;
use crate::app::dialog::{Picked, Purpose};
use crate::app::exports::csv_table;
use crate::puzzle::Clash;
use crate::search::{ALGORITHMS, Settings, Solver};
use crate::worker::{Crash, Job, Study, Tour};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Race,
    Seeds,
    Selection,
}

pub struct Compare {
    pub tab: Tab,
    /// From two to four.
    pub entrants: Vec<Solver>,
    /// The randomized solver that a study varies, and how many seeds it tries at each recall size.
    pub subject: Solver,
    pub seeds: usize,
    pub study: Option<Result<Study, Clash>>,
    pub studying: Option<Job<Result<Study, Clash>>>,
    pub tour: Option<Tour>,
    pub touring: Option<Job<Tour>>,
}

pub enum CompareAction {
    Tab(Tab),
    Entrants(Vec<Solver>),
    Subject(Solver, usize),
    /// Start the work of the present tab, or cancel it.
    Run(bool),
    ExportTable,
}

impl Compare {
    pub const MOST_ENTRANTS: usize = 4;
    /// With the usual limit, attempts on a hard puzzle run out of rounds and hide what recall does.
    const ROUNDS: u32 = 100_000;

    pub fn new(like: Solver) -> Self {
        let all = || ALGORITHMS.iter().map(|&algorithm| Solver { algorithm, ..like });
        let randomized = all().find(|solver| solver.algorithm.randomized).unwrap_or(like);
        Self {
            tab: Tab::Race,
            entrants: all().take(Self::MOST_ENTRANTS).collect(),
            subject: Solver { settings: Settings { rounds: Self::ROUNDS, ..like.settings }, ..randomized },
            seeds: 100,
            study: None,
            studying: None,
            tour: None,
            touring: None,
        }
    }

    pub fn forget_puzzle(&mut self) {
        (self.study, self.studying) = (None, None);
    }

    pub fn refresh(&mut self) -> Result<(), Crash> {
        self.study = Job::finished(&mut self.studying).transpose()?.or(self.study.take());
        self.tour = Job::finished(&mut self.touring).transpose()?.or(self.tour.take());
        Ok(())
    }
}

impl App {
    pub(in crate::app) fn steer_compare(&mut self, action: CompareAction) {
        match (action, self.compare.tab) {
            (CompareAction::Tab(tab), _) => self.compare.tab = tab,
            (CompareAction::Entrants(entrants), _) => self.compare.entrants = entrants,
            (CompareAction::Subject(subject, seeds), _) => {
                (self.compare.subject, self.compare.seeds) = (subject, seeds)
            }
            (CompareAction::Run(start), Tab::Seeds) => {
                let (subject, seeds, givens) = (self.compare.subject, self.compare.seeds, self.givens().clone());
                self.compare.studying = start
                    .then(|| Job::spawn(&self.wake, move |progress| Study::run(subject, &givens, seeds, progress)));
            }
            (CompareAction::Run(true), _) if self.selected() > Tour::MOST_PUZZLES => {
                self.notice = Some(Notice::error(format!(
                    "Select at most {} puzzles to compare on.",
                    crate::words::number(Tour::MOST_PUZZLES as u64)
                )));
            }
            (CompareAction::Run(start), _) => {
                let (Picked(collection, indices), entrants) = (self.picked(true), self.compare.entrants.clone());
                self.compare.touring = start.then(|| {
                    Job::spawn(&self.wake, move |progress| Tour::run(&collection, &indices, &entrants, progress))
                });
            }
            (CompareAction::ExportTable, _) => self.ask_for_file(Purpose::Csv(self.table())),
        }
    }

    pub(in crate::app) fn table(&self) -> Vec<u8> {
        let name = || self.document.draft().name().to_owned();
        match self.compare.tab {
            Tab::Race => {
                let lanes = self.run.iter().flat_map(|run| run.solvers.iter().zip(&run.snapshot().lanes));
                csv_table(lanes.map(|(solver, lane)| (name(), solver, &lane.ahead)))
            }
            Tab::Seeds => {
                let trials = self.compare.study.iter().flatten().flat_map(|study| &study.trials);
                csv_table(trials.map(|trial| (name(), &trial.solver, &trial.report)))
            }
            Tab::Selection => {
                let stops = self.compare.tour.iter().flat_map(|tour| &tour.stops);
                csv_table(stops.map(|stop| (stop.name.clone(), &stop.trial.solver, &stop.trial.report)))
            }
        }
    }
}
