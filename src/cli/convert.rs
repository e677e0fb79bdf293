//! `sudoscope convert`

use std::io::{self, BufWriter};

use clap::Args;

use super::input::Input;
use super::options::format_name;
use super::{Status, terminal};
use crate::formats::{Format, Loss, Writer};

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = format_name())]
    to: Format,
}

impl Convert {
    pub fn run(&self) -> io::Result<Status> {
        let mut writer = Writer::new(BufWriter::new(io::stdout()), self.to);
        let status =
            self.input.for_each(|entry| entry.map_or(Ok(false), |puzzle| writer.write(&puzzle).map(|()| true)))?;
        if let Some(warning) = Loss::warning(&writer.finish()?) {
            terminal::note(warning);
        }
        Ok(status)
    }
}
