//! Checking a puzzle against the picture that it was read from.

use egui::{Button, Color32, DragValue, Ui};

use crate::app::board::action::BoardAction;
use crate::app::board::pad;
use crate::app::edit::state::Editor;
use crate::app::input::action::Action;
use crate::app::input::buttons;
use crate::app::input::output::Output;
use crate::app::photo::action::ScanReviewAction;
use crate::app::photo::cages;
use crate::app::photo::panels::picture;
use crate::app::photo::state::ScanReview;
use crate::app::session::form::Form;
use crate::app::session::open::OpenDocument;
use crate::app::verdict;
use crate::app::verdict::analysis::Advice;
use crate::app::watch::commands::WATCH;
use crate::app::widgets::theme::{self, GAP, ROOM};
use crate::app::widgets::{card, heading, named, note, primary, segmented, strong};
use crate::puzzle::clues::Clue;
use crate::puzzle::drawing::Point;
use crate::puzzle::{Cell, Layout};
use crate::render::{BoardView, Palette, Ring};
use crate::sheet::{Note, Puzzle};
use crate::timeline::Direction;
use crate::words;

const PIECE: f32 = 132.0;

/// Returns the room that is left.
pub fn picture(open: &OpenDocument, scan_review: &ScanReview, ui: &mut Ui, out: &mut Output) -> Ui {
    let palette = theme::palette(ui);
    let mut view = BoardView::new(palette, open.givens(), open.givens(), Color32::PLACEHOLDER);
    if let Some(regions) = scan_review.uneven_regions.as_ref().filter(|_| !open.givens().layout().is_jigsaw()) {
        view.regions.clone_from(regions);
    }
    let rings = [(scan_review.doubts(open.document().puzzle()), palette.heat), (open.cursor.into(), palette.accent)];
    let (rest, pointer) = picture::show(&scan_review.picture, &view, &rings, ui);
    out.extend(pointer.cell.filter(|_| pointer.clicked).map(BoardAction::Select));
    rest
}

pub fn side(open: &OpenDocument, scan_review: &ScanReview, editor: &Editor, ui: &mut Ui, out: &mut Output) {
    let palette = theme::palette(ui);
    let puzzle = open.document().puzzle();
    let doubts = scan_review.doubts(puzzle);
    let has_cages = scan_review.first.givens.layout().cages().next().is_some();
    unread(puzzle, scan_review, ui, out);
    if doubts.is_empty() {
        heading(ui, "No cell is in doubt", palette.ink);
        note(ui, "If one is wrong after all, click it and type its digit.");
    } else {
        heading(ui, format!("{} to check", words::counted(doubts.len() as u64, "cell")), palette.amber);
        let mend =
            if has_cages { "Mend its digit, its cage's sum or its walls" } else { "Type the right digit, 0 for none" };
        note(ui, format!("Tab goes through them. {mend}, or Enter if it is right."));
    }
    ui.horizontal_top(|ui| {
        picture::piece(&scan_review.picture, scan_review.grid_corners.size, open.cursor, PIECE, ui);
        ui.add_space(ROOM - GAP);
        ui.vertical(|ui| {
            cell(puzzle, open.cursor, ui, out);
            if doubts.contains(open.cursor) {
                out.on_click(ui.add(primary(ui, "It is right")), ScanReviewAction::Confirm);
            } else if !doubts.is_empty() {
                out.on_click(ui.add(primary(ui, "Next in doubt")), ScanReviewAction::Go(Direction::Forward));
            }
        });
    });
    if has_cages {
        cage(puzzle.givens.layout(), scan_review, open.cursor, ui, out);
    }
    pad::show(puzzle.givens.layout(), ui, out);
    ui.horizontal_wrapped(|ui| {
        out.on_click(ui.button("Get a hint").on_hover_text("Go to Play (H)"), ScanReviewAction::Hint);
        buttons::plain(ui, out, WATCH);
        out.on_click(ui.button("Done").on_hover_text("Go on to Edit (Esc)"), ScanReviewAction::Hide);
        if puzzle.givens.layout().is_jigsaw() || puzzle.givens.clash().is_some() {
            out.on_click(ui.button("Paint regions"), ScanReviewAction::PaintRegions);
        }
        out.on_click(ui.button("Move the corners…"), Action::ShowForm(Form::Corners(scan_review.grid_corners.clone())));
    });
    verdict::panel::details(&open.session.analysis, editor, ui, out);
    if !scan_review.illegible.is_empty() {
        let cells = words::counted(scan_review.illegible.len() as u64, "cell");
        note(ui, format!("The pencil marks in {cells} could not be made out, and were left out."));
    }
}

fn cell(puzzle: &Puzzle, cell: Cell, ui: &mut Ui, out: &mut Output) {
    let digit = puzzle.position().get(cell);
    ui.label(strong(match (digit, puzzle.notes.get(&cell)) {
        (Some(digit), _) => format!("{cell} is {digit}"),
        (None, Some(Note::Marks(marks))) => format!("{cell} has the marks {marks}"),
        (None, _) => format!("{cell} is blank"),
    }));
    if digit.is_none() {
        note(ui, "Shift and a digit changes a pencil mark.");
    } else {
        let is_given = puzzle.givens.get(cell).is_some();
        let picked = segmented(ui, ui.available_width(), is_given, &[(true, "A given"), (false, "Mine")]);
        out.extend(picked.filter(|&picked| picked != is_given).map(|_| ScanReviewAction::SwitchRole));
    }
}

/// The sum of the cage at a cell, among the others that the picture is like, and the sides on which that cage ends.
fn cage(layout: &Layout, scan_review: &ScanReview, cell: Cell, ui: &mut Ui, out: &mut Output) {
    let cells = cages::cells_with(layout, cell);
    let present = cages::cage_at(layout, cell).map_or(0, Clue::number);
    let mut sums = cages::likely_sums(&scan_review.sums, cells);
    sums.sort_unstable();
    ui.horizontal_wrapped(|ui| {
        ui.label("Sum");
        let mut typed = present;
        let field = DragValue::new(&mut typed).range(1..=layout.digits().sum() as u16).speed(0.0);
        let field = field.custom_formatter(|sum, _| if sum == 0.0 { "missing".to_owned() } else { sum.to_string() });
        named(ui.add(field.clamp_existing_to_range(false).update_while_editing(false)), "The cage's sum")
            .on_hover_text("Click to type another");
        out.extend((typed != present).then_some(ScanReviewAction::Sum(typed)));
        if sums.iter().any(|&sum| sum != present) {
            ui.weak("or");
        }
        for sum in sums.into_iter().filter(|&sum| sum != present) {
            out.on_click(named(ui.button(format!("{sum}?")), &format!("Sum {sum}")), ScanReviewAction::Sum(sum));
        }
    });
    ui.horizontal_wrapped(|ui| {
        ui.label("Walls");
        for (side, down, right) in [("Left", 0, -1), ("Top", -1, 0), ("Right", 0, 1), ("Bottom", 1, 0)] {
            let other = Point::at(cell.row() as i16 + down, cell.column() as i16 + right).cell(layout.size());
            let is_wall = other.is_none_or(|other| !cells.contains(other));
            let button = ui.add_enabled(other.is_some(), Button::new(side).selected(is_wall));
            let button = button.on_hover_text(if is_wall { "Join the two cages" } else { "Cut the cage here" });
            out.extend(other.filter(|_| button.clicked()).map(ScanReviewAction::SwitchWall));
        }
    });
}

/// What the picture has that is not on the board.
fn unread(puzzle: &Puzzle, scan_review: &ScanReview, ui: &mut Ui, out: &mut Output) {
    if scan_review.uneven_regions.is_some() && !puzzle.givens.layout().is_jigsaw() {
        card(ui, theme::palette(ui).amber, |ui| {
            ui.label("Some borders of its regions are unclear.");
            out.on_click(ui.add(primary(ui, "Mend the regions")), ScanReviewAction::PaintRegions);
        });
    } else if puzzle.picture.is_some() && puzzle.unaccounted.mention().is_some() {
        card(ui, theme::palette(ui).amber, |ui| {
            ui.label("The picture has clues that were not read. Select their cells on it, and pick their kind.");
            out.on_click(ui.add(primary(ui, "Trace the clues")), ScanReviewAction::Hide);
        });
    }
}

pub fn board_view(palette: &'static Palette, open: &OpenDocument, scan_review: &ScanReview) -> BoardView {
    let mut view = BoardView::of_play(palette, open.document().puzzle());
    let doubts = scan_review.doubts(open.document().puzzle());
    view.wash(doubts, palette.amber, 0.25);
    if let Some(Advice::Suspects(clues)) = &open.session.analysis.advice {
        view.wash(clues.iter().flat_map(|clue| clue.cells.iter().copied()).collect(), palette.red, 0.2);
    }
    for cell in doubts.iter().filter(|&cell| cell != open.cursor) {
        view.cells[cell].ring = Some(Ring::Dashed(palette.amber));
    }
    view
}
