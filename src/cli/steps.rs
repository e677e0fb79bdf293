//! `sudoscope steps`

use std::io;

use clap::Args;
use serde_json::{Value, json};

use super::answers::{Answer, Questions};
use super::deductions::{Known, Refusal, as_json, as_text, position, refusal_as_json};
use super::{Status, terminal};
use crate::logic::{Candidate, Deduction, Steps};
use crate::platform::tasks::Progress;
use crate::puzzle::{Cell, Digit};
use crate::sheet::Puzzle;

#[derive(Args)]
pub struct ListSteps {
    #[command(flatten)]
    questions: Questions,
    /// Write a JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// List only the simplest step that removes this candidate, written as r1c2=5
    #[arg(long, value_name = "CANDIDATE", value_parser = candidate)]
    removing: Option<Candidate>,
    #[command(flatten)]
    known: Known,
}

fn candidate(text: &str) -> Result<Candidate, &'static str> {
    let read = || {
        let (cell, digit) = text.split_once('=')?;
        Some(Candidate { cell: Cell::named(cell.trim())?, digit: Digit::from_char(digit.trim().parse().ok()?)? })
    };
    read().ok_or("write a cell and a digit, as in r1c2=5")
}

impl ListSteps {
    pub fn run(&self) -> io::Result<Status> {
        let coloured = terminal::is_for_people();
        self.questions.answer_each(|entry| match entry {
            Ok(puzzle) => self.list(&puzzle, coloured),
            Err(refusal) => self.refuse(refusal.keyword(), refusal),
        })
    }

    fn refuse(&self, outcome: &str, reason: impl std::fmt::Display) -> Answer {
        if self.json { refusal_as_json(outcome, reason) } else { Answer::missed(format!("{outcome}\t{reason}\n")) }
    }

    fn list(&self, puzzle: &Puzzle, coloured: bool) -> Answer {
        let position = match position(puzzle) {
            Ok(position) => position,
            Err(Refusal::Obstacle(obstacle)) => return self.refuse(obstacle.keyword(), obstacle),
            Err(Refusal::Mistake(mistake)) => return self.refuse("mistake", mistake),
        };
        let outcome = if position.is_unique { "unique" } else { "multiple" };
        if let Some(asked) = self.removing.filter(|asked| !position.board.candidates(asked.cell).contains(asked.digit))
        {
            return self.refuse("absent", format!("{asked} is not a candidate."));
        }
        let repertoire = self.known.repertoire();
        let steps = Progress::unstoppable(|progress| Steps::new(position).until(|_| false, progress));
        let listed: Vec<&Deduction> = match self.removing {
            Some(asked) => {
                steps.removing(asked, &repertoire).filter(|step| repertoire.knows(step.technique)).into_iter().collect()
            }
            None => steps.known(&repertoire).collect(),
        };
        let text = if self.json {
            let listed: Vec<Value> = listed.iter().map(|step| as_json(&steps.position.board, step)).collect();
            json!({"outcome": outcome, "steps": listed}).to_string()
        } else if listed.is_empty() {
            "No step is on offer.\n".to_owned()
        } else {
            listed.iter().map(|step| as_text(&steps.position.board, step, coloured) + "\n").collect()
        };
        Answer { text, hoped_for: !listed.is_empty() }
    }
}
