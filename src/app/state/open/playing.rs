//! What selecting and writing do in Explain.

use super::Open;
use crate::app::state::edit::moved;
use crate::app::state::explain::tools::Pen;
use crate::app::state::{Activity, Explain, ExplainAction, Notice, Setup, Tool};
use crate::puzzle::{Cell, CellSet, Digit};
use crate::sheet::Colour;

pub enum PlayAction {
    /// Add the cells from the cursor to this one to the selection.
    Drag(Cell),
    /// The same, by rows and columns.
    Stretch([isize; 2]),
    Toggle(Cell),
    SelectAll,
    Deselect,
    /// With a tool other than the present one.
    Write(Tool, Digit),
}

impl Open {
    fn explain(&mut self) -> Option<&mut Explain> {
        if let Activity::Explain(explain) = &mut self.bench.activity { Some(explain) } else { None }
    }

    /// The cells that the player writes in.
    pub fn selection(&self) -> CellSet {
        let selection = self.bench.explain().map_or(CellSet::EMPTY, |explain| explain.selection);
        if selection.is_empty() { self.cursor.into() } else { selection }
    }

    pub(super) fn select(&mut self, cells: CellSet) {
        if let Some(explain) = self.explain() {
            explain.selection = cells;
        }
    }

    pub fn steer_explain(&mut self, setup: &Setup, action: ExplainAction) -> Result<(), Notice> {
        let mut puzzle = self.document.puzzle().clone();
        let Some(explain) = self.explain() else { return Ok(()) };
        explain.steer(action, &mut puzzle, &setup.preferences);
        self.edit(setup, |edited| *edited = puzzle)
    }

    pub fn steer_play(&mut self, setup: &Setup, action: PlayAction) -> Result<(), Notice> {
        let layout = self.givens().layout().clone();
        let selection = self.selection();
        match action {
            PlayAction::Drag(cell) => {
                self.select(selection | self.cursor.way_to(cell).collect());
                self.cursor = cell;
            }
            PlayAction::Stretch(offset) => {
                self.cursor = moved(&layout, self.cursor, offset);
                self.select(selection | self.cursor.into());
            }
            PlayAction::Toggle(cell) => {
                let toggled = if selection.contains(cell) { selection - cell.into() } else { selection | cell.into() };
                self.cursor = if toggled.contains(cell) { cell } else { toggled.first().unwrap_or(cell) };
                self.select(toggled);
            }
            PlayAction::SelectAll => self.select(layout.cells().collect()),
            PlayAction::Deselect => {
                self.select(CellSet::EMPTY);
                self.steer_explain(setup, ExplainAction::LeavePath)?;
            }
            PlayAction::Write(tool, digit) => self.play(setup, tool, Some(digit))?,
        }
        Ok(())
    }

    /// Writes a digit in the selection with a tool, or with none erases.
    pub(super) fn play(&mut self, setup: &Setup, tool: Tool, digit: Option<Digit>) -> Result<(), Notice> {
        let pen = Pen { cells: self.selection(), tidies: !setup.preferences.leaves_marks };
        let Some(digit) = digit else { return self.edit(setup, |puzzle| pen.erase(puzzle, tool)) };
        if tool != Tool::CellColour && pen.cells.iter().all(|cell| self.givens().get(cell).is_some()) {
            return Err(Notice::info("That cell is a given. Givens are changed in Edit."));
        }
        self.edit(setup, |puzzle| match tool {
            Tool::Digit => pen.write_digit(puzzle, digit),
            Tool::Corner => pen.toggle_corner(puzzle, digit),
            Tool::Centre => pen.toggle_centre(puzzle, digit),
            Tool::CandidateColour => pen.toggle_colour(puzzle, Some(digit), setup.tools.colour),
            Tool::CellColour => {
                if let Some(&colour) = Colour::ALL.get(digit.index()) {
                    pen.toggle_colour(puzzle, None, colour);
                }
            }
        })
    }
}
