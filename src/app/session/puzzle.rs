//! All that is worked out from one set of givens. Other givens get another session.

use crate::app::compare::settings::Tab;
use crate::app::edit::setter_aids::PatternDraft;
use crate::app::edit::state::Editor;
use crate::app::marking::slot::TraceSlot;
use crate::app::marking::state::LoadedTrace;
use crate::app::play::score::Score;
use crate::app::play::state::Game;
use crate::app::playback::run::Run;
use crate::app::session::mode::Mode;
use crate::app::session::notice::Notice;
use crate::app::session::settings::UserSettings;
use crate::app::session::tasks::BackgroundTasks;
use crate::app::verdict::analysis::Analysis;
use crate::app::watch::marks::WatchMarks;
use crate::app::watch::state::Watching;
use crate::collection::Key;
use crate::compare::{PuzzleComparison, SeedStudy};
use crate::document::Document;
use crate::platform::tasks::{TaskPanic, TaskResult};
use crate::puzzle::{Clash, Grid};
use crate::search::{Fork, Source};
use crate::sheet::{Puzzle, View};
use crate::timeline::PlaybackAction;

/// A mode with the state that lasts as long as it does.
pub enum Activity {
    Edit(Editor),
    Watch(Watching),
    /// With the race, while that is on show.
    Compare(Option<Run>),
    Play(Box<Game>),
}

pub struct PuzzleSession {
    /// Which entry of its document the givens are.
    key: Key,
    pub analysis: Analysis,
    pub watch: WatchMarks,
    pub trace: TraceSlot,
    pub study: TaskResult<Result<SeedStudy, Clash>>,
    /// That of a puzzle in no collection.
    pub comparison: TaskResult<PuzzleComparison>,
    /// Those that take part in a race, for as long as the puzzle keeps them.
    pub raced_forks: Vec<Fork>,
    /// Each ends in the givens without their spare ones.
    pub minimising: BackgroundTasks<Option<Grid>>,
    /// Whether it has yet to go to the moment of the puzzle's stop, if that has one.
    pub awaits_stop: bool,
    /// The latest answer to the stop's question, counted from 1.
    pub answer: Option<usize>,
    pub activity: Activity,
    pub score: Score,
    /// The runs of Watch and of the race, each while the other is on show. Edit and Play end them.
    paused_watch: Option<Watching>,
    paused_race: Option<Run>,
}

impl PuzzleSession {
    pub fn new(settings: &UserSettings, document: &Document) -> Self {
        Self {
            key: document.data().current,
            analysis: Analysis::new(&settings.wake, document.puzzle()),
            watch: WatchMarks {
                future_override: document.puzzle().stop.as_ref().map(|stop| stop.hides_future),
                ..WatchMarks::default()
            },
            trace: TraceSlot::new(&settings.wake),
            study: TaskResult::default(),
            comparison: TaskResult::default(),
            raced_forks: Vec::new(),
            minimising: BackgroundTasks::new(&settings.wake),
            activity: Activity::Edit(Editor::default()),
            score: Score::default(),
            awaits_stop: true,
            answer: None,
            paused_watch: None,
            paused_race: None,
        }
    }

    pub fn is_for(&self, document: &Document) -> bool {
        self.key == document.data().current
            && *self.givens() == document.puzzle().givens
            && self.analysis.unaccounted == document.puzzle().unaccounted
    }

    pub fn givens(&self) -> &Grid {
        &self.analysis.givens
    }

    pub fn mode(&self) -> Mode {
        match self.activity {
            Activity::Edit(_) => Mode::Edit,
            Activity::Watch(_) => Mode::Watch,
            Activity::Compare(_) => Mode::Compare,
            Activity::Play(_) => Mode::Play,
        }
    }

    /// The solvers on show in Watch or Compare.
    pub fn run(&self) -> Option<&Run> {
        match &self.activity {
            Activity::Watch(watching) => Some(watching.run()),
            Activity::Compare(race) => race.as_ref(),
            _ => None,
        }
    }

    pub fn run_mut(&mut self) -> Option<&mut Run> {
        match &mut self.activity {
            Activity::Watch(watching) => Some(watching.run_mut()),
            Activity::Compare(race) => race.as_mut(),
            _ => None,
        }
    }

    /// Those on show, and the forks or the original beside them.
    fn runs_mut(&mut self) -> &mut [Run] {
        match &mut self.activity {
            Activity::Watch(watching) => &mut watching.runs,
            Activity::Compare(race) => race.as_mut_slice(),
            Activity::Edit(_) | Activity::Play(_) => &mut [],
        }
    }

    pub fn watching(&self) -> Option<&Watching> {
        if let Activity::Watch(watching) = &self.activity { Some(watching) } else { None }
    }

    pub fn watching_mut(&mut self) -> Option<&mut Watching> {
        if let Activity::Watch(watching) = &mut self.activity { Some(watching) } else { None }
    }

    /// The trace, if that is the run that Watch shows.
    pub fn shown_trace(&self) -> Option<&LoadedTrace> {
        self.watching()?.run().source().recording().and(self.trace.loaded.as_ref())
    }

    pub fn hides_future(&self, settings: &UserSettings) -> bool {
        self.watch.future_override.unwrap_or(settings.view_options.hides_future)
    }

    /// Hides or shows the future of this puzzle, or with `None` leaves that to the user's switch.
    pub fn set_future_override(&mut self, future_override: Option<bool>, settings: &UserSettings) {
        self.watch.future_override = future_override;
        self.send_to_all(&PlaybackAction::HideFuture(self.hides_future(settings)));
    }

    pub fn game(&self) -> Option<&Game> {
        if let Activity::Play(game) = &self.activity { Some(game) } else { None }
    }

    /// Where the puzzle's rules are not all known, its stored solution decides.
    pub fn is_won(&self, puzzle: &Puzzle) -> bool {
        let agrees = |stored: &Grid| stored.is_full() && puzzle.position().differences(stored).is_empty();
        match self.analysis.unknown {
            Some(_) => puzzle.unaccounted.solution.as_ref().is_some_and(agrees),
            None => self.analysis.verdict.is_some() && puzzle.is_finished(),
        }
    }

    pub fn editor_mut(&mut self) -> Option<&mut Editor> {
        if let Activity::Edit(editor) = &mut self.activity { Some(editor) } else { None }
    }

    pub fn is_painting(&self) -> bool {
        matches!(self.activity, Activity::Edit(Editor { painting: Some(_), .. }))
    }

    pub fn drawing(&self) -> Option<&PatternDraft> {
        if let Activity::Edit(editor) = &self.activity { editor.drawing.as_ref() } else { None }
    }

    /// Goes into a mode, or stays in it and catches up with the document and the setup.
    /// Where no solver can start, it goes to Edit.
    pub fn enter(&mut self, mode: Mode, settings: &UserSettings, document: &Document) -> Result<(), Notice> {
        let before = std::mem::replace(&mut self.activity, Activity::Edit(Editor::default()));
        let has_runs = matches!(mode, Mode::Watch | Mode::Compare);
        let races = mode == Mode::Compare && settings.compare_settings.tab == Tab::Race;
        self.trace.follow(document.puzzle());
        if has_runs {
            self.trace.read_kept(&settings.wake, document.puzzle());
        }
        let starts_watching = mode == Mode::Watch && matches!(before, Activity::Edit(_) | Activity::Play(_));
        self.awaits_stop = has_runs && (self.awaits_stop || starts_watching);
        let mut watching = self.paused_watch.take();
        let mut race = self.paused_race.take();
        let mut editor = Editor::default();
        let mut game = None;
        match before {
            Activity::Edit(before) => editor = before,
            Activity::Watch(before) => watching = Some(before),
            Activity::Compare(before) => race = before.or(race),
            Activity::Play(before) => game = Some(before),
        }
        self.activity = match mode {
            Mode::Edit => Activity::Edit(editor),
            Mode::Watch => {
                Activity::Watch(self.go_on_watching(watching.take(), settings, document).map_err(unsolvable)?)
            }
            Mode::Compare if races => {
                Activity::Compare(Some(self.go_on_racing(race.take(), settings, document).map_err(unsolvable)?))
            }
            Mode::Compare => Activity::Compare(None),
            Mode::Play => {
                let mut game = game.unwrap_or_default();
                game.follow(&settings.wake, document.puzzle(), self.analysis.verdict.as_ref());
                Activity::Play(game)
            }
        };
        self.paused_watch = watching.filter(|_| has_runs).inspect(|watching| watching.run().pause());
        self.paused_race = race.filter(|_| has_runs).inspect(Run::pause);
        Ok(())
    }

    /// Those in the race on show.
    pub fn forks_in_race(&self) -> Vec<Fork> {
        let Activity::Compare(Some(race)) = &self.activity else { return Vec::new() };
        race.sources.iter().filter_map(Source::fork).cloned().collect()
    }

    pub fn end_paused_runs(&mut self) {
        self.paused_watch = None;
        self.paused_race = None;
    }

    fn go_on_racing(&self, before: Option<Run>, settings: &UserSettings, document: &Document) -> Result<Run, Clash> {
        let solvers = settings.compare_settings.entrants.iter().copied().map(Source::Solver);
        let forks = document.puzzle().forks.iter().filter(|fork| self.raced_forks.contains(fork));
        let solvers = solvers.chain(forks.cloned().map(Source::Fork));
        let entrants: Vec<Source> = solvers.chain(self.trace.loaded.as_ref().map(LoadedTrace::source)).collect();
        before.filter(|race| race.sources == entrants).map_or_else(|| self.start(settings, entrants), Ok)
    }

    fn go_on_watching(
        &self,
        before: Option<Watching>,
        settings: &UserSettings,
        document: &Document,
    ) -> Result<Watching, Clash> {
        let solver = document.data().solver;
        let trace = self.trace.chosen();
        let belongs = |fork: &&Fork| fork.solver.runs_like(&solver) && self.trace.is_left_by(fork) == trace.is_some();
        let forks = document.puzzle().all_forks().into_iter().filter(belongs).cloned().map(Source::Fork);
        let sources: Vec<Source> =
            [trace.map_or(Source::Solver(solver), LoadedTrace::source)].into_iter().chain(forks).collect();
        let start = |source: &Source| {
            let run = self.start(settings, vec![source.clone()])?;
            run.send(PlaybackAction::Breakpoints(self.watch.breakpoints.clone()));
            Ok(run)
        };
        let mut watching = match before {
            Some(watching) => watching,
            None => Watching::new(start(&sources[0])?),
        };
        watching.follow(&sources, start)?;
        Ok(watching)
    }

    fn start(&self, settings: &UserSettings, sources: Vec<Source>) -> Result<Run, Clash> {
        let actions = [
            PlaybackAction::Speed(settings.preferences.speed),
            PlaybackAction::HideFuture(self.hides_future(settings)),
        ];
        Run::new(&settings.wake, self.givens(), sources, &actions)
    }

    /// Passes an action to whatever is being played.
    pub fn send(&mut self, action: PlaybackAction) {
        match &mut self.activity {
            Activity::Watch(watching) => watching.run().send(action),
            Activity::Compare(Some(run)) => run.send(action),
            Activity::Play(game) => game.apply_playback(&action),
            Activity::Edit(_) | Activity::Compare(None) => {}
        }
    }

    pub fn send_to_all(&mut self, action: &PlaybackAction) {
        for run in self.runs_mut() {
            run.send(action.clone());
        }
        for run in self.paused_watch.iter().flat_map(|watching| &watching.runs).chain(&self.paused_race) {
            run.send(action.clone());
        }
    }

    /// Takes in what its tasks have finished.
    pub fn refresh(
        &mut self,
        ctx: &egui::Context,
        settings: &UserSettings,
        document: &Document,
    ) -> Result<(), TaskPanic> {
        if let Err(panic) = self.runs_mut().iter_mut().try_for_each(Run::refresh) {
            self.activity = Activity::Edit(Editor::default());
            return Err(panic);
        }
        if let Some(watching) = self.watching_mut()
            && settings.view_options.view(watching.run().source()) == View::Why
        {
            watching.run_mut().diagnose(&settings.wake)?;
        }
        self.analysis.refresh(&settings.wake, settings.setter.symmetry_in_use())?;
        if let Some(loaded_trace) = &mut self.trace.loaded {
            loaded_trace.refresh()?;
        }
        if let Activity::Play(game) = &mut self.activity {
            game.follow(&settings.wake, document.puzzle(), self.analysis.verdict.as_ref());
            game.refresh(ctx, &settings.wake, &settings.preferences)?;
        }
        let is_in_play = settings.times_games && self.game().is_some() && !self.is_won(document.puzzle());
        self.score.follow(document.puzzle().spent, is_in_play);
        self.comparison.refresh()?;
        self.study.refresh()
    }
}

fn unsolvable(clash: Clash) -> Notice {
    Notice::error(format!("It cannot be solved while {clash}."))
}
