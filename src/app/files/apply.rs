//! What the actions on files do.

use std::path::PathBuf;

use crate::app::edit;
use crate::app::export::action::ExportAction;
use crate::app::files::action::FileAction;
use crate::app::files::asking::ask_for_file;
use crate::app::files::dialog::with_extension;
use crate::app::files::examples::EXAMPLES;
use crate::app::files::incoming::take_in;
use crate::app::files::opening::{self, open_file};
use crate::app::files::purpose::{Destination, Expected, Purpose};
use crate::app::files::several::open_several;
use crate::app::files::{recovery, saving};
use crate::app::input::action::Action;
use crate::app::marking::reading::{read_trace, trace_request};
use crate::app::session::notice::Notice;
use crate::app::session::tasks::TaskKind;
use crate::app::session::workspace::Workspace;
use crate::document::{IncomingDocument, PendingInput, Target};
use crate::formats::Format;
use crate::puzzle::Layout;
use crate::review::Printout;

pub fn apply(action: FileAction, workspace: &mut Workspace) -> Result<(), Notice> {
    if matches!(action, FileAction::Paste(_) | FileAction::Chosen(..) | FileAction::Dropped(_)) {
        edit::keep_pending_clues(&mut workspace.documents.open, &workspace.settings)?;
    }
    match action {
        FileAction::New => workspace.put(IncomingDocument::blank(&Layout::classic())),
        FileAction::Open => ask_for_file(workspace, Purpose::Open(Destination::Board)),
        FileAction::OpenExample(place) => {
            let is_playing = workspace.session().game().is_some();
            let pending_input = PendingInput { is_playing, ..PendingInput::default() };
            workspace.put(IncomingDocument { pending_input, ..EXAMPLES[place].document() });
            workspace.writes.find_game(workspace.documents.open.document().data().clone());
        }
        FileAction::Save => saving::save_open(workspace)?,
        FileAction::SaveAs => ask_for_file(workspace, Purpose::SaveAs(workspace.open_id())),
        FileAction::Chosen(purpose, path) => use_file(workspace, purpose, path)?,
        FileAction::Dropped(paths) => match <[PathBuf; 1]>::try_from(paths) {
            Ok([path]) => open_file(workspace, path, Destination::Board),
            Err(paths) => open_several(workspace, paths, Expected::Anything),
        },
        FileAction::Paste(text) => opening::paste(workspace, text),
        FileAction::Arrived(incoming, destination) => take_in(workspace, *incoming, destination)?,
        FileAction::Saved(data, outcome) => saving::note_save(workspace, *data, outcome)?,
        FileAction::Settle(conflict, answer) => saving::settle(workspace, conflict, answer)?,
        FileAction::ShowUnsavedWork => recovery::show_unsaved_work(workspace),
        FileAction::Started(startup) => recovery::start(workspace, *startup),
        FileAction::Kept(id, result) => recovery::note_kept(workspace, &id, result)?,
        FileAction::RecoveryListing(listing) => recovery::note_listing(workspace, listing),
        FileAction::Restore(id) => recovery::restore(workspace, id),
        FileAction::GameFound { opened, game } => recovery::resume_game(workspace, &opened, game),
        FileAction::Claimed(recovery_file) => recovery::unpack(workspace, *recovery_file),
        FileAction::Discard(ids) => recovery::discard(workspace, ids),
    }
    Ok(())
}

fn use_file(workspace: &mut Workspace, purpose: Purpose, chosen: PathBuf) -> Result<(), Notice> {
    match purpose {
        Purpose::Open(destination) => open_file(workspace, chosen, destination),
        Purpose::OpenTrace => read_trace(workspace, trace_request(workspace, Printout::File(chosen))),
        Purpose::OpenFolder(expected) => open_several(workspace, vec![chosen], expected),
        Purpose::SaveAs(id) => {
            let path = with_extension(&chosen, Format::Ron.extension());
            saving::save(workspace, &id, Target::Chosen { path, chosen })?;
        }
        Purpose::Export(export) => workspace.tasks.start(TaskKind::Exporting, move |progress| {
            export.render(chosen, progress).map_or_else(Action::Tell, |ready| ExportAction::Rendered(ready).into())
        }),
    }
    Ok(())
}
