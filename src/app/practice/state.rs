//! Practising one technique: its example, and then positions in which to find it.

use std::collections::BTreeSet;

use crate::app::board::action::moved;
use crate::app::practice::action::ExerciseAction;
use crate::app::practice::exercises;
use crate::logic::{Appraisal, Candidate, Deduction, Exercise, Technique};
use crate::platform::tasks::{Cancelled, Task, TaskPanic, Wake};
use crate::puzzle::Cell;

pub struct Practice {
    pub technique: Technique,
    /// How many positions came before.
    pub round: usize,
    /// Absent while it is sought.
    pub exercise: Option<Exercise>,
    pub marked: BTreeSet<Candidate>,
    pub appraisal: Option<Appraisal>,
    /// Whether the user has asked where to look.
    pub has_hint: bool,
    /// Whether the user has asked to see the answer.
    is_revealed: bool,
    /// Whether the position is shown solved, since it has only forms of the technique that are new.
    pub is_example: bool,
    /// The forms that have been shown.
    taught: Vec<Option<&'static str>>,
    pub cursor: Cell,
    task: Option<Task<Result<Option<Exercise>, Cancelled>>>,
}

impl Practice {
    pub fn new(wake: &Wake, technique: Technique, round: usize) -> Self {
        Self {
            technique,
            round,
            exercise: None,
            marked: BTreeSet::new(),
            appraisal: None,
            has_hint: false,
            is_revealed: false,
            is_example: false,
            taught: Vec::new(),
            cursor: Cell::default(),
            task: Some(Task::spawn("exercise", wake, move |progress| exercises::find(technique, round, progress))),
        }
    }

    pub fn refresh(&mut self) -> Result<(), TaskPanic> {
        if let Some(Ok(exercise)) = Task::finished(&mut self.task).transpose()? {
            self.exercise = exercise;
            self.teach();
        }
        Ok(())
    }

    /// Puts an answer of a known form first, or else shows the new form.
    fn teach(&mut self) {
        let Some(exercise) = &mut self.exercise else { return };
        exercise.answers.sort_by_key(|answer| !self.taught.contains(&answer.form()));
        let form = exercise.answers[0].form();
        self.is_example = !self.taught.contains(&form);
        if self.is_example {
            self.taught.push(form);
        }
    }

    /// The step that is on show.
    pub fn answer(&self) -> Option<&Deduction> {
        let answers = &self.exercise.as_ref()?.answers;
        match self.appraisal {
            Some(Appraisal::Right(index)) => answers.get(index),
            _ if self.is_revealed || self.is_example => answers.first(),
            _ => None,
        }
    }

    pub fn apply(&mut self, wake: &Wake, action: ExerciseAction) {
        match (action, &self.exercise) {
            (ExerciseAction::Choose(technique), _) => *self = Self::new(wake, technique, 0),
            (ExerciseAction::Page(offset), _) => {
                let all = Technique::simplest_first();
                let place = all.iter().position(|&other| other == self.technique).unwrap_or(0);
                *self = Self::new(wake, all[place.saturating_add_signed(offset).min(all.len() - 1)], 0);
            }
            (_, None) => {}
            (ExerciseAction::Proceed, _) if self.answer().is_some() => {
                *self =
                    Self { taught: std::mem::take(&mut self.taught), ..Self::new(wake, self.technique, self.round + 1) }
            }
            (ExerciseAction::Proceed, Some(exercise)) => self.appraisal = Some(exercise.judge(&self.marked)),
            (ExerciseAction::Select(cell), _) => self.cursor = cell,
            (ExerciseAction::Move(offset), Some(exercise)) => {
                self.cursor = moved(exercise.board.layout(), self.cursor, offset)
            }
            (ExerciseAction::Mark(digit), Some(exercise)) => {
                let candidate = Candidate { cell: self.cursor, digit };
                if self.answer().is_none() && exercise.board.candidates(self.cursor).contains(digit) {
                    self.appraisal = None;
                    if !self.marked.remove(&candidate) {
                        self.marked.insert(candidate);
                    }
                }
            }
            (ExerciseAction::Hint, _) if !self.has_hint => self.has_hint = true,
            (ExerciseAction::Hint | ExerciseAction::Reveal, _) => {
                self.appraisal = None;
                self.is_revealed = true;
            }
        }
    }
}
