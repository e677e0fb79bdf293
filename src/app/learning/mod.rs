//! What the window does for a class: lessons, Predict and Take over, experiments, and presenting.

pub mod exercises;
pub mod lessons;

use egui::ViewportCommand;

use super::App;
use super::action::LessonAction;
use super::state::{Form, Hand, Mode, Notice, Quiz, StopForm, StopTarget};
use crate::diagnosis::Experiment;
use crate::document::{Arrival, Document, Origin};
use crate::sheet::{Puzzle, Question, Stop, View};
use crate::timeline::{Direction, Order};
use crate::words;
use lessons::LESSONS;

/// A presentation is laid out on at least this many points, and enlarged to the screen.
const SLIDE: egui::Vec2 = egui::vec2(640.0, 480.0);

impl App {
    /// Whatever has brought a stop into Watch, this takes it to its moment. It follows every action.
    pub(super) fn follow_lesson(&mut self) -> Result<(), Notice> {
        let is_new = self.desk.open.bench.watching_mut().is_some_and(|watching| std::mem::take(&mut watching.is_new));
        if is_new { self.go_to_stop() } else { Ok(()) }
    }

    pub(super) fn go_to_stop(&mut self) -> Result<(), Notice> {
        let open = &mut self.desk.open;
        let Some(stop) = open.stop().cloned() else { return Ok(()) };
        self.setup.looks = self.setup.looks.with_view(stop.view);
        open.bench.set_veil(Some(stop.hides_future), &self.setup);
        open.show_source(&self.setup, &stop.source())?;
        open.bench.order(Order::Seek(stop.step));
        open.bench.watch.chosen = None;
        if let Some(watching) = open.bench.watching_mut() {
            watching.answer = None;
            watching.hand =
                if stop.question == Some(Question::Predict) { Hand::Predict(Quiz::default()) } else { Hand::Off };
        }
        Ok(())
    }

    pub(super) fn steer_lesson(&mut self, action: LessonAction) {
        match action {
            LessonAction::Start(place) => {
                self.screen.is_first_launch = false;
                self.put(Arrival::lesson(&LESSONS[place].stops));
            }
            LessonAction::Answer(answer) => {
                if let Some(watching) = self.desk.open.bench.watching_mut() {
                    watching.answer = Some(answer);
                }
            }
        }
    }

    /// A presenter's clicker gives the answer to a question before it moves on.
    pub(super) fn turn_page(&mut self, direction: Direction) -> Result<(), Notice> {
        let open = &mut self.desk.open;
        if let Some(&Question::Choice { right, .. }) = open.stop().and_then(|stop| stop.question.as_ref())
            && direction == Direction::Forward
            && self.screen.is_presenting()
            && let Some(watching) = open.bench.watching_mut()
            && watching.answer.replace(right) != Some(right)
        {
            return Ok(());
        }
        open.document().draft().beside(direction).map_or(Ok(()), |key| open.visit(&self.setup, key))
    }

    /// Proposes the moment on show as a stop of the lesson that was worked on last.
    pub(super) fn propose_stop(&mut self) {
        let (open, setup) = (&self.desk.open, &self.setup);
        let Some(watching) = open.bench.watching() else { return };
        let Some(solver) = watching.run().source().solver() else { return };
        let stop = Stop {
            solver,
            fork: watching.run().source().fork().cloned(),
            step: watching.run().snapshot().step,
            view: setup.looks.view,
            // Why a run was slow cannot be told without its future.
            hides_future: setup.looks.view != View::Why || watching.quiz().is_some(),
            note: String::new(),
            question: watching.quiz().map(|_| Question::Predict),
        };
        let is_own_lesson =
            |document: &&Document| document.puzzle().stop.is_some() && document.draft().origin != Origin::Example;
        let lesson = self.desk.latest_first().find(is_own_lesson);
        let lesson = lesson.map(|lesson| (lesson.id().clone(), lesson.draft().lesson_name().to_owned()));
        let target = if lesson.is_some() { StopTarget::Lesson } else { StopTarget::NewLesson };
        self.screen.form = Some(Form::Stop(Box::new(StopForm { stop, target, lesson })));
    }

    pub(super) fn keep_stop(&mut self, StopForm { stop, target, lesson }: StopForm) -> Result<(), Notice> {
        let (open, stop) = (&mut self.desk.open, Some(Box::new(stop)));
        if target == StopTarget::Present {
            open.edit(&self.setup, |puzzle| puzzle.stop = stop)?;
            return self.go_to_stop();
        }
        let puzzle = Puzzle { stop, ..open.document().puzzle().as_published() };
        let lesson = lesson.filter(|_| target == StopTarget::Lesson).map(|(id, _)| id);
        if lesson.as_ref() == Some(open.document().id()) {
            open.add(&self.setup, &puzzle.into())?;
            return open.show(&self.setup, Mode::Watch);
        }
        match lesson.and_then(|id| self.desk.take(&id)) {
            Some(mut lesson) => {
                let added = lesson.add(&puzzle.into());
                // Undo then leads back to the puzzle that the stop came from.
                lesson.forget(Direction::Backward);
                self.put_document(lesson);
                added.map_err(|error| Notice::error(format!("Nothing was added: {error}.")))
            }
            None => {
                self.put(Arrival::fresh(puzzle.into(), "My lesson"));
                Ok(())
            }
        }
    }

    /// The last stop of a lesson leaves its puzzle behind.
    pub(super) fn remove_stop(&mut self) -> Result<(), Notice> {
        let open = &mut self.desk.open;
        let draft = open.document().draft();
        let key = draft.current;
        let next = draft.beside(Direction::Forward).or(draft.beside(Direction::Backward));
        match next {
            Some(next) => open.change(&self.setup, |document| document.remove(vec![key], next))?,
            None => open.edit(&self.setup, |puzzle| puzzle.stop = None)?,
        }
        self.tell(Notice::info("Removed the stop. Undo takes that back."));
        Ok(())
    }

    /// Goes to Watch, pauses, and from then on takes the user's digits in this way. Predict hides the future.
    pub(super) fn set_hand(&mut self, hand: Hand) -> Result<(), Notice> {
        self.show(Mode::Watch)?;
        self.follow_lesson()?;
        let open = &mut self.desk.open;
        let was_predicting = open.bench.watching().is_some_and(|watching| watching.quiz().is_some());
        if matches!(hand, Hand::Predict(_)) {
            open.bench.set_veil(Some(true), &self.setup);
        } else if was_predicting {
            open.bench.set_veil(open.stop().map(|stop| stop.hides_future), &self.setup);
        }
        if let Some(watching) = open.bench.watching_mut() {
            let snapshot = watching.run().snapshot();
            // At the end of a run there is nothing left to predict.
            let is_over = matches!(hand, Hand::Predict(_)) && watching.run().lane().ending().is_some();
            if is_over || snapshot.playing.is_some() {
                watching.run().send(Order::Seek(if is_over { 0 } else { snapshot.step }));
            }
            watching.hand = hand;
        }
        Ok(())
    }

    pub(super) fn experiment(&mut self, experiment: Experiment) -> Result<(), Notice> {
        let open = &self.desk.open;
        let Some(watching) = open.bench.watching() else { return Ok(()) };
        let before = &watching.runs[0].lane().ahead;
        let more = if before.outcome.is_some() { "" } else { "more than " };
        let notice =
            format!("As it was, it took {more}{}. Undo goes back to it.", words::counted(before.steps, "step"));
        let name = format!("{}, {}", open.document().draft().puzzle_name(), experiment.result());
        let changed = Puzzle::from(experiment.applied(open.givens()));
        self.put(Arrival { is_unsaved: false, ..Arrival::fresh(changed.into(), name) });
        self.show(Mode::Watch)?;
        self.desk.open.bench.set_veil(Some(false), &self.setup);
        self.tell(Notice::info(notice));
        Ok(())
    }

    pub(super) fn toggle_presenting(&mut self) -> Result<(), Notice> {
        if let Some(zoom) = self.screen.zoom_before_presenting.take() {
            self.ctx.set_zoom_factor(zoom);
        } else {
            self.show(Mode::Watch)?;
            self.screen.notice = None;
            self.screen.zoom_before_presenting = Some(self.ctx.zoom_factor());
        }
        self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.screen.is_presenting()));
        Ok(())
    }

    /// Keeps a presentation as large as its screen allows, and ends it when Watch ends.
    pub(super) fn follow_screen(&mut self) -> Result<(), Notice> {
        if !self.screen.is_presenting() {
            return Ok(());
        }
        if self.desk.open.bench.mode() != Mode::Watch {
            return self.toggle_presenting();
        }
        let change = (self.ctx.content_rect().size() / SLIDE).min_elem();
        if (change - 1.0).abs() > 0.02 {
            self.ctx.set_zoom_factor((self.ctx.zoom_factor() * change).clamp(0.5, 8.0));
        }
        Ok(())
    }
}
