//! Output for people: colour, boxed grids, complaints and the progress bar.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::formats::boxed_grid;
use crate::puzzle::Grid;
use crate::sheet::Puzzle;

pub const BOLD: Style = Style::new().bold();
pub const RED: Style = AnsiColor::Red.on_default();

pub fn is_for_people() -> bool {
    io::stdout().is_terminal()
}

/// Standard output. On a terminal it drops colours that are not wanted; piped, it adds no cost.
pub fn output() -> Box<dyn Write + Send> {
    if is_for_people() { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) }
}

pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn complain(message: impl Display) {
    note(format_args!("sudoscope: {message}"));
}

pub fn note(message: impl Display) {
    // With standard error gone there is nobody left to tell.
    _ = writeln!(anstream::stderr(), "{message}");
}

/// The puzzle's title, if it has one, and a board in which what is not a given is red.
pub fn board(puzzle: &Puzzle, shown: &Grid) -> String {
    let grid = boxed_grid(shown, |cell, symbol| match (puzzle.givens.get(cell), shown.get(cell)) {
        (Some(_), _) => styled(BOLD, symbol),
        (None, Some(_)) => styled(RED, symbol),
        (None, None) => symbol.to_string(),
    });
    let rules = puzzle.rules();
    let grid = if rules.is_empty() { grid } else { format!("{grid}{rules}\n") };
    if puzzle.title.is_empty() {
        grid
    } else {
        format!("{}\n{grid}", styled(BOLD, crate::formats::one_line(&puzzle.title)))
    }
}

/// A bar on standard error, if that is a terminal. It clears itself when dropped.
pub fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_bar} {msg}").expect("the template is valid");
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(120));
    }
    bar
}
