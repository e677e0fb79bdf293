//! The live verdict on the givens, and what follows from it. Each stage starts when the one before ends.

use crate::engine::{self, Ambiguity, Fix, Solutions, Verdict};
use crate::generate::Symmetry;
use crate::logic::{self, DeepGrade, Grade};
use crate::meaning::{self, Alike, Guess};
use crate::platform::tasks::{Cancelled, Progress, Task, TaskPanic, TaskResult, Wake};
use crate::puzzle::Grid;
use crate::puzzle::clues::Clue;
use crate::sheet::{Puzzle, Unaccounted, Unknown};

/// The most solutions that are counted and kept.
pub const SOLUTION_LIMIT: usize = 1_000;

pub struct Analysis {
    pub givens: Grid,
    pub unaccounted: Unaccounted,
    /// Under the rules that we play. It stays absent if those may not be the puzzle's.
    pub verdict: Option<Verdict>,
    /// Why there is no verdict, once that is known.
    pub unknown: Option<Unknown>,
    /// Its drawings that are not played.
    pub drawn: Vec<Alike>,
    /// Further rules under which a puzzle without a verdict would have one solution.
    pub guess: Option<Guess>,
    /// Of a puzzle with several.
    pub solutions: Vec<Grid>,
    pub advice: Option<Advice>,
    /// The rating of a puzzle that is beyond the ladder, once that has been asked for.
    pub deep: TaskResult<Option<DeepGrade>>,
    /// The one that suggested givens keep to.
    symmetry: Symmetry,
    /// With the words that a guess goes by, until that starts.
    to_guess: Option<Box<Puzzle>>,
    task: Option<Task<Result<Stage, Cancelled>>>,
}

pub enum Advice {
    /// `None` for a full grid.
    Grade(Option<Grade>),
    Ambiguity(Ambiguity),
    Fixes(Vec<Fix>),
    /// Clues that may be why there is no solution.
    Suspects(Vec<Clue>),
}

enum Stage {
    Verdict(Verdict),
    Unknown(Unknown),
    Guess(Option<Guess>),
    Solutions(Vec<Grid>),
    Advice(Advice),
}

impl Analysis {
    pub fn new(wake: &Wake, puzzle: &Puzzle) -> Self {
        let mut analysis = Self {
            givens: puzzle.givens.clone(),
            unaccounted: puzzle.unaccounted.clone(),
            verdict: None,
            unknown: None,
            drawn: Alike::all(&puzzle.unaccounted.marks, puzzle.givens.layout().size()),
            guess: None,
            to_guess: puzzle.unaccounted.is_open().then(|| Box::new(puzzle.as_published())),
            solutions: Vec::new(),
            advice: None,
            deep: TaskResult::default(),
            symmetry: Symmetry::None,
            task: None,
        };
        let unaccounted = puzzle.unaccounted.clone();
        analysis.start(wake, move |givens, progress| {
            let found = engine::search_one(givens, 2, progress)?;
            let unknown = unaccounted.unknown(found.only());
            Ok(unknown.map_or_else(|| Stage::Verdict(Verdict::new(givens, found)), Stage::Unknown))
        });
        analysis
    }

    fn start(&mut self, wake: &Wake, work: impl FnOnce(&Grid, &Progress) -> Result<Stage, Cancelled> + Send + 'static) {
        let givens = self.givens.clone();
        self.task = Some(Task::spawn("verdict", wake, move |progress| work(&givens, progress)));
    }

    /// The solution, if there is exactly one.
    pub fn solution(&self) -> Option<&Grid> {
        if let Some(Verdict::Unique(solution)) = &self.verdict { Some(solution) } else { None }
    }

    pub fn refresh(&mut self, wake: &Wake, symmetry: Symmetry) -> Result<(), TaskPanic> {
        if std::mem::replace(&mut self.symmetry, symmetry) != symmetry && !self.solutions.is_empty() {
            self.seek_remedy(wake);
        }
        match Task::finished(&mut self.task).transpose()? {
            Some(Ok(Stage::Verdict(verdict))) => {
                let next = match verdict {
                    Verdict::Unique(_) => rate,
                    Verdict::Multiple(_) => list,
                    Verdict::NoSolution | Verdict::Invalid(_) => find_fixes,
                };
                self.verdict = Some(verdict);
                self.start(wake, next);
            }
            Some(Ok(Stage::Solutions(solutions))) => {
                self.solutions = solutions;
                self.seek_remedy(wake);
            }
            Some(Ok(Stage::Unknown(reason))) => {
                self.unknown = Some(reason);
                if let Some(puzzle) = self.to_guess.take() {
                    self.start(wake, move |_, progress| meaning::guess(&puzzle, progress).map(Stage::Guess));
                }
            }
            Some(Ok(Stage::Guess(guess))) => self.guess = guess,
            Some(Ok(Stage::Advice(advice))) => self.advice = Some(advice),
            Some(Err(Cancelled)) | None => {}
        }
        self.deep.refresh()
    }

    fn seek_remedy(&mut self, wake: &Wake) {
        let solutions = self.solutions.clone();
        let symmetry = self.symmetry;
        self.advice = None;
        self.start(wake, move |givens, progress| {
            let partner = |cell| symmetry.image(cell, givens.layout());
            Ok(Stage::Advice(Advice::Ambiguity(Ambiguity::new(givens, &solutions, &partner, progress)?)))
        });
    }

    pub fn rate_deeply(&mut self, wake: &Wake) {
        let givens = self.givens.clone();
        self.deep.task =
            Some(Task::spawn("deep rating", wake, move |progress| logic::deep_grade(&givens, progress).ok()?.ok()));
    }

    pub fn grade(&self) -> Option<DeepGrade> {
        let Some(Advice::Grade(grade)) = self.advice else { return None };
        self.deep.result.flatten().or(grade.map(DeepGrade::from))
    }
}

fn rate(givens: &Grid, progress: &Progress) -> Result<Stage, Cancelled> {
    Ok(Stage::Advice(Advice::Grade(logic::grade(givens, progress)?.ok())))
}

fn list(givens: &Grid, progress: &Progress) -> Result<Stage, Cancelled> {
    let mut solutions = Solutions::new(givens);
    std::iter::from_fn(|| solutions.next(progress).transpose())
        .take(SOLUTION_LIMIT)
        .collect::<Result<_, _>>()
        .map(Stage::Solutions)
}

fn find_fixes(givens: &Grid, progress: &Progress) -> Result<Stage, Cancelled> {
    let fixes = engine::fixes(givens, progress)?;
    let suspects = if fixes.is_empty() { engine::suspects(givens, progress)? } else { Vec::new() };
    Ok(Stage::Advice(if suspects.is_empty() { Advice::Fixes(fixes) } else { Advice::Suspects(suspects) }))
}
