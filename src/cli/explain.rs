//! `sudoscope explain`

use std::io;

use anstyle::AnsiColor;
use clap::Args;
use serde_json::{Value, json};

use super::answers::{Answer, Questions};
use super::{Status, terminal};
use crate::batch::Progress;
use crate::formats::Entry;
use crate::logic::{Board, Candidate, Deduction, Obstacle, Path, Prose, Role};
use crate::sheet::Puzzle;

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    questions: Questions,
    /// Write a JSON object for each puzzle
    #[arg(long)]
    json: bool,
}

impl Explain {
    pub fn run(&self) -> io::Result<Status> {
        let coloured = terminal::is_for_people();
        if self.json {
            self.questions.answer_each(as_json)
        } else {
            self.questions.answer_puzzles(|puzzle| as_text(&puzzle, coloured))
        }
    }
}

fn path(puzzle: &Puzzle) -> Result<Path, Obstacle> {
    Progress::unstoppable(|progress| Path::of_puzzle(&puzzle.givens, progress))
}

fn sentences(board: &Board, deduction: &Deduction, render: impl Fn(&Prose) -> String) -> String {
    deduction.story(board).sentences().map(render).collect::<Vec<String>>().join(" ")
}

fn in_colour(prose: &Prose) -> String {
    let colour = |role| match role {
        Role::Key => AnsiColor::Cyan,
        Role::Aid => AnsiColor::Yellow,
        Role::Place => AnsiColor::Green,
        Role::Remove => AnsiColor::Red,
    };
    prose
        .runs()
        .map(|(text, role)| {
            role.map_or_else(|| text.to_owned(), |role| terminal::styled(colour(role).on_default(), text))
        })
        .collect()
}

fn as_text(puzzle: &Puzzle, coloured: bool) -> Answer {
    let path = match path(puzzle) {
        Ok(path) => path,
        Err(obstacle) => return Answer::missed(obstacle),
    };
    let line = |(index, (board, step)): (usize, &(Board, Deduction))| {
        let text = sentences(board, step, if coloured { in_colour } else { Prose::to_string });
        format!("{:>3}. {} ({}). {text}\n", index + 1, step.technique.name(), step.rating)
    };
    let steps: String = path.steps.iter().enumerate().map(line).collect();
    let board = if coloured { terminal::board(puzzle, path.end.grid()) } else { String::new() };
    Answer::met(format!("{steps}{board}{}", path.hardest().map(|grade| grade.to_string()).unwrap_or_default()))
}

fn as_json(entry: Entry) -> Answer {
    let refusal =
        |outcome: &str, reason: String| Answer::missed(json!({"outcome": outcome, "reason": reason, "steps": []}));
    let path = match entry.map(|puzzle| path(&puzzle)) {
        Ok(Ok(path)) => path,
        Ok(Err(obstacle)) => return refusal(obstacle.keyword(), obstacle.to_string()),
        Err(damage) => return refusal("invalid", damage.to_string()),
    };
    let triple = |Candidate { cell, digit }: &Candidate| [cell.row() + 1, cell.column() + 1, digit.get().into()];
    let step = |(board, step): &(Board, Deduction)| {
        json!({
            "technique": step.technique.name(),
            "rating": f64::from(step.rating),
            "text": sentences(board, step, Prose::to_string),
            "place": step.place.iter().map(triple).collect::<Vec<_>>(),
            "remove": step.remove.iter().map(triple).collect::<Vec<_>>(),
        })
    };
    Answer::met(json!({"outcome": "solved", "steps": path.steps.iter().map(step).collect::<Vec<Value>>()}))
}
