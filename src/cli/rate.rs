//! `sudoscope rate`

use std::io;

use clap::Args;

use super::answers::{Answer, Questions};
use super::{Status, terminal};
use crate::batch::Progress;
use crate::logic;

#[derive(Args)]
pub struct Rate {
    #[command(flatten)]
    questions: Questions,
}

impl Rate {
    pub fn run(&self) -> io::Result<Status> {
        let for_people = terminal::is_for_people();
        self.questions.answer_puzzles(|puzzle| {
            match Progress::unstoppable(|progress| logic::grade(&puzzle.givens, progress)) {
                Ok(grade) if for_people => Answer::met(format!(
                    "{}. Its hardest step: {}.",
                    terminal::styled(terminal::BOLD, grade),
                    grade.technique.name()
                )),
                Ok(grade) => Answer::met(format!("{}\t{}", grade.rating, grade.technique.name())),
                Err(obstacle) if for_people => Answer::missed(obstacle),
                Err(obstacle) => Answer::missed(format!("{}\t{obstacle}", obstacle.keyword())),
            }
        })
    }
}
