//! The counts and the timing, up to the step on show: a line each.

use egui::{Label, RichText, Ui};

use crate::app::playback::run::Run;
use crate::app::widgets::theme::SMALL;
use crate::compare::Measure;
use crate::platform::clock::LEAST_MEASURED;
use crate::search::Method;
use crate::words;

/// Of the two lines.
pub const HEIGHT: f32 = 44.0;

pub fn show(run: &Run, ui: &mut Ui) {
    let line = |text: String| Label::new(RichText::new(text).size(SMALL)).truncate();
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.add(line(counts(run, words::compact).join(" · "))).on_hover_text(counts(run, words::number).join("\n"));
    ui.add(Label::new(RichText::new(timing(run)).size(SMALL).weak()).truncate());
}

fn counts(run: &Run, number: fn(u64) -> String) -> Vec<String> {
    let lane = run.lane();
    let tally = &lane.tally;
    let count = |measure: Measure, value: u64| format!("{} {}", measure.title(), number(value));
    let effort = lane.search.effort();
    let checks = effort.map(|effort| count(Measure::Checks, effort.checks));
    let counts = match run.source().method() {
        Method::Local => {
            let moves = effort.map(|_| format!("Digits changed {}", number(tally.undos)));
            vec![(tally.steps > 0).then(|| format!("Cost {}", tally.depth)), moves, checks]
        }
        Method::Propagation => {
            let left = lane.search.candidate_count().map(|left| format!("Candidates left {}", number(left as u64)));
            vec![Some(count(Measure::Placements, tally.placements)), left, checks]
        }
        Method::Backtracking | Method::Learning => vec![
            Some(count(Measure::Placements, tally.placements)),
            effort.map(|effort| count(Measure::Guesses, effort.guesses)),
            Some(count(Measure::Backtracks, tally.undos)),
            checks,
        ],
    };
    counts.into_iter().flatten().collect()
}

fn timing(run: &Run) -> String {
    let lane = run.lane();
    let watched = words::duration(run.snapshot().watched);
    // A trace does not say how long its program took.
    if run.source().recording().is_some() || lane.ahead.solver_time <= LEAST_MEASURED {
        return format!("Watched for {watched}");
    }
    let rate = lane.ahead.steps as f64 / lane.ahead.solver_time.as_secs_f64();
    format!(
        "Solver time {} · {} steps/s · watched {watched}",
        words::duration(lane.solver_time),
        words::compact(rate as u64)
    )
}
