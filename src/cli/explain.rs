//! `sudoscope explain`

use std::io;

use clap::Args;
use serde_json::{Value, json};

use super::answers::{Answer, Questions};
use super::deductions::{Known, Refusal, as_json, as_text, position, refusal_as_json};
use super::options::one_of;
use super::{Status, terminal};
use crate::logic::{Obstacle, Path, Stage, Walk, hint};
use crate::platform::tasks::Progress;
use crate::sheet::Puzzle;

#[derive(Args)]
#[command(mut_arg("without", |without| without.requires("hint")))]
pub struct Explain {
    #[command(flatten)]
    questions: Questions,
    /// Write a JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// Give only the next hint for the player's own position, as far as this stage
    #[arg(long, value_name = "STAGE", ignore_case = true)]
    #[arg(value_parser = one_of([("where", Stage::Where), ("technique", Stage::Which), ("step", Stage::Whole)]))]
    hint: Option<Stage>,
    #[command(flatten)]
    known: Known,
}

impl Explain {
    pub fn run(&self) -> io::Result<Status> {
        let coloured = terminal::is_for_people() && !self.json;
        self.questions.answer_each(|entry| match (entry, self.hint) {
            (Err(refusal), _) if self.json => refusal_as_json(refusal.keyword(), refusal),
            (Err(refusal), _) => refusal.line(),
            (Ok(puzzle), Some(stage)) => self.hint(&puzzle, stage, coloured),
            (Ok(puzzle), None) => self.path(&puzzle, coloured),
        })
    }

    fn refuse(&self, obstacle: &Obstacle) -> Answer {
        if self.json { refusal_as_json(obstacle.keyword(), obstacle) } else { Answer::missed(obstacle) }
    }

    fn path(&self, puzzle: &Puzzle, coloured: bool) -> Answer {
        let position = match position(&puzzle.as_published()) {
            Ok(position) => position,
            Err(Refusal::Obstacle(obstacle)) => return self.refuse(&obstacle),
            Err(Refusal::Mistake(_)) => unreachable!("nothing is written in a puzzle as it was published"),
        };
        let path = Progress::unstoppable(|progress| Path::new(Walk::of(&position), usize::MAX, progress));
        if self.json {
            let steps: Vec<Value> = path.steps.iter().map(|(board, step)| as_json(board, step)).collect();
            return match position.is_unique {
                true => Answer::met(json!({"outcome": "solved", "steps": steps})),
                false => Answer::missed(
                    json!({"outcome": "multiple", "reason": Obstacle::Multiple.to_string(), "steps": steps}),
                ),
            };
        }
        let numbered = (1..).zip(&path.steps);
        let steps: String = numbered
            .map(|(number, (board, step))| format!("{number:>3}. {}\n", as_text(board, step, coloured)))
            .collect();
        let board = if coloured { terminal::board(puzzle, path.end.grid()) } else { String::new() };
        if !position.is_unique {
            return Answer::missed(format!("{steps}{board}{}", Obstacle::Multiple));
        }
        Answer::met(format!("{steps}{board}{}", path.hardest().map(|grade| grade.to_string()).unwrap_or_default()))
    }

    fn hint(&self, puzzle: &Puzzle, stage: Stage, coloured: bool) -> Answer {
        let position = match position(puzzle) {
            Ok(position) => position,
            Err(Refusal::Obstacle(obstacle)) => return self.refuse(&obstacle),
            Err(Refusal::Mistake(mistake)) => {
                let text = mistake.told(stage, puzzle.givens.layout());
                return if self.json { refusal_as_json("mistake", text) } else { Answer::missed(text) };
            }
        };
        let repertoire = self.known.repertoire();
        let Some(step) = &Progress::unstoppable(|progress| hint(&position, &repertoire, progress)) else {
            return self.refuse(&Obstacle::Multiple);
        };
        let board = &position.board;
        let look = format!("Look at {}.", step.story(board).focus.0);
        let text = match stage {
            Stage::Nothing | Stage::Where => look,
            Stage::Which => format!("{look} {} ({}). {}", step.technique.name(), step.rating, step.technique.idea()),
            Stage::Whole => as_text(board, step, coloured),
        };
        let text = if repertoire.knows(step.technique) {
            text
        } else {
            format!("It takes a technique that is left out. {text}")
        };
        if !self.json {
            return Answer::met(text);
        }
        let told: Vec<Value> = (stage == Stage::Whole).then(|| as_json(board, step)).into_iter().collect();
        Answer::met(json!({"outcome": "hint", "text": text, "steps": told}))
    }
}
