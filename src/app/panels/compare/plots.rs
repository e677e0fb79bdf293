//! A study of seeds as two plots over the recall size: the share of attempts solved, and the steps of each.

use egui::{Align2, Mesh, Pos2, Rect, Role, Sense, Shape, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::app::action::Action;
use crate::app::panels::Out;
use crate::app::theme::{self, GAP, ROOM, ROW, SMALL, TIGHT};
use crate::app::widgets::{empty_state, strong, swatch};
use crate::picture::Weight;
use crate::puzzle::Clash;
use crate::words::{self, percent};
use crate::worker::{Study, Trial};

/// The most attempts drawn for one recall size. The quartiles are of all.
const MOST_DOTS: usize = 250;
const AXIS_WIDTH: f32 = 44.0;

pub fn show(study: Option<&Result<Study, Clash>>, ui: &mut Ui, out: &mut Out) {
    let palette = theme::palette(ui);
    let study = match study {
        Some(Ok(study)) if !study.levels.is_empty() => study,
        Some(Err(clash)) => return empty_state(ui, &format!("It cannot be solved while {clash}.")),
        _ => {
            return empty_state(
                ui,
                "How much must a solver remember? Run the seeds to see how often it succeeds, and how long it takes, as its recall grows.",
            );
        }
    };
    let height = ui.available_height() - 2.0 * (theme::CONTROL + 2.0 * GAP);
    ui.horizontal(|ui| ui.label(strong("Attempts that solve it")));
    success(study, ui, height * 0.4);
    ui.horizontal(|ui| {
        ui.label(strong("Steps in each attempt"));
        [(palette.green, "Solved"), (palette.amber, "Not solved"), (palette.ink, "Middle half")]
            .into_iter()
            .for_each(|(colour, name)| swatch(ui, colour, name));
    });
    spread(study, ui, out, height * 0.6);
}

/// The room of a plot inside its axes, with a column for each recall size.
struct Plot {
    area: Rect,
    pitch: f32,
}

impl Plot {
    /// `ticks` are shares of the height, with their labels.
    fn new(ui: &mut Ui, study: &Study, height: f32, ticks: impl Iterator<Item = (f32, String)>) -> Self {
        let (palette, font) = (theme::palette(ui), theme::font(SMALL, Weight::Regular));
        let (_, frame) = ui.allocate_space(vec2(ui.available_width(), height));
        ui.painter().rect(frame, GAP, palette.surface, (1.0, palette.hairline), StrokeKind::Inside);
        let area = Rect::from_min_max(frame.min + vec2(AXIS_WIDTH + GAP, ROW), frame.max - vec2(ROOM, ROW + TIGHT));
        let plot = Self { area, pitch: area.width() / study.levels.len() as f32 };
        for (share, label) in ticks {
            let y = plot.at(0.0, share).y;
            ui.painter().hline(area.x_range(), y, (1.0, palette.hairline));
            ui.painter().text(pos2(area.left() - GAP, y), Align2::RIGHT_CENTER, label, font.clone(), palette.muted);
        }
        let foot = |x: f32, align, text: String| {
            ui.painter().text(pos2(x, area.bottom() + GAP), align, text, font.clone(), palette.muted)
        };
        foot(area.left() - GAP, Align2::RIGHT_TOP, "Recall".to_owned());
        for (column, level) in study.levels.iter().enumerate() {
            foot(plot.at(column as f32, 0.0).x, Align2::CENTER_TOP, level.recall.to_string());
        }
        plot
    }

    fn at(&self, column: f32, share: f32) -> Pos2 {
        self.area.left_bottom() + vec2(self.pitch * (column + 0.5), -self.area.height() * share)
    }
}

fn success(study: &Study, ui: &mut Ui, height: f32) {
    let palette = theme::palette(ui);
    let plot = Plot::new(ui, study, height, [0.0, 0.5, 1.0].into_iter().map(|share| (share, percent(share))));
    let points: Vec<Pos2> =
        study.levels.iter().enumerate().map(|(column, level)| plot.at(column as f32, level.solved)).collect();
    ui.painter().add(Shape::line(points.clone(), (2.0, palette.green)));
    for (point, level) in points.into_iter().zip(&study.levels) {
        ui.painter().circle_filled(point, TIGHT, palette.green);
        ui.painter().text(
            point - vec2(0.0, TIGHT + 2.0),
            Align2::CENTER_BOTTOM,
            percent(level.solved),
            theme::font(SMALL, Weight::Regular),
            palette.ink,
        );
    }
}

/// On a scale of powers of ten.
fn spread(study: &Study, ui: &mut Ui, out: &mut Out, height: f32) {
    let palette = theme::palette(ui);
    let drawn = || {
        study.levels.iter().enumerate().flat_map(|(column, level)| {
            let trials = &study.trials[level.trials.clone()];
            let count = trials.len().min(MOST_DOTS);
            trials
                .iter()
                .take(count)
                .enumerate()
                .map(move |(rank, trial)| (column as f32 + (rank as f32 / count as f32 - 0.5) * 0.6, trial))
        })
    };
    let powers = || drawn().map(|(_, trial)| trial.report.steps.max(1).ilog10());
    let (low, high) = (powers().min().unwrap_or(0), powers().max().unwrap_or(0) + 1);
    let share = |steps: u64| ((steps.max(1) as f32).log10() - low as f32) / (high - low) as f32;
    let plot = Plot::new(
        ui,
        study,
        height,
        (low..=high).map(|power| 10u64.pow(power)).map(|steps| (share(steps), words::terse(steps).replace(".0", ""))),
    );
    let dots: Vec<(Pos2, &Trial)> =
        drawn().map(|(column, trial)| (plot.at(column, share(trial.report.steps)), trial)).collect();
    let mut mesh = Mesh::default();
    for &(place, trial) in &dots {
        let colour = if trial.solved() { palette.green } else { palette.amber };
        mesh.add_colored_rect(Rect::from_center_size(place, Vec2::splat(3.0)), colour.gamma_multiply(0.6));
    }
    ui.painter().add(mesh);
    for (column, level) in study.levels.iter().enumerate() {
        let [lower, median, upper] = level.quartiles.map(|steps| plot.at(column as f32, share(steps)));
        let across = median.x - plot.pitch * 0.36..=median.x + plot.pitch * 0.36;
        ui.painter().rect_stroke(
            Rect::from_x_y_ranges(across.clone(), upper.y..=lower.y),
            2,
            (1.0, palette.ink),
            StrokeKind::Middle,
        );
        ui.painter().hline(across, median.y, (2.0, palette.ink));
    }

    let response = ui.interact(plot.area, ui.scope_id().with("spread"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Plot of the steps in each attempt"));
    let Some(pointer) = response.hover_pos() else { return };
    if let Some(&(place, Trial { solver, report })) =
        dots.iter().min_by_key(|(place, _)| place.distance_sq(pointer) as u32)
    {
        ui.painter().circle_stroke(place, TIGHT + 1.0, (2.0, palette.accent));
        let (outcome, steps) =
            (report.outcome.map_or("Stopped", |outcome| outcome.title()), words::counted(report.steps, "step"));
        let tip = format!(
            "Seed {}, recall {}\n{outcome} after {steps}. Click to watch it.",
            solver.settings.seed, solver.settings.recall
        );
        out.on_click(response.on_hover_text_at_pointer(tip), Action::Replay(*solver, None));
    }
}
