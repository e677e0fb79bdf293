//! The commands for traces.

use egui::Key;

use crate::app::input::command::{CTRL, Command, PLAIN, Scope};
use crate::app::marking::action::{MarksAction, TraceAction};
use crate::app::marking::state::LoadedTrace;
use crate::app::session::workspace::Workspace;
use crate::timeline::Direction;

pub const OPEN_TRACE: Command =
    Command::new(Scope::Anywhere, "Open trace…", || TraceAction::Choose.into()).key(CTRL, Key::T).in_browser(Key::T);
pub const RELOAD_TRACE: Command = Command::new(Scope::Playback, "Reload the trace", || TraceAction::Reload.into())
    .key(PLAIN, Key::R)
    .only_if(|workspace| workspace.session().trace.loaded.as_ref().is_some_and(LoadedTrace::is_of_a_file));
pub const GO_TO_FAULT: Command =
    Command::new(Scope::Playback, "Go to the trace's fault", || TraceAction::GoToFault.into())
        .key(PLAIN, Key::J)
        .only_if(|workspace| workspace.session().trace.loaded.as_ref().and_then(LoadedTrace::fault).is_some());

pub const CLOSE_TRACE: Command = Command::new(Scope::Anywhere, "Close the trace", || TraceAction::Close.into())
    .only_if(|workspace| workspace.puzzle().trace.is_some() || workspace.session().trace.loaded.is_some());
pub const MARK_FOLDER: Command =
    Command::new(Scope::Anywhere, "Mark a folder of traces…", || MarksAction::ChooseFolder.into());
pub const SHOW_MARKS: Command = Command::new(Scope::Anywhere, "All the marks", || MarksAction::ShowTable.into())
    .key(CTRL, Key::M)
    .only_if(|workspace| workspace.may_change_givens() && workspace.screen.marks.is_some());
pub const PREVIOUS_STUDENT: Command =
    Command::new(Scope::Anywhere, "Previous student", || MarksAction::Neighbour(Direction::Backward).into())
        .key(PLAIN, Key::PageUp)
        .only_if(has_marks);
pub const NEXT_STUDENT: Command =
    Command::new(Scope::Anywhere, "Next student", || MarksAction::Neighbour(Direction::Forward).into())
        .key(PLAIN, Key::PageDown)
        .only_if(has_marks);

pub const WITH_KEYS: &[Command] = &[OPEN_TRACE, RELOAD_TRACE, GO_TO_FAULT, SHOW_MARKS, PREVIOUS_STUDENT, NEXT_STUDENT];

fn has_marks(workspace: &Workspace) -> bool {
    workspace.may_change_givens() && workspace.marks_in_use().is_some()
}
