//! Compare: solvers racing on one puzzle, one solver over many seeds, or several over a selection.

mod entrants;
mod launcher;
mod plots;
mod race;
mod seeds;
mod tour;

use egui::Ui;

use crate::app::panels::Out;
use crate::app::state::{Bench, Browser, Lineup, Setup, Tab};
use crate::app::widgets::tabs;

pub fn centre(bench: &Bench, browser: Option<&Browser>, setup: &Setup, ui: &mut Ui, out: &mut Out) {
    match (setup.lineup.tab, bench.run()) {
        (Tab::Race, Some(run)) => race::boards(run, setup.preferences.candidates, ui, out),
        (Tab::Race, None) => {}
        (Tab::Seeds, _) => plots::show(bench.study.result.as_ref(), ui, out),
        (Tab::Selection, _) => tour::results(browser, ui, out),
    }
}

pub fn side(bench: &Bench, browser: Option<&Browser>, lineup: &Lineup, ui: &mut Ui, out: &mut Out) {
    let options = [(Tab::Race, "Race"), (Tab::Seeds, "Many seeds"), (Tab::Selection, "Many puzzles")];
    out.extend(tabs(ui, lineup.tab, &options).map(|tab| Lineup { tab, ..lineup.clone() }));
    match (lineup.tab, bench.run()) {
        (Tab::Race, Some(run)) => race::side(run, bench.traced.as_ref(), lineup, ui, out),
        (Tab::Race, None) => {}
        (Tab::Seeds, _) => seeds::side(&bench.study, lineup, ui, out),
        (Tab::Selection, _) => tour::side(browser, lineup, ui, out),
    }
}
