//! Lays out the window, and hands each panel its part of the state.

use egui::{CentralPanel, Frame, Margin, Panel, ScrollArea, Ui, UiBuilder};

use crate::app::collection::action::ListAction;
use crate::app::collection::panels::rows;
use crate::app::collection::state::CollectionView;
use crate::app::input::output::Output;
use crate::app::lessons::panels::lesson;
use crate::app::playback::panels::timeline;
use crate::app::present::slide;
use crate::app::session::open::{OpenDocument, Page};
use crate::app::session::puzzle::Activity;
use crate::app::session::settings::UserSettings;
use crate::app::session::workspace::Workspace;
use crate::app::shell::{forms, notices, top};
use crate::app::watch::views::chosen;
use crate::app::widgets::theme::{self, GAP, ROOM, TIGHT};
use crate::app::widgets::{follow_focus, segmented};
use crate::app::{board, compare, edit, lessons, marking, photo, play, practice, verdict, watch};
use crate::render::charts::Distance;

/// From this width on, a collection has a panel of its own.
const TWO_SIDES_FROM: f32 = 1_240.0;
/// The least side of the board beside a large view.
const LEAST_BOARD: f32 = 200.0;

pub fn show(workspace: &Workspace, ui: &mut Ui, out: &mut Output) {
    let screen = &workspace.screen;
    if let Some(practice) = &screen.practice {
        practice::panel::show(practice, &workspace.settings.preferences.repertoire, ui, out);
    } else if screen.is_presenting()
        && let Some(run) = workspace.session().run()
    {
        notices::show(workspace, ui, out);
        slide::show(workspace, run, ui, out);
    } else {
        document(workspace, ui, out);
    }
    if let Some(form) = &screen.form {
        forms::show(form, workspace, ui, out);
    }
}

fn document(workspace: &Workspace, ui: &mut Ui, out: &mut Output) {
    let open = workspace.open();
    let settings = &workspace.settings;
    let palette = theme::palette(ui);
    let width = ui.available_width();
    let bar = Frame::new().fill(palette.surface).inner_margin(Margin::symmetric(ROOM as i8, GAP as i8));
    let side = Frame::new().fill(palette.surface);
    Panel::top("top").frame(bar).show(ui, |ui| top::show(open, &settings.preferences.recent, ui, out));
    if let Some(page) = open.page {
        notices::show(workspace, ui, out);
        CentralPanel::default().frame(side.inner_margin(ROOM)).show(ui, |ui| whole_page(page, workspace, ui, out));
        return;
    }
    bottom_panel(open, settings, Panel::bottom("timeline").resizable(false).frame(bar), ui, out);

    if theme::is_narrow(ui) {
        return stacked(workspace, ui, out);
    }
    // Beside a run, a lesson takes the place of its list.
    let lesson = open.shown_stop();
    if let Some(stop) = lesson {
        let panel = Panel::left("lesson").frame(side.inner_margin(ROOM)).resizable(false);
        let panel = panel.exact_size((width * 0.25).clamp(240.0, 400.0).round());
        panel.show(ui, |ui| lesson::show(open, stop, &workspace.answers, ui, out));
    }
    let (collection_beside, collection_within) = match &open.collection {
        _ if lesson.is_some() => (None, None),
        collection if width >= TWO_SIDES_FROM => (collection.as_ref(), None),
        collection => (None, collection.as_ref()),
    };
    if let Some(collection) = collection_beside {
        let panel = Panel::left("collection").frame(side.inner_margin(ROOM)).default_size(370.0);
        panel.size_range(340.0..=width / 3.0).show(ui, |ui| list(collection, open, ui, out));
    }
    let side_width = (ui.available_width() * 0.32).clamp(360.0, 680.0).round();
    Panel::right("side").frame(side).resizable(false).exact_size(side_width).show(ui, |ui| {
        notices::show(workspace, ui, out);
        side_panel(workspace, collection_within, ui, out);
    });
    let backdrop = Frame::new().fill(palette.backdrop).inner_margin(ROOM);
    CentralPanel::default().frame(backdrop).show(ui, |ui| centre(workspace, ui, out));
}

/// The board above its panel, which a lesson or a list shares.
fn stacked(workspace: &Workspace, ui: &mut Ui, out: &mut Output) {
    let open = workspace.open();
    let palette = theme::palette(ui);
    let room = ui.available_size();
    let backdrop = Frame::new().fill(palette.backdrop).inner_margin(TIGHT);
    let board = if room.x > room.y {
        Panel::left("board").exact_size(room.x / 2.0)
    } else {
        Panel::top("board").exact_size(room.x.min(room.y * 0.56).round())
    };
    board.frame(backdrop).resizable(false).show(ui, |ui| centre(workspace, ui, out));
    CentralPanel::default().frame(Frame::new().fill(palette.surface)).show(ui, |ui| {
        notices::show(workspace, ui, out);
        let Some(stop) = open.shown_stop() else { return side_panel(workspace, open.collection.as_ref(), ui, out) };
        let shown = (open.document().id(), open.document().data().current, open.session.mode() as u8);
        ScrollArea::vertical().id_salt(shown).auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(ROOM).show(ui, |ui| {
                lesson::in_one_column(open, stop, &workspace.answers, ui, out, |ui, out| {
                    if let Some(watching) = open.session.watching() {
                        watch::panels::side::joining_in(watching, &open.session, ui, out);
                    }
                });
                ui.separator();
                mode_panel(workspace, ui.cursor().top() + room.y / 2.0, ui, out);
            });
        });
    });
}

fn whole_page(page: Page, workspace: &Workspace, ui: &mut Ui, out: &mut Output) {
    let open = workspace.open();
    match page {
        Page::Marks if let Some(marks) = workspace.marks_in_use() => marking::panels::marks::page(marks, ui, out),
        Page::Results if let Some(results) = &open.lesson.results => {
            lessons::panels::results::page(results, &open.document().data().lesson_name(), ui, out)
        }
        Page::Marks | Page::Results => {}
    }
}

fn bottom_panel(open: &OpenDocument, settings: &UserSettings, panel: Panel, ui: &mut Ui, out: &mut Output) {
    let speed = settings.preferences.speed;
    match &open.session.activity {
        Activity::Watch(watching) => {
            panel.show(ui, |ui| timeline::show(watching.run(), Some(&open.session), speed, ui, out));
        }
        Activity::Compare(Some(run)) => {
            panel.show(ui, |ui| timeline::show(run, None, speed, ui, out));
        }
        Activity::Play(game) if game.step.is_some() => {
            panel.show(ui, |ui| play::panels::path::timeline(game, speed, ui, out));
        }
        Activity::Edit(_) | Activity::Compare(None) | Activity::Play(_) => {}
    }
}

fn list(collection: &CollectionView, open: &OpenDocument, ui: &mut Ui, out: &mut Output) {
    if open.trace_on_offer.is_some() {
        marking::panels::review::trace_offer(ui, out);
    }
    rows::show(collection, open.document().data().name(), ui, out);
}

fn centre(workspace: &Workspace, ui: &mut Ui, out: &mut Output) {
    let open = workspace.open();
    let settings = &workspace.settings;
    match &open.session.activity {
        Activity::Compare(_) => {
            return compare::panels::tab::centre(open, settings, ui, out);
        }
        Activity::Watch(watching) if settings.view_options.is_wide => {
            let sheet = Frame::new().fill(theme::palette(ui).surface).corner_radius(GAP).inner_margin(GAP);
            sheet.show(ui, |ui| {
                chosen::chooser(watching.run(), settings.view_options, ui, out);
                chosen::show(watching, settings.view_options, ui.available_height(), Distance::Near, ui, out);
            });
            return;
        }
        _ => {}
    }
    if let Some(shown) = open.shown_scan_review() {
        return board::panel::show(workspace, &mut photo::panels::review::picture(open, shown, ui, out), out);
    }
    edit::panels::clues::rules(open.document().puzzle(), &open.session, ui);
    if let (Activity::Edit(editor), Some(kept)) = (&open.session.activity, &open.document().puzzle().picture) {
        let mut rest = photo::panels::tracing::picture(kept, editor, workspace, ui, out);
        return board::panel::show(workspace, &mut rest, out);
    }
    board::panel::show(workspace, ui, out);
}

/// `collection` is the list that shares this panel in a narrow window.
fn side_panel(workspace: &Workspace, collection: Option<&CollectionView>, ui: &mut Ui, out: &mut Output) {
    let open = workspace.open();
    let session = &open.session;
    let shows_list = collection.is_some_and(|collection| collection.in_front);
    if let Activity::Edit(editor) = &session.activity
        && !shows_list
        && !theme::is_narrow(ui)
        && workspace.may_change_givens()
        && open.shown_scan_review().is_none()
    {
        verdict::panel::pinned(&session.analysis, editor, ui, out);
    }
    // Views that stretch need the height in view, which inside the scroll area is no longer known.
    let height = ui.available_height() - 2.0 * ROOM;
    ScrollArea::vertical().id_salt(session.mode() as u8).auto_shrink(false).show(ui, |ui| {
        Frame::new().inner_margin(ROOM).show(ui, |ui| {
            let bottom = ui.cursor().top() + height;
            if shows_list {
                // Only the list is held to this height. Anything that outgrew it would overlap.
                ui.set_max_height(height);
            }
            if let Some(collection) = collection {
                let options = [(true, "Collection"), (false, "This puzzle")];
                out.extend(
                    segmented(ui, ui.available_width(), collection.in_front, &options)
                        .map(|is_list| if is_list { ListAction::BringToFront } else { ListAction::SendToBack }),
                );
                if collection.in_front {
                    return list(collection, open, ui, out);
                }
            }
            mode_panel(workspace, bottom, ui, out);
        });
        follow_focus(ui);
    });
}

/// Views that stretch end at `bottom`.
fn mode_panel(workspace: &Workspace, bottom: f32, ui: &mut Ui, out: &mut Output) {
    let Workspace { settings, screen, .. } = workspace;
    let open = workspace.open();
    let session = &open.session;
    let document = open.document();
    if let Some(marks) = workspace.marks_in_use() {
        marking::panels::marks::student_bar(marks, ui, out);
    }
    match &session.activity {
        Activity::Edit(editor) if let Some(shown) = open.shown_scan_review() => {
            photo::panels::review::side(open, shown, editor, ui, out)
        }
        Activity::Edit(editor) => {
            if workspace.may_change_givens() {
                photo::panels::tracing::buttons(open, ui, out);
            }
            edit::panels::side::show(open, editor, settings.setter, workspace.screen.margin_kind, ui, out);
            if theme::is_narrow(ui) && workspace.may_change_givens() {
                verdict::panel::details(&session.analysis, editor, ui, out);
            }
        }
        Activity::Watch(watching) => {
            watch::panels::side::controls(watching, session, document, settings.view_options, screen.hover, ui, out);
            if settings.view_options.is_wide {
                let side = (bottom - ui.cursor().top()).clamp(LEAST_BOARD, ui.available_width());
                let (_, room) = ui.allocate_space(egui::vec2(ui.available_width(), side));
                board::panel::show(workspace, &mut ui.new_child(UiBuilder::new().max_rect(room)), out);
            } else {
                watch::panels::side::small_view(watching, settings.view_options, ui, out, bottom);
            }
        }
        Activity::Compare(_) => compare::panels::tab::side(open, &settings.compare_settings, ui, out),
        Activity::Play(game) => play::panels::side::show(game, open, settings, ui, out, bottom),
    }
}
