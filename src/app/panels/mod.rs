//! The window's parts, a file each. A panel reads the app and pushes actions; it changes nothing itself.

mod axis;
mod board;
mod buttons;
mod compare;
mod edit;
mod explain;
mod forms;
mod library;
mod menus;
mod notices;
mod pad;
mod scene;
mod shortcuts;
mod solver;
mod timeline;
mod top;
mod transport;
mod verdict;
mod watch;

use egui::{CentralPanel, Frame, Margin, Panel, ScrollArea, Ui};

use super::App;
use super::action::Out;
use super::state::{LibraryAction, Mode};
use super::theme::{self, GAP, ROOM};
use super::widgets::segmented;

/// From this width on, a collection has a panel of its own.
const WIDE: f32 = 1_240.0;

pub fn show(app: &App, ui: &mut Ui, out: &mut Out) {
    let (palette, width) = (theme::palette(ui), ui.available_width());
    let bar = Frame::new().fill(palette.surface).inner_margin(Margin::symmetric(ROOM as i8, GAP as i8));
    let side = Frame::new().fill(palette.surface);
    Panel::top("top").frame(bar).show(ui, |ui| top::show(app, ui, out));
    if let Some(run) = &app.run {
        Panel::bottom("timeline").resizable(false).frame(bar).show(ui, |ui| timeline::show(app, run, ui, out));
    } else if app.mode == Mode::Explain && app.explain.step.is_some() {
        Panel::bottom("timeline").resizable(false).frame(bar).show(ui, |ui| explain::path::timeline(app, ui, out));
    }
    if let Some(library) = app.library.as_ref().filter(|_| width >= WIDE) {
        let panel = Panel::left("collection").frame(side.inner_margin(ROOM)).default_size(370.0);
        panel.size_range(340.0..=width / 3.0).show(ui, |ui| library::show(app, library, ui, out));
    }
    let side_width = (ui.available_width() * 0.32).clamp(360.0, 520.0).round();
    Panel::right("side").frame(side).resizable(false).exact_size(side_width).show(ui, |ui| {
        notices::show(app, ui, out);
        side_panel(app, ui, out, width < WIDE);
    });
    let centre = Frame::new().fill(palette.backdrop).inner_margin(ROOM);
    CentralPanel::default().frame(centre).show(ui, |ui| match (app.mode, &app.run) {
        (Mode::Compare, _) => compare::centre(app, ui, out),
        (Mode::Watch, Some(run)) if watch::totals::go_beside_board(ui) => {
            watch::totals::column(run, ui);
            board::show(app, ui, out);
        }
        _ => board::show(app, ui, out),
    });
    forms::show(app, ui, out);
}

fn side_panel(app: &App, ui: &mut Ui, out: &mut Out, narrow: bool) {
    // Views that stretch need the height in view, which inside the scroll area is no longer known.
    let height = ui.available_height() - 2.0 * ROOM;
    ScrollArea::vertical().id_salt(app.mode as u8).auto_shrink(false).show(ui, |ui| {
        Frame::new().inner_margin(ROOM).show(ui, |ui| {
            let bottom = ui.cursor().top() + height;
            ui.set_max_height(height);
            if let Some(library) = app.library.as_ref().filter(|_| narrow) {
                let options = [(true, "Collection"), (false, "This puzzle")];
                out.extend(segmented(ui, ui.available_width(), library.in_front, &options).map(LibraryAction::InFront));
                if library.in_front {
                    return library::show(app, library, ui, out);
                }
            }
            match (app.mode, &app.run) {
                (Mode::Watch, Some(run)) => watch::show(app, run, ui, out, bottom),
                (Mode::Compare, _) => compare::side(app, ui, out),
                (Mode::Explain, _) => explain::show(app, ui, out, bottom),
                _ => edit::show(app, ui, out),
            }
        });
    });
}
