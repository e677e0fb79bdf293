//! The search tree as an icicle chart: a row for each depth, and a bar for as long as a placement stays.

use egui::{
    Align, Align2, Color32, Layout, Mesh, Rect, Response, RichText, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};

use super::branch::{describe_branch, fate_colour};
use super::nodes;
use crate::app::action::Action;
use crate::app::panels::Out;
use crate::app::panels::axis::Axis;
use crate::app::state::{Looks, Run};
use crate::app::theme::{self, GAP, ROW, SMALL};
use crate::app::widgets::swatch;
use crate::picture::{Palette, Weight};
use crate::search::Placement;
use crate::timeline::{Fate, Icicle, Order, Profile, Snapshot, Span, Tree};

pub fn show(run: &Run, looks: Looks, ui: &mut Ui, out: &mut Out) {
    let snapshot = run.snapshot();
    let is_small = snapshot.complete && snapshot.reached <= Tree::MOST_STEPS;
    let (rect, response) = ui
        .allocate_exact_size(vec2(ui.available_width(), ui.available_height() - ROW - GAP), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Search tree chart"));
    let deepest = run.givens.blanks().count().max(1) as u16;
    if is_small && looks.nodes {
        nodes::show(snapshot, deepest, ui, response, out);
    } else {
        chart(run, &Axis::new(run, rect), deepest, ui, response, out);
    }
    ui.spacing_mut().interact_size.y = ROW;
    ui.horizontal(|ui| {
        legend(ui, snapshot);
        let mut as_nodes = looks.nodes;
        let mut switch = |ui: &mut Ui| ui.checkbox(&mut as_nodes, RichText::new("Nodes").size(SMALL)).changed();
        if is_small && ui.with_layout(Layout::right_to_left(Align::Center), |ui| switch(ui)).inner {
            out.push(Looks { nodes: as_nodes, ..looks });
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
    let Some(Icicle { profile, paths }) = snapshot.icicle.as_ref() else { return };
    let edges = row_edges(profile, deepest, rect);
    let place = |depth: u16, steps: Span| {
        let (top, bottom) = (edges[usize::from(depth) - 1], edges[usize::from(depth)]);
        Rect::from_x_y_ranges(
            axis.x(steps.after)..=axis.x(steps.until),
            top..=bottom - if bottom - top >= 4.0 { 1.0 } else { 0.0 },
        )
    };
    let (bars, mut mesh) = (bars(snapshot, profile, palette), Mesh::default());
    bars.iter().for_each(|&(depth, steps, colour)| mesh.add_colored_rect(place(depth, steps), colour));
    ui.painter().add(mesh);
    for &(depth, steps, colour) in bars.iter().filter(|bar| bar.2 != pale(palette)) {
        let within = paths.iter().find(|(step, _)| (steps.after + 1..=steps.until).contains(step));
        if let Some(&placement) = within.and_then(|(_, path)| path.get(usize::from(depth) - 1)) {
            label(
                ui,
                place(depth, steps),
                placement,
                if colour == palette.accent { palette.surface } else { palette.ink },
            );
        }
    }
    if axis.holds(snapshot.step) {
        ui.painter().vline(axis.x(snapshot.step), rect.y_range(), (1.0, palette.ink));
    }

    let Some(pointer) = response.hover_pos().or(response.interact_pointer_pos()) else { return };
    let (step, depth) = (axis.covering(pointer.x), edges.partition_point(|&edge| edge <= pointer.y).max(1) as u16);
    let column = profile.column_span((step.saturating_sub(profile.span.after + 1) / profile.width) as usize);
    out.views.probe = Some((column, depth));
    let branch = snapshot.probed.filter(|branch| branch.depth == depth && depth <= deepest && !response.dragged());
    let steps = branch.map(|branch| Span::new(branch.placed_at - 1, branch.undone_at.unwrap_or(snapshot.reached)));
    if response.double_clicked() {
        out.push(Action::Zoom(steps));
    } else if response.clicked() || response.dragged() {
        out.push(Order::Seek(branch.map_or(step, |branch| branch.placed_at)));
    }
    if let Some((branch, steps)) = branch.zip(steps) {
        ui.painter().rect_stroke(place(depth, steps), 0, (1.0, palette.ink), StrokeKind::Outside);
        response.on_hover_text_at_pointer(format!(
            "{}\nClick to go there, double-click to zoom.",
            describe_branch(&branch, &snapshot.lanes[0])
        ));
    }
}

/// The top of each row, and the bottom of the last. Where a column holds many steps only the first few choices
/// in view can be told apart, so their rows are the tall ones.
fn row_edges(profile: &Profile, deepest: u16, rect: Rect) -> Vec<f32> {
    let shared = profile.columns.iter().map(|depths| depths.low).min().unwrap_or(0);
    let stress = if profile.width > 1 && rect.height() < f32::from(deepest) * ROW / 2.0 { 5.0 } else { 0.0 };
    let weight = |depth: u16| {
        1.0 + depth.checked_sub(shared + 1).map_or(0.0, |below| stress * (-(f32::from(below) / 6.0).powi(2)).exp())
    };
    let unit = (rect.height() / (1..=deepest).map(weight).sum::<f32>()).min(ROW);
    let bottoms = (1..=deepest).scan(rect.top(), |edge, depth| {
        *edge += unit * weight(depth);
        Some(*edge)
    });
    [rect.top()].into_iter().chain(bottoms).collect()
}

/// Names a bar as fully as its room allows.
fn label(ui: &Ui, bar: Rect, placement: Placement, ink: Color32) {
    let size = (bar.height() - 2.0).min(SMALL).floor();
    if size >= 8.0 && bar.width() >= size {
        let text = if bar.width() >= 5.0 * size { placement.to_string() } else { placement.digit.to_string() };
        ui.painter().text(bar.center(), Align2::CENTER_CENTER, text, theme::font(size, Weight::Regular), ink);
    }
}

fn pale(palette: &Palette) -> Color32 {
    palette.wash(palette.red, 0.18)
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
    let (pale, mut bars) = (pale(palette), Vec::<(u16, Span, Color32)>::new());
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
