//! The chart of depth over a run, which is also its scrubber.

use egui::{Align, Label, Layout, Rect, RichText, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::app::input::buttons;
use crate::app::input::output::Output;
use crate::app::marking::commands::GO_TO_FAULT;
use crate::app::marking::state::LoadedTrace;
use crate::app::playback::commands::{HIDE_FUTURE, ZOOM_ALL, ZOOM_IN, ZOOM_OUT};
use crate::app::playback::panels::axis::navigate;
use crate::app::playback::panels::transport;
use crate::app::playback::run::Run;
use crate::app::session::puzzle::PuzzleSession;
use crate::app::watch::marks::WatchMarks;
use crate::app::watch::panels::jumps;
use crate::app::widgets::theme::{self, GAP, SMALL, TIGHT};
use crate::app::widgets::{Icon, paint};
use crate::render::Canvas;
use crate::render::charts::{Axis, depth};
use crate::review::Fault;
use crate::sheet::Tool;
use crate::timeline::Direction::Forward;
use crate::timeline::{Goal, PlaybackAction, Remark, Snapshot, Speed};
use crate::words;

/// In less room, what is left of the title would say nothing.
const LEAST_TITLE_WIDTH: f32 = 100.0;

/// `session` is absent in a race, which has no breakpoints and marks no fault.
pub fn show(run: &Run, session: Option<&PuzzleSession>, speed: Speed, ui: &mut Ui, out: &mut Output) {
    let snapshot = run.snapshot();
    let watch = session.map(|session| &session.watch);
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.horizontal(|ui| header(run, watch, ui, out));
    let axis = chart(run, watch, ui, out);
    let fault = session.and_then(PuzzleSession::shown_trace).and_then(LoadedTrace::fault);
    if let Some(fault) = fault.filter(|fault| {
        (!snapshot.hides_future || snapshot.complete) && fault.step <= snapshot.reached && axis.holds(fault.step)
    }) {
        flag(&fault, &axis, ui, out);
    }
    ui.add_space(GAP);
    let total = match snapshot.complete {
        true => format!("of {}", words::number(snapshot.reached)),
        false if snapshot.hides_future => "of ?".to_owned(),
        false => format!("of {} so far", words::number(snapshot.reached)),
    };
    let moving = snapshot.playing.or(snapshot.seeking.then_some(Forward));
    transport::show(ui, out, speed, snapshot.step, &total, moving);
}

fn header(run: &Run, watch: Option<&WatchMarks>, ui: &mut Ui, out: &mut Output) {
    let snapshot = run.snapshot();
    let palette = theme::palette(ui);
    let depth = run.depth_title();
    let title = match run.zoom {
        Some(span) => format!("{depth} from step {} to {}", words::number(span.after), words::number(span.until)),
        None => format!("{depth} over the {}", if snapshot.complete { "whole run" } else { "run so far" }),
    };
    let title = if watch.is_some() { format!("{title} · now {}", run.lane().tally.depth) } else { title };
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        buttons::menu_style(ui.style_mut());
        ui.spacing_mut().item_spacing.x = 0.0;
        let offers_jumps = out.offers(Tool::Jumps);
        if offers_jumps {
            buttons::icon(ui, out, ZOOM_IN, Icon::Plus);
            buttons::icon(ui, out, ZOOM_OUT, Icon::Minus);
        }
        if run.zoom.is_some() {
            buttons::plain(ui, out, ZOOM_ALL);
        }
        if offers_jumps {
            if let Some(watch) = watch {
                jumps::show(run, watch, ui, out);
            }
            buttons::plain(ui, out, HIDE_FUTURE);
        }
        if !snapshot.complete && !snapshot.running_ahead && !snapshot.seeking && !snapshot.hides_future {
            out.on_click(ui.button(RichText::new("Run further").color(palette.accent)), PlaybackAction::RunAhead);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            if ui.available_width() > LEAST_TITLE_WIDTH {
                ui.add(Label::new(RichText::new(title).size(SMALL).weak()).truncate());
            }
            if let Some(remark) = snapshot.remark.map(|it| remark(it, depth)).or_else(|| outlook(snapshot)) {
                ui.add(Label::new(RichText::new(remark).size(SMALL).color(palette.amber)).truncate());
            }
        });
    });
}

fn remark(remark: Remark, depth_title: &str) -> String {
    let event = |goal: Goal| match goal {
        Goal::DeadEnd | Goal::Retreat => "dead end".to_owned(),
        Goal::Change(cell) => format!("change of {cell}"),
        Goal::Reach(depth) | Goal::Leave(depth) => format!("step to {} {depth}", depth_title.to_lowercase()),
        Goal::Event(event) => event.noun().to_owned(),
    };
    match remark {
        Remark::Breakpoint(goal) => format!("Paused at a breakpoint: a {}", event(goal)),
        Remark::LineUnused(line) => format!("Line {} takes none of the coming steps", line + 1),
        Remark::NotFound(goal, direction) => {
            format!("There is no {} {}", if direction == Forward { "later" } else { "earlier" }, event(goal))
        }
    }
}

/// How far along an unfinished run is.
fn outlook(snapshot: &Snapshot) -> Option<String> {
    let unfinished = snapshot.lanes.iter().find(|lane| lane.ahead.outcome.is_none() && !snapshot.hides_future)?;
    let state = if snapshot.running_ahead || snapshot.seeking { "Running ahead" } else { "Not finished" };
    Some(match unfinished.explored.map(|share| share * 100.0) {
        Some(..0.1) => format!("{state}: under 0.1% of the tree is ruled out"),
        Some(percent) => format!("{state}: about {percent:.1}% of the tree is ruled out"),
        None => state.to_owned(),
    })
}

fn flag(fault: &Fault, axis: &Axis, ui: &Ui, out: &mut Output) {
    let top = pos2(axis.x(fault.step), axis.rect.top());
    let red = theme::palette(ui).red;
    ui.painter().vline(top.x, axis.rect.y_range(), (1.5, red));
    let corners = vec![top + vec2(-7.0, 0.0), top + vec2(7.0, 0.0), top + vec2(0.0, 12.0)];
    ui.painter().add(Shape::convex_polygon(corners, red, Stroke::NONE));
    let response = ui.interact(
        Rect::from_center_size(top + vec2(0.0, 7.0), vec2(18.0, 18.0)),
        ui.scope_id().with("fault"),
        Sense::CLICK,
    );
    let name = format!("First fault: {}", fault.title());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    out.on_click(response.on_hover_text(&name), GO_TO_FAULT);
}

fn chart(run: &Run, watch: Option<&WatchMarks>, ui: &mut Ui, out: &mut Output) -> Axis {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), transport::chart_height(ui)), Sense::CLICK | Sense::DRAG);
    let snapshot = run.snapshot();
    let axis = Axis { rect, span: run.span() };
    let palette = theme::palette(ui);
    out.views.chart = run.window(rect.width() / 2.0);
    navigate(&axis, run, ui, &response, out);
    let pointed = response.interact_pointer_pos().map(|pointer| axis.nearest(pointer.x));
    out.extend(pointed.filter(|&step| step != snapshot.step).map(PlaybackAction::Seek));
    response.widget_info(|| WidgetInfo::slider(true, snapshot.step as f64, "Timeline"));

    let mut canvas = Canvas::default();
    depth::draw(&snapshot.charts, &axis, run.deepest(), palette, &mut canvas);
    paint(ui.painter(), canvas);
    let y = |depth: u16| depth::y(&axis, depth, run.deepest());
    if let Some(depth) = watch.and_then(WatchMarks::break_depth) {
        ui.painter().extend(Shape::dashed_line(
            &[pos2(rect.left(), y(depth)), pos2(rect.right(), y(depth))],
            (1.0, palette.red),
            TIGHT,
            TIGHT,
        ));
    }
    transport::playhead(ui, rect, axis.holds(snapshot.step).then(|| axis.x(snapshot.step)));
    if let Some(pointer) = response.hover_pos() {
        response.on_hover_text_at_pointer(format!(
            "Step {}. Drag to move, scroll to zoom.",
            words::number(axis.nearest(pointer.x))
        ));
    }
    axis
}
