//! What Compare has found, as CSV.

use crate::app::state::{Open, Tab};
use crate::formats::spreadsheet_text;
use crate::search::Source;
use crate::timeline::Report;

/// The runs of one of Compare's tabs.
pub fn table(open: &Open, tab: Tab) -> Vec<u8> {
    let name = || open.document().draft().puzzle_name();
    match tab {
        Tab::Race => {
            let lanes = open.bench.run().into_iter().flat_map(|run| run.sources.iter().zip(&run.snapshot().lanes));
            csv_table(lanes.map(|(source, lane)| (name(), source.clone(), &lane.ahead)))
        }
        Tab::Seeds => {
            let trials = open.bench.study.result.iter().flatten().flat_map(|study| &study.trials);
            csv_table(trials.map(|trial| (name(), Source::Solver(trial.solver), &trial.report)))
        }
        Tab::Selection => {
            let stops = open.browser.iter().flat_map(|browser| &browser.tour.result).flat_map(|tour| &tour.stops);
            csv_table(stops.map(|stop| (stop.name.clone(), Source::Solver(stop.trial.solver), &stop.trial.report)))
        }
    }
}

/// A table of runs, each with the name of its puzzle.
fn csv_table<'a>(runs: impl Iterator<Item = (String, Source, &'a Report)>) -> Vec<u8> {
    let mut table = csv::Writer::from_writer(Vec::new());
    let header = [
        "puzzle",
        "algorithm",
        "seed",
        "recall",
        "rounds",
        "attempts",
        "outcome",
        "steps",
        "placements",
        "undos",
        "seconds",
    ];
    let written = table.write_record(header).and_then(|()| {
        runs.into_iter().try_for_each(|(puzzle, source, report)| {
            let settings = source.solver().filter(|solver| solver.algorithm.randomized).map(|solver| solver.settings);
            let [seed, recall, rounds, attempts]: [Option<u64>; 4] = settings.map_or([None; 4], |settings| {
                [settings.seed.0, settings.recall.into(), settings.rounds.into(), settings.attempts.get().into()]
                    .map(Some)
            });
            let puzzle = spreadsheet_text(&puzzle);
            let outcome = report.outcome.map_or("unfinished", |outcome| outcome.keyword());
            let Report { steps, placements, undos, solver_time, .. } = report;
            table.serialize((
                puzzle,
                source.name(),
                seed,
                recall,
                rounds,
                attempts,
                outcome,
                steps,
                placements,
                undos,
                source.solver().map(|_| solver_time.as_secs_f64()),
            ))
        })
    });
    written.ok().and_then(|()| table.into_inner().ok()).expect("writing to memory cannot fail")
}
