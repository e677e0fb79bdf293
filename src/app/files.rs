//! Puzzles in and out of the window: opening, pasting, generating and saving, each on a worker.

use std::io;
use std::path::{Path, PathBuf};

use super::App;
use super::action::{Action, Origin};
use super::dialog::{Purpose, with_extension};
use super::state::{Library, Mode, Notice};
use crate::batch::all_cores;
use crate::collection::{Collection, Loaded};
use crate::document::{Draft, refuse_collection, write_atomically};
use crate::formats::{Hints, ReadError, open_or_typed};
use crate::generate::{self, Request, Unmet};
use crate::puzzle::{Grid, Puzzle};
use crate::timeline::Order;
use crate::words;

/// Only one chore of this name runs at a time, so the latest request wins.
const OPENING: &str = "Opening";

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// The dialog asked about replacing the name that was typed, and not about the one with an extension added.
pub fn refuse_unasked(path: &Path, renamed: bool) -> io::Result<()> {
    if renamed && path.exists() {
        Err(io::Error::other("it exists; choose it by its full name to replace it"))
    } else {
        Ok(())
    }
}

fn unreadable(what: &str, error: ReadError) -> Action {
    let advice = if matches!(error, ReadError::AmbiguousSize(_)) {
        " In the window, choose the size under Layout first."
    } else {
        ""
    };
    Notice::error(format!("Could not {what}: {error}.{advice}")).into()
}

impl App {
    pub(super) fn use_file(&mut self, purpose: Purpose, path: PathBuf) {
        match purpose {
            Purpose::Open => self.open(path),
            Purpose::SaveAs => {
                let named = with_extension(&path, purpose.extension());
                self.save(named.clone(), named != path);
            }
            _ => self.export(purpose, path),
        }
    }

    /// Input that fits several sizes is read at the size on the board, if that is one of them.
    fn load(
        &mut self,
        what: String,
        origin: Origin,
        read: impl Fn(Hints, &crate::batch::Progress) -> Result<Loaded, ReadError> + Send + 'static,
    ) {
        let size = self.givens().layout().size();
        self.chores.retain(|chore| chore.label != OPENING);
        self.start_chore(OPENING, move |progress| {
            let loaded = match read(Hints::default(), progress) {
                Err(ReadError::AmbiguousSize(sizes)) if sizes.contains(&size) => {
                    read(Hints { size: Some(size), ..Hints::default() }, progress)
                }
                other => other,
            };
            loaded.map_or_else(|error| unreadable(&what, error), |loaded| Action::Loaded(Box::new(loaded), origin))
        });
    }

    pub(super) fn open(&mut self, path: PathBuf) {
        let absolute = std::path::absolute(&path).unwrap_or_else(|_| path.clone());
        self.load(format!("open {}", file_name(&path)), Origin::File(absolute), move |hints, progress| {
            let (source, length) = open_or_typed(&path, hints)?;
            progress.set_total(length);
            Collection::load(source, hints, progress)
        });
    }

    pub(super) fn paste(&mut self, text: String) {
        let origin = Origin::Fresh("Pasted puzzle".to_owned());
        self.load("paste".to_owned(), origin, move |hints, progress| {
            Collection::load(text.as_bytes(), hints, progress)
        });
    }

    pub(super) fn generate(&mut self, request: Request) {
        self.start_chore("Making puzzles", move |progress| {
            let mut puzzles = Vec::<Puzzle>::new();
            let made = request.run(all_cores(), progress, |givens| {
                puzzles.push(givens.into());
                Ok::<(), Unmet>(())
            });
            match made {
                Err(unmet) if puzzles.is_empty() => Notice::error(format!("No puzzle was made: {unmet}.")).into(),
                _ => {
                    let trouble = made.err().map(|unmet| format!("Only {} could be made: {unmet}.", puzzles.len()));
                    let loaded = Loaded { collection: puzzles.into_iter().collect(), document: None, trouble };
                    Action::Loaded(Box::new(loaded), Origin::Fresh(format!("Seed {}", request.seed)))
                }
            }
        });
    }

    pub(super) fn take_in(&mut self, Loaded { collection, document, trouble }: Loaded, origin: Origin) {
        let Some((first, puzzle)) = collection.indices().find_map(|index| Some((index, collection.entry(index).ok()?)))
        else {
            return;
        };
        let (name, file) = match origin {
            Origin::File(path) if path.exists() => {
                (path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), Some(path))
            }
            Origin::File(_) => (String::new(), None),
            Origin::Fresh(name) => (name, None),
        };
        file.iter().for_each(|file| self.preferences.remember(file));
        if collection.indices().len() > 1 {
            self.library = Some(Library::new(&self.wake, collection, name));
            self.show(Mode::Edit);
            self.visit(first);
        } else {
            let original = file.is_some().then(|| puzzle.clone());
            self.adopt(Draft { puzzle, home: file.filter(|_| document.is_some()), label: name, original });
            self.library.iter_mut().for_each(Library::step_aside);
        }
        if let Some(step) = document.flatten().and_then(|run| self.document.resume(&run)) {
            self.watch_from(Order::Seek(step));
        }
        self.notice = trouble.map(Notice::warning).or(self.notice.take());
    }

    pub(super) fn save(&mut self, path: PathBuf, renamed: bool) {
        let step = self.run.as_ref().filter(|_| self.mode == Mode::Watch).map(|run| run.snapshot().step);
        let (draft, text) = (Box::new(self.document.draft().clone()), self.document.text(step));
        self.start_chore("Saving", move |_| {
            let checked = refuse_unasked(&path, renamed).and_then(|()| refuse_collection(&path));
            match checked.and_then(|()| write_atomically(&path, |out| out.write_all(text.as_bytes()))) {
                Ok(()) => Action::Saved(draft, path),
                Err(error) => {
                    Notice::error(format!("Could not save {}: {error}. Nothing was changed.", file_name(&path))).into()
                }
            }
        });
    }

    pub(super) fn minimise(&mut self) {
        let (from, Some(solution)) = (self.givens().clone(), self.analysis.solution().cloned()) else { return };
        self.start_chore("Minimising", move |progress| {
            generate::minimise(&from, &solution, progress).map_or(Action::Nothing, |to| Action::Minimised { from, to })
        });
    }

    pub(super) fn take_minimised(&mut self, from: &Grid, to: Grid) {
        if from == self.givens() {
            self.notice = Some(Notice::info(match from.filled_count() - to.filled_count() {
                0 => "The puzzle needs every one of its givens.".to_owned(),
                spared => format!("Removed {} that the puzzle did not need.", words::counted(spared as u64, "given")),
            }));
            self.document.edit(|puzzle| puzzle.givens = to);
        }
    }
}
