//! The moves that touch files: opening, saving, outside changes, recovery and exits.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Key;

use super::model::WorkNumber;
use super::{CTRL, DOCUMENTS, FILES, Trial, blank, text_of};
use crate::app::files::action::FileAction;
use crate::app::files::commands::SAVE;
use crate::app::files::examples::EXAMPLES;
use crate::app::tests::Window;
use crate::formats::Format;

/// A file that is dropped on the window.
#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Trial {
    pub(super) fn open(&mut self, by_drop: bool) {
        let file = self.pick(&FILES);
        let path = self.window().choosing(file);
        if by_drop {
            self.window().harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
            self.window().settle();
        } else {
            self.window().press(CTRL, Key::O);
        }
        self.note_opened(file);
    }

    pub(super) fn note_opened(&mut self, file: &'static str) {
        let Some(puzzles) = self.model.files.get(file).cloned() else { return };
        let bytes = fs::read(self.path(file)).unwrap();
        self.model.begin(puzzles, true);
        let work = self.model.work();
        // A list opens at the document that has the run, and a lesson at its start.
        let text = String::from_utf8_lossy(&bytes);
        if work.puzzle().stop.is_none() {
            work.current =
                text.split("Sudoscope(").skip(1).position(|document| document.contains("\n    run:")).unwrap_or(0);
        }
        work.file = Some(file);
        work.known_bytes = DOCUMENTS.contains(&file).then_some(bytes);
        self.note_resumed_game();
    }

    /// A file's unsaved game takes its place on the board. It must be a game of that very puzzle.
    pub(super) fn note_resumed_game(&mut self) {
        let latest = self.window().workspace().documents.latest_first().map(|document| document.id().clone());
        let latest: Vec<_> = latest.take(2).collect();
        let Some(number) = self.ids.iter().position(|id| *id == latest[0]) else { return };
        self.ids.push(latest[1].clone());
        let opened = self.model.work().puzzles();
        self.model.restore(number);
        let game = self.model.work();
        assert!(game.is_at_risk() && game.puzzle().is_played());
        assert_eq!(game.puzzle().as_published(), opened[game.current].as_published());
    }

    pub(super) fn own_file(&mut self) -> Option<&'static str> {
        let work = self.model.work();
        work.known_bytes.as_ref().and(work.file)
    }

    pub(super) fn save(&mut self) {
        let chosen = self.pick(&DOCUMENTS);
        let file = self.own_file().unwrap_or(chosen);
        self.window().choosing(chosen);
        self.save_to(file, |window| window.press(CTRL, Key::S));
    }

    pub(super) fn save_as(&mut self) {
        let file = self.pick(&DOCUMENTS);
        self.save_to(file, |window| _ = window.save_as(file));
    }

    pub(super) fn save_to(&mut self, file: &'static str, save: impl FnOnce(&mut Window)) {
        let path = self.path(file);
        let before = fs::read(&path).ok();
        save(self.window());
        let is_home = self.own_file() == Some(file);
        let holds = self.model.files.get(file).cloned().unwrap_or_default();
        let is_asking = self.window().shows("Not saved: ");
        let work = self.model.work();
        // A file that has changed to the very same puzzles need not be asked about.
        if is_home && before.is_some() && before != work.known_bytes && (is_asking || holds != work.puzzles()) {
            work.in_conflict = true;
            work.saved = None;
        } else if is_home || holds.len() < 2 || work.entries.len() > 1 {
            self.model.note_saved(file, fs::read(&path).unwrap());
        }
    }

    /// Edits and saves several times over a stalled disk, and may quit at once.
    pub(super) fn hurry(&mut self) {
        let Some(file) = self.own_file() else { return };
        let path = self.path(file);
        if fs::read(&path).ok() != self.model.work().known_bytes {
            return;
        }
        let gate = self.window().workspace().writes.stall();
        for _ in 0..3 {
            self.type_given();
            self.apply(SAVE);
        }
        drop(gate);
        if self.random.below(2) == 0 {
            self.window = self.window.take().map(Window::quit_and_relaunch);
            self.model.note_saved(file, fs::read(&path).unwrap());
            self.note_relaunched();
        } else {
            self.window().settle();
            self.model.note_saved(file, fs::read(&path).unwrap());
        }
    }

    pub(super) fn settle_conflict(&mut self) {
        let (Some(file), true) = (self.own_file(), self.model.work().in_conflict) else { return };
        // Saving again brings the question up to date with the file.
        self.save_to(file, |window| window.press(CTRL, Key::S));
        if !self.model.work().in_conflict {
            return;
        }
        match self.random.below(3) {
            0 => {
                let copy = self.pick(&DOCUMENTS);
                self.window().choosing(copy);
                self.save_to(copy, |window| window.click("Save a copy"));
            }
            1 => {
                self.window().click("Reload");
                self.model.work().in_conflict = false;
                self.note_opened(file);
            }
            _ => {
                self.window().click("Replace");
                let bytes = fs::read(self.path(file)).unwrap();
                self.model.note_saved(file, bytes);
            }
        }
    }

    pub(super) fn change_a_file(&mut self) {
        let other = self.pick(&FILES);
        let puzzles = self.some_puzzles();
        let own = self.model.work().file.unwrap_or(other);
        let file = self.pick(&[own, other]);
        let path = self.path(file);
        if self.random.below(8) == 0 && path.exists() {
            fs::remove_file(path).unwrap();
            self.model.files.remove(file);
        } else {
            fs::write(path, text_of(&puzzles, if DOCUMENTS.contains(&file) { Format::Ron } else { Format::Line }))
                .unwrap();
            self.model.files.insert(file, puzzles);
        }
    }

    pub(super) fn some_unsaved_work(&mut self) -> Option<WorkNumber> {
        let numbers = self.model.at_risk();
        (!numbers.is_empty()).then(|| self.pick(&numbers))
    }

    pub(super) fn restore(&mut self) {
        let Some(number) = self.some_unsaved_work() else { return };
        self.apply(FileAction::Restore(self.ids[number].clone()));
        if number != self.model.open {
            self.model.restore(number);
        }
    }

    pub(super) fn discard(&mut self) {
        let Some(number) = self.some_unsaved_work() else { return };
        self.apply(FileAction::Discard(vec![self.ids[number].clone()]));
        if number == self.model.open {
            self.model.begin(blank(), true);
        }
        self.model.discard(number);
    }

    pub(super) fn relaunch(&mut self, exit: fn(Window) -> Window) {
        self.window = self.window.take().map(exit);
        self.note_relaunched();
    }

    /// The last document comes back: from recovery, or as its file is now. Failing both, any unsaved work may.
    pub(super) fn note_relaunched(&mut self) {
        let id = self.window().workspace().open_id();
        let recovered = self.ids.iter().position(|known| *known == id);
        let last = &self.model.works[self.model.open];
        let position = last.current;
        match (last.file.filter(|file| self.model.files.contains_key(file)), recovered) {
            _ if last.is_at_risk() => self.model.reread(self.model.open),
            (Some(file), _) => {
                self.note_opened(file);
                let work = self.model.work();
                work.current = position.min(work.entries.len() - 1);
            }
            (None, Some(number)) => {
                self.model.reread(number);
                self.model.open = number;
            }
            (None, None) => self.model.begin(vec![EXAMPLES[0].puzzle.clone()], true),
        }
        self.model.forget_undo();
    }
}
