//! Documents in and out of the window: opening, pasting, saving, exporting and recovery.

pub mod dialog;
pub mod examples;
pub mod exports;
pub mod keeper;
pub mod loading;
pub mod purpose;
pub mod scans;
pub mod table;
pub mod traces;

use std::path::PathBuf;

use super::App;
use super::action::{Action, FileAction, Settlement};
use super::learning::lessons::LESSONS;
use super::state::{Form, Mode, Notice};
use crate::batch::Progress;
use crate::document::{
    Arrival, Conflict, Document, DocumentId, Draft, Keepsake, Place, SaveOutcome, Start, Store, Target, file_name,
};
use crate::formats::Format;
use crate::puzzle::Layout;
use crate::review::Printout;
use crate::timeline::Order;
use crate::{formats, words};
use dialog::with_extension;
use examples::EXAMPLES;
use exports::{Content, EXPORTING, Export};
use loading::PASTING;
use purpose::{Destination, Purpose};
use table::table;
use traces::puzzles_or_trace;

/// Whatever comes to the board ends a chore of this name, since its file or its work can be opened again.
pub(super) const OPENING: &str = "Opening";

/// A paste of up to this many bytes is read at once, so that the next key acts on it.
const SHORT_PASTE: usize = 16 << 10;

pub(super) fn arrived(arrival: Result<Arrival, Notice>, destination: Destination) -> Action {
    arrival.map_or_else(Action::Tell, |arrival| FileAction::Arrived(Box::new(arrival), destination).into())
}

impl App {
    pub(super) fn steer_files(&mut self, action: FileAction) -> Result<(), Notice> {
        match action {
            FileAction::Chosen(Purpose::Open(destination), path) => self.open_file(path, destination),
            FileAction::Chosen(Purpose::OpenTrace, path) => self.open_trace(path),
            FileAction::Chosen(Purpose::SaveAs(id), chosen) => {
                self.save(&id, Target::Chosen { path: with_extension(&chosen, Format::Ron.extension()), chosen })?
            }
            FileAction::Chosen(Purpose::Export(export), chosen) => self.chores.start(EXPORTING, move |progress| {
                export.render(chosen, progress).map_or_else(Action::Tell, |ready| FileAction::Rendered(ready).into())
            }),
            FileAction::Paste(text) => self.paste(text),
            FileAction::Arrived(arrival, destination) => self.take_in(*arrival, destination)?,
            FileAction::Saved(draft, outcome) => self.note_save(*draft, outcome)?,
            FileAction::Settle(conflict, settlement) => self.settle(conflict, settlement)?,
            FileAction::Rendered(rendered) => self.keeper.export(rendered),
            FileAction::ExportTable => self.export(Content::Csv(table(&self.desk.open, self.setup.lineup.tab))),
            FileAction::Started(start) => self.start(*start),
            FileAction::Kept(id, result) => self.note_kept(&id, result)?,
            FileAction::Inventory(mut inventory) => {
                if let Some(Form::UnsavedWork(form)) = &mut self.screen.form {
                    inventory.work.retain(|work| work.keepsake.is_unsaved());
                    form.work = Some(inventory.work.into());
                }
                if !inventory.troubles.is_empty() {
                    self.tell(Notice::warning(inventory.troubles.join(" ")));
                }
            }
            FileAction::Restore(id) => self.restore(id),
            FileAction::Claimed(keepsake) => self.unpack(*keepsake),
            FileAction::Discard(ids) => self.discard(ids),
        }
        Ok(())
    }

    pub(super) fn ask_for_file(&mut self, purpose: Purpose) {
        let name = match &purpose {
            Purpose::Export(export) => export.title.clone(),
            _ if self.desk.open.stop().is_some() => self.desk.open.document().draft().lesson_name().to_owned(),
            _ => self.desk.open.document().draft().name().to_owned(),
        };
        self.ask_under_name(purpose, &name);
    }

    fn ask_under_name(&mut self, purpose: Purpose, name: &str) {
        if self.dialog.is_open() {
            self.tell(Notice::info("A file dialog is open already. It may be behind this window."));
        } else {
            self.dialog.ask(&self.setup, purpose, name);
        }
    }

    pub(super) fn export(&mut self, content: Content) {
        self.ask_for_file(Purpose::Export(Box::new(Export::new(&self.desk.open, content))));
    }

    pub(super) fn copy_link(&mut self) {
        let puzzle = self.desk.open.document().puzzle();
        let link = formats::link(puzzle);
        let site = link.split('/').nth(2).unwrap_or_default();
        let copied = format!("Copied a link that opens the puzzle at {site}.");
        let notice = if formats::keeps_clues(puzzle, &link) {
            Notice::info(copied)
        } else {
            Notice::warning(format!("{copied} It has no place for some of the clues."))
        };
        self.ctx.copy_text(link);
        self.tell(notice);
    }

    /// Brings puzzles to the board from a worker.
    pub(super) fn load(
        &mut self,
        label: &'static str,
        read: impl FnOnce(&Progress) -> Result<Arrival, Notice> + Send + 'static,
    ) {
        self.chores.start(label, move |progress| arrived(read(progress), Destination::Board));
    }

    /// The work of reading a file or a paste.
    fn reading(&self, printout: Printout, destination: Destination) -> impl FnOnce(&Progress) -> Action + use<> {
        let request = self.trace_request(printout.clone());
        let wake = self.setup.wake.clone();
        let size = self.desk.open.givens().layout().size();
        let ctx = self.ctx.clone();
        move |progress| {
            if let (Printout::File(path), Destination::Board) = (&printout, &destination)
                && let Some(scanned) = scans::open(path, &ctx, progress)
            {
                return scanned;
            }
            let read_puzzles = || match &printout {
                Printout::File(path) => loading::open(path, size, progress),
                Printout::Text(text) => loading::paste(text, size, progress),
            };
            match destination {
                Destination::Board => puzzles_or_trace(request, &wake, progress, read_puzzles),
                Destination::Resume(_) | Destination::List(_) => arrived(read_puzzles(), destination),
            }
        }
    }

    pub(super) fn open_file(&mut self, path: PathBuf, destination: Destination) {
        self.chores.cancel(OPENING);
        self.chores.start(OPENING, self.reading(Printout::File(path), destination));
    }

    pub(super) fn destination_of_paste(&mut self) -> Destination {
        match self.screen.adds_paste_until.take() {
            Some(frame) if self.ctx.cumulative_frame_nr() <= frame => Destination::List(self.open_id()),
            _ => Destination::Board,
        }
    }

    fn paste(&mut self, text: String) {
        let destination = self.destination_of_paste();
        let printout = Printout::Text(text.as_str().into());
        // Judging a trace may take solving, however short it is.
        if text.len() > SHORT_PASTE || printout.has_step_lines() {
            self.chores.start(PASTING, self.reading(printout, destination));
        } else {
            self.apply(self.reading(printout, destination)(&Progress::default()));
        }
    }

    pub(super) fn take_in(&mut self, mut arrival: Arrival, destination: Destination) -> Result<(), Notice> {
        let trouble = arrival.trouble.take();
        if let Some(file) = arrival.origin.file() {
            self.setup.preferences.remember(file);
        }
        match destination {
            Destination::List(id) if id == self.open_id() => {
                self.desk.open.add(&self.setup, &arrival.puzzles)?;
                self.tell(Notice::info(format!("Added {}.", words::counted(arrival.puzzles.count() as u64, "puzzle"))));
            }
            Destination::Resume(bookmark) => {
                let notice = self.screen.notice.take();
                self.put(Arrival { position: bookmark.position, run: Some(bookmark.run), ..arrival });
                self.screen.notice = notice;
                self.desk.forget_earlier();
            }
            // Puzzles for a list that has left the board come as a document of their own.
            Destination::Board | Destination::List(_) => {
                let step = arrival.step();
                self.put(arrival);
                if let Some(step) = step {
                    self.watch_from(Order::Seek(step))?;
                }
            }
        }
        if let Some(trouble) = trouble {
            self.tell(Notice::warning(trouble));
        }
        Ok(())
    }

    /// Puts a new document on the board, with the solver of the last unless it has its own.
    pub(super) fn put(&mut self, arrival: Arrival) {
        // Work that was restored twice in quick succession is on the desk already, and may have been edited.
        if self.desk.document(&arrival.id).is_none() {
            self.put_document(Document::new(arrival, self.desk.open.document().draft().solver));
        }
    }

    pub(super) fn put_document(&mut self, document: Document) {
        self.chores.cancel(OPENING);
        let displaced = self.desk.open.document();
        self.screen.practice = None;
        self.screen.notice = (displaced.is_at_risk() && displaced.edits() > 0).then(|| {
            let lesson =
                if displaced.puzzle().stop.is_some() { " You can still add stops to it from Learn." } else { "" };
            Notice::info(format!("“{}” is kept under File, Unsaved Work.{lesson}", displaced.draft().name()))
        });
        self.desk.put(&self.setup, document);
        if self.desk.open.stop().is_some()
            && let Err(refusal) = self.desk.open.show(&self.setup, Mode::Watch)
        {
            self.tell(refusal);
        }
    }

    /// `id` need not be the open document's.
    pub(super) fn save(&mut self, id: &DocumentId, target: Target) -> Result<(), Notice> {
        let gone = || Notice::error("That puzzle has left this window, and was not saved. Look under Unsaved Work.");
        let draft = self.desk.document(id).ok_or_else(gone)?.draft().clone();
        let step = if *id == self.open_id() { self.desk.open.step() } else { None };
        self.keeper.save(draft, step, target);
        Ok(())
    }

    fn note_save(&mut self, draft: Draft, outcome: SaveOutcome) -> Result<(), Notice> {
        match outcome {
            SaveOutcome::Written { home, left_out } => {
                self.setup.preferences.remember(&home.path);
                let saved = format!("Saved {}.", home.path.display());
                self.tell(match left_out {
                    0 => Notice::info(saved),
                    _ => Notice::warning(format!("{saved} Damaged entries were left out.")),
                });
                self.desk.change(&self.setup, &draft.id, |document| document.note_saved(draft.puzzles, home))
            }
            SaveOutcome::Conflict(conflict) => {
                self.screen.is_closing = false;
                let file = file_name(&conflict.home.path);
                self.desk.change(&self.setup, &draft.id, |document| document.note_conflict(conflict))?;
                // The open document shows its conflict itself.
                self.screen.notice = (draft.id != self.open_id()).then(|| {
                    Notice::error(format!(
                        "{file} has changed, so it was not saved. Your version is under Unsaved Work."
                    ))
                });
                Ok(())
            }
            SaveOutcome::Failed(sentence) => Err(Notice::error(sentence)),
        }
    }

    fn settle(&mut self, conflict: Conflict, settlement: Settlement) -> Result<(), Notice> {
        let id = self.open_id();
        match settlement {
            // The question stands until the copy is written.
            Settlement::SaveCopy => {
                let name = format!("{} copy", self.desk.open.document().draft().name());
                self.ask_under_name(Purpose::SaveAs(id), &name);
                return Ok(());
            }
            Settlement::Reload => self.open_file(conflict.home.path, Destination::Board),
            Settlement::Replace => self.save(&id, Target::Despite(conflict))?,
            Settlement::Later => {}
        }
        self.desk.open.change(&self.setup, Document::dismiss_conflict)
    }

    fn start(&mut self, Start { keepsake, bookmark, waiting, troubles }: Start) {
        self.screen.is_first_launch = keepsake.is_none() && bookmark.is_none() && waiting == 0;
        if let Some(keepsake) = keepsake {
            self.unpack(keepsake);
        } else if let Some(bookmark) = bookmark {
            match bookmark.place.clone() {
                Place::File(path) => self.open_file(path, Destination::Resume(bookmark)),
                Place::Example(title) => {
                    if let Some(example) = EXAMPLES.iter().find(|example| example.puzzle.title == title) {
                        self.put(Arrival { run: Some(bookmark.run), ..Arrival::example(example.puzzle.clone()) });
                    } else if let Some(lesson) = LESSONS.iter().find(|lesson| lesson.title() == title) {
                        self.put(Arrival { position: bookmark.position, ..Arrival::lesson(&lesson.stops) });
                    }
                }
                Place::Work(_) => {}
            }
        }
        // The example only stood in until now.
        self.desk.forget_earlier();
        if !troubles.is_empty() {
            self.tell(Notice::warning(troubles.join(" ")));
        } else if waiting > 0 {
            self.tell(Notice::info("Other work from earlier is kept under File, Unsaved Work."));
        }
    }

    fn note_kept(&mut self, id: &DocumentId, result: std::io::Result<usize>) -> Result<(), Notice> {
        self.keeper.note_kept(id, result.is_err());
        match result {
            Ok(0) => {}
            Ok(removed) => self.tell(Notice::warning(format!(
                "Unsaved Work holds at most {} documents and {} GiB, so the oldest {} had to go.",
                Store::MOST_DOCUMENTS,
                Store::MOST_BYTES >> 30,
                if removed == 1 { "one".to_owned() } else { removed.to_string() }
            ))),
            Err(error) => {
                return Err(Notice::error(format!("Your work could not be kept for the next launch: {error}.")));
            }
        }
        Ok(())
    }

    fn restore(&mut self, id: DocumentId) {
        self.screen.form = None;
        match self.desk.take(&id) {
            Some(document) => self.put_document(document),
            None if id == self.open_id() => {}
            None => self.keeper.claim(id),
        }
    }

    fn unpack(&mut self, keepsake: Keepsake) {
        if keepsake.is_long() {
            self.load(OPENING, move |progress| loading::restore(keepsake, progress));
        } else {
            self.apply(arrived(loading::restore(keepsake, &Progress::default()), Destination::Board));
        }
    }

    fn discard(&mut self, ids: Vec<DocumentId>) {
        if ids.contains(&self.open_id()) {
            self.put(Arrival::blank(&Layout::classic()));
            self.screen.notice = None;
        }
        for id in ids {
            self.desk.take(&id);
            self.keeper.discard(id);
        }
        self.keeper.take_inventory();
    }
}
