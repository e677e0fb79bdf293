//! The command line: a file for each subcommand, over shared input and output.

mod answers;
mod check;
mod convert;
mod count;
mod deductions;
mod dedupe;
mod explain;
mod filter;
mod generate;
mod input;
mod options;
mod output;
mod print;
mod rate;
mod review;
mod selection;
mod solve;
mod solver_options;
mod status;
mod steps;
mod terminal;
mod trace;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use status::Status;

/// Watch how a Sudoku gets solved, step by step.
///
/// With no subcommand it opens the window. Subcommands need no display. They read files, puzzles typed as
/// arguments, or standard input. On a terminal they write for people; piped, they write one line for each puzzle.
#[derive(Parser)]
#[command(name = "sudoscope", version, args_conflicts_with_subcommands = true)]
#[command(after_long_help = "Exit status: 0 if every puzzle got the hoped-for answer, 1 if some did not, \
                             and 2 for wrong usage or input with no readable puzzle.")]
struct Arguments {
    /// A puzzle or a collection to open in the window
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Solve puzzles
    Solve(solve::Solve),
    /// List every step of a stepping solver
    Trace(trace::Trace),
    /// Check what your own solver printed, and name its first fault
    Review(review::ReviewTrace),
    /// Say whether each puzzle has exactly one solution
    Check(check::Check),
    /// Count solutions
    Count(count::Count),
    /// Write puzzles in another format
    Convert(convert::Convert),
    /// Keep the first of each puzzle, whatever its disguise
    Dedupe(dedupe::Dedupe),
    /// Keep the puzzles of some rating, count of givens, verdict, symmetry or technique
    Filter(filter::Filter),
    /// Rate puzzles by the hardest step that a person would need
    Rate(rate::Rate),
    /// Solve puzzles as a person would, with reasons
    Explain(explain::Explain),
    /// List every step on offer in a player's position
    Steps(steps::ListSteps),
    /// Make new puzzles
    Generate(generate::Generate),
    /// Lay puzzles out in a PDF
    Print(print::Print),
    /// Write a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Write the manual page
    Manual,
}

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    crate::platform::desktop::logging::start();
    let arguments = Arguments::parse();
    let status = match arguments.command.map_or_else(|| window(arguments.file), run) {
        Ok(status) => status,
        // Whoever was reading has all that they want.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Status::Met,
        Err(error) => {
            terminal::complain(error);
            Status::Refused
        }
    };
    ExitCode::from(status as u8)
}

fn run(command: Command) -> io::Result<Status> {
    match command {
        Command::Solve(solve) => solve.run(),
        Command::Trace(trace) => trace.run(),
        Command::Review(review) => review.run(),
        Command::Check(check) => check.run(),
        Command::Count(count) => count.run(),
        Command::Convert(convert) => convert.run(),
        Command::Dedupe(dedupe) => dedupe.run(),
        Command::Filter(filter) => filter.run(),
        Command::Rate(rate) => rate.run(),
        Command::Explain(explain) => explain.run(),
        Command::Steps(steps) => steps.run(),
        Command::Generate(generate) => generate.run(),
        Command::Print(print) => print.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "sudoscope", &mut script);
            io::stdout().write_all(&script).map(|()| Status::Met)
        }
        Command::Manual => manual(&mut io::stdout()).map(|()| Status::Met),
    }
}

/// One page, with a section of options for each subcommand.
fn manual(out: &mut impl Write) -> io::Result<()> {
    let program = Arguments::command();
    let page = clap_mangen::Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    for command in program.get_subcommands() {
        let mut options = Vec::new();
        clap_mangen::Man::new(command.clone()).render_options_section(&mut options)?;
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        let heading = format!(".SH \"SUDOSCOPE {}\"\n{about}.", command.get_name().to_uppercase());
        out.write_all(String::from_utf8_lossy(&options).replace(".SH OPTIONS", &heading).as_bytes())?;
    }
    page.render_extra_section(out)
}

fn window(file: Option<PathBuf>) -> io::Result<Status> {
    #[cfg(feature = "gui")]
    let opened = crate::app::run(file);
    #[cfg(not(feature = "gui"))]
    let opened: io::Result<()> = Err(io::Error::other(
        file.map_or_else(String::new, |file| format!("for {}, ", file.display())) + "this build has none",
    ));
    let advice = "Subcommands such as `sudoscope solve FILE` need no display; `sudoscope --help` lists them.";
    opened.map(|()| Status::Met).map_err(|why| io::Error::other(format!("cannot open the window: {why}\n{advice}")))
}
