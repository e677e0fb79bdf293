//! The look of the window: type, spacing, and the palette applied to egui's widgets.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke, Style,
    TextStyle, ThemePreference, Ui, vec2,
};

use crate::document::Theme;
use crate::render::{Palette, Weight};

pub const SMALLEST_WINDOW: [f32; 2] = [880.0, 560.0];

/// The spacing scale.
pub const TIGHT: f32 = 4.0;
pub const GAP: f32 = 8.0;
pub const ROOM: f32 = 16.0;
pub const RADIUS: f32 = 6.0;
/// The height of a control, and of a row in a list.
pub const CONTROL: f32 = 28.0;
pub const ROW: f32 = 24.0;

/// The type scale.
pub const SMALL: f32 = 12.0;
pub const BODY: f32 = 14.0;
pub const LARGE: f32 = 18.0;

pub fn palette(ctx: &Context) -> &'static Palette {
    if ctx.theme() == egui::Theme::Dark { Palette::DARK } else { Palette::LIGHT }
}

/// Whether it is narrower than any desktop's window, as a phone or an upright tablet is.
pub fn is_narrow(ctx: &Context) -> bool {
    ctx.content_rect().width() * ctx.zoom_factor() < SMALLEST_WINDOW[0] - ROOM
}

pub fn lane_colour(ui: &Ui, lane: usize) -> Color32 {
    palette(ui).lane(lane)
}

pub fn font(size: f32, weight: Weight) -> FontId {
    FontId::new(size, family(weight))
}

fn family(weight: Weight) -> FontFamily {
    if weight == Weight::Bold { FontFamily::Name("bold".into()) } else { FontFamily::Proportional }
}

pub fn choose(ctx: &Context, theme: Theme) {
    ctx.set_theme(match theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
}

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, weight) in [("regular", Weight::Regular), ("bold", Weight::Bold)] {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(weight.file())));
        fonts.families.insert(family(weight), [name.to_owned()].into_iter().chain(fallbacks.clone()).collect());
    }
    ctx.set_fonts(fonts);
    ctx.options_mut(|options| options.fallback_theme = egui::Theme::Light);
    ctx.style_mut_of(egui::Theme::Light, |style| apply_palette(style, Palette::LIGHT));
    ctx.style_mut_of(egui::Theme::Dark, |style| apply_palette(style, Palette::DARK));
}

fn apply_palette(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Small, font(SMALL, Weight::Regular)),
        (TextStyle::Body, font(BODY, Weight::Regular)),
        (TextStyle::Button, font(BODY, Weight::Regular)),
        (TextStyle::Heading, font(LARGE, Weight::Bold)),
    ]);
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.3;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(GAP, GAP);
    spacing.button_padding = vec2(10.0, TIGHT);
    spacing.interact_size = vec2(CONTROL, CONTROL);
    spacing.menu_margin = Margin::same(GAP as i8);
    spacing.extra_text_line_spacing = 2.0;
    spacing.icon_width = 16.0;
    spacing.slider_rail_height = TIGHT;
    spacing.combo_height = 420.0;
    spacing.tooltip_width = 320.0;
    spacing.scroll.dormant_handle_opacity = 0.3;

    let visuals = &mut style.visuals;
    let hairline = Stroke::new(1.0, palette.hairline);
    visuals.panel_fill = palette.surface;
    visuals.window_fill = palette.surface;
    visuals.window_stroke = hairline;
    visuals.extreme_bg_color = palette.control;
    visuals.faint_bg_color = palette.backdrop;
    visuals.text_edit_bg_color = Some(palette.backdrop);
    visuals.weak_text_color = Some(palette.muted);
    visuals.hyperlink_color = palette.accent;
    visuals.error_fg_color = palette.red;
    visuals.warn_fg_color = palette.amber;
    visuals.selection.bg_fill = palette.wash(palette.accent, 0.22);
    visuals.selection.stroke = Stroke::new(1.0, palette.accent);
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.popup_shadow = Shadow {
        offset: [0, 6],
        blur: 20,
        spread: 0,
        color: Color32::from_black_alpha(if palette.dark { 110 } else { 36 }),
    };
    visuals.menu_corner_radius = CornerRadius::from(GAP);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;

    let widgets = &mut visuals.widgets;
    let lit = palette.wash(palette.accent, 0.1);
    for (state, fill, stroke) in [
        (&mut widgets.noninteractive, palette.surface, hairline),
        (&mut widgets.inactive, palette.control, hairline),
        (&mut widgets.hovered, lit, Stroke::new(1.0, palette.rule)),
        (&mut widgets.active, lit, Stroke::new(1.0, palette.accent)),
        (&mut widgets.open, lit, hairline),
    ] {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.bg_stroke = stroke;
        state.corner_radius = RADIUS.into();
        state.expansion = 0.0;
        state.fg_stroke = Stroke::new(1.5, palette.ink);
    }
    widgets.inactive.bg_fill = palette.hairline;
}
