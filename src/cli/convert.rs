//! `sudoscope convert`

use std::io::{self, BufWriter};

use clap::Args;

use super::input::Input;
use super::options::format_name;
use super::output::{finish, write_puzzle};
use super::{Status, terminal};
use crate::document::Preferences;
use crate::formats::{Format, Writer};
use crate::platform::storage::data_folder;

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = format_name())]
    to: Format,
    /// With `--to web`, where your Sudoscope page is [default: the address that was set in the window]
    #[arg(long, value_name = "URL")]
    address: Option<String>,
}

impl Convert {
    fn address(&self) -> String {
        if self.to != Format::Web {
            return String::new();
        }
        let stored = || Some(Preferences::read(&data_folder()?).ok()?.web_address);
        let address = self.address.clone().or_else(stored).unwrap_or_default();
        if address.is_empty() {
            terminal::note("No address is set, so put that of your page before each link, or give it with --address.");
        }
        address
    }

    pub fn run(&self) -> io::Result<Status> {
        let mut writer = Writer::new(BufWriter::new(io::stdout()), self.to).linking_to(&self.address());
        let mut has_written = false;
        let status = self.input.for_each(|entry, extras| {
            let is_written = entry.map_or(Ok(false), |puzzle| write_puzzle(&mut writer, &puzzle, extras))?;
            has_written |= is_written;
            Ok(is_written)
        })?;
        finish(writer)?;
        Ok(if has_written { status } else { Status::Refused })
    }
}
