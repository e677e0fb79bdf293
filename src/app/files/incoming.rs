//! Where puzzles go once they have been read.

use crate::app::files::action::FileAction;
use crate::app::files::purpose::Destination;
use crate::app::input::action::Action;
use crate::app::session::mode::Mode;
use crate::app::session::notice::Notice;
use crate::app::session::workspace::Workspace;
use crate::document::IncomingDocument;
use crate::timeline::PlaybackAction;
use crate::words;

pub fn arrived(incoming: Result<IncomingDocument, Notice>, destination: Destination) -> Action {
    incoming.map_or_else(Action::Tell, |incoming| FileAction::Arrived(Box::new(incoming), destination).into())
}

pub fn destination_of_paste(workspace: &mut Workspace) -> Destination {
    match workspace.screen.adds_paste_until.take() {
        Some(frame) if workspace.ctx.cumulative_frame_nr() <= frame => Destination::Collection(workspace.open_id()),
        _ => Destination::Board,
    }
}

pub fn take_in(
    workspace: &mut Workspace,
    mut incoming: IncomingDocument,
    destination: Destination,
) -> Result<(), Notice> {
    let trouble = incoming.trouble.take();
    if let Some(file) = incoming.origin.file() {
        workspace.settings.preferences.remember(file);
    }
    match destination {
        Destination::Collection(id) if id == workspace.open_id() => {
            workspace.documents.open.add(&workspace.settings, &incoming.puzzles)?;
            workspace
                .tell(Notice::info(format!("Added {}.", words::counted(incoming.puzzles.count() as u64, "puzzle"))));
        }
        Destination::Resume(last) => {
            let notice = workspace.screen.notice.take();
            workspace.put(IncomingDocument {
                position: last.position,
                run: Some(last.run),
                pending_input: last.pending_input,
                ..incoming
            });
            workspace.screen.notice = notice;
            workspace.documents.forget_earlier();
        }
        // Puzzles for a list that has left the board come as a document of their own.
        Destination::Board | Destination::Collection(_) => {
            let step = incoming.step();
            let is_from_file = incoming.origin.file().is_some() && !incoming.is_unsaved;
            workspace.put(incoming);
            if is_from_file && step.is_none() {
                workspace.writes.find_game(workspace.documents.open.document().data().clone());
            }
            if let Some(step) = step {
                workspace.documents.open.session.trace.is_chosen = false;
                workspace.watch_from(PlaybackAction::Seek(step))?;
            } else if workspace.puzzle().trace.is_some() && workspace.open().stop().is_none() {
                workspace.show(Mode::Watch)?;
            }
        }
    }
    if let Some(trouble) = trouble {
        workspace.tell(Notice::warning(trouble));
    }
    Ok(())
}
