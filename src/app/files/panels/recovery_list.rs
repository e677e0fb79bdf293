//! Unsaved work: every document that recovery holds, to open or to discard.

use egui::{Align, Button, Label, Layout, RichText, ScrollArea, Ui, Vec2};

use crate::app::files::action::FileAction;
use crate::app::files::form::{PendingDiscard, UnsavedWork};
use crate::app::input::output::Output;
use crate::app::widgets::theme::{self, GAP, TIGHT};
use crate::app::widgets::{FormFrame, follow_focus, named, note, scroll_by_keys, still_board, strong};
use crate::document::{DocumentId, RecoveryEntry, RecoveryFile, file_name};
use crate::render::BoardView;
use crate::words;

const PICTURE: f32 = 118.0;
/// The height of the window that the form needs beside its rows.
const SURROUNDINGS: f32 = 250.0;

pub const FRAME: FormFrame = FormFrame::showing("Unsaved work", 600.0);

/// `open` is the document on the board.
pub fn show(form: &mut UnsavedWork, open: &DocumentId, ui: &mut Ui, out: &mut Output) {
    note(ui, "What you type, paste or make stays here until you save or discard it.");
    let Some(all) = form.work.clone() else { return note(ui, "Looking…") };
    if all.is_empty() {
        ui.label(strong("There is no unsaved work."));
        return;
    }
    let height = (ui.ctx().content_rect().height() - SURROUNDINGS).min(all.len() as f32 * (PICTURE + GAP));
    let rows = ScrollArea::vertical().auto_shrink([false, true]).min_scrolled_height(height).max_height(height);
    // Every row is laid out, so that Tab reaches it.
    rows.show(ui, |ui| {
        for work in all.iter() {
            ui.push_id(&work.recovery_file.id, |ui| {
                row(work, work.recovery_file.id == *open, &mut form.pending_discard, ui, out)
            });
        }
        follow_focus(ui);
        scroll_by_keys(ui);
    });

    let others: Vec<DocumentId> =
        all.iter().map(|work| work.recovery_file.id.clone()).filter(|id| id != open).collect();
    if others.len() > 1 {
        let title = if others.len() == all.len() { "Discard all" } else { "Discard all but the one on the board" };
        ui.horizontal(|ui| {
            if discard_button(ui, title, title, PendingDiscard::Others, &mut form.pending_discard) {
                out.push(FileAction::Discard(others));
            }
        });
    }
}

fn row(
    work: &RecoveryEntry,
    is_open: bool,
    pending_discard: &mut Option<PendingDiscard>,
    ui: &mut Ui,
    out: &mut Output,
) {
    let recovery_file = &work.recovery_file;
    let palette = theme::palette(ui);
    ui.horizontal_top(|ui| {
        let (_, picture) = ui.allocate_space(Vec2::splat(PICTURE));
        if ui.is_rect_visible(picture) {
            still_board(ui, picture, &BoardView::of_play(palette, recovery_file.puzzle()));
        }
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = TIGHT;
            ui.add_space(TIGHT);
            ui.add(Label::new(strong(recovery_file.name())).truncate());
            ui.add(Label::new(contents(recovery_file)).truncate());
            let age = words::ago(work.kept_at.age());
            ui.weak(if is_open { "On the board now".to_owned() } else { format!("Last worked on {age}") });
            ui.add_space(TIGHT);
            ui.horizontal(|ui| {
                let spoken = |verb: &str| format!("{verb} {}, {}", recovery_file.name(), contents(recovery_file));
                let open = named(ui.add_enabled(!is_open, Button::new("Open")), &spoken("Open"));
                out.on_click(open, FileAction::Restore(recovery_file.id.clone()));
                if discard_button(
                    ui,
                    "Discard",
                    &spoken("Discard"),
                    PendingDiscard::One(recovery_file.id.clone()),
                    pending_discard,
                ) {
                    out.push(FileAction::Discard(vec![recovery_file.id.clone()]));
                }
            });
        });
    });
}

fn contents(recovery_file: &RecoveryFile) -> String {
    let size = match recovery_file.count() {
        count if recovery_file.puzzle().stop.is_some() => {
            format!("A lesson of {}", words::counted(count as u64, "stop"))
        }
        1 => words::counted(recovery_file.puzzle().givens.filled_count() as u64, "given"),
        count => words::counted(count as u64, "puzzle"),
    };
    let size = recovery_file.pending_input().work().map_or(size.clone(), |work| format!("{size} and {work}"));
    match recovery_file.own_file() {
        Some(own_file) => format!("{size}, with changes to {}", file_name(own_file)),
        None => size,
    }
}

/// Discarding cannot be undone, so it takes a second click, in another place. Returns whether that has come.
fn discard_button(
    ui: &mut Ui,
    title: &str,
    spoken: &str,
    target: PendingDiscard,
    pending_discard: &mut Option<PendingDiscard>,
) -> bool {
    if pending_discard.as_ref() != Some(&target) {
        if named(ui.button(title), spoken).clicked() {
            *pending_discard = Some(target);
        }
        return false;
    }
    ui.label("This cannot be undone.");
    let is_kept = ui.button("Keep").clicked();
    let is_confirmed = ui.button(RichText::new("Discard for good").color(theme::palette(ui).red)).clicked();
    if is_kept || is_confirmed {
        *pending_discard = None;
    }
    is_confirmed
}
