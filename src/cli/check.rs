//! `sudoscope check`

use std::io;
use std::time::{Duration, Instant};

use clap::Args;

use super::answers::{Answer, Clashes, Questions};
use super::options::TimeLimit;
use super::{Status, terminal};
use crate::engine::{self, Verdict};
use crate::platform::tasks::{Cancelled, Progress};
use crate::puzzle::Grid;
use crate::puzzle::clues::Clue;
use crate::sheet::Puzzle;
use crate::words;

/// How long the search for a typo may take, and how many are named.
const PATIENCE: Duration = Duration::from_secs(3);
const MOST_NAMED: usize = 4;

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    time_limit: TimeLimit,
}

impl Check {
    pub fn run(&self) -> io::Result<Status> {
        if terminal::is_for_people() {
            return self.questions.answer_puzzles_within(self.time_limit, for_people);
        }
        self.questions.answer_searches(2, self.time_limit, Clashes::Invalid, |count, solution, out| {
            out.extend_from_slice(["none", "unique\t", "multiple\t"][count as usize].as_bytes());
            out.extend_from_slice(solution);
            count == 1
        })
    }
}

fn for_people(puzzle: &Puzzle, progress: &Progress) -> Result<Answer, Cancelled> {
    let started = Instant::now();
    let verdict = Verdict::new(&puzzle.givens, engine::search_one(&puzzle.givens, 2, progress)?);
    let time = words::duration(started.elapsed());
    let (shown, sentence) = match &verdict {
        Verdict::Unique(solution) => (solution, "One solution".to_owned()),
        Verdict::Multiple(solution) => (solution, "Several solutions, of which this is one".to_owned()),
        Verdict::NoSolution => (&puzzle.givens, "No solution".to_owned()),
        Verdict::Invalid(clash) => (&puzzle.givens, format!("Invalid: {clash}")),
    };
    let advice = match verdict {
        Verdict::Unique(_) | Verdict::Multiple(_) => String::new(),
        Verdict::NoSolution | Verdict::Invalid(_) => likely_typo(&puzzle.givens).unwrap_or_default(),
    };
    Ok(Answer {
        text: format!("{}{sentence} ({time}).{advice}", terminal::board(puzzle, shown)),
        hoped_for: matches!(verdict, Verdict::Unique(_)),
    })
}

/// Lines to add to the verdict, or nothing if no cause is found.
fn likely_typo(givens: &Grid) -> Result<String, Cancelled> {
    let progress = Progress::lasting(Some(PATIENCE));
    let fixes = engine::fixes(givens, &progress)?;
    let (heading, causes): (&str, Vec<String>) = if fixes.is_empty() {
        ("Check these clues:", engine::suspects(givens, &progress)?.iter().map(Clue::phrase).collect())
    } else {
        (
            "The usual cause is a typo. This would leave one solution:",
            fixes.iter().map(|fix| fix.describe(givens)).collect(),
        )
    };
    let more = causes.len().checked_sub(MOST_NAMED + 1).map(|rest| format!("or one of {} more", rest + 1));
    let lines: String = causes.iter().take(MOST_NAMED).chain(&more).map(|cause| format!("\n  {cause}")).collect();
    Ok(if causes.is_empty() { String::new() } else { format!("\n{heading}{lines}") })
}
