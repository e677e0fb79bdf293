//! Compare: solvers racing on one puzzle, one solver over many seeds, or several over a selection.

mod entrants;
mod plots;
mod race;
mod seeds;
mod tour;

use egui::Ui;

use crate::app::App;
use crate::app::action::Out;
use crate::app::state::{CompareAction, Tab};
use crate::app::widgets::{primary, progress, tabs};
use crate::batch::Progress;

pub fn centre(app: &App, ui: &mut Ui, out: &mut Out) {
    match app.compare.tab {
        Tab::Race => app.run.iter().for_each(|run| race::boards(app, run, ui, out)),
        Tab::Seeds => plots::show(app, ui, out),
        Tab::Selection => tour::results(app, ui, out),
    }
}

pub fn side(app: &App, ui: &mut Ui, out: &mut Out) {
    let options = [(Tab::Race, "Race"), (Tab::Seeds, "Many seeds"), (Tab::Selection, "Many puzzles")];
    out.extend(tabs(ui, app.compare.tab, &options).map(CompareAction::Tab));
    match app.compare.tab {
        Tab::Race => app.run.iter().for_each(|run| race::side(app, run, ui, out)),
        Tab::Seeds => seeds::side(app, ui, out),
        Tab::Selection => tour::side(app, ui, out),
    }
}

/// The button that starts long work, or while it runs its progress; and the export of what it found.
fn launcher(ui: &mut Ui, out: &mut Out, title: &str, running: Option<&Progress>, has_table: bool) {
    match running {
        Some(running) => out.on_click(progress(ui, "Running", running), CompareAction::Run(false)),
        None => {
            _ = ui.horizontal(|ui| {
                out.on_click(ui.add(primary(ui, title)), CompareAction::Run(true));
                export_button(ui, out, has_table);
            })
        }
    }
}

fn export_button(ui: &mut Ui, out: &mut Out, enabled: bool) {
    out.on_click(ui.add_enabled(enabled, egui::Button::new("Export as CSV…")), CompareAction::ExportTable);
}
