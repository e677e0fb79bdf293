//! The bar along the top: menus, modes and the verdict.

use std::path::PathBuf;

use egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use crate::app::input::output::Output;
use crate::app::playback::run::Run;
use crate::app::session::mode::Mode;
use crate::app::session::open::OpenDocument;
use crate::app::shell::commands::show_command;
use crate::app::shell::menus;
use crate::app::verdict;
use crate::app::widgets::segmented;
use crate::app::widgets::theme::{CONTROL, is_narrow};

const MENUS_WIDTH: f32 = 236.0;
const MODES_WIDTH: f32 = 332.0;

pub fn show(open: &OpenDocument, recent: &[PathBuf], ui: &mut Ui, out: &mut Output) {
    let row = vec2(ui.available_width(), CONTROL + 2.0);
    let (_, bar) = ui.allocate_space(row);
    // Without room between the menus and the verdict, the modes have a row of their own.
    let is_stacked = is_narrow(ui) && bar.width() < 2.0 * MENUS_WIDTH + MODES_WIDTH;
    let middle = if is_stacked {
        ui.allocate_space(row).1
    } else {
        Rect::from_center_size(bar.center(), vec2(MODES_WIDTH, bar.height()))
    };
    let (left, right) = if is_stacked {
        bar.split_left_right_at_x(bar.left() + MENUS_WIDTH)
    } else {
        (bar.with_max_x(middle.left()), bar.with_min_x(middle.right()))
    };
    let mut part = |rect: Rect, layout: Layout| ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
    menus::show(recent, &mut part(left, Layout::left_to_right(Align::Center)), out);
    let modes = Mode::ALL.map(|mode| (mode, show_command(mode).title));
    out.extend(
        segmented(&mut part(middle, Layout::default()), middle.width(), open.session.mode(), &modes).map(show_command),
    );
    // The verdict would name the outcome.
    if open.session.run().is_some_and(Run::has_hidden_steps) {
        return;
    }
    verdict::panel::pills(
        &open.session.analysis,
        open.document().puzzle(),
        &mut part(right, Layout::right_to_left(Align::Center)),
    );
}
