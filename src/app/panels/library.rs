//! The list of an open collection.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Align, Button, Color32, Id, Label, Layout, Margin, RichText, TextEdit, Ui};

use super::{Out, buttons, menus};
use crate::app::action::{Action, TraceAction};
use crate::app::commands::Command;
use crate::app::state::{Form, Library, LibraryAction};
use crate::app::theme::{self, CONTROL, GAP, TIGHT};
use crate::app::widgets::{Field, Follow, Icon, Table, card, empty_state, list, named, primary, progress, strong};
use crate::collection::{Collection, Column, Key, Listing, Standing};
use crate::formats::Format;
use crate::picture::Palette;
use crate::print::Sheets;
use crate::words;

const COLUMNS: [Column; 5] = [Column::Number, Column::Title, Column::Givens, Column::Verdict, Column::Rating];

/// `sheets` is what Print proposes.
pub fn show(library: &Library, name: &str, sheets: Sheets, ui: &mut Ui, out: &mut Out) {
    header(library, name, ui, out);
    let mut filter = library.listing.filter.clone();
    let field = TextEdit::singleline(&mut filter)
        .hint_text("Filter: title, number, “hard”, “x-wing”…")
        .margin(Margin::symmetric(GAP as i8, TIGHT as i8));
    if named(ui.add(field.desired_width(f32::INFINITY)), "Filter").changed() {
        out.push(LibraryAction::List(Listing { filter, ..library.listing.clone() }));
    }
    let footer = (CONTROL + GAP) * if library.surveyed { 2.0 } else { 3.0 };
    ui.allocate_ui(ui.available_size() - egui::vec2(0.0, footer), |ui| {
        ui.set_min_height(ui.available_height());
        rows(library, ui, out);
    });
    match &library.surveying {
        Some(job) => out.on_click(progress(ui, "Rating", job.progress()), LibraryAction::Survey(false)),
        None if !library.surveyed => out.on_click(ui.button("Go on rating"), LibraryAction::Survey(true)),
        None => {}
    }
    ui.horizontal(|ui| {
        let config = MenuConfig::new().style(menus::style);
        MenuButton::new("Add…").config(config).ui(ui, |ui| buttons::menu_items(ui, out, &menus::ADDITIONS));
        buttons::titled(ui, out, Command::RemoveSelection, "Remove");
        let selected = format!("{} selected", words::compact(library.selected_count as u64));
        ui.add(Label::new(RichText::new(selected).size(theme::SMALL).weak()).truncate());
    });
    ui.horizontal(|ui| {
        out.on_click(ui.button("Select all"), LibraryAction::SelectAll);
        let export = Form::Export { format: Format::Line, selection: true };
        let print = Form::Print { sheets, selection: true };
        for (title, form) in [("Export…", export), ("Print…", print)] {
            out.on_click(ui.add_enabled(library.selected_count > 0, Button::new(title)), Action::Form(Some(form)));
        }
    });
}

pub fn trace_offer(ui: &mut Ui, out: &mut Out) {
    card(ui, theme::palette(ui).accent, |ui| {
        ui.label("These boards look like the steps of a solver.");
        out.on_click(ui.add(primary(ui, "Watch them as a trace")), TraceAction::TakeOffer);
    });
}

fn header(library: &Library, name: &str, ui: &mut Ui, out: &mut Out) {
    let (all, listed) = (library.puzzles.count() as u64, library.rows.len() as u64);
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            buttons::icon(ui, out, Command::CloseList, Icon::Close);
            ui.weak(if listed == all {
                words::counted(all, "puzzle")
            } else {
                format!("{} of {}", words::number(listed), words::number(all))
            });
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(strong(name)).truncate()));
        });
    });
}

fn rows(library: &Library, ui: &mut Ui, out: &mut Out) {
    let (palette, listing) = (theme::palette(ui), &library.listing);
    let digits = library.puzzles.count().max(100).ilog10() as f32 + 1.0;
    let table = Table([
        Field("No.", Align::Max, Some(8.0 * digits + 12.0)),
        Field("Title", Align::Min, None),
        Field("Givens", Align::Max, Some(52.0)),
        Field("Verdict", Align::Center, Some(68.0)),
        Field("Rating", Align::Max, Some(48.0)),
    ]);
    let sorted = COLUMNS.iter().position(|&column| column == listing.column).map(|index| (index, listing.descending));
    if let Some(column) = table.header(ui, sorted).map(|index| COLUMNS[index]) {
        // People sort by rating to find the hardest.
        let descending = if column == listing.column { !listing.descending } else { column == Column::Rating };
        out.push(LibraryAction::List(Listing { column, descending, ..listing.clone() }));
    }
    if library.rows.is_empty() {
        return empty_state(ui, "No puzzle matches the filter.");
    }
    // A list that has just been sorted or filtered starts at its top.
    let name = format!(
        "Puzzles by {:?}{} {}",
        listing.column,
        if listing.descending { ", descending" } else { "" },
        listing.filter
    );
    let is_news = library.current_since > library.listed_at;
    // Another height may have hidden the current row, so that brings it into view too.
    let token = Id::unique((library.current_since, ui.available_height() as u32));
    let follow = Follow { token, row: &|| library.current_row().map(|row| row as u64) };
    list(
        ui,
        name.trim_end(),
        ui.available_height(),
        library.rows.len() as u64,
        is_news.then_some(follow),
        |ui, row, rect| {
            let key = library.rows[row as usize];
            let fill = library.is_selected(key).then(|| palette.wash(palette.accent, 0.16));
            if table.row(ui, rect, row, cells(&library.puzzles, key, palette), fill).clicked() {
                let modifiers = ui.input(|input| input.modifiers);
                out.push(LibraryAction::Click {
                    row: row as usize,
                    extend: modifiers.shift,
                    toggle: modifiers.command,
                });
            }
            if library.current == key {
                ui.painter().rect_filled(rect.with_max_x(rect.left() + 3.0), 1, palette.accent);
            }
        },
    );
}

fn cells(puzzles: &Collection, key: Key, palette: &Palette) -> [(String, Color32); 5] {
    let item = puzzles.item(key);
    let finding = &item.finding;
    let verdict = finding.standing.get().map_or(("…", palette.muted), |&standing| match standing {
        Standing::Unique => (standing.name(), palette.green),
        Standing::Multiple => (standing.name(), palette.amber),
        _ => (standing.name(), palette.red),
    });
    let title = match (item.title(), finding.grade.get()) {
        ("", Some(grade)) => (grade.technique.name(), palette.muted),
        (title, _) => (title, palette.ink),
    };
    [
        (puzzles.number(key).to_string(), palette.muted),
        (title.0.to_owned(), title.1),
        (item.given_count().to_string(), palette.ink),
        (verdict.0.to_owned(), verdict.1),
        (finding.grade.get().map_or(String::new(), |grade| grade.rating.to_string()), palette.ink),
    ]
}
