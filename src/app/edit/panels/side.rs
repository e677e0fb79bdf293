//! The side panel in Edit: the puzzle's name, the pad, the tools and the layout.

use egui::{FontId, Margin, RichText, TextEdit, Ui};

use crate::app::board::pad;
use crate::app::edit::action::EditAction;
use crate::app::edit::panels::{clues, drawings, setting};
use crate::app::edit::setter_aids::SetterOptions;
use crate::app::edit::state::{Editor, RegionDraft};
use crate::app::input::action::Action;
use crate::app::input::buttons;
use crate::app::input::output::Output;
use crate::app::lessons::commands::FIRST_LESSON;
use crate::app::session::form::Form;
use crate::app::session::notice::Notice;
use crate::app::session::open::OpenDocument;
use crate::app::shell::commands::SHOW_PLAY;
use crate::app::watch::commands::{SOLVE_NOW, WATCH};
use crate::app::widgets::fields::layout_choice;
use crate::app::widgets::theme::{self, BODY, GAP, LARGE, TIGHT};
use crate::app::widgets::{self, KeyStyle, caption, card, heading, key, named, note};
use crate::puzzle::clues::Kind;
use crate::puzzle::{Layout, LayoutError};
use crate::render::Weight;
use crate::sheet::Puzzle;
use crate::words;

pub fn show(
    open: &OpenDocument,
    editor: &Editor,
    setter: SetterOptions,
    in_margin: Option<&'static Kind>,
    ui: &mut Ui,
    out: &mut Output,
) {
    let puzzle = open.document().puzzle();
    let analysis = &open.session.analysis;
    let cursor = open.cursor;
    let layout = puzzle.givens.layout();
    if let Some(drawing) = &editor.drawing {
        return setting::pattern(drawing, setter, ui, out);
    }
    if let Some(painting) = &editor.painting {
        return regions(layout, painting, ui, out);
    }
    names(puzzle, &open.document().data().puzzle_name(), ui, out);
    ui.add_space(TIGHT);
    if !puzzle.notes.is_empty() {
        game_under_way(puzzle, ui, out);
    }
    pad::show(layout, ui, out);
    ui.add_space(TIGHT);
    ui.horizontal_wrapped(|ui| {
        buttons::primary(ui, out, WATCH, WATCH.title);
        buttons::plain(ui, out, SOLVE_NOW);
        buttons::titled(ui, out, SHOW_PLAY, "Play it");
    });
    if out.allows(FIRST_LESSON) {
        out.on_click(ui.link(FIRST_LESSON.title), FIRST_LESSON);
    }
    drawings::show(puzzle, analysis, cursor, ui, out);
    clues::tools(layout, &editor.clue_selection, cursor, in_margin, puzzle.picture.is_some(), ui, out);
    if analysis.unknown.is_none() {
        setting::tools(&puzzle.givens, &editor.setting, setter, cursor, ui, out);
    }
    ui.add_space(TIGHT);
    caption(ui, "Layout");
    layout_row(puzzle, ui, out);
}

/// Edit shows only the givens, so a game that has been opened must not look lost.
fn game_under_way(puzzle: &Puzzle, ui: &mut Ui, out: &mut Output) {
    let digits = puzzle.position().filled_count() - puzzle.givens.filled_count();
    let written = if digits == 0 { "marks".to_owned() } else { words::counted(digits as u64, "digit") };
    card(ui, theme::palette(ui).accent, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.label(format!("You have written {written}."));
            buttons::titled(ui, out, SHOW_PLAY, "Go on in Play");
        });
    });
}

/// `name` stands in for a missing title.
fn names(puzzle: &Puzzle, name: &str, ui: &mut Ui, out: &mut Output) {
    let mut title = puzzle.title.clone();
    let mut author = puzzle.author.clone();
    let field = |text, hint: &str, font: FontId| {
        TextEdit::singleline(text)
            .hint_text(RichText::new(hint).font(font.clone()))
            .font(font)
            .desired_width(f32::INFINITY)
            .margin(Margin::symmetric(GAP as i8, TIGHT as i8))
    };
    let retitled = named(ui.add(field(&mut title, name, theme::font(LARGE, Weight::Bold))), "Title").changed();
    if named(ui.add(field(&mut author, "Author", theme::font(BODY, Weight::Regular))), "Author").changed() || retitled {
        out.push(EditAction::Describe { title, author });
    }
}

fn layout_row(puzzle: &Puzzle, ui: &mut Ui, out: &mut Output) {
    let layout = puzzle.givens.layout();
    let change = |wanted: Result<Layout, LayoutError>| match wanted {
        Ok(wanted) if wanted.size() == layout.size() => Action::from(EditAction::Layout(wanted)),
        Ok(wanted) => EditAction::Resize(wanted).into(),
        Err(error) => Notice::no_such_layout(error).into(),
    };
    ui.horizontal_wrapped(|ui| {
        out.extend(layout_choice(ui, layout).map(change));
        out.on_click(ui.button("Paint regions").on_hover_text("Make it a jigsaw"), EditAction::StartPainting);
        if !layout.has_no_boxes() {
            out.on_click(ui.button("No boxes"), change(Layout::without_boxes(layout.size(), layout.rules())));
        }
        if layout.is_jigsaw() {
            out.on_click(ui.button("Back to boxes"), change(Layout::new(layout.size(), layout.rules())));
        }
        out.on_click(ui.button("Write the rules…"), Action::ShowForm(Form::RulesText(puzzle.rules_to_edit())));
    });
}

fn regions(layout: &Layout, painting: &RegionDraft, ui: &mut Ui, out: &mut Output) {
    let palette = theme::palette(ui);
    heading(ui, "Paint the regions", palette.ink);
    note(ui, format!("Pick a region, then click or drag over its cells. Each needs {} cells.", layout.size()));
    for (region, rect) in layout.digits().iter().zip(pad::places(layout.size(), ui)) {
        let style = KeyStyle { tint: Some(palette.region(region.index())), is_chosen: painting.brush == region };
        let button = key(ui, rect, &format!("Region {region}"), Some(&region.to_string()), style);
        out.on_click(button, EditAction::Brush(region));
    }
    let sizes = layout
        .digits()
        .iter()
        .map(|region| (region, painting.regions.iter().filter(|&&of| usize::from(of) == region.index()).count()));
    let wrong: Vec<String> = sizes
        .filter(|&(_, cells)| cells != layout.size())
        .map(|(region, cells)| format!("region {region} has {}", words::counted(cells as u64, "cell")))
        .collect();
    if wrong.is_empty() {
        card(ui, palette.green, |ui| _ = ui.label("Every region has the right size."));
    } else {
        card(ui, palette.amber, |ui| _ = ui.label(format!("{}.", words::capitalised(words::list(&wrong, "and")))));
    }
    ui.horizontal(|ui| {
        out.on_click(
            ui.add_enabled(wrong.is_empty(), widgets::primary(ui, "Keep these regions")),
            EditAction::KeepRegions,
        );
        out.on_click(ui.button("Cancel"), EditAction::Abandon);
    });
}
