//! The window without a display, driven by clicks and keys, and read through its accessibility tree.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, Pos2, Role};
use egui_kittest::kittest::{By, NodeT, Queryable, by};
use egui_kittest::{Harness, Node};

use crate::app::board::view::board_view;
use crate::app::session::open::OpenDocument;
use crate::app::session::workspace::Workspace;
use crate::app::shell::frame::App;
use crate::app::widgets::theme;
use crate::collection::Collection;
use crate::document::{IncomingDocument, RecoveryFolder};
use crate::formats::Assumptions;
use crate::platform::tasks::Progress;
use crate::render::BoardView;
use crate::sheet::Puzzle;

/// How long a task may take before a test counts it as stuck.
const PATIENCE: Duration = Duration::from_secs(120);

pub fn puzzles_of(collection: &Collection) -> Vec<Puzzle> {
    collection.keys().iter().map(|&key| collection.item(key).entry().unwrap()).collect()
}

pub fn puzzles_in(path: &Path) -> Vec<Puzzle> {
    puzzles_of(&IncomingDocument::from_file(path, Assumptions::default(), &Progress::default()).unwrap().puzzles)
}

pub fn lines(puzzles: &[Puzzle]) -> Vec<String> {
    puzzles.iter().map(|puzzle| puzzle.givens.to_string()).collect()
}

pub fn lines_in(path: &Path) -> Vec<String> {
    lines(&puzzles_in(path))
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).into_iter().flatten().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

pub struct Window {
    pub harness: Harness<'static, Option<App>>,
    pub folder: tempfile::TempDir,
}

impl Window {
    pub fn new() -> Self {
        Self::in_folder(tempfile::tempdir().unwrap())
    }

    pub fn in_folder(folder: tempfile::TempDir) -> Self {
        let data = folder.path().join("data");
        let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| match app {
            // Fonts come into force with the next pass.
            None => *app = Some(App::new(ui.ctx(), Some(&data), None)),
            Some(app) => {
                app.logic();
                app.ui(ui);
            }
        };
        let mut window =
            Self { harness: Harness::builder().with_size([1_300.0, 950.0]).build_ui_state(frame, None), folder };
        window.settle();
        window
    }

    pub fn with(text: &str) -> Self {
        let mut window = Self::new();
        window.paste(text);
        window
    }

    pub fn app(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    pub fn workspace(&mut self) -> &mut Workspace {
        &mut self.app().workspace
    }

    pub fn board_view(&mut self) -> BoardView {
        let workspace = self.workspace();
        board_view(theme::palette(&workspace.ctx), workspace.open(), &workspace.settings, workspace.screen.hover)
    }

    pub fn open(&self) -> &OpenDocument {
        &self.harness.state().as_ref().unwrap().workspace.documents.open
    }

    /// The givens of each puzzle of the open document.
    pub fn puzzles(&self) -> Vec<String> {
        lines(&puzzles_of(self.open().document().puzzles()))
    }

    pub fn data_copy(&self) -> tempfile::TempDir {
        let copy = tempfile::tempdir().unwrap();
        copy_folder(&self.folder.path().join("data"), copy.path());
        copy
    }

    /// The documents that a launch would find if this window were killed now.
    pub fn recoverable_puzzles(&self) -> Vec<Vec<Puzzle>> {
        let copy = self.data_copy();
        let listing = RecoveryFolder::new(copy.path()).listing();
        assert_eq!(listing.troubles, Vec::<String>::new());
        let documents = listing.work.into_iter().map(|work| work.recovery_file.unpack(&Progress::default()).unwrap());
        documents.map(|incoming| puzzles_of(&incoming.puzzles)).collect()
    }

    pub fn recoverable(&self) -> Vec<Vec<String>> {
        self.recoverable_puzzles().iter().map(|puzzles| lines(puzzles)).collect()
    }

    pub fn quit_and_relaunch(self) -> Self {
        drop(self.harness);
        Self::in_folder(self.folder)
    }

    /// Whatever the app writes on its way out is thrown away.
    pub fn kill_and_relaunch(self) -> Self {
        let at_the_kill = self.data_copy();
        let data = self.folder.path().join("data");
        drop(self.harness);
        _ = fs::remove_dir_all(&data);
        copy_folder(at_the_kill.path(), &data);
        Self::in_folder(self.folder)
    }

    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) {
        let started = Instant::now();
        self.harness.step();
        while !holds(self) {
            assert!(started.elapsed() < PATIENCE, "never came: {what}\n{}", self.texts().join("\n"));
            std::thread::sleep(Duration::from_millis(2));
            self.harness.step();
        }
    }

    /// Waits for the dialog, the tasks and the writing, and for menus to take their places.
    pub fn settle(&mut self) {
        self.until("the end of the tasks", |window| {
            let app = window.workspace();
            !app.dialog.is_open() && app.tasks.underway().next().is_none() && app.writes.is_idle()
        });
        self.harness.run_steps(2);
    }

    /// Everything that a screen reader would find.
    pub fn texts(&self) -> Vec<String> {
        let nodes = self.harness.query_all(by().predicate(|_| true)).map(|node| node.accesskit_node());
        nodes.flat_map(|node| [node.label(), node.value()]).flatten().collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    pub fn sees(&mut self, text: &str) {
        self.until(text, |window| window.shows(text));
    }

    /// The last enabled control whose name starts with this, which is the one on top.
    pub fn control<'a>(&'a self, name: &'a str) -> Option<Node<'a>> {
        let named: By = by()
            .predicate(move |node| node.label().is_some_and(|label| label.starts_with(name)) && !node.is_disabled());
        self.harness.query_all(named).last()
    }

    /// Of the text that is exactly this.
    pub fn place_of(&self, text: &str) -> egui::Rect {
        self.harness.get_by_label(text).rect()
    }

    /// Until the control is there, and has kept its place for a frame.
    pub fn wait_for(&mut self, name: &str) -> egui::Rect {
        let mut before = None;
        self.until(name, |window| {
            let place = window.control(name).map(|control| control.rect());
            std::mem::replace(&mut before, place) == place && place.is_some()
        });
        self.control(name).unwrap().rect()
    }

    pub fn click(&mut self, name: &str) {
        self.click_in(name, [0.5, 0.5], Modifiers::NONE);
    }

    /// Clicks at shares of the control's width and height.
    pub fn click_in(&mut self, name: &str, shares: [f32; 2], modifiers: Modifiers) {
        let place = self.wait_for(name).lerp_inside(shares);
        self.click_at(place, modifiers);
    }

    pub fn click_at(&mut self, pos: Pos2, modifiers: Modifiers) {
        self.harness.hover_at(pos);
        for pressed in [true, false] {
            self.harness.event_modifiers(
                Event::PointerButton { pos, button: egui::PointerButton::Primary, pressed, modifiers },
                modifiers,
            );
        }
        self.harness.remove_cursor();
        self.settle();
    }

    pub fn clicks(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.click(name));
    }

    pub fn mode(&mut self, name: &str) {
        self.harness.get_by_role_and_label(Role::Tab, name).click();
        self.settle();
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    pub fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.harness.key_press(key));
        self.settle();
    }

    pub fn type_digits(&mut self, text: &str) {
        self.keys(&text.chars().map(|symbol| Key::from_name(&symbol.to_string()).unwrap()).collect::<Vec<Key>>());
    }

    /// Replaces the text of a field.
    pub fn fill(&mut self, name: &str, text: &str) {
        self.click(name);
        self.press(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(text.to_owned()));
        self.keys(&[Key::Enter]);
    }

    pub fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.to_owned()));
        self.settle();
    }

    /// The board as shown, as one line.
    pub fn board(&mut self) -> String {
        self.board_view().shown.to_string()
    }

    pub fn at_step(&mut self, step: u64) {
        self.until(&format!("step {step}"), |window| {
            window.open().session.run().is_some_and(|run| run.snapshot().step == step)
        });
    }

    /// The file that dialogs will give from now on.
    pub fn choosing(&mut self, name: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        let chosen = path.clone();
        self.workspace().dialog.system.chooser =
            Box::new(move |_, _| Box::pin(std::future::ready(Some(chosen.clone()))));
        path
    }

    pub fn save_as(&mut self, name: &str) -> PathBuf {
        let path = self.choosing(name);
        self.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
        path
    }

    pub fn open_file(&mut self, name: &str, text: &str) -> PathBuf {
        let path = self.choosing(name);
        fs::write(&path, text).unwrap();
        self.press(Modifiers::COMMAND, Key::O);
        path
    }
}
