//! What Explain remembers: the path from the player's position, and how much of it they have asked to see.

use std::time::{Duration, Instant};

use super::editor::write_digit;
use crate::app::App;
use crate::batch::Cancelled;
use crate::logic::{Absence, Board, Candidate, Deduction, Mistake, Path, Story, Walk};
use crate::puzzle::{Cell, Digit, Grid, Note, Puzzle};
use crate::timeline::{Direction, Order, Speed};
use crate::worker::{Crash, Job, Wake};

/// How much of the next step a hint has given away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    #[default]
    Nothing,
    Where,
    Which,
    Whole,
}

#[derive(Default)]
pub struct Explain {
    pub pencil: bool,
    pub stage: Stage,
    pub mistake: Option<Mistake>,
    /// Its first step alone until the job has found the rest.
    pub path: Option<Path>,
    /// While the path has the focus, the number of steps taken. The next one is on show.
    pub step: Option<usize>,
    /// How many links of a chain are on show, if not all.
    pub links: Option<usize>,
    /// The missing candidate that was asked about.
    pub question: Option<(Candidate, Absence)>,
    /// The direction, and when the last step was taken.
    pub playing: Option<(Direction, Instant)>,
    /// The position that all this is about, with its solution.
    subject: Option<(Puzzle, Grid)>,
    job: Option<Job<Result<Path, Cancelled>>>,
}

pub enum ExplainAction {
    /// Ask why a candidate is missing, or with no digit, withdraw the question.
    Ask(Cell, Option<Digit>),
    /// Write the position after this many steps of the path into the player's notes.
    Adopt(usize),
}

impl Explain {
    /// Starts afresh if the position has changed. Without a solution there is nothing to explain.
    pub fn follow(&mut self, wake: &Wake, puzzle: &Puzzle, solution: Option<&Grid>) {
        if self.subject.as_ref().map(|(subject, _)| subject) != solution.map(|_| puzzle) {
            let mistake = solution.and_then(|solution| Mistake::find(puzzle, solution));
            let subject = solution.map(|solution| (puzzle.clone(), solution.clone()));
            *self = Self { pencil: self.pencil, mistake, subject, ..Self::default() };
            self.search(wake, 1);
        }
    }

    fn search(&mut self, wake: &Wake, most: usize) {
        self.job = self.subject.clone().filter(|_| self.mistake.is_none()).map(|(puzzle, solution)| {
            Job::spawn(wake, move |progress| Path::new(Walk::new(Board::of_player(&puzzle), &solution), most, progress))
        });
    }

    pub fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    /// Whether there is a mistake to point out or a blank to fill.
    pub fn has_work(&self) -> bool {
        self.mistake.is_some() || self.subject.as_ref().is_some_and(|(puzzle, _)| !puzzle.position().is_full())
    }

    pub fn refresh(&mut self, ctx: &egui::Context, wake: &Wake, speed: Speed) -> Result<(), Crash> {
        if let Some(Ok(path)) = Job::finished(&mut self.job).transpose()?
            && self.path.replace(path).is_none()
        {
            self.search(wake, usize::MAX);
        }
        if let Some((direction, since)) = self.playing {
            let pause =
                if let Speed::PerSecond(rate) = speed { Duration::from_secs(1) / rate.max(1) } else { Duration::ZERO };
            if since.elapsed() >= pause {
                let before = self.step;
                self.obey(&Order::Step(direction));
                self.playing = (self.step != before).then(|| (direction, Instant::now()));
            }
            ctx.request_repaint_after(pause.saturating_sub(since.elapsed()));
        }
        Ok(())
    }

    /// The step that is on show or hinted at, with its board.
    pub fn current(&self) -> Option<&(Board, Deduction)> {
        self.path.as_ref()?.steps.get(self.step.unwrap_or(0))
    }

    /// The story of the current step, once all of it may be seen.
    pub fn story(&self) -> Option<Story> {
        self.current()
            .filter(|_| self.step.is_some() || self.stage == Stage::Whole)
            .map(|(board, step)| step.story(board))
    }

    pub fn go_to(&mut self, step: usize) {
        if self.mistake.is_some() {
            self.stage = Stage::Whole;
        } else {
            self.step = Some(step.min(self.path.as_ref().map_or(0, |path| path.steps.len())));
            (self.links, self.question, self.playing) = (None, None, None);
        }
    }

    pub fn leave_path(&mut self) {
        (self.step, self.links, self.question, self.playing, self.stage) = (None, None, None, None, Stage::Nothing);
    }

    pub fn obey(&mut self, order: &Order) {
        let step = self.step.unwrap_or(0);
        match *order {
            // Steps are numbered from 1, and each is shown before it is taken.
            Order::Seek(number) => self.go_to(number.saturating_sub(1).try_into().unwrap_or(usize::MAX)),
            Order::Step(Direction::Forward) => self.go_to(step + 1),
            Order::Step(Direction::Backward) => self.go_to(step.saturating_sub(1)),
            Order::Toggle(direction) => self.playing = self.playing.is_none().then(|| (direction, Instant::now())),
            _ => {}
        }
    }

    /// Shows one link more or fewer. Going on from the whole chain starts it again.
    pub fn reveal(&mut self, direction: Direction) {
        let all = self.story().map_or(0, |story| story.links.len());
        let shown = match direction {
            Direction::Forward => self.links.map_or(1, |links| links + 1),
            Direction::Backward => self.links.unwrap_or(all).saturating_sub(1).max(1),
        };
        self.links = Some(shown).filter(|&shown| shown < all);
    }
}

impl App {
    pub(in crate::app) fn hint(&mut self) {
        if self.explain.step.is_some() {
            self.explain.leave_path();
        }
        match self.explain.stage {
            Stage::Nothing => self.explain.stage = Stage::Where,
            Stage::Where if self.explain.mistake.is_none() => self.explain.stage = Stage::Which,
            Stage::Where | Stage::Which => self.explain.stage = Stage::Whole,
            Stage::Whole => match self.explain.mistake {
                Some(mistake) => self.document.edit(|puzzle| _ = puzzle.notes.remove(&mistake.cell())),
                None => self.steer_explain(ExplainAction::Adopt(1)),
            },
        }
    }

    pub(in crate::app) fn fill_marks(&mut self) {
        self.document.edit(|puzzle| {
            let board = Board::of_player(puzzle);
            board.blanks().iter().for_each(|cell| puzzle.note(cell, Note::Marks(board.candidates(cell))));
        });
    }

    pub(in crate::app) fn steer_explain(&mut self, action: ExplainAction) {
        let Some(path) = &self.explain.path else { return };
        match action {
            ExplainAction::Ask(_, None) => self.explain.question = None,
            ExplainAction::Ask(cell, Some(digit)) => {
                let (candidate, steps) = (Candidate { cell, digit }, self.explain.step.unwrap_or(0));
                let absence = path.absence(steps, candidate).filter(|_| path.board(steps).blanks().contains(cell));
                self.explain.question = absence.map(|absence| (candidate, absence));
            }
            ExplainAction::Adopt(steps) => self.document.edit(|puzzle| {
                let board = path.board(steps);
                for (cell, digit) in board.grid().filled().filter(|&(cell, _)| path.board(0).blanks().contains(cell)) {
                    write_digit(puzzle, cell, digit);
                }
                // A removal can only be kept as pencil marks.
                if path.steps.iter().take(steps).any(|(_, step)| !step.remove.is_empty()) {
                    board.blanks().iter().for_each(|cell| puzzle.note(cell, Note::Marks(board.candidates(cell))));
                }
            }),
        }
    }
}
