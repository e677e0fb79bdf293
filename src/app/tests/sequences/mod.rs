//! Long random sequences of what people do, on the real app in a folder of its own, beside the [`Model`].
//!
//! After every move the open document, every file and all that recovery holds must be as the model has them.
//! A new action of the window belongs in `MOVES`.

mod edits;
mod files;
mod model;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use egui::Modifiers;

use crate::app::files::examples::EXAMPLES;
use crate::app::input::command::Input;
use crate::app::tests::{Window, puzzles_in, puzzles_of};
use crate::document::DocumentId;
use crate::formats::{Format, Writer};
use crate::puzzle::{Grid, Layout, Random, Seed};
use crate::samples::random_puzzle;
use crate::sheet::Puzzle;
use model::Model;

const DOCUMENTS: [&str; 3] = ["a.ron", "b.ron", "c.ron"];
const FILES: [&str; 5] = ["a.ron", "b.ron", "c.ron", "x.txt", "y.txt"];
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);

/// Each move's name, its weight, and what it does to both the app and the model.
type Move = (&'static str, usize, fn(&mut Trial));

const MOVES: &[Move] = &[
    ("type", 8, Trial::type_given),
    ("note", 2, Trial::type_note),
    ("colour", 2, Trial::colour),
    ("mirror", 1, Trial::mirror),
    ("bookmark", 2, Trial::bookmark),
    ("clue", 2, Trial::mark_odd),
    ("retitle", 2, Trial::retitle),
    ("fork", 2, Trial::fork),
    ("trace", 1, Trial::trace),
    ("add a stop", 2, Trial::add_stop),
    ("new", 2, Trial::new_grid),
    ("example", 1, Trial::example),
    ("paste", 5, Trial::paste),
    ("open", 3, |trial| trial.open(false)),
    ("drop", 2, |trial| trial.open(true)),
    ("save", 7, Trial::save),
    ("save as", 3, Trial::save_as),
    ("save, undo, save", 2, |trial| trial.in_turn(&[Trial::paste, Trial::save_as, Trial::undo, Trial::save])),
    ("type, page", 2, |trial| trial.in_turn(&[Trial::type_given, Trial::page, Trial::page])),
    ("hurry", 1, Trial::hurry),
    ("settle", 4, Trial::settle_conflict),
    ("undo", 8, Trial::undo),
    ("redo", 4, |trial| trial.undo_or_redo(true)),
    ("page", 5, Trial::page),
    ("add", 2, Trial::add),
    ("remove", 2, Trial::remove),
    ("close the list", 1, Trial::close_list),
    ("mode", 3, Trial::change_mode),
    ("comparison", 4, Trial::comparison),
    ("click a run", 1, Trial::click_a_run),
    ("outside change", 6, Trial::change_a_file),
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
        let window = Some(Window::new());
        let random = Random::new(Seed(seed));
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
        self.window().workspace().settings.times_games = false;
        self.window().settle();
        if self.ids.len() < self.model.works.len() {
            let id = self.window().workspace().open_id();
            self.ids.resize(self.model.works.len(), id);
        }
        let window = self.window.as_ref().unwrap();
        let model = &self.model;
        let work = &model.works[model.open];
        let document = window.open().document();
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

    /// Some sequences are too rare to leave to chance.
    fn in_turn(&mut self, moves: &[fn(&mut Self)]) {
        for make in moves {
            make(self);
            self.check();
        }
    }

    fn window(&mut self) -> &mut Window {
        self.window.as_mut().unwrap()
    }

    fn apply(&mut self, action: impl Into<Input>) {
        self.window().app().apply(action);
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
            scope.spawn(move || Trial::run(seed, 200));
        }
    });
}

#[test]
#[ignore = "it goes on for ten minutes"]
#[expect(clippy::print_stderr, reason = "it says how much it tried")]
fn no_sequence_does_in_ten_minutes() {
    let started = Instant::now();
    let first = Seed::fresh().0;
    let seeds = (first..).take_while(|_| started.elapsed() < Duration::from_secs(600));
    eprintln!("{} sequences of 500 moves, from seed {first}", seeds.map(|seed| Trial::run(seed, 500)).count());
}
