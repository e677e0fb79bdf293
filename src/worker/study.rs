//! Many single attempts of a randomized solver, over a range of recall sizes.

use std::num::NonZeroU32;

use crate::batch::{Progress, all_cores, map_in_order};
use crate::puzzle::{Clash, Grid};
use crate::search::{Outcome, Settings, Solver};
use crate::timeline::Report;

pub struct Study {
    /// By rising recall, each with the same seeds.
    pub trials: Vec<Trial>,
    pub seeds: usize,
}

pub struct Trial {
    pub solver: Solver,
    pub report: Report,
}

impl Trial {
    pub fn solved(&self) -> bool {
        self.report.outcome == Some(Outcome::Solved)
    }
}

impl Study {
    /// Tries `seeds` seeds, counting up from the solver's own, at recall sizes up to one that forgets nothing.
    pub fn run(solver: Solver, givens: &Grid, seeds: usize, progress: &Progress) -> Result<Self, Clash> {
        let blanks = givens.blanks().count().max(1) as u32;
        let stride = blanks.div_ceil(12).next_multiple_of(if blanks > 24 { 5 } else { 1 });
        let recalls = (1..=blanks.div_ceil(stride)).map(|index| index * stride);
        let solvers: Vec<Solver> = recalls
            .flat_map(|recall| (0..seeds as u64).map(move |offset| (recall, solver.settings.seed.plus(offset))))
            .map(|(recall, seed)| Settings { seed, recall, attempts: NonZeroU32::MIN, ..solver.settings })
            .map(|settings| Solver { settings, ..solver })
            .collect();
        progress.set_total(solvers.len() as u64);
        let mut trials = Vec::new();
        map_in_order(
            solvers.into_iter().take_while(|_| !progress.is_cancelled()),
            all_cores(),
            |solver| Report::run(&solver, givens, |_| !progress.is_cancelled()).map(|report| Trial { solver, report }),
            |trial| {
                progress.advance(1);
                trial.map(|trial| trials.push(trial))
            },
        )?;
        Ok(Self { trials, seeds })
    }

    /// The trials of each recall size.
    pub fn by_recall(&self) -> impl ExactSizeIterator<Item = &[Trial]> {
        self.trials.chunks(self.seeds)
    }
}
