//! What Play remembers: the hint, the steps and the path from the player's position, and how much of them is on show.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::app::play::action::ExplainAction;
use crate::app::play::choices::Choices;
use crate::app::play::tools::{mark_candidates, write_steps};
use crate::document::Preferences;
use crate::engine::Verdict;
use crate::logic::{self, Absence, Board, Candidate, Deduction, Mistake, Path, Repertoire, Solved, Stage};
use crate::logic::{Steps, Story, Walk};
use crate::platform::clock::Moment;
use crate::platform::tasks::{Cancelled, Task, TaskPanic, Wake};
use crate::puzzle::{Cell, CellSet};
use crate::sheet::{Note, Puzzle};
use crate::timeline::{Direction, PlaybackAction, Speed};

type Search<T> = Option<Task<Result<T, Cancelled>>>;

#[derive(Default)]
pub struct Game {
    /// While it is empty, the cursor stands for it.
    pub selection: CellSet,
    pub stage: Stage,
    pub mistakes: Vec<Mistake>,
    /// Whether a puzzle with several solutions has none left with what the player has written.
    pub is_dead_end: bool,
    /// Whether the player has asked to see every mistake.
    pub is_checked: bool,
    pub hint: Hint,
    /// Those found so far. The search goes on while they are listed.
    pub steps: Option<Steps>,
    /// Present while they are listed.
    pub choices: Option<Choices>,
    /// The step chosen in the list.
    chosen: Option<Deduction>,
    /// It has no steps until it has been asked for and found.
    pub path: Option<Path>,
    has_whole_path: bool,
    /// While the path has the focus, the number of steps taken. The next one is on show.
    pub step: Option<usize>,
    /// How many links of a chain are on show, if not all.
    pub links: Option<usize>,
    /// The missing candidate that was asked about.
    pub question: Option<(Candidate, Absence)>,
    /// The direction, and when the last step was taken.
    pub playing: Option<(Direction, Moment)>,
    /// What the player had written when all the rest was worked out.
    notes: Option<BTreeMap<Cell, Note>>,
    /// Present once that is known to have no mistake.
    position: Option<Solved>,
    /// The one that the hint goes by.
    repertoire: Option<Repertoire>,
    position_task: Search<Option<Solved>>,
    hint_task: Search<Option<Deduction>>,
    path_task: Search<Path>,
    steps_task: Search<Steps>,
}

#[derive(Default)]
pub enum Hint {
    #[default]
    Sought,
    Found(Deduction),
    /// Logic has gone as far as it can in a puzzle with several solutions.
    Exhausted,
}

impl Game {
    /// Starts afresh if the position has changed. A puzzle without a solution has nothing to explain.
    pub fn follow(&mut self, wake: &Wake, puzzle: &Puzzle, verdict: Option<&Verdict>) {
        let Some(verdict @ (Verdict::Unique(_) | Verdict::Multiple(_))) = verdict else { return };
        if self.notes.as_ref() == Some(&puzzle.notes) {
            return;
        }
        let board = Board::of_player(puzzle);
        let stays_listed = self.choices.is_some() && !board.blanks().is_empty();
        *self = Self {
            selection: self.selection,
            choices: stays_listed.then(Choices::default),
            notes: Some(puzzle.notes.clone()),
            ..Self::default()
        };
        if let Verdict::Unique(solution) = verdict {
            self.mistakes = Mistake::all(puzzle, solution);
            if self.mistakes.is_empty() {
                self.start_from(Solved::unique(board, solution.clone()));
            }
        } else {
            self.position_task =
                Some(Task::spawn("position", wake, |progress| Solved::one_of_several(board, progress)));
        }
    }

    fn start_from(&mut self, position: Solved) {
        self.steps = Some(Steps::new(position.clone()));
        self.path = Some(Path { steps: Vec::new(), end: position.board.clone() });
        self.position = Some(position);
    }

    /// The one that a hint points out.
    pub fn mistake(&self) -> Option<Mistake> {
        self.mistakes.first().copied()
    }

    /// Whether the path is on show, and still being worked out.
    pub fn is_searching(&self) -> bool {
        self.step.is_some() && !self.has_whole_path
    }

    /// Whether there is a mistake to point out or a blank to fill.
    pub fn has_work(&self) -> bool {
        self.notes.is_some() && !self.is_solved()
    }

    pub fn is_solved(&self) -> bool {
        self.position.as_ref().is_some_and(|position| position.board.blanks().is_empty())
    }

    /// Whether the player can see a step, or where one is.
    pub fn shows_help(&self) -> bool {
        self.stage != Stage::Nothing || self.step.is_some() || self.choices.is_some()
    }

    pub fn refresh(&mut self, ctx: &egui::Context, wake: &Wake, preferences: &Preferences) -> Result<(), TaskPanic> {
        match Task::finished(&mut self.position_task).transpose()? {
            Some(Ok(Some(position))) => self.start_from(position),
            Some(Ok(None)) => {
                self.is_dead_end = true;
                self.step = None;
            }
            Some(Err(Cancelled)) | None => {}
        }
        if let Some(Ok(hint)) = Task::finished(&mut self.hint_task).transpose()? {
            self.hint = hint.map_or(Hint::Exhausted, Hint::Found);
        }
        if let Some(Ok(path)) = Task::finished(&mut self.path_task).transpose()? {
            self.path = Some(path);
            self.has_whole_path = true;
        }
        if let Some(Ok(steps)) = Task::finished(&mut self.steps_task).transpose()? {
            self.steps = Some(steps);
        }
        self.choose(&preferences.repertoire);
        self.start_searches(wake, &preferences.repertoire);
        self.play_on(ctx, preferences.speed);
        Ok(())
    }

    /// The hint is sought at once, so that it is ready. The path and the list wait until they are asked for.
    fn start_searches(&mut self, wake: &Wake, repertoire: &Repertoire) {
        let Some(position) = &self.position else { return };
        if self.repertoire.as_ref() != Some(repertoire) {
            let position = position.clone();
            let known = self.repertoire.insert(repertoire.clone()).clone();
            self.hint = Hint::Sought;
            self.hint_task = Some(Task::spawn("hint", wake, move |progress| logic::hint(&position, &known, progress)));
        }
        if self.is_searching() && self.path_task.is_none() {
            let position = position.clone();
            self.path_task =
                Some(Task::spawn("path", wake, move |progress| Path::new(Walk::of(&position), usize::MAX, progress)));
        }
        let wants_more = self.steps_task.is_none() && self.choices.is_some();
        if let Some(steps) = self.steps.as_ref().filter(|steps| wants_more && !steps.is_complete()).cloned() {
            self.steps_task = Some(Task::spawn("steps", wake, move |progress| steps.extended(progress)));
        }
    }

    fn choose(&mut self, repertoire: &Repertoire) {
        let listed = self.choices.as_ref().zip(self.steps.as_ref());
        self.chosen = listed.and_then(|(choices, steps)| choices.shown(steps, repertoire)).cloned();
    }

    fn play_on(&mut self, ctx: &egui::Context, speed: Speed) {
        let Some((direction, since)) = self.playing else { return };
        let pause =
            if let Speed::PerSecond(rate) = speed { Duration::from_secs(1) / rate.max(1) } else { Duration::ZERO };
        if since.elapsed() >= pause {
            let before = self.step;
            self.apply_playback(&PlaybackAction::Step(direction));
            self.playing = (self.step != before || self.is_searching()).then(|| (direction, Moment::now()));
        }
        ctx.request_repaint_after(pause.saturating_sub(since.elapsed()));
    }

    /// The step that is on show or hinted at, with its board.
    pub fn current(&self) -> Option<(&Board, &Deduction)> {
        match self.step {
            Some(step) => self.path.as_ref()?.steps.get(step).map(|(board, step)| (board, step)),
            None => Some((&self.position.as_ref()?.board, self.step_in_position()?)),
        }
    }

    fn step_in_position(&self) -> Option<&Deduction> {
        match &self.hint {
            _ if self.choices.is_some() => self.chosen.as_ref(),
            Hint::Found(step) => Some(step),
            Hint::Sought | Hint::Exhausted => None,
        }
    }

    /// The story of the current step, once all of it may be seen.
    pub fn story(&self) -> Option<Story> {
        let (board, step) = self.current()?;
        (self.step.is_some() || self.choices.is_some() || self.stage == Stage::Whole).then(|| step.story(board))
    }

    fn go_to(&mut self, step: usize) {
        self.choices = None;
        if self.mistake().is_some() || self.is_dead_end {
            self.stage = Stage::Whole;
        } else {
            self.turn_to(Some(step.min(self.path.as_ref().map_or(0, |path| path.steps.len()))));
        }
    }

    /// Back to the player's own grid.
    fn leave(&mut self) {
        self.turn_to(None);
        self.choices = None;
        self.stage = Stage::Nothing;
    }

    fn turn_to(&mut self, step: Option<usize>) {
        self.step = step;
        self.links = None;
        self.question = None;
        self.playing = None;
    }

    pub fn apply_playback(&mut self, action: &PlaybackAction) {
        let step = self.step.unwrap_or(0);
        match *action {
            // Steps are numbered from 1, and each is shown before it is taken.
            PlaybackAction::Seek(number) => self.go_to(number.saturating_sub(1).try_into().unwrap_or(usize::MAX)),
            PlaybackAction::Step(Direction::Forward) => self.go_to(step + 1),
            PlaybackAction::Step(Direction::Backward) => self.go_to(step.saturating_sub(1)),
            PlaybackAction::Toggle(direction) => {
                self.playing = self.playing.is_none().then(|| (direction, Moment::now()))
            }
            _ => {}
        }
    }

    /// Shows one link more or fewer. Going on from the whole chain starts it again.
    fn reveal(&mut self, direction: Direction) {
        let all = self.story().map_or(0, |story| story.links.len());
        let shown = match direction {
            Direction::Forward => self.links.map_or(1, |links| links + 1),
            Direction::Backward => self.links.unwrap_or(all).saturating_sub(1).max(1),
        };
        self.links = Some(shown).filter(|&shown| shown < all);
    }

    /// Some actions write in the player's notes.
    pub fn apply(&mut self, action: ExplainAction, puzzle: &mut Puzzle, preferences: &Preferences) {
        match action {
            ExplainAction::Ask(cell, digit) => self.ask(digit.map(|digit| Candidate { cell, digit })),
            ExplainAction::Adopt(steps) => {
                if let Some(path) = &self.path {
                    write_steps(
                        path.board(0),
                        path.steps.iter().take(steps).map(|(_, step)| step),
                        puzzle,
                        preferences,
                    );
                }
            }
            ExplainAction::Hint => self.give_hint(puzzle, preferences),
            ExplainAction::Check => {
                self.leave();
                self.is_checked = true;
            }
            ExplainAction::FillMarks => mark_candidates(&Board::of_player(puzzle), puzzle),
            ExplainAction::ShowPath => self.go_to(self.step.unwrap_or(0)),
            ExplainAction::LeavePath => self.leave(),
            ExplainAction::Link(direction) => self.reveal(direction),
            ExplainAction::ToggleList if self.choices.is_some() => self.leave(),
            ExplainAction::CloseList => self.leave(),
            ExplainAction::ToggleList => {
                self.leave();
                self.choices = Some(Choices::default());
            }
            ExplainAction::Take => self.take_current(puzzle, preferences),
            ExplainAction::Point(_) | ExplainAction::Advance(_) | ExplainAction::Unfold | ExplainAction::Fold => {
                self.browse(action, &preferences.repertoire)
            }
        }
        self.choose(&preferences.repertoire);
    }

    fn browse(&mut self, action: ExplainAction, repertoire: &Repertoire) {
        let (Some(choices), Some(steps)) = (&mut self.choices, &self.steps) else { return };
        let rows = choices.rows(steps, repertoire);
        match action {
            ExplainAction::Point(choice) => choices.point(choice),
            ExplainAction::Advance(direction) => choices.advance(&rows, direction),
            ExplainAction::Unfold => choices.unfold(&rows),
            ExplainAction::Fold => choices.fold(&rows),
            _ => {}
        }
        self.turn_to(None);
    }

    fn give_hint(&mut self, puzzle: &mut Puzzle, preferences: &Preferences) {
        if self.step.is_some() || self.choices.is_some() {
            self.leave();
        }
        match (self.stage, self.mistake()) {
            (Stage::Nothing, _) => self.stage = Stage::Where,
            (Stage::Where, None) => self.stage = Stage::Which,
            (Stage::Where | Stage::Which, _) => self.stage = Stage::Whole,
            (Stage::Whole, Some(mistake)) => _ = puzzle.notes.remove(&mistake.cell()),
            (Stage::Whole, None) => self.take_current(puzzle, preferences),
        }
    }

    fn take_current(&self, puzzle: &mut Puzzle, preferences: &Preferences) {
        if let Some((board, step)) = self.current() {
            write_steps(board, [step].into_iter(), puzzle, preferences);
        }
    }

    fn ask(&mut self, candidate: Option<Candidate>) {
        let path = self.path.as_ref();
        let steps = self.step.unwrap_or(0);
        let is_blank =
            |candidate: &Candidate| path.is_some_and(|path| path.board(steps).blanks().contains(candidate.cell));
        let candidate = candidate.filter(is_blank);
        self.question = candidate.and_then(|candidate| Some((candidate, path?.absence(steps, candidate)?)));
        if let Some(choices) = &mut self.choices {
            choices.asked = if self.question.is_none() { candidate } else { None };
            self.links = None;
        }
    }
}
