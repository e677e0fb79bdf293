//! `sudoscope generate`

use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use clap::Args;

use super::options::{Shape, Threads, one_of};
use super::{Status, terminal};
use crate::batch::Progress;
use crate::generate::{Request, Symmetry, Unmet};
use crate::logic::{Difficulty, Rating, Technique};
use crate::puzzle::{Layout, Seed};

#[derive(Args)]
pub struct Generate {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The seed that decides them [default: random, and shown]
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    /// The difficulty, by name [default: any]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Difficulty::ALL.map(|level| (level.name(), level))))]
    difficulty: Option<Difficulty>,
    /// The difficulty, as ratings such as 4.0..5.0, both ends included
    #[arg(long, value_name = "RANGE", conflicts_with = "difficulty", value_parser = ratings)]
    rating: Option<RangeInclusive<Rating>>,
    /// A technique that the solution must need
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = one_of(Technique::ALL.iter().map(|&technique| (technique.keyword(), technique))))]
    technique: Option<Technique>,
    /// The pattern of the givens
    #[arg(long, value_name = "NAME", ignore_case = true, default_value = "rotational")]
    #[arg(value_parser = one_of(Symmetry::ALL.map(|symmetry| (symmetry.name(), symmetry))))]
    symmetry: Symmetry,
    #[command(flatten)]
    shape: Shape,
    #[command(flatten)]
    threads: Threads,
}

/// Reads `4.2`, `4.0..5.0`, `..3` or `7..`.
fn ratings(text: &str) -> Result<RangeInclusive<Rating>, String> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, open: Rating| if text.is_empty() { Ok(open) } else { text.parse() };
    Ok(end(low, Rating::LOWEST)?..=end(high, Rating::BEYOND)?)
}

enum Stop {
    Unmet(Unmet),
    Output(io::Error),
}

impl From<Unmet> for Stop {
    fn from(unmet: Unmet) -> Self {
        Self::Unmet(unmet)
    }
}

impl Generate {
    pub fn run(&self) -> io::Result<Status> {
        let request = Request {
            layout: Layout::new(self.shape.size.unwrap_or(9), self.shape.rules).map_err(io::Error::other)?,
            symmetry: self.symmetry,
            ratings: self.rating.clone().or(self.difficulty.map(Difficulty::ratings)).unwrap_or(Request::ANY_RATING),
            technique: self.technique,
            seed: self.seed.unwrap_or_else(Seed::fresh),
            count: self.count,
        };
        terminal::note(format_args!("seed {}", request.seed));
        let (mut out, bar, for_people) =
            (BufWriter::new(terminal::output()), terminal::progress_bar(), terminal::is_for_people());
        bar.set_length(self.count);
        let mut flushed = Instant::now();
        let made = request.run(self.threads.get(), &Progress::default(), |puzzle| {
            bar.inc(1);
            let written = if for_people {
                bar.suspend(|| {
                    writeln!(out, "{}{puzzle}", terminal::board(&puzzle.clone().into(), &puzzle))
                        .and_then(|()| out.flush())
                })
            } else if std::mem::replace(&mut flushed, Instant::now()).elapsed() > Duration::from_millis(1) {
                writeln!(out, "{puzzle}").and_then(|()| out.flush())
            } else {
                writeln!(out, "{puzzle}")
            };
            written.map_err(Stop::Output)
        });
        bar.finish_and_clear();
        out.flush()?;
        match made {
            Ok(()) => Ok(Status::Met),
            Err(Stop::Output(error)) => Err(error),
            Err(Stop::Unmet(unmet)) => {
                terminal::complain(&unmet);
                Ok(if matches!(unmet, Unmet::Patience(_)) { Status::Missed } else { Status::Refused })
            }
        }
    }
}
