//! The filter line, and a click away the histogram and the controls that write in it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use egui::{Align, Align2, Button, DragValue, Layout, Margin, Rect, Role, Sense, TextEdit, Ui, WidgetInfo, pos2, vec2};

use crate::app::panels::Out;
use crate::app::state::{Library, LibraryAction};
use crate::app::theme::{self, GAP, SMALL, TIGHT};
use crate::app::widgets::{choice, named};
use crate::collection::{Listing, Query, Standing};
use crate::generate::Symmetry;
use crate::logic::{Rating, Technique};
use crate::picture::Weight;
use crate::words;

const HISTOGRAM_HEIGHT: f32 = 72.0;
const MOST_GIVENS: usize = 256;

pub fn show(library: &Library, ui: &mut Ui, out: &mut Out) {
    let mut filter = library.listing.filter.clone();
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let switch = ui.add(Button::new("Filters").selected(library.shows_filters));
            out.on_click(named(switch, "Show more filters"), LibraryAction::ShowFilters(!library.shows_filters));
            let field = TextEdit::singleline(&mut filter).hint_text("A title, “hard”, “4..5 x-wing”…");
            named(
                ui.add(field.margin(Margin::symmetric(GAP as i8, TIGHT as i8)).desired_width(f32::INFINITY)),
                "Filter",
            );
        });
    });
    match filter.parse::<Query>() {
        Err(problem) => _ = ui.colored_label(theme::palette(ui).red, words::sentences([problem])),
        Ok(before) if library.shows_filters => {
            let mut query = before.clone();
            histogram(library.histogram.result.as_ref().unwrap_or(&BTreeMap::new()), &mut query.ratings, ui);
            controls(&mut query, ui);
            if query != before {
                filter = query.to_string();
            }
        }
        Ok(_) => {}
    }
    if filter != library.listing.filter {
        out.push(LibraryAction::List(Listing { filter, ..library.listing.clone() }));
    }
}

/// A drag chooses a range of ratings, and a click gives it up.
fn histogram(counts: &BTreeMap<Rating, u64>, chosen: &mut Option<RangeInclusive<Rating>>, ui: &mut Ui) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HISTOGRAM_HEIGHT), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, "Histogram of ratings"));
    let palette = theme::palette(ui);
    let painter = ui.painter();
    let plot = rect.with_max_y(rect.bottom() - SMALL - TIGHT);
    let scale: Vec<Rating> = Rating::scale().collect();
    let pitch = plot.width() / scale.len() as f32;
    let place = |rating: Rating| Rating::LOWEST.distance(rating) as f32;
    let column = |from: Rating, to: Rating| plot.left() + pitch * place(from)..=plot.left() + pitch * (place(to) + 1.0);
    if let Some(range) = chosen {
        let band = Rect::from_x_y_ranges(column(*range.start(), *range.end()), plot.y_range());
        painter.rect_filled(band, 0, palette.wash(palette.accent, 0.12));
    }
    // Heights go by the square root, so that the few hard puzzles show beside the many easy ones.
    let tallest = counts.values().max().map_or(1.0, |&most| (most as f32).sqrt());
    for (&rating, &count) in counts {
        let top = plot.bottom() - (plot.height() * (count as f32).sqrt() / tallest).max(2.0);
        let colour =
            if chosen.as_ref().is_none_or(|range| range.contains(&rating)) { palette.accent } else { palette.rule };
        painter.rect_filled(
            Rect::from_x_y_ranges(column(rating, rating), top..=plot.bottom()).shrink2(vec2(0.4, 0.0)),
            0,
            colour,
        );
    }
    painter.hline(plot.x_range(), plot.bottom(), (1.0, palette.rule));
    for &rating in scale.iter().step_by(10).take(9) {
        let tick = pos2(*column(rating, rating).start(), rect.bottom());
        painter.text(tick, Align2::LEFT_BOTTOM, f64::from(rating), theme::font(SMALL, Weight::Regular), palette.muted);
    }
    let at = |x: f32| scale[(((x - plot.left()) / pitch).max(0.0) as usize).min(scale.len() - 1)];
    let ends = ui.input(|input| input.pointer.press_origin()).zip(response.interact_pointer_pos());
    if let Some((from, to)) = ends.filter(|_| response.dragged()) {
        *chosen = Some(at(from.x.min(to.x))..=at(from.x.max(to.x)));
    } else if response.clicked() {
        *chosen = None;
    }
    if let Some(rating) = response.hover_pos().map(|pointer| at(pointer.x)) {
        let count = words::counted(counts.get(&rating).copied().unwrap_or(0), "puzzle");
        response
            .on_hover_text_at_pointer(format!("{count} rated {rating}. Drag to choose ratings, and click for all."));
    }
}

fn controls(query: &mut Query, ui: &mut Ui) {
    let width = (ui.available_width() - GAP) / 2.0;
    ui.horizontal(|ui| {
        optional(ui, "Any verdict", width, &mut query.verdict, Standing::ALL, |verdict| {
            format!("Verdict: {}", verdict.name())
        });
        optional(ui, "Any symmetry", width, &mut query.symmetry, Symmetry::ALL, |one| {
            format!("Symmetry: {}", one.name())
        });
    });
    ui.horizontal(|ui| {
        let title = |is_minimal: bool| if is_minimal { "Minimal" } else { "Not minimal" }.to_owned();
        optional(ui, "Minimal or not", width, &mut query.is_minimal, [true, false], title);
        let mut needed = query.techniques.last().copied();
        optional(ui, "Any technique", width, &mut needed, Technique::simplest_first(), |one| {
            format!("Needs {}", one.name())
        });
        if needed != query.techniques.last().copied() {
            query.techniques = needed.into_iter().collect();
        }
    });
    ui.horizontal(|ui| {
        let before =
            query.givens.clone().map_or([0, MOST_GIVENS], |range| [*range.start(), MOST_GIVENS.min(*range.end())]);
        let mut ends = before;
        for (end, (label, name)) in ends.iter_mut().zip([("Givens from", "Fewest givens"), ("to", "Most givens")]) {
            ui.label(label);
            named(ui.add(DragValue::new(end).range(0..=MOST_GIVENS)), name);
        }
        if ends != before {
            query.givens = (ends != [0, MOST_GIVENS]).then_some(ends[0]..=ends[1]);
        }
        if ui.add_enabled(*query != Query::default(), Button::new("Clear")).clicked() {
            *query = Query::default();
        }
    });
}

/// A drop-down whose first option, `any`, is no choice.
fn optional<T: Copy + PartialEq>(
    ui: &mut Ui,
    any: &str,
    width: f32,
    value: &mut Option<T>,
    options: impl IntoIterator<Item = T>,
    title: impl Fn(T) -> String,
) {
    let options = [None].into_iter().chain(options.into_iter().map(Some));
    ui.allocate_ui(vec2(width, ui.available_height()), |ui| {
        *value =
            choice(ui, any, width, value, options, |option| option.map_or(any.to_owned(), &title)).unwrap_or(*value);
    });
}
