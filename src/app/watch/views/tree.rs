//! The search tree, as nodes or as an overview, and what the pointer does in it.

use egui::{Align, Layout, Response, RichText, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::app::input::output::Output;
use crate::app::playback::action::RunAction;
use crate::app::playback::panels::axis::navigate;
use crate::app::playback::run::Run;
use crate::app::watch::action::MarkAction;
use crate::app::watch::options::ViewOptions;
use crate::app::watch::state::Watching;
use crate::app::widgets::theme::{self, GAP, ROW, SMALL};
use crate::app::widgets::{paint, swatch, take_wheel};
use crate::render::Canvas;
use crate::render::charts::{Axis, Distance, IcicleChart, NodeChart, fates};
use crate::sheet::{Tool, View};
use crate::timeline::{Branch, Fate, Lane, PlaybackAction, Span};
use crate::words;

/// Below this width, the switches leave no room for the legend.
const LEGEND_FROM: f32 = 440.0;
/// From this height on, the nodes have the overview under them, and this much of it.
const BOTH_FROM: f32 = 480.0;
const OVERVIEW_HEIGHT: f32 = 90.0;

pub fn show(watching: &Watching, view_options: ViewOptions, distance: Distance, ui: &mut Ui, out: &mut Output) {
    let run = watching.run();
    let width = ui.available_width();
    let has_switches = distance == Distance::Near;
    let mut height = ui.available_height() - if has_switches { ROW + GAP } else { 0.0 };
    let has_nodes = view_options.view(run.source()) == View::Nodes;
    let has_both = has_nodes && height >= BOTH_FROM;
    let chart = |ui: &mut Ui, height: f32, name: &str| {
        let (_, response) = ui.allocate_exact_size(vec2(width, height), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
        response
    };
    if has_nodes {
        let response = chart(ui, if has_both { height - OVERVIEW_HEIGHT - GAP } else { height }, "Search tree");
        nodes(watching, ui, response, out);
        height = OVERVIEW_HEIGHT;
    }
    if has_both || !has_nodes {
        let response = chart(ui, height, "Overview of the search tree");
        icicle(run, ui, response, out);
    }
    if !has_switches {
        return;
    }
    ui.spacing_mut().interact_size.y = ROW;
    ui.horizontal(|ui| {
        let offers_views = out.offers(Tool::Views);
        if width >= LEGEND_FROM || !has_nodes || !offers_views {
            for (colour, name) in fates(theme::palette(ui), run.lane().ahead.outcome) {
                swatch(ui, colour, name);
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let mut is_switched = |mut on: bool, name: &str| {
                offers_views && ui.checkbox(&mut on, RichText::new(name).size(SMALL)).changed()
            };
            if is_switched(!has_nodes, "Overview") {
                out.push(view_options.with_view(if has_nodes { View::Tree } else { View::Nodes }));
            }
            if has_nodes && is_switched(watching.folds.failed, "Fold failed branches") {
                out.push(MarkAction::ToggleFoldFailed);
            }
        });
    });
}

fn icicle(run: &Run, ui: &Ui, response: Response, out: &mut Output) {
    let snapshot = run.snapshot();
    let palette = theme::palette(ui);
    let axis = Axis { rect: response.rect, span: run.span() };
    out.views.icicle = run.window(axis.rect.width());
    navigate(&axis, run, ui, &response, out);
    let Some(chart) = IcicleChart::new(snapshot, axis) else { return };
    let mut canvas = Canvas::default();
    chart.draw(palette, &mut canvas);
    paint(ui.painter(), canvas);

    let Some(pointer) = response.hover_pos().or(response.interact_pointer_pos()) else { return };
    let (column, depth) = chart.at(pointer);
    out.views.probe = Some((column, depth));
    let branch = snapshot.probed.filter(|branch| branch.depth == depth && !response.dragged());
    let steps = branch.map(|branch| Span::new(branch.placed_at - 1, branch.undone_at.unwrap_or(snapshot.reached)));
    if response.double_clicked() {
        out.push(RunAction::Zoom(steps));
    } else if response.clicked() || response.dragged() {
        out.push(PlaybackAction::Seek(branch.map_or(axis.covering(pointer.x), |branch| branch.placed_at)));
    }
    if let Some((branch, place)) = branch.zip(steps.and_then(|steps| chart.place(depth, steps))) {
        ui.painter().rect_stroke(place, 0, (1.0, palette.ink), StrokeKind::Outside);
        let tip = format!("{}\nClick to go there, double-click to zoom.", describe(&branch, run.lane()));
        response.on_hover_text_at_pointer(tip);
    }
}

fn nodes(watching: &Watching, ui: &Ui, response: Response, out: &mut Output) {
    out.views.tree = true;
    let run = watching.run();
    let palette = theme::palette(ui);
    let pan = pan(run.snapshot().step, ui, &response);
    let Some(chart) = NodeChart::new(run.snapshot(), &watching.folds, response.rect, pan) else { return };
    let mut canvas = Canvas::default();
    chart.draw(palette, &mut canvas);
    paint(&ui.painter_at(response.rect), canvas);

    let Some(spot) = response.hover_pos().or(response.interact_pointer_pos()).and_then(|pointer| chart.at(pointer))
    else {
        return;
    };
    let branch = spot.node.branch;
    out.hover.lit = branch.placement.cell.into();
    ui.painter().circle_stroke(chart.place(spot), NodeChart::RADIUS + 2.0, (1.5, palette.ink));
    if spot.has_children && (response.secondary_clicked() || response.double_clicked()) {
        out.push(MarkAction::Fold(branch.placed_at));
    }
    let fold = match (spot.has_children, spot.is_folded) {
        (false, _) => "",
        (true, false) => ", double-click to fold",
        (true, true) => ", double-click to unfold",
    };
    let description = if spot.node.fails && branch.undone_at.is_none() {
        format!("{}, placed at step {}\nUndone much later.", branch.placement, words::number(branch.placed_at))
    } else {
        describe(&branch, run.lane())
    };
    let tip = format!("{description}\nClick to go there{fold}. Drag to look around.");
    out.on_click(response.on_hover_text_at_pointer(tip), PlaybackAction::Seek(branch.placed_at));
}

/// How far the tree has been dragged or scrolled. The next step brings it back.
fn pan(step: u64, ui: &Ui, response: &Response) -> Vec2 {
    let kept = ui.data(|data| data.get_temp::<(u64, Vec2)>(response.id)).filter(|&(at, _)| at == step);
    let wheel = if response.hovered() { take_wheel(ui, response) } else { Vec2::ZERO };
    let pan = kept.map_or(Vec2::ZERO, |(_, pan)| pan) + response.drag_delta() + wheel;
    ui.data_mut(|data| data.insert_temp(response.id, (step, pan)));
    pan
}

fn describe(branch: &Branch, lane: &Lane) -> String {
    let spent = words::counted(branch.undone_at.unwrap_or(lane.ahead.steps).saturating_sub(branch.placed_at), "step");
    let fate = match Fate::of(branch, lane.ahead.outcome) {
        Fate::Undone => format!("Undone after {spent} under it."),
        Fate::Kept => format!("Part of the solution, with {spent} under it."),
        Fate::Open => format!("Still on the board, with {spent} under it so far."),
    };
    format!("{}, placed at step {}\n{fate}", branch.placement, words::number(branch.placed_at))
}
