//! The commands that make and follow a lesson.

use egui::Key;

use crate::app::input::command::{CTRL, Command, Scope};
use crate::app::lessons::action::LessonAction;
use crate::app::lessons::following::is_at_moment_of;
use crate::app::session::mode::Mode;
use crate::app::session::workspace::Workspace;
use crate::sheet::Stop;
use crate::timeline::Direction::{self, Backward, Forward};

pub const ADD_STOP: Command =
    Command::new(Scope::Anywhere, "Add this moment to a lesson…", || LessonAction::AddStop.into())
        .key(CTRL, Key::L)
        .in_browser(Key::L)
        .only_if(|workspace| matches!(workspace.session().mode(), Mode::Watch | Mode::Compare));
/// One quiet line, for the first launch.
pub const FIRST_LESSON: Command =
    Command::new(Scope::Anywhere, "New here? Take the first lesson.", || LessonAction::Start(0).into()).only_if(
        |workspace| {
            let document = workspace.open().document();
            workspace.screen.is_first_launch && document.data().origin.is_built_in() && document.edits() == 0
        },
    );
pub const NEW_LESSON: Command = Command::new(Scope::Anywhere, "New lesson…", || LessonAction::NewLesson.into())
    .only_if(Workspace::may_change_givens);
pub const EDIT_LESSON: Command =
    Command::new(Scope::Anywhere, "Edit this lesson", || LessonAction::ToggleEditing.into())
        .only_if(|workspace| workspace.open().stop().is_some() && workspace.may_change_givens())
        .on_if(is_editing);
pub const RENAME_LESSON: Command =
    Command::new(Scope::Anywhere, "Rename the lesson…", || LessonAction::Rename.into()).only_if(is_editing);
pub const EDIT_STOP: Command =
    Command::new(Scope::Anywhere, "Edit this stop…", || LessonAction::EditStop.into()).only_if(is_editing);
pub const MOVE_STOP_EARLIER: Command =
    Command::new(Scope::Anywhere, "Move it earlier", || LessonAction::MoveStop(Backward).into())
        .only_if(|workspace| can_move(workspace, Backward));
pub const MOVE_STOP_LATER: Command =
    Command::new(Scope::Anywhere, "Move it later", || LessonAction::MoveStop(Forward).into())
        .only_if(|workspace| can_move(workspace, Forward));
pub const MOVE_STOP_HERE: Command =
    Command::new(Scope::Anywhere, "Move this stop to the moment and view on show", || {
        LessonAction::MoveStopHere.into()
    })
    .only_if(|workspace| is_editing(workspace) && is_elsewhere(workspace));
pub const REMOVE_STOP: Command =
    Command::new(Scope::Anywhere, "Remove this stop", || LessonAction::RemoveStop.into()).only_if(is_editing);
pub const OPEN_HAND_INS: Command =
    Command::new(Scope::Anywhere, "Results from a folder of hand-ins…", || LessonAction::ChooseHandIns.into());

pub const WITH_KEYS: &[Command] = &[ADD_STOP];

fn is_editing(workspace: &Workspace) -> bool {
    workspace.open().stop().is_some() && workspace.open().lesson.is_editing
}

fn can_move(workspace: &Workspace, direction: Direction) -> bool {
    is_editing(workspace) && workspace.open().document().data().beside(direction).is_some()
}

fn is_elsewhere(workspace: &Workspace) -> bool {
    let view =
        workspace.session().watching().map(|watching| workspace.settings.view_options.view(watching.run().source()));
    let differs = |stop: &Stop| {
        !is_at_moment_of(workspace.session(), stop)
            || view
                .is_some_and(|view| view != stop.view || workspace.settings.view_options.is_wide != stop.is_view_large)
    };
    workspace.open().shown_stop().is_some_and(differs)
}
