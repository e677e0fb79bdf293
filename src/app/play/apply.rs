//! What a player's actions do.

use crate::app::board::action::{BoardAction, moved};
use crate::app::play::action::{ExplainAction, PlayAction};
use crate::app::play::next_puzzle;
use crate::app::play::state::Game;
use crate::app::play::tools::{CellWriter, Tool};
use crate::app::session::notice::Notice;
use crate::app::session::open::OpenDocument;
use crate::app::session::puzzle::Activity;
use crate::app::session::settings::UserSettings;
use crate::app::session::workspace::Workspace;
use crate::puzzle::{Cell, CellSet, Digit};
use crate::sheet::{Colour, Play, Puzzle};

pub fn apply(action: PlayAction, workspace: &mut Workspace) -> Result<(), Notice> {
    let UserSettings { tools, preferences, .. } = &mut workspace.settings;
    match action {
        PlayAction::SetTools(chosen) => *tools = chosen,
        PlayAction::UseTool(tool) => tools.tool = tool,
        PlayAction::TogglePencil => tools.tool = if tools.tool == Tool::Centre { Tool::Digit } else { Tool::Centre },
        PlayAction::TogglePairs => tools.shows_pairs ^= true,
        PlayAction::ToggleTidying => preferences.leaves_marks ^= true,
        PlayAction::ToggleMistakes => preferences.shows_mistakes ^= true,
        PlayAction::ToggleFixedMarks => preferences.fixes_marks ^= true,
        PlayAction::ToggleTimer => preferences.hides_timer ^= true,
        PlayAction::TogglePause => workspace.documents.open.session.score.is_paused ^= true,
        PlayAction::Restart => {
            let stored = workspace.puzzle().spent;
            workspace.edit(|puzzle| *puzzle = Puzzle { bookmark: None, ..puzzle.with_play(Play::default()) })?;
            workspace.documents.open.session.score.restart(stored);
        }
        PlayAction::NextPuzzle => next_puzzle::go_on(workspace)?,
        PlayAction::ClearColours => workspace.edit(|puzzle| puzzle.annotations.colours.clear())?,
        PlayAction::SetBookmark => {
            workspace.tell(Notice::info("The bookmark is set here. Try a line, and you can come back."));
            workspace.edit(|puzzle| puzzle.bookmark = Some(Box::new(puzzle.play())))?;
        }
        // The bookmark stays, for another try.
        PlayAction::BackToBookmark => workspace.edit(|puzzle| {
            if let Some(bookmark) = puzzle.bookmark.clone() {
                *puzzle = puzzle.with_play(*bookmark);
            }
        })?,
        action => in_play(&mut workspace.documents.open, &workspace.settings, |playing| playing.apply(action))?,
    }
    Ok(())
}

pub fn apply_to_board(action: BoardAction, open: &mut OpenDocument, settings: &UserSettings) -> Result<(), Notice> {
    in_play(open, settings, |playing| {
        *playing.cursor = match action {
            BoardAction::Select(cell) => cell,
            BoardAction::Move(offset) => moved(playing.puzzle.givens.layout(), *playing.cursor, offset),
            BoardAction::Enter(digit) => return playing.write(settings.tools.tool, digit),
            BoardAction::Backspace | BoardAction::Delete => return playing.write(settings.tools.tool, None),
        };
        playing.game.selection = CellSet::EMPTY;
        Ok(())
    })
}

/// What one action of a player may change.
struct Playing<'a> {
    game: &'a mut Game,
    puzzle: &'a mut Puzzle,
    cursor: &'a mut Cell,
    settings: &'a UserSettings,
}

fn in_play(
    open: &mut OpenDocument,
    settings: &UserSettings,
    change: impl FnOnce(&mut Playing) -> Result<(), Notice>,
) -> Result<(), Notice> {
    // The puzzle is hidden during a pause, so a key or a click only ends that.
    if std::mem::take(&mut open.session.score.is_paused) {
        return Ok(());
    }
    let mut spent = open.session.score.spent();
    open.edit_in_mode(settings, |activity, puzzle, cursor| {
        let Activity::Play(game) = activity else { return Ok(()) };
        let before = puzzle.play();
        let showed_help = game.shows_help();
        change(&mut Playing { game, puzzle, cursor, settings })?;
        let has_moved = puzzle.play() != before;
        // The list stays open from one step to the next, and each of those is a further hint.
        let takes_from_list = has_moved && game.choices.is_some();
        spent.hints = spent.hints.saturating_add(u32::from(game.shows_help() && !showed_help || takes_from_list));
        if has_moved {
            puzzle.spent = spent;
        }
        Ok(())
    })?;
    open.session.score.hints = spent.hints;
    Ok(())
}

impl Playing<'_> {
    /// The cells that the player writes in.
    fn selection(&self) -> CellSet {
        if self.game.selection.is_empty() { (*self.cursor).into() } else { self.game.selection }
    }

    fn apply(&mut self, action: PlayAction) -> Result<(), Notice> {
        let layout = self.puzzle.givens.layout().clone();
        let selection = self.selection();
        match action {
            PlayAction::Explain(action) => self.game.apply(action, self.puzzle, &self.settings.preferences),
            PlayAction::Drag(cell) => {
                self.game.selection = selection | self.cursor.way_to(cell).collect();
                *self.cursor = cell;
            }
            PlayAction::Stretch(offset) => {
                *self.cursor = moved(&layout, *self.cursor, offset);
                self.game.selection = selection | (*self.cursor).into();
            }
            PlayAction::Toggle(cell) => {
                let toggled = if selection.contains(cell) { selection - cell.into() } else { selection | cell.into() };
                *self.cursor = if toggled.contains(cell) { cell } else { toggled.first().unwrap_or(cell) };
                self.game.selection = toggled;
            }
            PlayAction::SelectAll => self.game.selection = layout.cells().collect(),
            PlayAction::Deselect => {
                self.game.selection = CellSet::EMPTY;
                self.game.apply(ExplainAction::LeavePath, self.puzzle, &self.settings.preferences);
            }
            PlayAction::Write(tool, digit) => self.write(tool, Some(digit))?,
            _ => {}
        }
        Ok(())
    }

    /// Writes a digit in the selection with a tool, or with none erases.
    fn write(&mut self, tool: Tool, digit: Option<Digit>) -> Result<(), Notice> {
        let writer = CellWriter { cells: self.selection(), tidies: !self.settings.preferences.leaves_marks };
        let puzzle = &mut *self.puzzle;
        let are_all_givens = writer.cells.iter().all(|cell| puzzle.givens.get(cell).is_some());
        match (tool, digit) {
            (_, None) => writer.erase(puzzle, tool),
            (Tool::CellColour, Some(digit)) => {
                if let Some(&colour) = Colour::ALL.get(digit.index()) {
                    writer.toggle_colour(puzzle, None, colour);
                }
            }
            _ if are_all_givens => return Err(Notice::info("That cell is a given. Givens are changed in Edit.")),
            (Tool::Digit, Some(digit)) => writer.write_digit(puzzle, digit),
            (Tool::Corner, Some(digit)) => writer.toggle_corner(puzzle, digit),
            (Tool::Centre, Some(digit)) => writer.toggle_centre(puzzle, digit),
            (Tool::CandidateColour, digit) => writer.toggle_colour(puzzle, digit, self.settings.tools.colour),
        }
        Ok(())
    }
}
