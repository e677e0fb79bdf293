//! The window without a display, driven by clicks and keys, and read through its accessibility tree.

mod compare;
mod editing;
mod explain;
mod files;
mod hammer;
mod watching;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, Pos2, Role};
use egui_kittest::kittest::{By, NodeT, Queryable, by};
use egui_kittest::{Harness, Node};

use super::App;

/// How long a worker may take before a test counts it as stuck.
const PATIENCE: Duration = Duration::from_secs(120);

struct Window {
    harness: Harness<'static, Option<App>>,
    folder: tempfile::TempDir,
}

impl Window {
    fn new() -> Self {
        Self::in_folder(tempfile::tempdir().unwrap())
    }

    fn in_folder(folder: tempfile::TempDir) -> Self {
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

    fn with(text: &str) -> Self {
        let mut window = Self::new();
        window.paste(text);
        window
    }

    fn app(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) {
        let started = Instant::now();
        self.harness.step();
        while !holds(self) {
            assert!(started.elapsed() < PATIENCE, "never came: {what}\n{}", self.texts().join("\n"));
            std::thread::sleep(Duration::from_millis(2));
            self.harness.step();
        }
    }

    /// Waits for the dialog and the chores, and for menus to take their places.
    fn settle(&mut self) {
        self.until("the end of the chores", |window| window.app().dialog.is_none() && window.app().chores.is_empty());
        self.harness.run_steps(2);
    }

    /// Everything that a screen reader would find.
    fn texts(&self) -> Vec<String> {
        let nodes = self.harness.query_all(by().predicate(|_| true)).map(|node| node.accesskit_node());
        nodes.flat_map(|node| [node.label(), node.value()]).flatten().collect()
    }

    fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    fn sees(&mut self, text: &str) {
        self.until(text, |window| window.shows(text));
    }

    /// The last enabled control whose name starts with this, which is the one on top.
    fn control<'a>(&'a self, name: &'a str) -> Option<Node<'a>> {
        let named: By = by()
            .predicate(move |node| node.label().is_some_and(|label| label.starts_with(name)) && !node.is_disabled());
        self.harness.query_all(named).last()
    }

    fn wait_for(&mut self, name: &str) -> egui::Rect {
        self.until(name, |window| window.control(name).is_some());
        self.control(name).unwrap().rect()
    }

    fn click(&mut self, name: &str) {
        self.click_in(name, [0.5, 0.5], Modifiers::NONE);
    }

    /// Clicks at shares of the control's width and height.
    fn click_in(&mut self, name: &str, shares: [f32; 2], modifiers: Modifiers) {
        let place = self.wait_for(name).lerp_inside(shares);
        self.click_at(place, modifiers);
    }

    fn click_at(&mut self, pos: Pos2, modifiers: Modifiers) {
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

    fn clicks(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.click(name));
    }

    fn mode(&mut self, name: &str) {
        self.harness.get_by_role_and_label(Role::Tab, name).click();
        self.settle();
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.harness.key_press(key));
        self.settle();
    }

    fn type_digits(&mut self, text: &str) {
        self.keys(&text.chars().map(|symbol| Key::from_name(&symbol.to_string()).unwrap()).collect::<Vec<Key>>());
    }

    /// Replaces the text of a field.
    fn fill(&mut self, name: &str, text: &str) {
        self.click(name);
        self.press(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(text.to_owned()));
        self.keys(&[Key::Enter]);
    }

    fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.to_owned()));
        self.settle();
    }

    /// The board as shown, as one line.
    fn board(&mut self) -> String {
        self.app().board_view().shown.to_string()
    }

    fn at_step(&mut self, step: u64) {
        self.until(&format!("step {step}"), |window| {
            window.app().run.as_ref().is_some_and(|run| run.snapshot().step == step)
        });
    }

    /// The file that dialogs will give from now on.
    fn choosing(&mut self, name: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        let chosen = path.clone();
        self.app().chooser = Box::new(move |_, _| Box::pin(std::future::ready(Some(chosen.clone()))));
        path
    }

    fn open(&mut self, name: &str, text: &str) -> PathBuf {
        let path = self.choosing(name);
        std::fs::write(&path, text).unwrap();
        self.press(Modifiers::COMMAND, Key::O);
        path
    }
}
