//! The board, with a widget for each cell so that screen readers and tests can find it.

use egui::{EventFilter, Id, Key, Rect, Role, Sense, Ui, WidgetInfo};

use super::named;
use super::paint::paint;
use crate::puzzle::clues::margin_name;
use crate::puzzle::drawing::Point;
use crate::puzzle::{Cell, CellSet, Digit, Layout};
use crate::render::{BoardView, Canvas, Geometry, Mark};
use crate::words;

/// What the pointer is doing on the board.
#[derive(Clone, Copy, Default)]
pub struct Pointer {
    pub cell: Option<Cell>,
    /// The candidate whose place it is over, whether or not that is on show.
    pub digit: Option<Digit>,
    pub clicked: bool,
    /// Whether its button went down on the board and still is.
    pub held: bool,
    /// The cell in which its button has just gone down.
    pub pressed: Option<Cell>,
    /// Whether it is clear of the cell's corners, which a diagonal drag only brushes.
    pub is_central: bool,
    /// The place in the margin that has been clicked.
    pub in_margin: Option<Point>,
}

impl Pointer {
    fn note_press(&mut self, ui: &Ui, layout: &Layout, geometry: &Geometry) {
        let Some((cell, position)) = self.cell.zip(ui.input(|input| input.pointer.interact_pos())) else { return };
        self.is_central = geometry.centre(cell).distance(position) < geometry.pitch / 2.0;
        let origin =
            ui.input(|input| input.pointer.primary_pressed().then(|| input.pointer.press_origin().unwrap_or(position)));
        self.pressed = origin.and_then(|origin| layout.cells().find(|&cell| geometry.cell(cell).contains(origin)));
    }
}

/// For a picture of the board, which is one widget.
pub fn cells_pointer(ui: &Ui, name: &str, layout: &Layout, geometry: &Geometry) -> Pointer {
    let response = named(ui.interact(geometry.outer_frame(), Id::unique(name), Sense::CLICK), name);
    let position = ui.input(|input| input.pointer.interact_pos());
    let Some(position) = position.filter(|_| response.contains_pointer() || response.clicked()) else {
        return Pointer::default();
    };
    let cells = ((position - geometry.frame().min) / geometry.pitch).floor();
    let place = Point::at(cells.y as i16, cells.x as i16);
    let cell = place.cell(layout.size());
    let mut pointer = Pointer {
        cell,
        clicked: response.clicked(),
        held: is_held(ui, geometry.frame()),
        in_margin: (response.clicked() && cell.is_none()).then_some(place),
        ..Pointer::default()
    };
    pointer.note_press(ui, layout, geometry);
    pointer
}

fn cell_id(cell: Cell) -> Id {
    Id::unique(("cell", cell))
}

pub fn is_cell(id: Id) -> bool {
    CellSet::ALL.iter().any(|cell| cell_id(cell) == id)
}

/// `cursor` stands for the board in the order of Tab. `whose` names the digits that are not givens.
pub fn board(ui: &mut Ui, room: Rect, view: &BoardView, cursor: Option<Cell>, whose: &str) -> Pointer {
    let layout = view.givens.layout();
    let geometry = Geometry::numbered(view, room, ui.pixels_per_point());
    let position = ui.input(|input| input.pointer.interact_pos());
    let mut pointer = Pointer::default();
    for cell in layout.cells() {
        let sense = if cursor == Some(cell) { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(geometry.cell(cell), cell_id(cell), sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Cell, true, describe(view, cell, whose)));
        pointer.held |= response.contains_pointer() && is_held(ui, geometry.frame());
        if response.clicked() || response.contains_pointer() && !pointer.clicked {
            pointer.cell = Some(cell);
            pointer.digit = position.and_then(|position| view.mark_at(cell, position, &geometry));
            pointer.clicked = response.clicked();
        }
    }
    pointer.note_press(ui, layout, &geometry);
    if let Some(cursor) = cursor {
        hold_focus(ui, cursor);
    }
    draw(ui, view, &geometry);
    if view.has_margin {
        pointer.in_margin = margin(ui, view, &geometry);
    }
    pointer
}

/// A widget for each place around the grid. Returns the one that is clicked.
fn margin(ui: &Ui, view: &BoardView, geometry: &Geometry) -> Option<Point> {
    let size = view.givens.layout().size();
    let lines = || -1..=size as i16;
    let places = lines().flat_map(|row| lines().map(move |column| Point::at(row, column)));
    let mut clicked = None;
    for place in places.filter(|place| place.cell(size).is_none()) {
        let rect = Rect::from_center_size(geometry.point(place), egui::Vec2::splat(geometry.pitch));
        let response = ui.interact(rect, Id::unique(("margin", place.0, place.1)), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, words::capitalised(margin_name(place, size))));
        let colour = if response.hovered() { view.palette.accent } else { view.palette.hairline };
        ui.painter().rect_stroke(rect.shrink(2.0), 4.0, (1.0, colour), egui::StrokeKind::Inside);
        clicked = clicked.or(response.clicked().then_some(place));
    }
    clicked
}

/// A board that is only looked at.
pub fn still_board(ui: &Ui, room: Rect, view: &BoardView) {
    draw(ui, view, &Geometry::bare(view, room, ui.pixels_per_point()));
}

fn draw(ui: &Ui, view: &BoardView, geometry: &Geometry) {
    let mut canvas = Canvas::default();
    view.draw(geometry, &mut canvas);
    paint(ui.painter(), canvas);
}

fn is_held(ui: &Ui, frame: Rect) -> bool {
    ui.input(|input| {
        input.pointer.primary_down() && input.pointer.press_origin().is_some_and(|origin| frame.contains(origin))
    })
}

/// Gives the cursor's cell the focus, unless a control has it or Tab is moving it.
fn hold_focus(ui: &Ui, cursor: Cell) {
    let busy = ui.input(|input| input.key_pressed(Key::Tab)) || ui.ctx().any_popup_open();
    ui.memory_mut(|memory| {
        let on_board = memory.focused().is_none_or(is_cell);
        if on_board && !busy && !memory.has_focus(cell_id(cursor)) {
            memory.request_focus(cell_id(cursor));
        }
        let keys =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, ..EventFilter::default() };
        memory.set_focus_lock_filter(cell_id(cursor), keys);
    });
}

fn describe(view: &BoardView, cell: Cell, whose: &str) -> String {
    let state = &view.cells[cell];
    let mut contents = match (view.givens.get(cell), view.shown.get(cell)) {
        (Some(digit), _) => format!("{digit}, given"),
        (_, Some(digit)) => format!("{digit}, {whose}"),
        _ => {
            let marked = |digit: &Digit| {
                matches!(
                    state.marks[digit.index()],
                    Some(Mark::Plain | Mark::Lit(_) | Mark::Coloured(_) | Mark::Supported(_))
                )
            };
            let marks = words::list(view.givens.layout().digits().iter().filter(marked), "and");
            if marks.is_empty() { "blank".to_owned() } else { format!("blank, candidates {marks}") }
        }
    };

    if view.shown.get(cell).is_none() && !state.corners.is_empty() {
        contents += &format!(", corner marks {}", words::list(state.corners.iter(), "and"));
    }
    for digit in view.givens.layout().digits().iter() {
        if let Some(Mark::Coloured(colour)) = state.marks[digit.index()] {
            contents += &format!(", {digit} is {}", colour.name());
        }
    }
    if let Some(colour) = state.colour {
        contents += &format!(", {}", colour.name());
    }
    let flags = [
        (state.clash, ", clashes"),
        (state.spare, ", spare"),
        (state.is_in_spare_clue, ", in a spare clue"),
        (state.guess, ", a guess"),
        (state.is_hatched, ", forgotten or jumped over"),
    ];
    let flags: String = flags.into_iter().filter_map(|(set, text)| set.then_some(text)).collect();
    let clues = view.givens.layout().clues().iter().filter(|clue| clue.cells.contains(&cell));
    let clues: String = clues.map(|clue| format!(", in {}", clue.phrase())).collect();
    format!("{}: {contents}{flags}{clues}", words::capitalised(cell.spelled()))
}
