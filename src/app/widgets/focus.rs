//! What egui leaves undone for the keyboard: marking the control that has it, and scrolling.

use egui::{Context, Key, Response, StrokeKind, Ui, vec2};

use super::is_cell;
use super::theme::{self, GAP, RADIUS, ROOM, ROW};

/// The control that has the keyboard. The board marks its own cell.
fn focused(ctx: &Context) -> Option<Response> {
    ctx.read_response(ctx.memory(|memory| memory.focused()).filter(|&id| !is_cell(id))?)
}

/// Rings the control that has the keyboard, once all are drawn. A text field has its cursor instead.
pub fn focus_ring(ctx: &Context) {
    let Some(control) = focused(ctx).filter(|_| !ctx.text_edit_focused()) else { return };
    let painter = ctx.layer_painter(control.layer_id).with_clip_rect(control.interact_rect.expand(GAP));
    painter.rect_stroke(control.rect.expand(1.0), RADIUS, (2.0, theme::palette(ctx).accent), StrokeKind::Outside);
}

/// Whether `value` is not the one that `ui` last gave under this name, so that a view scrolls to it only once.
pub fn has_changed<T: Copy + PartialEq + Send + Sync + 'static>(ui: &Ui, name: &str, value: T) -> bool {
    let id = ui.scope_id().with(name);
    ui.data_mut(|data| data.get_temp_mut_or_default::<Option<T>>(id).replace(value)) != Some(value)
}

/// Draws `contents`, and scrolls them into view each time that `state` is some other.
pub fn reveal_on_change<T: Copy + PartialEq + Send + Sync + 'static>(
    ui: &mut Ui,
    name: &str,
    state: Option<T>,
    contents: impl FnOnce(&mut Ui),
) {
    let drawn = ui.scope(contents).response.rect;
    if has_changed(ui, name, state) && state.is_some() {
        // Of what is taller than the view, the top matters most.
        let room = ui.clip_rect().height() - ROOM;
        ui.scroll_to_rect(drawn.with_max_y(drawn.bottom().min(drawn.top() + room)), None);
    }
}

/// Ends the contents of a scroll area, and brings into view a control of theirs that the keyboard has just reached.
pub fn follow_focus(ui: &Ui) {
    let control = focused(ui.ctx());
    let has_moved = has_changed(ui, "followed", control.as_ref().map(|control| control.id));
    let Some(control) = control.filter(|_| has_moved) else { return };
    let is_within = control.layer_id == ui.layer_id() && ui.min_rect().contains(control.rect.center());
    let is_cut_off = control.interact_rect.height() < control.rect.height();
    if is_within && is_cut_off {
        ui.scroll_to_rect(control.rect.expand2(vec2(0.0, ROOM)), None);
    }
}

/// Scrolls the area around `ui` with the keys that scroll a page. It is for forms, where the board has no claim on them.
pub fn scroll_by_keys(ui: &Ui) {
    let page = ui.clip_rect().height() - ROW;
    let whole = ui.min_rect().height();
    // The arrows move the focus once a control has it.
    let line = if focused(ui.ctx()).is_some() { 0.0 } else { 2.0 * ROW };
    let pairs =
        [(Key::ArrowUp, Key::ArrowDown, line), (Key::PageUp, Key::PageDown, page), (Key::Home, Key::End, whole)];
    for (up, down, distance) in pairs {
        let presses = ui.input(|input| input.num_presses(up) as f32 - input.num_presses(down) as f32);
        ui.scroll_with_delta(vec2(0.0, presses * distance));
    }
}
