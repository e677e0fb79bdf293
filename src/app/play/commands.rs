//! A player's commands.

use egui::Key;

use crate::app::input::command::{CTRL, CTRL_SHIFT, Command, PLAIN, SHIFT, Scope};
use crate::app::play::action::{ExplainAction, PlayAction};
use crate::app::play::state::Game;
use crate::app::play::tools::Tool;
use crate::app::session::workspace::Workspace;
use crate::app::shell::commands::{REDO, UNDO};
use crate::timeline::Direction::{self, Backward, Forward};

pub const HINT: Command =
    Command::new(Scope::Play, "Hint", || ExplainAction::Hint.into()).key(PLAIN, Key::H).only_if(has_work);
pub const LIST_STEPS: Command =
    Command::new(Scope::Play, "All steps", || ExplainAction::ToggleList.into()).key(PLAIN, Key::S).only_if(has_work);
pub const CHECK: Command =
    Command::new(Scope::Play, "Check", || ExplainAction::Check.into()).key(PLAIN, Key::K).only_if(has_work);
pub const PENCIL: Command =
    Command::new(Scope::Play, "Centre marks, and back", || PlayAction::TogglePencil.into()).key(PLAIN, Key::P);
pub const WRITE_DIGITS: Command =
    Command::new(Scope::Play, "Write digits", || PlayAction::UseTool(Tool::Digit).into()).key(PLAIN, Key::Z);
pub const WRITE_CORNERS: Command =
    Command::new(Scope::Play, "Write corner marks", || PlayAction::UseTool(Tool::Corner).into()).key(PLAIN, Key::X);
pub const WRITE_CENTRES: Command =
    Command::new(Scope::Play, "Write centre marks", || PlayAction::UseTool(Tool::Centre).into()).key(PLAIN, Key::C);
pub const COLOUR_CELLS: Command =
    Command::new(Scope::Play, "Colour cells", || PlayAction::UseTool(Tool::CellColour).into()).key(PLAIN, Key::V);
pub const COLOUR_CANDIDATES: Command =
    Command::new(Scope::Play, "Colour candidates", || PlayAction::UseTool(Tool::CandidateColour).into())
        .key(SHIFT, Key::V);
pub const CLEAR_COLOURS: Command = Command::new(Scope::Play, "Clear the colours", || PlayAction::ClearColours.into())
    .key(PLAIN, Key::R)
    .only_if(|workspace| !workspace.puzzle().annotations.colours.is_empty());
pub const PAIRS: Command =
    Command::new(Scope::Play, "Highlight cells with two candidates", || PlayAction::TogglePairs.into())
        .key(PLAIN, Key::F10)
        .on_if(|workspace| workspace.settings.tools.shows_pairs);
pub const SELECT_ALL: Command =
    Command::new(Scope::Play, "Select every cell", || PlayAction::SelectAll.into()).key(CTRL, Key::A);
pub const SET_BOOKMARK: Command =
    Command::new(Scope::Play, "Set a bookmark", || PlayAction::SetBookmark.into()).key(CTRL, Key::B);
pub const GO_BACK: Command = Command::new(Scope::Play, "Back to the bookmark", || PlayAction::BackToBookmark.into())
    .key(CTRL_SHIFT, Key::B)
    .only_if(|workspace| workspace.puzzle().bookmark.is_some());
pub const TIDY_MARKS: Command =
    Command::new(Scope::Anywhere, "Tidy marks as digits are placed", || PlayAction::ToggleTidying.into())
        .on_if(|workspace| !workspace.settings.preferences.leaves_marks);
pub const SHOW_MISTAKES: Command =
    Command::new(Scope::Anywhere, "Show wrong digits at once", || PlayAction::ToggleMistakes.into())
        .on_if(|workspace| workspace.settings.preferences.shows_mistakes);
pub const FILL_MARKS: Command = Command::new(Scope::Play, "Fill in candidates", || ExplainAction::FillMarks.into())
    .key(PLAIN, Key::M)
    .only_if(|workspace| workspace.session().analysis.unknown.is_none());
pub const FIX_MARKS: Command =
    Command::new(Scope::Anywhere, "Give each centre mark a fixed place", || PlayAction::ToggleFixedMarks.into())
        .on_if(|workspace| workspace.settings.preferences.fixes_marks);
pub const SHOW_TIMER: Command = Command::new(Scope::Anywhere, "Show the timer", || PlayAction::ToggleTimer.into())
    .on_if(|workspace| !workspace.settings.preferences.hides_timer);
pub const PAUSE: Command = Command::new(Scope::Play, "Pause, or go on", || PlayAction::TogglePause.into())
    .key(PLAIN, Key::T)
    .only_if(|workspace| workspace.session().score.is_running() || workspace.session().score.is_paused);
pub const RESTART: Command = Command::new(Scope::Anywhere, "Restart the game", || PlayAction::Restart.into())
    .only_if(|workspace| workspace.puzzle().is_played() || workspace.session().game().is_some());
/// Unlike the keys, these buttons never lead out of the game.
pub const UNDO_MOVE: Command = UNDO.only_if(|workspace| workspace.open().document().can_undo_or_redo_a_move(Backward));
pub const REDO_MOVE: Command = REDO.only_if(|workspace| workspace.open().document().can_undo_or_redo_a_move(Forward));
pub const NEXT_GAME: Command = Command::new(Scope::Play, "Play the next puzzle", || PlayAction::NextPuzzle.into());
pub const SHOW_PATH: Command =
    Command::new(Scope::Play, "Whole path", || ExplainAction::ShowPath.into()).key(PLAIN, Key::Enter).only_if(has_work);
pub const NEXT_LINK: Command =
    Command::new(Scope::Play, "Next link", || ExplainAction::Link(Forward).into()).key(PLAIN, Key::L);
pub const PREVIOUS_LINK: Command =
    Command::new(Scope::Play, "Previous link", || ExplainAction::Link(Backward).into()).key(SHIFT, Key::L);

pub const WITH_KEYS: &[Command] = &[
    HINT,
    PAUSE,
    LIST_STEPS,
    CHECK,
    PENCIL,
    WRITE_DIGITS,
    WRITE_CORNERS,
    WRITE_CENTRES,
    COLOUR_CELLS,
    COLOUR_CANDIDATES,
    CLEAR_COLOURS,
    PAIRS,
    SELECT_ALL,
    SET_BOOKMARK,
    GO_BACK,
    FILL_MARKS,
    SHOW_PATH,
    NEXT_LINK,
    PREVIOUS_LINK,
];

pub fn link_command(direction: Direction) -> Command {
    if direction == Direction::Forward { NEXT_LINK } else { PREVIOUS_LINK }
}

fn has_work(workspace: &Workspace) -> bool {
    workspace.session().game().is_some_and(Game::has_work)
}
