//! Long random sequences of what people do, on the real app in a folder of its own, beside the [`Model`].
//!
//! After every move the open document, every file and all that recovery holds must be as the model has them.
//! A new action of the window belongs in `MOVES`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Key, Modifiers};

use super::model::{Model, WorkNumber};
use super::{Window, puzzles_in, puzzles_of};
use crate::app::action::{Action, FileAction};
use crate::app::commands::Command;
use crate::app::examples::EXAMPLES;
use crate::app::purpose::Destination;
use crate::app::state::{EditAction, LibraryAction, Mode};
use crate::document::{Arrival, DocumentId};
use crate::formats::{Format, Writer};
use crate::puzzle::{Cell, Digit, Grid, Layout, Note, Puzzle, Random, Seed};
use crate::samples::random_puzzle;

const DOCUMENTS: [&str; 3] = ["a.ron", "b.ron", "c.ron"];
const FILES: [&str; 5] = ["a.ron", "b.ron", "c.ron", "x.txt", "y.txt"];
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);

/// Each move's name, its weight, and what it does to both the app and the model.
type Move = (&'static str, usize, fn(&mut Trial));

const MOVES: &[Move] = &[
    ("type", 8, Trial::type_given),
    ("note", 2, Trial::type_note),
    ("retitle", 2, Trial::retitle),
    ("new", 2, Trial::new_grid),
    ("example", 1, Trial::example),
    ("paste", 5, Trial::paste),
    ("open", 3, |trial| trial.open(false)),
    ("drop", 2, |trial| trial.open(true)),
    ("save", 7, Trial::save),
    ("save as", 3, Trial::save_as),
    ("hurry", 1, Trial::hurry),
    ("settle", 4, Trial::settle_conflict),
    ("undo", 8, |trial| trial.travel(false)),
    ("redo", 4, |trial| trial.travel(true)),
    ("page", 5, Trial::page),
    ("add", 2, Trial::add),
    ("remove", 2, Trial::remove),
    ("close the list", 1, Trial::close_list),
    ("mode", 3, Trial::change_mode),
    ("tour", 2, Trial::tour),
    ("click a run", 4, Trial::click_a_run),
    ("outside change", 4, Trial::change_a_file),
    ("restore", 2, Trial::restore),
    ("discard", 2, Trial::discard),
    ("quit", 1, |trial| trial.relaunch(Window::quit_and_relaunch)),
    ("kill", 1, |trial| trial.relaunch(Window::kill_and_relaunch)),
];

struct Trial {
    /// Absent only between an exit and the next launch.
    window: Option<Window>,
    model: Model,
    /// The app's name for each work of the model.
    ids: Vec<DocumentId>,
    random: Random,
    log: Vec<&'static str>,
    seed: u64,
}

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

fn blank() -> Vec<Puzzle> {
    vec![Grid::empty(&Layout::classic()).into()]
}

fn text_of(puzzles: &[Puzzle], format: Format) -> String {
    let mut bytes = Vec::new();
    let mut writer = Writer::new(&mut bytes, format);
    puzzles.iter().for_each(|puzzle| writer.write(puzzle).unwrap());
    writer.finish().unwrap();
    String::from_utf8(bytes).unwrap()
}

impl Trial {
    fn run(seed: u64, moves: usize) {
        let (window, random) = (Some(Window::new()), Random::new(Seed(seed)));
        let mut trial = Self { window, model: Model::default(), ids: Vec::new(), random, log: Vec::new(), seed };
        trial.model.begin(vec![EXAMPLES[0].puzzle.clone()], true);
        trial.model.forget_undo();
        trial.check();
        let weighted: Vec<&Move> = MOVES.iter().flat_map(|entry| std::iter::repeat_n(entry, entry.1)).collect();
        for _ in 0..moves {
            // The model knows neither the bound on undo nor that on recovery.
            let (name, _, make) = match (trial.model.depth(), trial.model.at_risk().len()) {
                (40.., _) => ("quit", 0, (|trial| trial.relaunch(Window::quit_and_relaunch)) as fn(&mut Self)),
                (_, 12..) => ("discard", 0, Self::discard as fn(&mut Self)),
                _ => *trial.pick(&weighted),
            };
            trial.log.push(name);
            make(&mut trial);
            trial.check();
        }
    }

    fn check(&mut self) {
        self.window().settle();
        if self.ids.len() < self.model.works.len() {
            let id = self.window().app().open_id();
            self.ids.resize(self.model.works.len(), id);
        }
        let (window, model) = (self.window.as_ref().unwrap(), &self.model);
        let (work, document) = (&model.works[model.open], window.open().document());
        assert_eq!(puzzles_of(document.puzzles()), work.puzzles(), "the open document");
        assert_eq!((document.puzzle(), window.open().givens()), (work.puzzle(), &work.puzzle().givens), "the board");
        assert_eq!(window.shows("Not saved: "), work.in_conflict, "the question about a changed file");
        assert!(!window.shows("A background task failed"));
        for file in FILES {
            let path = window.folder.path().join(file);
            assert_eq!(path.exists().then(|| puzzles_in(&path)).as_ref(), model.files.get(file), "the file {file}");
        }
        let sorted = |mut works: Vec<Vec<Puzzle>>| {
            works.sort_by_cached_key(|puzzles| format!("{puzzles:?}"));
            works
        };
        let at_risk = model.at_risk().into_iter().map(|number| model.works[number].puzzles()).collect();
        assert_eq!(sorted(window.recoverable_puzzles()), sorted(at_risk), "unsaved work");
    }

    fn window(&mut self) -> &mut Window {
        self.window.as_mut().unwrap()
    }

    fn apply(&mut self, action: impl Into<Action>) {
        self.window().app().apply(action.into());
    }

    fn path(&mut self, file: &str) -> PathBuf {
        self.window().folder.path().join(file)
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.random.below(options.len())].clone()
    }

    /// One puzzle, or a short list. Each is solved in a few steps.
    fn some_puzzles(&mut self) -> Vec<Puzzle> {
        let count = self.pick(&[1, 1, 2, 4]);
        (0..count).map(|_| random_puzzle(2 * self.random.below(1 << 30) as u64, 20).into()).collect()
    }

    /// Goes to a mode and a cell, and presses the key of a digit or of a blank, without waiting for anything.
    fn press_digit(&mut self, mode: Mode) -> (Cell, Option<Digit>) {
        let (cell, number) = (Layout::classic().cell_at(self.random.below(81)), self.random.below(10));
        self.apply(Command::Show(mode));
        self.apply(EditAction::Select(cell));
        self.window().harness.key_press(Key::from_name(&number.to_string()).unwrap());
        self.window().harness.step();
        (cell, Digit::new(number as u8))
    }

    fn type_given(&mut self) {
        let (cell, digit) = self.press_digit(Mode::Edit);
        self.model.edit(|puzzle| {
            puzzle.givens.set(cell, digit);
            puzzle.notes.retain(|&noted, _| puzzle.givens.get(noted).is_none());
        });
    }

    fn type_note(&mut self) {
        let (cell, digit) = self.press_digit(Mode::Explain);
        self.model.edit(|puzzle| match digit {
            _ if puzzle.givens.get(cell).is_some() => {}
            Some(digit) => _ = puzzle.notes.insert(cell, Note::Digit(digit)),
            None => _ = puzzle.notes.remove(&cell),
        });
    }

    fn retitle(&mut self) {
        let title = self.pick(&["Monday", "\"Tuesday\" café", ""]);
        let author = self.model.work().puzzle().author.clone();
        self.apply(EditAction::Describe { title: title.to_owned(), author });
        self.model.retitle(title);
    }

    fn new_grid(&mut self) {
        self.window().press(CTRL, Key::N);
        self.model.begin(blank(), true);
    }

    fn example(&mut self) {
        let puzzle = EXAMPLES[0].puzzle.clone();
        self.apply(FileAction::Arrived(Box::new(Arrival::example(puzzle.clone())), Destination::Board));
        self.model.begin(vec![puzzle], true);
    }

    fn paste(&mut self) {
        let puzzles = self.some_puzzles();
        self.window().paste(&text_of(&puzzles, Format::Line));
        self.model.begin(puzzles, false);
    }

    fn open(&mut self, by_drop: bool) {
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

    fn note_opened(&mut self, file: &'static str) {
        let Some(puzzles) = self.model.files.get(file).cloned() else { return };
        let bytes = fs::read(self.path(file)).unwrap();
        self.model.begin(puzzles, true);
        let work = self.model.work();
        // A list opens at the document that has the run.
        let text = String::from_utf8_lossy(&bytes);
        work.current = text.split("Sudoscope(").skip(1).position(|document| document.contains("run:")).unwrap_or(0);
        work.file = Some(file);
        work.known_bytes = DOCUMENTS.contains(&file).then_some(bytes);
    }

    fn home(&mut self) -> Option<&'static str> {
        let work = self.model.work();
        work.known_bytes.as_ref().and(work.file)
    }

    fn save(&mut self) {
        let chosen = self.pick(&DOCUMENTS);
        let file = self.home().unwrap_or(chosen);
        self.window().choosing(chosen);
        self.save_to(file, |window| window.press(CTRL, Key::S));
    }

    fn save_as(&mut self) {
        let file = self.pick(&DOCUMENTS);
        self.save_to(file, |window| _ = window.save_as(file));
    }

    fn save_to(&mut self, file: &'static str, save: impl FnOnce(&mut Window)) {
        let path = self.path(file);
        let before = fs::read(&path).ok();
        save(self.window());
        let is_home = self.home() == Some(file);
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
    fn hurry(&mut self) {
        let Some(file) = self.home() else { return };
        let path = self.path(file);
        if fs::read(&path).ok() != self.model.work().known_bytes {
            return;
        }
        let gate = self.window().app().keeper.stall();
        for _ in 0..3 {
            self.type_given();
            self.apply(Command::Save);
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

    fn settle_conflict(&mut self) {
        let (Some(file), true) = (self.home(), self.model.work().in_conflict) else { return };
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

    fn travel(&mut self, is_redo: bool) {
        self.window().press(if is_redo { CTRL_SHIFT } else { CTRL }, Key::Z);
        self.model.travel(is_redo);
    }

    fn page(&mut self) {
        let (key, offset) = self.pick(&[(Key::PageUp, -1), (Key::PageDown, 1)]);
        self.window().keys(&[key]);
        let work = self.model.work();
        work.current = work.current.saturating_add_signed(offset).min(work.entries.len() - 1);
    }

    fn add(&mut self) {
        let added = match self.random.below(3) {
            0 => {
                self.window().press(CTRL_SHIFT, Key::N);
                blank()
            }
            1 => {
                self.window().press(CTRL, Key::D);
                vec![self.model.work().puzzle().clone()]
            }
            _ => {
                let puzzles = self.some_puzzles();
                self.apply(Command::AddPasted);
                self.window().paste(&text_of(&puzzles, Format::Line));
                puzzles
            }
        };
        self.model.add(added);
    }

    fn remove(&mut self) {
        let row = self.model.work().current;
        self.apply(LibraryAction::Click { row, extend: false, toggle: false });
        self.window().press(CTRL, Key::Delete);
        if self.model.work().entries.len() > 1 {
            self.model.remove_current();
        }
    }

    fn close_list(&mut self) {
        self.apply(Command::CloseList);
        let work = self.model.work();
        if work.entries.len() > 1 {
            let (puzzle, is_saved) = (work.puzzle().clone(), !work.is_at_risk());
            self.model.begin(vec![puzzle], is_saved);
        }
    }

    fn change_mode(&mut self) {
        let key = self.pick(&[Key::Num1, Key::Num2, Key::Num3, Key::Num4]);
        self.window().press(CTRL, key);
    }

    /// Runs the solvers over the list, if that is quick.
    fn tour(&mut self) {
        let puzzles = self.model.work().puzzles();
        if puzzles.len() > 1 && puzzles.iter().all(|puzzle| puzzle.givens.filled_count() > 40) && self.show_tour() {
            self.window().clicks(&["Select all", "Run on"]);
            self.window().wait_for("Export as CSV");
        }
    }

    /// Returns whether it could: clashing givens keep the race, and so Compare, from starting.
    fn show_tour(&mut self) -> bool {
        self.window().press(CTRL, Key::Num3);
        let is_comparing = self.window().open().bench.mode() == Mode::Compare;
        if is_comparing {
            self.window().click("Many puzzles");
        }
        is_comparing
    }

    /// Whatever run is on offer must lead to the puzzle of this list that has its number.
    fn click_a_run(&mut self) {
        self.show_tour();
        let runs = self
            .window()
            .texts()
            .into_iter()
            .rfind(|text| text.starts_with(char::is_numeric) && text.contains(", counted, "));
        if let Some(run) = runs {
            self.window().click(&run);
            let number: usize = run.split([' ', ',']).next().unwrap().parse().unwrap();
            assert!(number <= self.model.work().entries.len(), "a run of another list: {run}");
            self.model.work().current = number - 1;
        }
    }

    fn change_a_file(&mut self) {
        let (other, puzzles) = (self.pick(&FILES), self.some_puzzles());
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

    fn some_unsaved_work(&mut self) -> Option<WorkNumber> {
        let numbers = self.model.at_risk();
        (!numbers.is_empty()).then(|| self.pick(&numbers))
    }

    fn restore(&mut self) {
        let Some(number) = self.some_unsaved_work() else { return };
        self.apply(FileAction::Restore(self.ids[number].clone()));
        if number != self.model.open {
            self.model.restore(number);
        }
    }

    fn discard(&mut self) {
        let Some(number) = self.some_unsaved_work() else { return };
        self.apply(FileAction::Discard(vec![self.ids[number].clone()]));
        if number == self.model.open {
            self.model.begin(blank(), true);
        }
        self.model.discard(number);
    }

    fn relaunch(&mut self, exit: fn(Window) -> Window) {
        self.window = self.window.take().map(exit);
        self.note_relaunched();
    }

    /// The last document comes back: from recovery, or as its file is now. Failing both, any unsaved work may.
    fn note_relaunched(&mut self) {
        let id = self.window().app().open_id();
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

impl Drop for Trial {
    #[expect(clippy::print_stderr, reason = "a failure is of no use without the way to it")]
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("seed {}, after {} moves: {}", self.seed, self.log.len(), self.log.join(", "));
        }
    }
}

#[test]
fn no_sequence_of_actions_loses_work_or_fills_the_wrong_file() {
    std::thread::scope(|scope| {
        for seed in 0..3 {
            scope.spawn(move || Trial::run(seed, 300));
        }
    });
}

#[test]
#[ignore = "it goes on for ten minutes"]
#[expect(clippy::print_stderr, reason = "it says how much it tried")]
fn no_sequence_does_in_ten_minutes() {
    let (started, first) = (Instant::now(), Seed::fresh().0);
    let seeds = (first..).take_while(|_| started.elapsed() < Duration::from_secs(600));
    eprintln!("{} sequences of 500 moves, from seed {first}", seeds.map(|seed| Trial::run(seed, 500)).count());
}
