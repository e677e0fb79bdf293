//! Going on where the last launch ended, and the work that is kept for that.

use crate::app::files::examples::{EXAMPLES, Example};
use crate::app::files::form::UnsavedWork;
use crate::app::files::incoming::{arrived, take_in};
use crate::app::files::loading;
use crate::app::files::opening::open_file;
use crate::app::files::purpose::Destination;
use crate::app::lessons::built_in::{LESSONS, Lesson};
use crate::app::session::form::Form;
use crate::app::session::notice::Notice;
use crate::app::session::tasks::TaskKind;
use crate::app::session::workspace::Workspace;
use crate::document::{DocumentId, IncomingDocument, LastDocument, Place, RecoveryFile, RecoveryListing, Startup};
use crate::platform::tasks::Progress;
use crate::puzzle::Layout;

pub fn show_unsaved_work(workspace: &mut Workspace) {
    workspace.screen.form = Some(Form::UnsavedWork(UnsavedWork::default()));
    workspace.writes.take_listing();
}

pub fn note_listing(workspace: &mut Workspace, mut listing: RecoveryListing) {
    if let Some(Form::UnsavedWork(form)) = &mut workspace.screen.form {
        listing.work.retain(|work| work.recovery_file.is_unsaved());
        form.work = Some(listing.work.into());
    }
    if !listing.troubles.is_empty() {
        workspace.tell(Notice::warning(listing.troubles.join(" ")));
    }
}

pub fn start(workspace: &mut Workspace, Startup { recovery_file, last, waiting, answers, troubles }: Startup) {
    workspace.answers.extend(answers);
    workspace.screen.is_first_launch = recovery_file.is_none() && last.is_none() && waiting == 0;
    if let Some(recovery_file) = recovery_file {
        unpack(workspace, recovery_file);
    } else if let Some(last) = last {
        match last.place.clone() {
            Place::File(path) => open_file(workspace, path, Destination::Resume(Box::new(last))),
            place => {
                if let Some(incoming) = built_in(&place) {
                    let LastDocument { position, run, pending_input, .. } = last;
                    workspace.put(IncomingDocument { position, run: Some(run), pending_input, ..incoming });
                }
            }
        }
    }
    // The example only stood in until now.
    workspace.documents.forget_earlier();
    if !troubles.is_empty() {
        workspace.tell(Notice::warning(troubles.join(" ")));
    } else if waiting > 0 {
        workspace.tell(Notice::info("Other work from earlier is kept under File, Unsaved work."));
    }
}

fn built_in(place: &Place) -> Option<IncomingDocument> {
    let is_meant = |file: &str, title: &str| match place {
        Place::BuiltIn(wanted) => wanted == file,
        Place::Example(wanted) => wanted == title,
        Place::File(_) | Place::Work(_) => false,
    };
    let example = EXAMPLES.iter().find(|example| is_meant(example.file, &example.puzzle.title));
    let lesson = || LESSONS.iter().find(|lesson| is_meant(lesson.file, lesson.title()));
    example.map(Example::document).or_else(|| lesson().map(Lesson::document))
}

pub fn note_kept(workspace: &mut Workspace, id: &DocumentId, result: std::io::Result<()>) -> Result<(), Notice> {
    workspace.writes.note_kept(id, &result);
    result.map_err(|error| Notice::error(format!("Your work could not be kept for the next launch: {error}.")))
}

pub fn restore(workspace: &mut Workspace, id: DocumentId) {
    workspace.screen.form = None;
    match workspace.documents.take(&id) {
        Some(document) => workspace.put_document(document),
        None if id == workspace.open_id() => {}
        None => workspace.writes.claim(id),
    }
}

/// The file as it is stays one step of Undo away. A user who has already gone on to something is not disturbed.
pub fn resume_game(workspace: &mut Workspace, opened: &DocumentId, game: DocumentId) {
    if workspace.open_id() == *opened && workspace.open().document().edits() == 0 && workspace.screen.form.is_none() {
        restore(workspace, game);
        workspace.tell(Notice::info("Your game of this puzzle goes on. Restart begins it again."));
    }
}

pub fn unpack(workspace: &mut Workspace, recovery_file: RecoveryFile) {
    if recovery_file.is_long() {
        let work = move |progress: &_| arrived(loading::restore(recovery_file, progress), Destination::Board);
        workspace.tasks.start(TaskKind::Opening, work);
        return;
    }
    let restored = loading::restore(recovery_file, &Progress::default());
    if let Err(refusal) = restored.and_then(|incoming| take_in(workspace, incoming, Destination::Board)) {
        workspace.tell(refusal);
    }
}

pub fn discard(workspace: &mut Workspace, ids: Vec<DocumentId>) {
    if ids.contains(&workspace.open_id()) {
        workspace.put(IncomingDocument::blank(&Layout::classic()));
        workspace.screen.notice = None;
    }
    for id in ids {
        workspace.documents.take(&id);
        workspace.writes.discard(id);
    }
    workspace.writes.take_listing();
}
