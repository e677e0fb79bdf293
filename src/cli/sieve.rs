//! Passes some puzzles of the input on, in order. `dedupe` and `filter` differ only in which.

use std::io::{self, BufWriter};

use clap::Args;

use super::input::{Input, Intake, Portion};
use super::options::{Threads, format_name};
use super::{Status, terminal};
use crate::batch::map_in_order;
use crate::formats::{Format, Loss, Writer};
use crate::sheet::Puzzle;
use crate::words;

#[derive(Args)]
pub struct Sieve {
    #[command(flatten)]
    input: Input,
    /// The format to write; ron and json keep titles and rules
    #[arg(long, value_name = "FORMAT", ignore_case = true, default_value = "line", value_parser = format_name())]
    to: Format,
    #[command(flatten)]
    threads: Threads,
}

impl Sieve {
    /// `examine` runs on several threads, and finds something out about each of some puzzles. `keeps` then decides on
    /// each in turn.
    pub fn run<Finding: Send>(
        &self,
        examine: impl Fn(&[Puzzle]) -> Vec<Finding> + Sync,
        mut keeps: impl FnMut(Finding) -> bool + Send,
    ) -> io::Result<Status> {
        self.input.refuse_as_standard_output()?;
        let mut writer = Writer::new(BufWriter::new(io::stdout()), self.to);
        let (mut total, mut kept) = (Intake::default(), 0);
        // A bar would be mixed up with the puzzles.
        let bar = if terminal::is_for_people() { indicatif::ProgressBar::hidden() } else { terminal::progress_bar() };
        let work = |Portion { batch, tally }| {
            let puzzles: Vec<Puzzle> = batch.into_entries().into_iter().flatten().collect();
            (examine(&puzzles), puzzles, tally)
        };
        map_in_order(self.input.portions(256, &bar), self.threads.get(), work, |(findings, puzzles, tally)| {
            total.add(tally);
            for (puzzle, finding) in puzzles.iter().zip(findings) {
                if keeps(finding) {
                    writer.write(puzzle)?;
                    kept += 1;
                }
            }
            Ok::<(), io::Error>(())
        })?;
        bar.finish_and_clear();
        if let Some(warning) = Loss::warning(&writer.finish()?) {
            terminal::note(format_args!("{warning} Try --to ron."));
        }
        if total.puzzles > 0 {
            terminal::note(format_args!(
                "Kept {} of {}.",
                words::number(kept),
                words::counted(total.puzzles, "puzzle")
            ));
        }
        Ok(total.status())
    }
}
