//! `sudoscope dedupe`

use std::collections::{BTreeSet, HashSet};
use std::io;

use clap::Args;

use super::sieve::Sieve;
use super::{Status, terminal};
use crate::collection::Identity;
use crate::puzzle::Sameness;
use crate::sheet::Puzzle;
use crate::words;

#[derive(Args)]
pub struct Dedupe {
    #[command(flatten)]
    sieve: Sieve,
}

impl Dedupe {
    pub fn run(&self) -> io::Result<Status> {
        let (mut seen, mut measures) = (HashSet::new(), BTreeSet::new());
        let identify = |puzzle: &Puzzle| (Identity::new(&puzzle.givens), Sameness::of(puzzle.givens.layout()));
        let status = self.sieve.run(
            |puzzles| puzzles.iter().map(identify).collect(),
            |(identity, sameness)| {
                measures.insert(sameness);
                seen.insert(identity)
            },
        )?;
        for sameness in measures.into_iter().filter(|&sameness| sameness != Sameness::Classic) {
            terminal::note(words::sentences([sameness.clause()]));
        }
        Ok(status)
    }
}
