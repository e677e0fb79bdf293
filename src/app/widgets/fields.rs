//! Fields for what several features ask: a number, a seed, a rating or a layout.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{DragValue, TextEdit, Ui};

use super::segmented;
use crate::app::widgets::theme::{CONTROL, GAP, TIGHT};
use crate::app::widgets::{caption, choice, named};
use crate::logic::Rating;
use crate::puzzle::{Layout, LayoutError, Rules, Seed};

/// A number under its name.
pub fn number<N: Numeric>(ui: &mut Ui, name: &str, meaning: &str, value: &mut N, range: RangeInclusive<N>) {
    titled(ui, name, meaning, DragValue::new(value).range(range).clamp_existing_to_range(false));
}

pub fn seed_field(ui: &mut Ui, seed: &mut Seed) {
    titled(ui, "Seed", "The same seed always gives the same result", seed_value(&mut seed.0));
}

/// A drag value goes through `f64`, which cannot hold every seed: one that is left alone must stay exact.
pub fn seed_value(seed: &mut u64) -> DragValue<'_> {
    let shown = *seed;
    let value = DragValue::from_get_set(move |new| {
        *seed = new.filter(|&new| new != shown as f64).map_or(*seed, |new| new as u64);
        *seed as f64
    });
    value.range(0..=u64::MAX).speed(0.25).max_decimals(0).custom_formatter(move |_, _| shown.to_string())
}

fn titled(ui: &mut Ui, name: &str, meaning: &str, value: DragValue) {
    ui.spacing_mut().item_spacing.y = TIGHT;
    ui.spacing_mut().button_padding.x = 0.0;
    caption(ui, name);
    named(ui.add_sized([ui.available_width(), CONTROL], value.update_while_editing(false)), name)
        .on_hover_text(meaning);
}

/// A row of options under a caption.
pub fn pick<T: Copy + PartialEq>(ui: &mut Ui, name: &str, value: &mut T, options: &[(T, impl AsRef<str>)]) {
    caption(ui, name);
    *value = segmented(ui, ui.available_width(), *value, options).unwrap_or(*value);
}

pub fn rating(ui: &mut Ui, name: &str, value: &mut Rating) {
    ui.spacing_mut().item_spacing.y = TIGHT;
    caption(ui, name);
    *value = choice(ui, name, ui.available_width(), value, Rating::scale(), Rating::to_string).unwrap_or(*value);
}

/// Drop-downs for the size and the rules. Returns the layout asked for, which may not exist.
pub fn layout_choice(ui: &mut Ui, layout: &Layout) -> Option<Result<Layout, LayoutError>> {
    let size = choice(ui, "Size", 84.0, &layout.size(), Layout::SIZES, |size| format!("{size}×{size}"));
    let possible = Rules::ALL.into_iter().filter(|&rules| Layout::new(layout.size(), rules).is_ok());
    let rules = choice(ui, "Rules", 112.0, &layout.rules(), possible, |rules| rules.title().to_owned());
    let resized = size.map(|size| Layout::new(size, layout.rules()).or_else(|_| Layout::new(size, Rules::Classic)));
    resized.or(rules.map(|rules| Layout::jigsaw(layout.size(), rules, &layout.regions())))
}

pub fn with_margin(field: TextEdit<'_>, width: f32) -> TextEdit<'_> {
    field.desired_width(width).margin(egui::Margin::symmetric(GAP as i8, TIGHT as i8))
}
