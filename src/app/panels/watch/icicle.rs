//! The search tree as an icicle chart: a row for each depth, and a bar for as long as a placement stays.

use egui::{Align, Color32, Layout, Mesh, Rect, Response, RichText, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::{describe_branch, fate_colour, nodes};
use crate::app::App;
use crate::app::action::{Action, Out};
use crate::app::panels::axis::Axis;
use crate::app::state::{Run, WatchAction};
use crate::app::theme::{self, GAP, ROW, SMALL};
use crate::app::widgets::swatch;
use crate::picture::Palette;
use crate::timeline::{Fate, Order, Profile, Snapshot, Span, Tree};

pub fn show(app: &App, run: &Run, ui: &mut Ui, out: &mut Out) {
    let snapshot = run.snapshot();
    let is_small = snapshot.complete && snapshot.reached <= Tree::MOST_STEPS;
    let (rect, response) = ui
        .allocate_exact_size(vec2(ui.available_width(), ui.available_height() - ROW - GAP), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Search tree chart"));
    let deepest = app.givens().blanks().count().max(1) as u16;
    if is_small && app.watch.nodes {
        nodes::show(snapshot, deepest, ui, response, out);
    } else {
        chart(run, &Axis::new(run, rect), deepest, ui, response, out);
    }
    ui.spacing_mut().interact_size.y = ROW;
    ui.horizontal(|ui| {
        legend(ui, snapshot);
        let mut as_nodes = app.watch.nodes;
        let mut switch = |ui: &mut Ui| ui.checkbox(&mut as_nodes, RichText::new("Nodes").size(SMALL)).changed();
        if is_small && ui.with_layout(Layout::right_to_left(Align::Center), |ui| switch(ui)).inner {
            out.push(WatchAction::Nodes(as_nodes));
        }
    });
}

fn legend(ui: &mut Ui, snapshot: &Snapshot) {
    let (palette, lasting) = (theme::palette(ui), Fate::of(false, snapshot.lanes[0].ahead.outcome));
    let name = if lasting == Fate::Kept { "Winning path" } else { "Still open" };
    for (colour, name) in
        [(palette.accent, "Now"), (fate_colour(palette, Fate::Undone), "Failed"), (fate_colour(palette, lasting), name)]
    {
        swatch(ui, colour, name);
    }
}

fn chart(run: &Run, axis: &Axis, deepest: u16, ui: &Ui, response: Response, out: &mut Out) {
    let (snapshot, rect, palette) = (run.snapshot(), axis.rect, theme::palette(ui));
    out.views.icicle = axis.window(run, 1.0);
    axis.navigate(run, ui, &response, out);
    let Some(profile) = snapshot.icicle.as_ref() else { return };
    let pitch = (rect.height() / f32::from(deepest)).min(ROW);
    let row = |depth: u16| {
        let top = rect.top() + pitch * f32::from(depth - 1);
        top..=top + pitch - if pitch >= 4.0 { 1.0 } else { 0.0 }
    };
    let mut mesh = Mesh::default();
    for (depth, steps, colour) in bars(snapshot, profile, palette) {
        mesh.add_colored_rect(Rect::from_x_y_ranges(axis.x(steps.after)..=axis.x(steps.until), row(depth)), colour);
    }
    ui.painter().add(mesh);
    if axis.holds(snapshot.step) {
        ui.painter().vline(axis.x(snapshot.step), rect.y_range(), (1.0, palette.ink));
    }

    let Some(pointer) = response.hover_pos().or(response.interact_pointer_pos()) else { return };
    let (step, depth) = (axis.covering(pointer.x), ((pointer.y - rect.top()) / pitch) as u16 + 1);
    let column = profile.column_span((step.saturating_sub(profile.span.after + 1) / profile.width) as usize);
    out.views.probe = Some((column, depth));
    let branch = snapshot.probed.filter(|branch| branch.depth == depth && !response.dragged());
    let steps = branch.map(|branch| Span::new(branch.placed_at - 1, branch.undone_at.unwrap_or(snapshot.reached)));
    if response.double_clicked() {
        out.push(Action::Zoom(steps));
    } else if response.clicked() || response.dragged() {
        out.push(Order::Seek(branch.map_or(step, |branch| branch.placed_at)));
    }
    if let Some((branch, steps)) = branch.zip(steps) {
        let bar = Rect::from_x_y_ranges(axis.x(steps.after)..=axis.x(steps.until), row(depth));
        ui.painter().rect_stroke(bar, 0, (1.0, palette.ink), StrokeKind::Outside);
        response.on_hover_text_at_pointer(format!(
            "{}\nClick to go there, double-click to zoom.",
            describe_branch(&branch, &snapshot.lanes[0])
        ));
    }
}

/// For each depth, its runs of columns of one colour. A column that holds many small branches is pale.
fn bars(snapshot: &Snapshot, profile: &Profile, palette: &Palette) -> Vec<(u16, Span, Color32)> {
    let (lane, columns) = (&snapshot.lanes[0], &profile.columns);
    // A placement is never undone if no later step is shallower.
    let mut floors: Vec<u16> = columns
        .iter()
        .rev()
        .scan(profile.floor_after, |floor, depths| {
            *floor = depths.low.min(*floor);
            Some(*floor)
        })
        .collect();
    floors.reverse();
    let here = snapshot
        .step
        .checked_sub(profile.span.after + 1)
        .map(|offset| (offset / profile.width) as usize)
        .filter(|&column| column < columns.len());
    let (lasting, failed) =
        (fate_colour(palette, Fate::of(false, lane.ahead.outcome)), fate_colour(palette, Fate::Undone));
    let (pale, mut bars) = (palette.wash(palette.red, 0.18), Vec::<(u16, Span, Color32)>::new());
    for depth in 1..=columns.iter().map(|depths| depths.high).max().unwrap_or(0) {
        let unbroken = |column: &usize| columns[*column].low >= depth;
        let now = here.filter(|_| depth <= lane.tally.depth).map_or(0..0, |here| {
            here - (0..here).rev().take_while(unbroken).count() * usize::from(unbroken(&here))
                ..here + (here..columns.len()).take_while(unbroken).count().max(1)
        });
        for (column, depths) in columns.iter().enumerate().filter(|(_, depths)| depths.high >= depth) {
            let stays = floors.get(column + 1).copied().unwrap_or(profile.floor_after) >= depth
                && (unbroken(&column) || profile.width > 1);
            let colour = match depths.low >= depth {
                _ if now.contains(&column) => palette.accent,
                _ if stays && (column + 1 < columns.len() || depth <= lane.ahead.depth) => lasting,
                true => failed,
                false => pale,
            };
            let steps = profile.column_span(column);
            match bars.last_mut() {
                Some(bar) if (bar.0, bar.1.until, bar.2) == (depth, steps.after, colour) => bar.1.until = steps.until,
                _ => bars.push((depth, steps, colour)),
            }
        }
    }
    bars
}
