//! The step controls, the same for a solver's run and for the path in Play.

use egui::{Align, DragValue, Label, Layout, Rect, Slider, Ui, UiBuilder, pos2, vec2};

use crate::app::input::buttons;
use crate::app::input::output::Output;
use crate::app::playback::action::RunAction;
use crate::app::playback::commands::{END, PLAY, PLAY_BACKWARDS, START, STEP_BACK, STEP_FORWARD, STOP, play_command};
use crate::app::widgets::theme::{self, CONTROL, TIGHT};
use crate::app::widgets::{Icon, named, strong};
use crate::timeline::Direction::{self, Backward, Forward};
use crate::timeline::{PlaybackAction, Speed};
use crate::words;

const BUTTONS_WIDTH: f32 = 276.0;
const ONE_ROW_FROM: f32 = 680.0;

pub fn chart_height(ui: &Ui) -> f32 {
    if theme::is_narrow(ui) {
        return 28.0;
    }
    (ui.ctx().content_rect().height() * 0.12 - 36.0).clamp(32.0, 96.0).round()
}

/// The base line of a chart, and the mark of the step on show if that is in view.
pub fn playhead(ui: &Ui, chart: Rect, x: Option<f32>) {
    let palette = theme::palette(ui);
    ui.painter().hline(chart.x_range(), chart.bottom(), (1.0, palette.rule));
    if let Some(x) = x {
        ui.painter().vline(x, chart.y_range(), (2.0, palette.accent));
        ui.painter().circle_filled(pos2(x, chart.bottom()), 5.0, palette.accent);
    }
}

/// `total` follows the number of the step.
pub fn show(ui: &mut Ui, out: &mut Output, speed: Speed, step: u64, total: &str, moving: Option<Direction>) {
    let row = vec2(ui.available_width(), CONTROL + TIGHT);
    let (_, bar) = ui.allocate_space(row);
    let [left, middle, right] = if bar.width() < ONE_ROW_FROM {
        let (left, right) = bar.split_left_right_at_fraction(0.5);
        [left, Rect::from_center_size(ui.allocate_space(row).1.center(), vec2(BUTTONS_WIDTH, bar.height())), right]
    } else {
        let middle = Rect::from_center_size(bar.center() + vec2(CONTROL, 0.0), vec2(BUTTONS_WIDTH, bar.height()));
        [bar.with_max_x(middle.left()), middle, bar.with_min_x(middle.right())]
    };
    let mut part = |name: &str, rect: Rect, layout: Layout| {
        ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout))
    };
    let rightwards = Layout::left_to_right(Align::Center);
    position(&mut part("position", left, rightwards), out, step, total);
    controls(&mut part("controls", middle, rightwards), out, moving);
    speed_slider(speed, &mut part("speed", right, Layout::right_to_left(Align::Center)), out);
}

fn position(ui: &mut Ui, out: &mut Output, step: u64, total: &str) {
    let mut wanted = step;
    ui.label(strong("Step"));
    let field =
        DragValue::new(&mut wanted).update_while_editing(false).custom_formatter(|step, _| words::number(step as u64));
    let field = field.custom_parser(|text| text.replace([',', ' ', '_'], "").parse().ok());
    if named(ui.add(field), "Step number").on_hover_text("Click to type a step").changed() {
        out.push(PlaybackAction::Seek(wanted));
    }
    ui.add(Label::new(total).truncate());
}

fn controls(ui: &mut Ui, out: &mut Output, moving: Option<Direction>) {
    ui.spacing_mut().item_spacing.x = TIGHT;
    let play = moving.map_or((PLAY, Icon::Play(Forward)), |direction| (play_command(direction), Icon::Pause));
    buttons::icon(ui, out, START, Icon::End(Backward));
    buttons::icon(ui, out, PLAY_BACKWARDS, Icon::Play(Backward));
    buttons::icon(ui, out, STEP_BACK, Icon::Step(Backward));
    buttons::icon(ui, out, play.0, play.1);
    buttons::icon(ui, out, STEP_FORWARD, Icon::Step(Forward));
    buttons::icon(ui, out, END, Icon::End(Forward));
    buttons::icon(ui, out, STOP, Icon::Stop);
}

fn speed_slider(speed: Speed, ui: &mut Ui, out: &mut Output) {
    let mut notch = speed.notch();
    let palette = theme::palette(ui);
    let text = match speed {
        Speed::PerSecond(1) => "1 step/s".to_owned(),
        Speed::PerSecond(rate) => words::with_noun(&words::compact(rate.into()), "step") + "/s",
        Speed::Unlimited => "Unlimited".to_owned(),
    };
    ui.allocate_ui(vec2(100.0, CONTROL), |ui| {
        ui.set_min_width(100.0);
        ui.label(text);
    });
    ui.spacing_mut().slider_width = (ui.available_width() - 2.0 * CONTROL).clamp(60.0, 160.0);
    ui.visuals_mut().selection.bg_fill = palette.accent;
    ui.spacing_mut().interact_size.y = 18.0;
    if named(ui.add(Slider::new(&mut notch, 0..=Speed::NOTCHES.len() - 1).show_value(false)), "Speed").changed() {
        out.push(RunAction::Speed(Speed::NOTCHES[notch]));
    }
    if ui.available_width() > 40.0 {
        ui.weak("Speed");
    }
}
