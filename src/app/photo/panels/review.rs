//! Checking a puzzle against the picture that it was read from.

use egui::{Color32, Image, Sense, StrokeKind, Ui, UiBuilder, Vec2};

use crate::app::board::action::BoardAction;
use crate::app::board::pad;
use crate::app::edit::state::Editor;
use crate::app::input::action::Action;
use crate::app::input::buttons;
use crate::app::input::output::Output;
use crate::app::photo::action::ScanReviewAction;
use crate::app::photo::panels::outlines;
use crate::app::photo::state::{ScanReview, cage_at};
use crate::app::session::form::Form;
use crate::app::session::open::OpenDocument;
use crate::app::verdict;
use crate::app::watch::commands::WATCH;
use crate::app::widgets::theme::{self, GAP, RADIUS, ROOM};
use crate::app::widgets::{heading, named, note, primary, segmented, strong};
use crate::puzzle::Cell;
use crate::render::{BoardView, Geometry, Palette, Ring};
use crate::scan::Straight;
use crate::sheet::{Note, Puzzle};
use crate::timeline::Direction;
use crate::words;

const PIECE: f32 = 132.0;

/// Draws the straight picture in half of the room, with its cells as large as the board's. Returns the other half.
pub fn picture(open: &OpenDocument, scan_review: &ScanReview, ui: &mut Ui, out: &mut Output) -> Ui {
    let room = ui.available_rect_before_wrap();
    let (half, rest) = if room.width() > room.height() {
        room.split_left_right_at_fraction(0.5)
    } else {
        room.split_top_bottom_at_fraction(0.5)
    };
    let layout = open.givens().layout();
    let size = layout.size();
    let view = BoardView::new(theme::palette(ui), open.givens(), open.givens(), Color32::PLACEHOLDER);
    let geometry = Geometry::numbered(&view, half.shrink(GAP / 2.0), ui.pixels_per_point());
    let grid = Straight::place_of(Cell::at(0, 0), size).union(Straight::place_of(Cell::at(size - 1, size - 1), size));
    Image::new(&scan_review.straight).uv(grid).paint_at(ui, geometry.frame());

    let palette = theme::palette(ui);
    outlines::paint(layout, &geometry, palette, ui.painter());
    let ring = |cell: Cell, colour: Color32| {
        ui.painter().rect_stroke(geometry.cell(cell), RADIUS / 2.0, (2.5, colour), StrokeKind::Inside);
    };
    for cell in scan_review.doubts(open.document().puzzle()).iter() {
        ring(cell, palette.heat);
    }
    ring(open.cursor, palette.accent);

    let response = named(ui.interact(geometry.frame(), ui.scope_id().with("picture"), Sense::CLICK), "The picture");
    if let Some(pointer) = response.interact_pointer_pos() {
        out.extend(layout.cells().find(|&cell| geometry.cell(cell).contains(pointer)).map(BoardAction::Select));
    }
    ui.new_child(UiBuilder::new().max_rect(rest.shrink(GAP / 2.0)))
}

pub fn side(open: &OpenDocument, scan_review: &ScanReview, editor: &Editor, ui: &mut Ui, out: &mut Output) {
    let palette = theme::palette(ui);
    let puzzle = open.document().puzzle();
    let doubts = scan_review.doubts(puzzle);
    if doubts.is_empty() {
        heading(ui, "No cell is in doubt", palette.ink);
        note(ui, "If one is wrong after all, click it and type its digit.");
    } else {
        heading(ui, format!("{} to check", words::counted(doubts.len() as u64, "cell")), palette.amber);
        note(ui, "Tab goes through them. Type the right digit, 0 for none, or Enter if it is right.");
    }
    ui.horizontal_top(|ui| {
        let place = Straight::place_of(open.cursor, scan_review.grid_corners.size);
        let piece = Image::new((scan_review.straight.id(), Vec2::splat(PIECE))).uv(place.expand(place.width() * 0.2));
        ui.add(piece.corner_radius(RADIUS).alt_text(format!("The picture of {}", open.cursor.spelled())));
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
    sum(puzzle, scan_review, open.cursor, ui, out);
    pad::show(puzzle.givens.layout(), ui, out);
    ui.horizontal_wrapped(|ui| {
        out.on_click(ui.button("Get a hint").on_hover_text("Go to Play (H)"), ScanReviewAction::Hint);
        buttons::plain(ui, out, WATCH);
        out.on_click(ui.button("Done").on_hover_text("Put the picture away (Esc)"), ScanReviewAction::Hide);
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

/// The sum of the cage at a cell, among the others that the picture is like.
fn sum(puzzle: &Puzzle, scan_review: &ScanReview, cell: Cell, ui: &mut Ui, out: &mut Output) {
    let Some(cage) = cage_at(puzzle, cell) else { return };
    let sums = cage.set().first().and_then(|first| scan_review.sums.get(&first));
    let mut sums: Vec<(u16, String)> = sums.into_iter().flatten().map(|&sum| (sum, format!("Sum {sum}"))).collect();
    sums.sort();
    if !sums.is_empty() {
        out.extend(segmented(ui, ui.available_width(), cage.number(), &sums).map(ScanReviewAction::Sum));
    }
    note(ui, "For another sum or shape, press Done and change the cage.");
}

pub fn board_view(palette: &'static Palette, open: &OpenDocument, scan_review: &ScanReview) -> BoardView {
    let mut view = BoardView::of_play(palette, open.document().puzzle());
    let doubts = scan_review.doubts(open.document().puzzle());
    view.wash(doubts, palette.amber, 0.25);
    for cell in doubts.iter().filter(|&cell| cell != open.cursor) {
        view.cells[cell].ring = Some(Ring::Dashed(palette.amber));
    }
    view
}
