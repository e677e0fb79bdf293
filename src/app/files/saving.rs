//! Saving a document, and what follows when its file has changed.

use crate::app::files::action::ConflictAnswer;
use crate::app::files::asking::{ask_for_file, ask_under_name};
use crate::app::files::opening::open_file;
use crate::app::files::purpose::{Destination, Purpose};
use crate::app::session::notice::Notice;
use crate::app::session::workspace::Workspace;
use crate::document::{Conflict, Document, DocumentData, DocumentId, Replaced, SaveError, Saved, Target, file_name};
use crate::platform::storage::name_for_user;

/// A document without a file of its own asks for one.
pub fn save_open(workspace: &mut Workspace) -> Result<(), Notice> {
    let id = workspace.open_id();
    let origin = &workspace.open().document().data().origin;
    // A Save as that is still on the queue is about to give the document its file.
    if origin.own_file().is_some() || workspace.writes.is_saving(&id) {
        return save(workspace, &id, Target::OwnFile);
    }
    if let Some(import) = origin.file().map(file_name) {
        workspace.tell(Notice::info(format!(
            "{import} stays as it is: Save writes a Sudoscope document. Other formats are under Export."
        )));
    }
    ask_for_file(workspace, Purpose::SaveAs(id));
    Ok(())
}

/// `id` need not be the open document's.
pub fn save(workspace: &mut Workspace, id: &DocumentId, target: Target) -> Result<(), Notice> {
    let gone = || Notice::error("That puzzle has left this window, and was not saved. Look under Unsaved work.");
    let data = workspace.documents.document(id).ok_or_else(gone)?.data().clone();
    let step = if *id == workspace.open_id() { workspace.documents.open.step() } else { None };
    workspace.writes.save(data, step, target);
    Ok(())
}

pub fn note_save(
    workspace: &mut Workspace,
    data: DocumentData,
    outcome: Result<Saved, SaveError>,
) -> Result<(), Notice> {
    match outcome {
        Ok(Saved { own_file, left_out, replaced }) => {
            workspace.settings.preferences.remember(&own_file.path);
            let saved = format!("Saved {}.", name_for_user(&own_file.path));
            let saved = match replaced {
                None => saved,
                Some(Replaced::UnsavedWork) => format!("{saved} The other version is under File, Unsaved work."),
                Some(Replaced::Copy(copy)) => format!("{saved} The other version is kept as {}.", copy.display()),
            };
            workspace.tell(match left_out {
                0 => Notice::info(saved),
                _ => Notice::warning(format!("{saved} Damaged entries were left out.")),
            });
            workspace
                .documents
                .change(&workspace.settings, &data.id, |document| document.note_saved(data.puzzles, own_file))
        }
        Err(SaveError::Conflict(conflict)) => {
            workspace.screen.is_closing = false;
            let file = file_name(&conflict.own_file.path);
            workspace.documents.change(&workspace.settings, &data.id, |document| document.note_conflict(conflict))?;
            // The open document shows its conflict itself.
            workspace.screen.notice = (data.id != workspace.open_id()).then(|| {
                Notice::error(format!("{file} has changed, so it was not saved. Your version is under Unsaved work."))
            });
            Ok(())
        }
        Err(error) => Err(Notice::error(error)),
    }
}

pub fn settle(workspace: &mut Workspace, conflict: Conflict, answer: ConflictAnswer) -> Result<(), Notice> {
    let id = workspace.open_id();
    match answer {
        // The question stands until the copy is written.
        ConflictAnswer::SaveCopy => {
            let name = format!("{} copy", workspace.open().document().data().name());
            ask_under_name(workspace, Purpose::SaveAs(id), &name);
            return Ok(());
        }
        ConflictAnswer::Reload => open_file(workspace, conflict.own_file.path, Destination::Board),
        ConflictAnswer::Replace => save(workspace, &id, Target::Despite(conflict))?,
        ConflictAnswer::Later => {}
    }
    workspace.documents.open.change(&workspace.settings, Document::dismiss_conflict)
}
