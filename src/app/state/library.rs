//! The open collection: its list, the selection, and the workers that survey and sort it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Notice;
use crate::app::App;
use crate::collection::{Collection, Index, Listing, Survey};
use crate::document::Draft;
use crate::timeline::Direction;
use crate::worker::{Crash, Job, Wake};

/// How often a list that depends on the survey is sorted again while that goes on.
const RESORT: Duration = Duration::from_secs(1);

pub struct Library {
    pub name: String,
    pub collection: Arc<Collection>,
    pub survey: Arc<Survey>,
    pub surveying: Option<Job<bool>>,
    pub surveyed: bool,
    pub listing: Listing,
    /// When the user last changed the listing.
    pub listed_at: Instant,
    pub rows: Vec<Index>,
    /// The puzzle on the board, and when it got there.
    pub current: Option<(Index, Instant)>,
    /// Whether the list, and not the mode's panel, has the side of a narrow window.
    pub in_front: bool,
    /// By index.
    selected: Vec<bool>,
    /// How many of the rows are selected.
    selected_count: usize,
    sorting: Option<Job<Vec<Index>>>,
    sorted_at: Instant,
}

pub enum LibraryAction {
    /// A click on a row, which with Shift extends the selection and with Ctrl adds to it.
    Click {
        row: usize,
        extend: bool,
        toggle: bool,
    },
    SelectAll,
    List(Listing),
    /// Go on with the survey, or stop it.
    Survey(bool),
    InFront(bool),
    Close,
}

impl Library {
    pub fn new(wake: &Wake, collection: Collection, name: String) -> Self {
        let mut library = Self {
            name,
            survey: Arc::new(Survey::new(&collection)),
            surveying: None,
            surveyed: false,
            listing: Listing::default(),
            listed_at: Instant::now(),
            rows: collection.indices().collect(),
            current: None,
            in_front: true,
            selected: vec![false; collection.indices().len()],
            selected_count: 0,
            sorting: None,
            sorted_at: Instant::now(),
            collection: Arc::new(collection),
        };
        library.start_survey(wake);
        library
    }

    fn start_survey(&mut self, wake: &Wake) {
        let (collection, survey) = (self.collection.clone(), self.survey.clone());
        self.surveying = Some(Job::spawn(wake, move |progress| survey.complete(&collection, progress).is_ok()));
    }

    fn sort(&mut self, wake: &Wake) {
        let (listing, collection, survey) = (self.listing.clone(), self.collection.clone(), self.survey.clone());
        self.sorting = Some(Job::spawn(wake, move |progress| listing.rows(&collection, &survey, progress)));
    }

    pub fn refresh(&mut self, ctx: &egui::Context, wake: &Wake) -> Result<(), Crash> {
        if let Some(rows) = Job::finished(&mut self.sorting).transpose()? {
            (self.rows, self.sorted_at) = (rows, Instant::now());
            self.recount();
        }
        let finished = Job::finished(&mut self.surveying).transpose()?;
        self.surveyed |= finished == Some(true);
        let due = self.surveying.is_some() && self.sorting.is_none() && self.sorted_at.elapsed() > RESORT;
        if self.listing.depends_on_survey() && (finished.is_some() || due) {
            self.sort(wake);
        }
        if self.surveying.is_some() {
            ctx.request_repaint_after(Duration::from_millis(250));
        }
        Ok(())
    }

    /// The board now holds a puzzle from elsewhere.
    pub fn step_aside(&mut self) {
        (self.current, self.in_front) = (None, false);
    }

    pub fn is_selected(&self, index: Index) -> bool {
        self.selected[index as usize]
    }

    /// In the order of the list.
    pub fn selected_rows(&self) -> Vec<Index> {
        self.rows.iter().copied().filter(|&index| self.is_selected(index)).collect()
    }

    pub fn current_row(&self) -> Option<usize> {
        self.current.and_then(|(current, _)| self.rows.iter().position(|&index| index == current))
    }

    fn select(&mut self, rows: std::ops::Range<usize>) {
        self.selected.fill(false);
        self.rows[rows.clone()].iter().for_each(|&index| self.selected[index as usize] = true);
        self.selected_count = rows.len();
    }

    fn recount(&mut self) {
        self.selected_count = self.rows.iter().filter(|&&index| self.is_selected(index)).count();
    }
}

impl App {
    /// How many puzzles of the collection are selected.
    pub(in crate::app) fn selected(&self) -> usize {
        self.library.as_ref().map_or(0, |library| library.selected_count)
    }

    /// Puts a puzzle of the collection on the board, and stays in the same mode.
    pub(in crate::app) fn visit(&mut self, index: Index) {
        let Some(library) = &mut self.library else { return };
        library.current = Some((index, Instant::now()));
        match library.collection.entry(index) {
            Ok(puzzle) => {
                self.document.replace(Draft::copy_of(puzzle, format!("{} {}", library.name, index + 1)));
                self.notice = None;
            }
            Err(damage) => {
                self.notice = Some(Notice::error(format!("Entry {} could not be read: {damage}.", index + 1)))
            }
        }
    }

    pub(in crate::app) fn visit_neighbour(&mut self, direction: Direction) {
        let row = self.library.as_ref().and_then(Library::current_row);
        let row = row.map_or(0, |row| if direction == Direction::Forward { row + 1 } else { row.saturating_sub(1) });
        self.browse(LibraryAction::Click { row, extend: false, toggle: false });
    }

    pub(in crate::app) fn browse(&mut self, action: LibraryAction) {
        let Some(library) = &mut self.library else { return };
        match action {
            LibraryAction::Click { row, extend, toggle } => {
                let Some(&index) = library.rows.get(row) else { return };
                if toggle {
                    library.selected[index as usize] ^= true;
                    library.recount();
                } else if extend {
                    let anchor = library.current_row().unwrap_or(0);
                    library.select(anchor.min(row)..anchor.max(row) + 1);
                } else {
                    library.select(row..row + 1);
                    self.visit(index);
                }
            }
            LibraryAction::SelectAll => library.select(0..library.rows.len()),
            LibraryAction::List(listing) => {
                (library.listing, library.listed_at) = (listing, Instant::now());
                library.sort(&self.wake);
            }
            LibraryAction::Survey(true) => library.start_survey(&self.wake),
            LibraryAction::Survey(false) => library.surveying = None,
            LibraryAction::InFront(in_front) => library.in_front = in_front,
            LibraryAction::Close => (self.library, self.compare.tour, self.compare.touring) = (None, None, None),
        }
    }
}
