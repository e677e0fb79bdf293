//! A collection's commands.

use egui::Key;

use crate::app::collection::action::{CollectionAction, ListAction};
use crate::app::collection::state::CollectionView;
use crate::app::input::command::{CTRL, CTRL_SHIFT, Command, PLAIN, Scope};
use crate::app::session::workspace::Workspace;
use crate::timeline::Direction::{self, Backward, Forward};

pub const FIND_DUPLICATES: Command =
    Command::new(Scope::Anywhere, "Find duplicates", || ListAction::FindDuplicates.into())
        .only_if(|workspace| workspace.open().collection.is_some());
pub const REMOVE_DUPLICATES: Command =
    Command::new(Scope::Anywhere, "Remove the duplicates", || CollectionAction::RemoveDuplicates.into())
        .only_if(can_remove_duplicates);
pub const ADD_EMPTY: Command = Command::new(Scope::Anywhere, "Add an empty grid", || CollectionAction::AddEmpty.into())
    .key(CTRL_SHIFT, Key::N)
    .in_browser(Key::A)
    .only_if(Workspace::may_change_givens);
pub const ADD_COPY: Command =
    Command::new(Scope::Anywhere, "Add a copy of this puzzle", || CollectionAction::AddCopy.into())
        .key(CTRL, Key::D)
        .only_if(Workspace::may_change_givens);
pub const ADD_PASTED: Command =
    Command::new(Scope::Anywhere, "Add from the clipboard", || CollectionAction::AddPasted.into())
        .only_if(Workspace::may_change_givens);
pub const ADD_FILE: Command =
    Command::new(Scope::Anywhere, "Add from a file, to merge…", || CollectionAction::AddFile.into())
        .only_if(Workspace::may_change_givens);
pub const REMOVE_SELECTION: Command =
    Command::new(Scope::Anywhere, "Remove from the collection", || CollectionAction::RemoveSelection.into())
        .key(CTRL, Key::Delete)
        .only_if(|workspace| workspace.may_change_givens() && workspace.open().selected() > 0);
pub const CLOSE_COLLECTION: Command = Command::new(Scope::Anywhere, "Close the collection", || {
    CollectionAction::Close.into()
})
.only_if(|workspace| can_leave_puzzle(workspace) || workspace.may_change_givens() && workspace.open().stop().is_some());
pub const PREVIOUS_PUZZLE: Command =
    Command::new(Scope::Anywhere, "Previous puzzle", || CollectionAction::Neighbour(Backward).into())
        .key(PLAIN, Key::PageUp)
        .only_if(can_leave_puzzle);
pub const NEXT_PUZZLE: Command =
    Command::new(Scope::Anywhere, "Next puzzle", || CollectionAction::Neighbour(Forward).into())
        .key(PLAIN, Key::PageDown)
        .only_if(can_leave_puzzle);

/// In Play the key selects the cells.
pub const SELECT_ALL: Command = Command::new(Scope::Anywhere, "Select every puzzle", || ListAction::SelectAll.into())
    .key(CTRL, Key::A)
    .only_if(|workspace| workspace.open().collection.is_some() && workspace.session().game().is_none());

pub const WITH_KEYS: &[Command] = &[SELECT_ALL, ADD_EMPTY, ADD_COPY, REMOVE_SELECTION, PREVIOUS_PUZZLE, NEXT_PUZZLE];

/// The ways to add puzzles to a document, which make a single puzzle a collection.
pub const ADDITIONS: [Command; 4] = [ADD_EMPTY, ADD_COPY, ADD_PASTED, ADD_FILE];

pub fn neighbour_command(direction: Direction) -> Command {
    if direction == Direction::Forward { NEXT_PUZZLE } else { PREVIOUS_PUZZLE }
}

fn can_leave_puzzle(workspace: &Workspace) -> bool {
    workspace.may_change_givens() && workspace.open().collection.is_some()
}

fn can_remove_duplicates(workspace: &Workspace) -> bool {
    let found = workspace.open().collection.as_ref().and_then(CollectionView::duplicates);
    workspace.may_change_givens() && found.is_some_and(|found| !found.originals.is_empty())
}
