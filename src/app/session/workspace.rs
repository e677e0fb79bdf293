//! All the state of one window, and the few changes to it that every feature makes.

use std::collections::VecDeque;

use egui::Context;

use crate::app::files::dialog::Dialog;
use crate::app::files::write_queue::WriteQueue;
use crate::app::input::action::Action;
use crate::app::marking::marks::MarkList;
use crate::app::session::history::DocumentHistory;
use crate::app::session::mode::Mode;
use crate::app::session::notice::{Notice, Tone};
use crate::app::session::open::{OpenDocument, Page};
use crate::app::session::puzzle::PuzzleSession;
use crate::app::session::screen::Screen;
use crate::app::session::settings::UserSettings;
use crate::app::session::tasks::{BackgroundTasks, TaskKind};
use crate::document::{Document, DocumentId, IncomingDocument};
use crate::lesson::Answers;
use crate::sheet::Puzzle;
use crate::timeline::PlaybackAction;

pub struct Workspace {
    pub ctx: Context,
    pub settings: UserSettings,
    pub documents: DocumentHistory,
    /// The first answers to the questions of lessons.
    pub answers: Answers,
    pub screen: Screen,
    pub dialog: Dialog,
    /// Reading, generating and drawing.
    pub tasks: BackgroundTasks<Action>,
    pub writes: WriteQueue,
    /// What is to be applied straight after the present action.
    pub follow_ups: VecDeque<Action>,
}

impl Workspace {
    pub fn open(&self) -> &OpenDocument {
        &self.documents.open
    }

    pub fn session(&self) -> &PuzzleSession {
        &self.documents.open.session
    }

    /// The one on the board.
    pub fn puzzle(&self) -> &Puzzle {
        self.open().document().puzzle()
    }

    pub fn open_id(&self) -> DocumentId {
        self.documents.open.document().id().clone()
    }

    /// The marks, while their table or their puzzle is on show.
    pub fn marks_in_use(&self) -> Option<&MarkList> {
        let open = self.open();
        let is_on_board = |marks: &MarkList| marks.puzzle.givens == *open.givens() && open.stop().is_none();
        self.screen
            .marks
            .as_ref()
            .filter(|marks| open.page == Some(Page::Marks) || open.page.is_none() && is_on_board(marks))
    }

    /// Whatever changes the givens would drop regions that are half painted, or a pattern.
    pub fn may_change_givens(&self) -> bool {
        !self.session().is_painting() && self.session().drawing().is_none()
    }

    /// Changes the puzzle on the board, as one step to undo.
    pub fn edit(&mut self, edit: impl FnOnce(&mut Puzzle)) -> Result<(), Notice> {
        self.documents.open.edit(&self.settings, edit)
    }

    pub fn tell_refusal(&mut self, result: Result<(), Notice>) {
        if let Err(refusal) = result {
            self.tell(refusal);
        }
    }

    pub fn then(&mut self, action: impl Into<Action>) {
        self.follow_ups.push_back(action.into());
    }

    /// An error keeps the window open, so that it is seen.
    pub fn tell(&mut self, notice: Notice) {
        log::info!("{:?}: {}", notice.tone, notice.text);
        self.screen.is_closing &= notice.tone != Tone::Error;
        self.screen.notice = Some(notice);
    }

    pub fn show(&mut self, mode: Mode) -> Result<(), Notice> {
        if mode != self.documents.open.session.mode() {
            self.screen.notice = None;
        }
        self.documents.open.show(&self.settings, mode)
    }

    pub fn watch_from(&mut self, order: PlaybackAction) -> Result<(), Notice> {
        self.show(Mode::Watch)?;
        // The action says where to be, so a stop does not.
        self.documents.open.session.awaits_stop = false;
        self.documents.open.session.send(order);
        Ok(())
    }

    /// Puts a new document on the board, with the solver of the last unless it has its own.
    pub fn put(&mut self, incoming: IncomingDocument) {
        // Work that was restored twice in quick succession is in the window already, and may have been edited.
        if self.documents.document(&incoming.id).is_none() {
            self.put_document(Document::new(incoming, self.documents.open.document().data().solver));
        }
    }

    pub fn put_document(&mut self, document: Document) {
        self.tasks.cancel(TaskKind::Opening);
        let displaced = self.documents.open.document();
        self.screen.practice = None;
        self.screen.notice = (displaced.is_at_risk() && displaced.edits() > 0).then(|| {
            let lesson =
                if displaced.puzzle().stop.is_some() { " You can still add stops to it from Learn." } else { "" };
            Notice::info(format!("“{}” is kept under File, Unsaved work.{lesson}", displaced.data().name()))
        });
        self.documents.put(&self.settings, document);
        let document = self.documents.open.document();
        let pending_input = &document.data().pending_input;
        let mode = if document.puzzle().stop.is_some() {
            Mode::Watch
        } else if (pending_input.is_playing || document.puzzle().is_played()) && !pending_input.has_work() {
            Mode::Play
        } else {
            return;
        };
        let shown = self.documents.open.show(&self.settings, mode);
        self.tell_refusal(shown);
    }
}
