//! The player's tools: what the keys write, the highlights, the bookmark and the switches.

use egui::{Rect, Ui, vec2};

use crate::app::board::action::BoardAction;
use crate::app::board::pad;
use crate::app::input::buttons;
use crate::app::input::output::Output;
use crate::app::play::action::PlayAction;
use crate::app::play::commands::{
    CHECK, CLEAR_COLOURS, FILL_MARKS, FIX_MARKS, GO_BACK, PAIRS, SET_BOOKMARK, SHOW_MISTAKES, SHOW_TIMER, TIDY_MARKS,
};
use crate::app::play::tools::{Tool, Tools};
use crate::app::widgets::theme::{self, CONTROL, GAP, TIGHT};
use crate::app::widgets::{KeyStyle, caption, key, named, paint, segmented};
use crate::puzzle::{Digit, Layout};
use crate::render::Canvas;
use crate::sheet::Colour;
use crate::words;

const TOOLS: [(Tool, &str); 4] =
    [(Tool::Digit, "Digits"), (Tool::Corner, "Corner"), (Tool::Centre, "Centre"), (Tool::CellColour, "Colour")];

pub fn writing(tools: Tools, layout: &Layout, ui: &mut Ui, out: &mut Output) {
    let shown = if tools.tool == Tool::CandidateColour { Tool::CellColour } else { tools.tool };
    out.extend(segmented(ui, ui.available_width(), shown, &TOOLS).map(PlayAction::UseTool));
    if shown == Tool::CellColour {
        colours(tools, ui, out);
        let targets = [(Tool::CellColour, "Selected cells"), (Tool::CandidateColour, "Clicked candidates")];
        out.extend(segmented(ui, ui.available_width(), tools.tool, &targets).map(PlayAction::UseTool));
    } else {
        pad::show(layout, ui, out);
    }
    highlights(tools, layout, ui, out);
}

/// The places of `count` keys across the panel.
fn row_of_keys(ui: &mut Ui, count: usize, height: f32) -> impl Iterator<Item = Rect> + use<> {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    let pitch = (row.width() + TIGHT) / count as f32;
    (0..count)
        .map(move |index| Rect::from_min_size(row.min + vec2(pitch * index as f32, 0.0), vec2(pitch - TIGHT, height)))
}

fn colours(tools: Tools, ui: &mut Ui, out: &mut Output) {
    let is_brush = tools.tool == Tool::CandidateColour;
    let mut canvas = Canvas::default();
    let mut places = row_of_keys(ui, Colour::ALL.len() + 1, CONTROL + 2.0 * GAP);
    for ((index, colour), rect) in Colour::ALL.into_iter().enumerate().zip(&mut places) {
        let name = format!("{} {}", words::capitalised(colour.name()), colour.shape());
        let response =
            key(ui, rect, &name, Some(""), KeyStyle { tint: None, is_chosen: is_brush && tools.colour == colour });
        canvas.swatch(theme::palette(ui), colour, (rect.center(), rect.height() * 0.3), 2.0);
        let response = response.on_hover_text(format!("{name} (Ctrl+Shift+{})", index + 1));
        if is_brush {
            out.on_click(response, Tools { colour, ..tools });
        } else {
            out.on_click(response, BoardAction::Enter(Some(Digit::from_index(index))));
        }
    }
    if let Some(rect) = places.next() {
        out.on_click(key(ui, rect, "Blank", None, KeyStyle::default()), BoardAction::Enter(None));
    }
    paint(ui.painter(), canvas);
}

fn highlights(tools: Tools, layout: &Layout, ui: &mut Ui, out: &mut Output) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(1.0, 1.0);
        ui.spacing_mut().button_padding.x = TIGHT + 2.0;
        caption(ui, "Highlight ");
        for digit in layout.digits().iter() {
            let is_on = tools.highlighted == Some(digit);
            let name = format!("Highlight {digit}");
            let response = named(ui.selectable_label(is_on, digit.to_string()), &name);
            let highlighted = if is_on { None } else { Some(digit) };
            out.on_click(response.on_hover_text(format!("{name} (Alt+{digit})")), Tools { highlighted, ..tools });
        }
        let response = ui.selectable_label(tools.shows_pairs, "Pairs");
        out.on_click(response.on_hover_text("Cells with two candidates (F10)"), PAIRS);
    });
}

pub fn others(ui: &mut Ui, out: &mut Output) {
    ui.separator();
    ui.horizontal_wrapped(|ui| {
        for command in [FILL_MARKS, CHECK, CLEAR_COLOURS, SET_BOOKMARK, GO_BACK] {
            buttons::plain(ui, out, command);
        }
    });
    for command in [TIDY_MARKS, SHOW_MISTAKES, FIX_MARKS, SHOW_TIMER] {
        let switch = ui.checkbox(&mut out.is_on(command), command.title);
        out.on_click(switch, command);
    }
}
