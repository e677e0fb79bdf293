//! The cursor, and what typing does: givens in Edit, the player's notes in Explain, regions while painting.

use super::{Mode, Notice};
use crate::app::App;
use crate::formats::TITLE_LIMIT;
use crate::puzzle::{Cell, Digit, DigitSet, Grid, Layout, LayoutError, Note, Puzzle};

#[derive(Default)]
pub struct Editor {
    pub cursor: Cell,
    /// Which of several solutions is on show.
    pub solution: Option<usize>,
    pub painting: Option<Painting>,
}

/// Jigsaw regions in the making, which need not yet be of the right sizes.
pub struct Painting {
    pub regions: Vec<u8>,
    /// The region that painting assigns, by its number.
    pub brush: Digit,
}

pub enum EditAction {
    Select(Cell),
    /// By rows and columns, going round at the edges.
    Move([isize; 2]),
    Enter(Option<Digit>),
    Backspace,
    Delete,
    Givens(Grid),
    Layout(Result<Layout, LayoutError>),
    Describe {
        title: String,
        author: String,
    },
    ShowSolution(Option<usize>),
    /// Start or abandon painting regions.
    Paint(bool),
    Brush(Digit),
    KeepRegions,
}

impl Editor {
    /// Drops what belonged to the givens before they changed.
    pub fn fit(&mut self, layout: &Layout) {
        self.solution = None;
        self.painting.take_if(|painting| painting.regions.len() != layout.size().pow(2));
    }
}

impl Painting {
    pub fn layout(&self, like: &Layout) -> Result<Layout, LayoutError> {
        Layout::jigsaw(like.size(), like.rules(), &self.regions)
    }
}

pub(super) fn moved(layout: &Layout, cell: Cell, [rows, columns]: [isize; 2]) -> Cell {
    let wrap = |line: usize, by: isize| (line + layout.size()).wrapping_add_signed(by) % layout.size();
    Cell::at(wrap(cell.row(), rows), wrap(cell.column(), columns))
}

/// Writes a player's digit, and strikes it from the pencil marks that it sees.
pub(super) fn write_digit(puzzle: &mut Puzzle, cell: Cell, digit: Digit) {
    puzzle.note(cell, Note::Digit(digit));
    for peer in puzzle.givens.layout().peers(cell).iter() {
        if let Some(&Note::Marks(marks)) = puzzle.notes.get(&peer) {
            puzzle.note(peer, Note::Marks(marks - digit.into()));
        }
    }
}

impl App {
    pub(in crate::app) fn edit(&mut self, action: EditAction) {
        let (layout, cursor) = (self.givens().layout().clone(), self.editor.cursor);
        let moves_on = self.mode == Mode::Edit;
        match action {
            EditAction::Select(cell) => {
                self.editor.cursor = cell;
                if let Some(painting) = &self.editor.painting {
                    self.write(Some(painting.brush));
                }
            }
            EditAction::Move(offset) => self.editor.cursor = moved(&layout, cursor, offset),
            EditAction::Enter(digit) => {
                self.write(digit);
                self.editor.cursor = layout.cell_at(layout.position(cursor) + usize::from(moves_on));
            }
            EditAction::Backspace => {
                // As in text: on a blank it takes back what was typed last.
                if moves_on && self.givens().get(cursor).is_none() {
                    self.editor.cursor = layout.cell_at(layout.position(cursor).saturating_sub(1));
                }
                self.write(None);
            }
            EditAction::Delete => self.write(None),
            EditAction::Givens(givens) => self.document.edit(|puzzle| puzzle.givens = givens),
            EditAction::Layout(Ok(layout)) => self.document.edit(|puzzle| {
                let same_size = layout.size() == puzzle.givens.layout().size();
                *puzzle = if same_size {
                    Puzzle { givens: puzzle.givens.in_layout(&layout), ..puzzle.clone() }
                } else {
                    Grid::empty(&layout).into()
                };
            }),
            EditAction::Layout(Err(error)) => {
                self.notice = Some(Notice::error(format!("There is no such layout: {error}.")))
            }
            EditAction::Describe { title, author } => {
                let [title, author] = [title, author]
                    .map(|text| text.chars().filter(|letter| !letter.is_control()).take(TITLE_LIMIT).collect());
                self.document.describe(title, author);
            }
            EditAction::ShowSolution(index) => self.editor.solution = index,
            EditAction::Paint(start) => {
                self.editor.painting =
                    start.then(|| Painting { regions: layout.regions(), brush: Digit::from_index(0) })
            }
            EditAction::Brush(brush) => self.editor.painting.iter_mut().for_each(|painting| painting.brush = brush),
            EditAction::KeepRegions => {
                if let Some(painted) = self.editor.painting.as_ref().map(|painting| painting.layout(&layout)) {
                    self.editor.painting.take_if(|_| painted.is_ok());
                    self.edit(EditAction::Layout(painted));
                }
            }
        }
    }

    /// Puts a digit or a blank under the cursor.
    fn write(&mut self, digit: Option<Digit>) {
        let (cell, pencil) = (self.editor.cursor, self.explain.pencil);
        let (position, is_given) = (self.givens().layout().position(cell), self.givens().get(cell).is_some());
        self.notice = None;
        match (&mut self.editor.painting, digit) {
            (Some(painting), Some(region)) => (painting.regions[position], painting.brush) = (region.get() - 1, region),
            (Some(_), None) => {}
            _ if self.mode == Mode::Edit => self.document.edit(|puzzle| puzzle.givens.set(cell, digit)),
            _ if is_given => self.notice = Some(Notice::info("That cell is a given. Givens are changed in Edit.")),
            (_, None) => self.document.edit(|puzzle| _ = puzzle.notes.remove(&cell)),
            (_, Some(digit)) if pencil => self.document.edit(|puzzle| {
                let marks =
                    if let Some(&Note::Marks(marks)) = puzzle.notes.get(&cell) { marks } else { DigitSet::EMPTY };
                puzzle.note(
                    cell,
                    Note::Marks(if marks.contains(digit) { marks - digit.into() } else { marks | digit.into() }),
                );
            }),
            (_, Some(digit)) => self.document.edit(|puzzle| write_digit(puzzle, cell, digit)),
        }
    }
}
