//! What Explain remembers: the path from the player's position, and how much of it they have asked to see.

use std::time::{Duration, Instant};

use super::editor::write_digit;
use crate::batch::Cancelled;
use crate::logic::{Absence, Board, Candidate, Deduction, Mistake, Path, Story, Walk};
use crate::puzzle::{Cell, Digit, Grid};
use crate::sheet::{Note, Puzzle};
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
    /// Give away the next stage of a hint, and after the last, take its step.
    Hint,
    FillMarks,
    ShowPath,
    LeavePath,
    /// Show one link of a chain more, or one fewer.
    Link(Direction),
}

impl Explain {
    /// Starts afresh if the position has changed. Without a solution there is nothing to explain.
    pub fn follow(&mut self, wake: &Wake, puzzle: &Puzzle, solution: Option<&Grid>) {
        let Some(solution) = solution else { return };
        if self.subject.as_ref().is_none_or(|(subject, _)| subject != puzzle) {
            let mistake = Mistake::find(puzzle, solution);
            let subject = Some((puzzle.clone(), solution.clone()));
            *self = Self { mistake, subject, ..Self::default() };
            self.search(wake, 1);
        }
    }

    fn search(&mut self, wake: &Wake, most: usize) {
        if let (Some((puzzle, solution)), None) = (self.subject.clone(), self.mistake) {
            let find = move |progress: &_| Path::new(Walk::new(Board::of_player(&puzzle), &solution), most, progress);
            self.job = Some(Job::spawn(wake, find));
        }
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
        let (board, step) = self.current()?;
        (self.step.is_some() || self.stage == Stage::Whole).then(|| step.story(board))
    }

    fn go_to(&mut self, step: usize) {
        if self.mistake.is_some() {
            self.stage = Stage::Whole;
        } else {
            self.turn_to(Some(step.min(self.path.as_ref().map_or(0, |path| path.steps.len()))));
        }
    }

    fn leave_path(&mut self) {
        self.turn_to(None);
        self.stage = Stage::Nothing;
    }

    fn turn_to(&mut self, step: Option<usize>) {
        self.step = step;
        self.links = None;
        self.question = None;
        self.playing = None;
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
    fn reveal(&mut self, direction: Direction) {
        let all = self.story().map_or(0, |story| story.links.len());
        let shown = match direction {
            Direction::Forward => self.links.map_or(1, |links| links + 1),
            Direction::Backward => self.links.unwrap_or(all).saturating_sub(1).max(1),
        };
        self.links = Some(shown).filter(|&shown| shown < all);
    }

    /// Some actions write in the player's notes.
    pub fn steer(&mut self, action: ExplainAction, puzzle: &mut Puzzle) {
        match action {
            ExplainAction::Ask(cell, digit) => {
                self.question = digit.and_then(|digit| self.ask(Candidate { cell, digit }))
            }
            ExplainAction::Adopt(steps) => self.adopt(steps, puzzle),
            ExplainAction::Hint => self.hint(puzzle),
            ExplainAction::FillMarks => mark_candidates(&Board::of_player(puzzle), puzzle),
            ExplainAction::ShowPath => self.go_to(self.step.unwrap_or(0)),
            ExplainAction::LeavePath => self.leave_path(),
            ExplainAction::Link(direction) => self.reveal(direction),
        }
    }

    fn hint(&mut self, puzzle: &mut Puzzle) {
        if self.step.is_some() {
            self.leave_path();
        }
        match (self.stage, self.mistake) {
            (Stage::Nothing, _) => self.stage = Stage::Where,
            (Stage::Where, None) => self.stage = Stage::Which,
            (Stage::Where | Stage::Which, _) => self.stage = Stage::Whole,
            (Stage::Whole, Some(mistake)) => _ = puzzle.notes.remove(&mistake.cell()),
            (Stage::Whole, None) => self.adopt(1, puzzle),
        }
    }

    fn ask(&self, candidate: Candidate) -> Option<(Candidate, Absence)> {
        let (path, steps) = (self.path.as_ref()?, self.step.unwrap_or(0));
        if !path.board(steps).blanks().contains(candidate.cell) {
            return None;
        }
        Some((candidate, path.absence(steps, candidate)?))
    }

    fn adopt(&self, steps: usize, puzzle: &mut Puzzle) {
        let Some(path) = &self.path else { return };
        let board = path.board(steps);
        for (cell, digit) in board.grid().filled().filter(|&(cell, _)| path.board(0).blanks().contains(cell)) {
            write_digit(puzzle, cell, digit);
        }
        // A removal can only be kept as pencil marks.
        if path.steps.iter().take(steps).any(|(_, step)| !step.remove.is_empty()) {
            mark_candidates(board, puzzle);
        }
    }
}

fn mark_candidates(board: &Board, puzzle: &mut Puzzle) {
    for cell in board.blanks().iter() {
        puzzle.note(cell, Note::Marks(board.candidates(cell)));
    }
}
