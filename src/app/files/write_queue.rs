//! Every write of the window, on one queue: saves, exports, recovery and preferences.
//!
//! The queue keeps their order, so an older state never lands last, and the window stays open until it is empty.

use std::collections::{HashMap, VecDeque};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::app::export::content::Rendered;
use crate::app::files::action::FileAction;
use crate::app::input::action::Action;
use crate::app::session::history::DocumentHistory;
use crate::app::session::notice::Notice;
use crate::app::session::tasks::{TaskKind, TaskStatus};
use crate::document::{
    Document, DocumentData, DocumentId, LastDocument, Preferences, RecoveryFolder, RecoveryListing, Saves, Startup,
    Target, change_answers,
};
use crate::lesson::Answers;
use crate::platform::tasks::{Progress, Queue, Wake};

/// What the queue's thread works with.
struct Disk {
    saves: Saves,
    /// Absent where nothing is to outlast the window.
    data: Option<(PathBuf, RecoveryFolder)>,
}

/// A task on the queue, as the window remembers it.
#[derive(Default)]
struct Pending {
    shown: Option<TaskStatus>,
    saves: Option<DocumentId>,
}

/// The latest state of a document that was sent to recovery.
struct Kept {
    revision: u64,
    /// Cancelled when a later state follows, so that a burst of edits costs few writes.
    wanted: Progress,
    has_failed: bool,
}

pub struct WriteQueue {
    queue: Queue<Disk, Action>,
    pending: VecDeque<Pending>,
    /// Has each document in the window, and for those with work at risk, what recovery has of it.
    known: HashMap<DocumentId, Option<Kept>>,
    /// As last written. Untouched ones are left alone, since another window may have changed them.
    preferences: Preferences,
    last: LastDocument,
}

impl WriteQueue {
    /// Its first answer says what the window starts with. With `resume`, that is the last document.
    pub fn new(wake: &Wake, folder: Option<&Path>, resume: bool, preferences: &Preferences, first: &Document) -> Self {
        let data = folder.map(|folder| (folder.to_owned(), RecoveryFolder::new(folder)));
        let mut writes = Self {
            queue: Queue::spawn("writing", wake, Disk { saves: Saves::default(), data }),
            pending: VecDeque::new(),
            known: HashMap::new(),
            preferences: preferences.clone(),
            last: LastDocument::new(first),
        };
        writes.with_data(move |folder, recovery| {
            FileAction::Started(Box::new(Startup::new(folder, recovery, resume))).into()
        });
        writes
    }

    fn push(&mut self, pending: Pending, task: impl FnOnce(&mut Disk) -> Action + Send + 'static) {
        self.pending.push_back(pending);
        self.queue.push(task);
    }

    fn with_data(&mut self, task: impl FnOnce(&Path, &mut RecoveryFolder) -> Action + Send + 'static) {
        self.push(Pending::default(), |disk| match &mut disk.data {
            Some((folder, recovery)) => task(folder, recovery),
            None => Action::Nothing,
        });
    }

    /// What came of the oldest task, if that ends within `patience`.
    pub fn answer(&mut self, patience: Duration) -> Option<Action> {
        let answer = self.queue.answer(patience)?;
        self.pending.pop_front();
        Some(answer.unwrap_or_else(|panic| Notice::error(panic).into()))
    }

    pub fn is_idle(&self) -> bool {
        self.pending.is_empty()
    }

    pub fn underway(&self) -> impl Iterator<Item = &TaskStatus> {
        self.pending.iter().filter_map(|pending| pending.shown.as_ref())
    }

    pub fn is_saving(&self, id: &DocumentId) -> bool {
        self.pending.iter().any(|pending| pending.saves.as_ref() == Some(id))
    }

    /// Holds the queue up, as a slow disk would, until the sender is dropped.
    #[cfg(test)]
    pub fn stall(&mut self) -> std::sync::mpsc::Sender<()> {
        let (gate, wait) = std::sync::mpsc::channel();
        self.push(Pending::default(), move |_| wait.recv().map_or(Action::Nothing, |()| Action::Nothing));
        gate
    }

    pub fn save(&mut self, data: DocumentData, step: Option<u64>, target: Target) {
        let progress = Progress::default();
        let pending =
            Pending { shown: Some(TaskStatus::new(TaskKind::Saving, progress.clone())), saves: Some(data.id.clone()) };
        self.push(pending, move |disk| {
            let outcome =
                disk.saves.save(&data, step, target, disk.data.as_mut().map(|(_, recovery)| recovery), &progress);
            FileAction::Saved(Box::new(data), outcome).into()
        });
    }

    pub fn export(&mut self, rendered: Rendered) {
        let progress = Progress::default();
        let pending = Pending { shown: Some(TaskStatus::new(TaskKind::Writing, progress.clone())), saves: None };
        self.push(pending, move |_| rendered.write(&progress).into());
    }

    pub fn change_answers(&mut self, change: impl FnOnce(&mut Answers) + Send + 'static) {
        self.with_data(move |folder, _| complaint("Your answers could not be kept", change_answers(folder, change)));
    }

    pub fn take_listing(&mut self) {
        self.push(Pending::default(), |disk| {
            let listing = disk.data.as_mut().map_or_else(RecoveryListing::default, |(_, recovery)| recovery.listing());
            FileAction::RecoveryListing(listing).into()
        });
    }

    /// Looks among the unsaved work for a game of a file that has just been opened.
    pub fn find_game(&mut self, opened: DocumentData) {
        self.with_data(move |_, recovery| {
            let games = recovery.listing().work.into_iter().filter(|work| work.recovery_file.is_game_of(&opened));
            let latest = games.max_by_key(|work| work.kept_at);
            latest.map_or(Action::Nothing, |work| {
                FileAction::GameFound { opened: opened.id, game: work.recovery_file.id }.into()
            })
        });
    }

    pub fn claim(&mut self, id: DocumentId) {
        self.with_data(move |_, recovery| match recovery.claim(&id) {
            Ok(recovery_file) => FileAction::Claimed(Box::new(recovery_file)).into(),
            Err(error) => Notice::error(format!("Could not restore that work: {error}.")).into(),
        });
    }

    pub fn discard(&mut self, id: DocumentId) {
        self.with_data(move |_, recovery| complaint("Could not remove unsaved work", recovery.discard(&id)));
    }

    /// Brings the data folder into line with the window. It follows every action.
    pub fn follow(&mut self, documents: &DocumentHistory, preferences: &Preferences) {
        for document in documents.documents() {
            self.follow_document(document);
        }
        let gone: Vec<DocumentId> = self.known.keys().filter(|id| documents.document(id).is_none()).cloned().collect();
        for id in gone {
            self.known.remove(&id);
            self.push(Pending::default(), move |disk| {
                disk.saves.release(&id);
                if let Some((_, recovery)) = &mut disk.data {
                    recovery.release(&id);
                }
                Action::Nothing
            });
        }
        let last = LastDocument::new(documents.open.document());
        if last != self.last {
            self.last = last.clone();
            self.with_data(move |folder, _| {
                // It holds no work, and a folder that cannot be written is reported for what does.
                _ = last.write(folder);
                Action::Nothing
            });
        }
        if *preferences != self.preferences {
            self.preferences = preferences.clone();
            let preferences = preferences.clone();
            self.with_data(move |folder, _| complaint("Your settings could not be kept", preferences.write(folder)));
        }
    }

    fn follow_document(&mut self, document: &Document) {
        let kept = self.known.entry(document.id().clone()).or_default();
        let revision = document.is_at_risk().then_some(document.revision());
        if kept.as_ref().map(|kept| kept.revision) == revision {
            return;
        }
        if let Some(outdated) = kept.take() {
            outdated.wanted.cancel();
        }
        let Some(revision) = revision else { return self.discard(document.id().clone()) };
        let wanted = Progress::default();
        *kept = Some(Kept { revision, wanted: wanted.clone(), has_failed: false });
        let data = document.data().clone();
        self.with_data(move |_, recovery| {
            if wanted.is_cancelled() {
                Action::Nothing
            } else {
                FileAction::Kept(data.id.clone(), recovery.keep(&data)).into()
            }
        });
    }

    pub fn note_kept(&mut self, id: &DocumentId, result: &io::Result<()>) {
        if let Some(Some(kept)) = self.known.get_mut(id) {
            kept.has_failed = result.is_err();
        }
    }

    /// Whether there is work that recovery lacks.
    #[cfg(target_arch = "wasm32")]
    pub fn has_failed(&self) -> bool {
        self.known.values().flatten().any(|kept| kept.has_failed)
    }

    /// Whether there is work that recovery lacks, of which the user has not been warned this way.
    pub fn take_warning(&mut self) -> bool {
        let mut is_due = false;
        for kept in self.known.values_mut().flatten() {
            is_due |= std::mem::take(&mut kept.has_failed);
        }
        is_due
    }
}

fn complaint(what: &str, result: io::Result<()>) -> Action {
    match result {
        Ok(()) => Action::Nothing,
        Err(error) => Notice::warning(format!("{what}: {error}.")).into(),
    }
}
