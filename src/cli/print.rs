//! `sudoscope print`

use std::io;
use std::path::PathBuf;

use clap::Args;

use super::input::Input;
use super::options::one_of;
use super::{Status, terminal};
use crate::batch::Progress;
use crate::document::write_atomically;
use crate::print::{PER_PAGE, Paper, Sheets};

#[derive(Args)]
pub struct Print {
    #[command(flatten)]
    input: Input,
    /// The PDF to write
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Puzzles on a page
    #[arg(long, value_name = "N", default_value = "4", value_parser = one_of(PER_PAGE.map(|count| (count, count))))]
    per_page: usize,
    /// The size of the page
    #[arg(long, ignore_case = true, default_value = "a4")]
    paper: Paper,
    /// Add pages of answers
    #[arg(long)]
    answers: bool,
}

impl Print {
    pub fn run(&self) -> io::Result<Status> {
        self.input.refuse_as_output(&self.output)?;
        let mut puzzles = Vec::new();
        let status = self.input.for_each(|entry| {
            puzzles.extend(entry);
            Sheets::check_count(puzzles.len()).map(|()| true)
        })?;
        if status == Status::Refused {
            return Ok(status);
        }
        let bar = terminal::progress_bar().with_message("rating and laying out");
        let printed = Sheets { paper: self.paper, per_page: self.per_page, answers: self.answers }
            .print(&puzzles, &Progress::default())?;
        bar.finish_and_clear();
        let named = |error: io::Error| io::Error::other(format!("cannot write {}: {error}", self.output.display()));
        write_atomically(&self.output, |out| out.write_all(&printed.pdf)).map_err(named)?;
        printed.warnings.iter().for_each(terminal::note);
        Ok(if printed.warnings.is_empty() { status } else { Status::Missed })
    }
}
