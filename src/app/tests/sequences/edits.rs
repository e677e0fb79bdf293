//! The moves that change a document or look at it.

use egui::Key;

use super::{CTRL, CTRL_SHIFT, Trial, blank, text_of};
use crate::app::board::action::BoardAction;
use crate::app::collection::action::ListAction;
use crate::app::collection::commands::{ADD_PASTED, CLOSE_COLLECTION};
use crate::app::edit::action::EditAction;
use crate::app::edit::commands::MIRROR;
use crate::app::edit::turn::Turn;
use crate::app::files::action::FileAction;
use crate::app::files::examples::EXAMPLES;
use crate::app::input::action::Action;
use crate::app::input::command::ALT_SHIFT;
use crate::app::lessons::form::{StopForm, StopTarget};
use crate::app::session::form::Form;
use crate::app::session::mode::Mode;
use crate::app::shell::commands::{SHOW_EDIT, SHOW_PLAY, show_command};
use crate::app::watch::action::ForkAction;
use crate::formats::Format;
use crate::puzzle::clues::{Clue, Kind};
use crate::puzzle::{Cell, Digit, Layout};
use crate::search::{Fork, Source};
use crate::sheet::{Colour, Note, Puzzle, Stop};

impl Trial {
    /// Goes to a mode and a cell, and presses the key of a digit or of a blank, without waiting for anything.
    pub(super) fn press_digit(&mut self, mode: Mode) -> (Cell, Option<Digit>) {
        let cell = Layout::classic().cell_at(self.random.below(81));
        let number = self.random.below(10);
        self.apply(show_command(mode));
        self.apply(BoardAction::Select(cell));
        self.window().harness.key_press(Key::from_name(&number.to_string()).unwrap());
        self.window().harness.step();
        (cell, Digit::new(number as u8))
    }

    pub(super) fn type_given(&mut self) {
        let (cell, digit) = self.press_digit(Mode::Edit);
        self.model.edit(|puzzle| {
            puzzle.givens.set(cell, digit);
            let givens = puzzle.givens.clone();
            puzzle.notes.retain(|&noted, _| givens.get(noted).is_none());
            if let Some(bookmark) = &mut puzzle.bookmark {
                bookmark.notes.retain(|&noted, _| givens.get(noted).is_none());
            }
        });
    }

    pub(super) fn type_note(&mut self) {
        let (cell, digit) = self.press_digit(Mode::Play);
        self.model.edit(|puzzle| match digit {
            Some(_) if puzzle.givens.get(cell).is_some() => {}
            Some(digit) => _ = puzzle.notes.insert(cell, Note::Digit(digit)),
            None if puzzle.notes.contains_key(&cell) => _ = puzzle.notes.remove(&cell),
            None => _ = puzzle.annotations.colours.remove(&(cell, None)),
        });
    }

    pub(super) fn mirror(&mut self) {
        self.apply(MIRROR);
        self.model.edit(|puzzle| {
            *puzzle = puzzle.transformed(&Turn::Mirror.transform(&puzzle.givens)).unwrap();
        });
    }

    pub(super) fn colour(&mut self) {
        let cell = Cell::at(0, self.random.below(3));
        self.apply(SHOW_PLAY);
        self.apply(BoardAction::Select(cell));
        self.window().press(CTRL_SHIFT, Key::Num1);
        self.model.edit(|puzzle| {
            if puzzle.annotations.colours.remove(&(cell, None)).is_none() {
                puzzle.annotations.colours.insert((cell, None), Colour::Blue);
            }
        });
    }

    /// Sets the bookmark, or goes back to it.
    pub(super) fn bookmark(&mut self) {
        let goes_back = self.random.below(2) == 0;
        self.apply(SHOW_PLAY);
        self.window().press(if goes_back { CTRL_SHIFT } else { CTRL }, Key::B);
        self.model.edit(|puzzle| match puzzle.bookmark.clone() {
            _ if !goes_back => puzzle.bookmark = Some(Box::new(puzzle.play())),
            Some(bookmark) => *puzzle = puzzle.with_play(*bookmark),
            None => {}
        });
    }

    /// Makes a cell odd, or lets it be even again.
    pub(super) fn mark_odd(&mut self) {
        let clue = Clue::new(Kind::named("odd").unwrap(), vec![Cell::at(0, self.random.below(3))], None);
        self.apply(SHOW_EDIT);
        self.apply(BoardAction::Select(clue.cells[0]));
        self.window().keys(&[Key::O]);
        self.model.edit(|puzzle| {
            let mut clues = puzzle.givens.layout().clues().to_vec();
            match clues.iter().position(|other| *other == clue) {
                Some(place) => _ = clues.remove(place),
                None => clues.push(clue),
            }
            puzzle.givens = puzzle.givens.in_layout(&puzzle.givens.layout().with_clues(clues).unwrap());
        });
    }

    pub(super) fn retitle(&mut self) {
        let title = self.pick(&["Monday", "\"Tuesday\" café", ""]);
        let author = self.model.work().puzzle().author.clone();
        self.apply(EditAction::Describe { title: title.to_owned(), author });
        self.model.retitle(title);
    }

    pub(super) fn fork(&mut self) {
        let givens = self.model.work().puzzle().givens.clone();
        let Some(cell) = givens.blanks().nth(self.random.below(4)) else { return };
        let Some(digit) = givens.allowed(cell).first().filter(|_| givens.clash().is_none()) else { return };
        let solver = self.window().open().document().data().solver;
        let fork = Source::Solver(solver).fork_at(0, givens, cell, Some(digit), solver);
        self.apply(ForkAction::Add(Box::new(fork.clone())));
        self.model.edit(|puzzle| {
            if !puzzle.forks.contains(&fork) && puzzle.forks.len() < Fork::MOST {
                puzzle.forks.push(fork);
            }
        });
    }

    /// Adds a stop to the lesson on the board, or starts a lesson with it.
    pub(super) fn add_stop(&mut self) {
        let solver = self.window().open().document().data().solver;
        let note = self.log.len().to_string();
        let stop = Stop { step: 2, note, ..Stop::new(solver) };
        let shown = self.model.work().puzzle().clone();
        let lesson = shown.stop.is_some().then(|| (self.window().workspace().open_id(), String::new()));
        let added = Puzzle { title: shown.title, stop: Some(Box::new(stop.clone())), ..shown.givens.into() };
        match lesson {
            Some(_) => self.model.add(vec![added]),
            None => self.model.begin(vec![added], false),
        }
        self.apply(Action::Submit(Form::Stop(Box::new(StopForm { stop, target: StopTarget::Lesson, lesson }))));
    }

    /// A trace joins its puzzle. Beside a lesson it gets a copy of the puzzle.
    pub(super) fn trace(&mut self) {
        let shown = self.model.work().puzzle().clone();
        self.window().paste("place r1c1 1\nplace r1c2 1\nundo r1c1");
        if shown.givens.clash().is_some() {
            return;
        }
        let trace = Some(self.window().workspace().puzzle().trace.clone().unwrap());
        if shown.stop.is_some() {
            self.model.begin(vec![Puzzle { title: shown.title, trace, ..shown.givens.into() }], false);
        } else {
            self.model.edit(|puzzle| puzzle.trace = trace);
        }
    }

    pub(super) fn new_grid(&mut self) {
        self.window().press(CTRL, Key::N);
        self.model.begin(blank(), true);
    }

    pub(super) fn example(&mut self) {
        let puzzle = EXAMPLES[0].puzzle.clone();
        self.apply(FileAction::OpenExample(0));
        self.window().settle();
        self.model.begin(vec![puzzle], true);
        self.note_resumed_game();
    }

    pub(super) fn paste(&mut self) {
        let puzzles = self.some_puzzles();
        self.window().paste(&text_of(&puzzles, Format::Line));
        self.model.begin(puzzles, false);
    }

    pub(super) fn undo(&mut self) {
        self.undo_or_redo(false);
    }

    pub(super) fn undo_or_redo(&mut self, is_redo: bool) {
        self.window().press(if is_redo { CTRL_SHIFT } else { CTRL }, Key::Z);
        self.model.undo_or_redo(is_redo);
    }

    pub(super) fn page(&mut self) {
        let (key, offset) = self.pick(&[(Key::PageUp, -1), (Key::PageDown, 1)]);
        self.window().keys(&[key]);
        let work = self.model.work();
        work.current = work.current.saturating_add_signed(offset).min(work.entries.len() - 1);
    }

    pub(super) fn add(&mut self) {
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
                self.apply(ADD_PASTED);
                self.window().paste(&text_of(&puzzles, Format::Line));
                puzzles
            }
        };
        self.model.add(added);
    }

    pub(super) fn remove(&mut self) {
        let row = self.model.work().current;
        self.apply(ListAction::Click { row, extend: false, toggle: false });
        self.window().press(CTRL, Key::Delete);
        if self.model.work().entries.len() > 1 {
            self.model.remove_current();
        }
    }

    pub(super) fn close_list(&mut self) {
        self.apply(CLOSE_COLLECTION);
        let work = self.model.work();
        if work.entries.len() > 1 || work.puzzle().stop.is_some() {
            let puzzle = Puzzle { stop: None, ..work.puzzle().clone() };
            let is_saved = !work.is_at_risk();
            self.model.begin(vec![puzzle], is_saved);
        }
    }

    pub(super) fn change_mode(&mut self) {
        let key = self.pick(&[Key::E, Key::W, Key::C, Key::P]);
        self.window().press(ALT_SHIFT, key);
    }

    /// Runs the solvers over the list, if that is quick.
    pub(super) fn comparison(&mut self) {
        if self.model.work().entries.len() == 1 {
            self.paste();
            self.check();
        }
        let puzzles = self.model.work().puzzles();
        if puzzles.len() > 1 && puzzles.iter().all(|puzzle| puzzle.givens.filled_count() > 40) && self.show_tour() {
            self.window().clicks(&["Select…", "Select all", "Run on"]);
            self.window().wait_for("Export as CSV");
            let next = self.pick(&[Self::paste as fn(&mut Self), Self::remove, Self::page, |trial| trial.open(false)]);
            next(self);
            self.check();
            self.click_a_run();
        }
    }

    /// Returns whether it could: clashing givens keep the race, and so Compare, from starting.
    pub(super) fn show_tour(&mut self) -> bool {
        self.window().press(ALT_SHIFT, Key::C);
        let is_comparing = self.window().open().session.mode() == Mode::Compare;
        if is_comparing {
            self.window().click("Many puzzles");
        }
        is_comparing
    }

    /// Whatever run is on offer must lead to the puzzle of this list that has its number.
    pub(super) fn click_a_run(&mut self) {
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
}
