//! What `explain` and `steps` share: the player's position, and a step as text or JSON.

use anstyle::AnsiColor;
use clap::Args;
use serde_json::{Value, json};

use super::answers::Answer;
use super::options::technique_name;
use super::terminal;
use crate::engine;
use crate::logic::{Board, Candidate, Deduction, Mistake, Obstacle, Prose, Repertoire, Role, Solved, Technique};
use crate::platform::tasks::Progress;
use crate::sheet::Puzzle;

#[derive(Args)]
pub struct Known {
    /// Techniques to leave out, with commas between them
    #[arg(long, value_name = "NAMES", value_delimiter = ',', ignore_case = true, value_parser = technique_name())]
    #[arg(hide_possible_values = true)]
    without: Vec<Technique>,
}

impl Known {
    pub fn repertoire(&self) -> Repertoire {
        Repertoire::without(self.without.iter().copied())
    }
}

/// Why a position has no steps.
pub enum Refusal {
    Obstacle(Obstacle),
    Mistake(Mistake),
}

/// The player's position, which must be able to reach a solution.
pub fn position(puzzle: &Puzzle) -> Result<Solved, Refusal> {
    let board = Board::of_player(puzzle);
    let position = match Obstacle::check(&puzzle.givens, engine::check(&puzzle.givens)) {
        Ok(solution) => match Mistake::all(puzzle, &solution).first() {
            Some(&mistake) => return Err(Refusal::Mistake(mistake)),
            None => Solved::unique(board, solution),
        },
        Err(Obstacle::Multiple) => Progress::unstoppable(|progress| Solved::one_of_several(board, progress))
            .ok_or(Refusal::Obstacle(Obstacle::DeadEnd))?,
        Err(obstacle) => return Err(Refusal::Obstacle(obstacle)),
    };
    if puzzle.position().is_full() { Err(Refusal::Obstacle(Obstacle::Full)) } else { Ok(position) }
}

pub fn refusal_as_json(outcome: &str, reason: impl ToString) -> Answer {
    Answer::missed(json!({"outcome": outcome, "reason": reason.to_string(), "steps": []}))
}

fn sentences(board: &Board, step: &Deduction, render: impl Fn(&Prose) -> String) -> String {
    step.story(board).sentences().map(render).collect::<Vec<String>>().join(" ")
}

fn in_colour(prose: &Prose) -> String {
    let colour = |role| match role {
        Role::Key => AnsiColor::Cyan,
        Role::Aid => AnsiColor::Yellow,
        Role::Hinge => AnsiColor::Magenta,
        Role::Place => AnsiColor::Green,
        Role::Remove => AnsiColor::Red,
    };
    let styled = |(text, role): (&str, Option<Role>)| match role {
        Some(role) => terminal::styled(colour(role).on_default(), text),
        None => text.to_owned(),
    };
    prose.runs().map(styled).collect()
}

pub fn as_text(board: &Board, step: &Deduction, coloured: bool) -> String {
    let text = sentences(board, step, if coloured { in_colour } else { Prose::to_string });
    format!("{} ({}). {text}", step.technique.name(), step.rating)
}

pub fn as_json(board: &Board, step: &Deduction) -> Value {
    let triple = |Candidate { cell, digit }: &Candidate| [cell.row() + 1, cell.column() + 1, digit.get().into()];
    json!({
        "technique": step.technique.name(),
        "rating": f64::from(step.rating),
        "text": sentences(board, step, Prose::to_string),
        "place": step.place.iter().map(triple).collect::<Vec<_>>(),
        "remove": step.remove.iter().map(triple).collect::<Vec<_>>(),
    })
}
