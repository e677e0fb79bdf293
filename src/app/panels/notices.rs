//! The message and the work under way, at the foot of the side panel.

use std::time::Duration;

use egui::{Frame, Label, Panel, Ui};

use crate::app::App;
use crate::app::action::{Action, Out};
use crate::app::state::Tone;
use crate::app::theme::{self, CONTROL, GAP, ROOM, TIGHT};
use crate::app::widgets::{Icon, card, icon_button, progress};

/// Work that ends sooner than this shows no bar.
const BRIEF: Duration = Duration::from_millis(150);

pub fn show(app: &App, ui: &mut Ui, out: &mut Out) {
    if !app.chores.is_empty() {
        ui.ctx().request_repaint_after(BRIEF);
    }
    if app.notice.is_none() && app.chores.iter().all(|chore| chore.started.elapsed() < BRIEF) {
        return;
    }
    let panel = Panel::bottom("notices").resizable(false).frame(Frame::new().inner_margin(ROOM)).show(ui, |ui| {
        for (index, chore) in app.chores.iter().enumerate() {
            if let Some(job) = &chore.job {
                out.on_click(progress(ui, chore.label, job.progress()), Action::CancelChore(index));
            }
        }
        let (Some(notice), palette) = (&app.notice, theme::palette(ui)) else { return };
        let colour = match notice.tone {
            Tone::Info => palette.accent,
            Tone::Warning => palette.amber,
            Tone::Error => palette.red,
        };
        card(ui, colour, |ui| {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(ui.available_width() - CONTROL - GAP);
                    ui.add_space(TIGHT);
                    let text = ui.add(Label::new(&notice.text).wrap());
                    ui.ctx().accesskit_node_builder(text.id, |node| node.set_live(egui::accesskit::Live::Polite));
                });
                out.on_click(icon_button(ui, Icon::Close, "Dismiss"), Action::Dismiss);
            });
        });
    });
    // A panel is placed by its height in the frame before, so a new height needs one more frame.
    let (id, height) = (panel.response.id, panel.response.rect.height());
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), height)) != height {
        ui.ctx().request_repaint();
    }
}
