//! What the actions on a picture do.

use crate::app::board::action::{BoardAction, moved};
use crate::app::edit;
use crate::app::edit::state::{Editor, RegionDraft};
use crate::app::files::incoming::{destination_of_paste, take_in};
use crate::app::files::purpose::Destination;
use crate::app::photo::action::{PhotoAction, ScanReviewAction};
use crate::app::photo::{cages, reading};
use crate::app::play::action::ExplainAction;
use crate::app::play::tools::CellWriter;
use crate::app::session::mode::Mode;
use crate::app::session::notice::Notice;
use crate::app::session::open::OpenDocument;
use crate::app::session::settings::UserSettings;
use crate::app::session::tasks::TaskKind;
use crate::app::session::workspace::Workspace;
use crate::puzzle::clues::Clue;
use crate::puzzle::{Cell, Digit};
use crate::scan::ScanError;
use crate::sheet::{Note, Puzzle};
use crate::timeline::Direction;
use crate::words;

pub fn apply(action: PhotoAction, workspace: &mut Workspace) -> Result<(), Notice> {
    edit::keep_pending_clues(&mut workspace.documents.open, &workspace.settings)?;
    match action {
        PhotoAction::Paste(image) => {
            let destination = destination_of_paste(workspace);
            let ctx = workspace.ctx.clone();
            workspace.tasks.cancel(TaskKind::Opening);
            workspace.tasks.start(TaskKind::Opening, move |progress| {
                let refusal = |error: ScanError| Notice::error(format!("Could not paste: {error}.")).into();
                reading::paste(&image, destination, &ctx, progress).unwrap_or_else(refusal)
            });
        }
        PhotoAction::Arrived(incoming, review) => {
            take_in(workspace, *incoming, Destination::Board)?;
            let open = &mut workspace.documents.open;
            open.show(&workspace.settings, Mode::Edit)?;
            open.cursor = review.unconfirmed.first().unwrap_or_default();
            open.scan_review = Some(*review);
        }
        PhotoAction::Remove => workspace.edit(|puzzle| puzzle.picture = None)?,
        PhotoAction::Review(ScanReviewAction::Hint) => {
            workspace.documents.open.show(&workspace.settings, Mode::Play)?;
            workspace.then(ExplainAction::Hint);
        }
        PhotoAction::Review(action) => apply_to_review(action, &mut workspace.documents.open, &workspace.settings)?,
    }
    Ok(())
}

fn apply_to_review(action: ScanReviewAction, open: &mut OpenDocument, settings: &UserSettings) -> Result<(), Notice> {
    let mut puzzle = open.document().puzzle().clone();
    let layout = puzzle.givens.layout().clone();
    let cell = open.cursor;
    let Some(review) = &mut open.scan_review else { return Ok(()) };
    match action {
        ScanReviewAction::Go(direction) => open.cursor = review.doubt_beside(&puzzle, cell, direction).unwrap_or(cell),
        ScanReviewAction::Confirm => {
            review.unconfirmed.remove(cell);
            open.cursor = review.doubt_beside(&puzzle, cell, Direction::Forward).unwrap_or(cell);
        }
        ScanReviewAction::SwitchRole => match (puzzle.givens.get(cell), puzzle.position().get(cell)) {
            (None, Some(digit)) => set_given(&mut puzzle, cell, Some(digit)),
            (Some(digit), _) => set_own_digit(&mut puzzle, cell, digit),
            (None, None) => {}
        },
        ScanReviewAction::Mark(digit) => {
            CellWriter { cells: cell.into(), tidies: false }.toggle_centre(&mut puzzle, digit)
        }
        ScanReviewAction::Sum(sum) => set_clues(&mut puzzle, cages::with_sum(&layout, cell, sum))?,
        ScanReviewAction::SwitchWall(other) => {
            set_clues(&mut puzzle, cages::with_wall_switched(&layout, [cell, other], &review.sums))?
        }
        ScanReviewAction::PaintRegions => {
            review.is_shown = false;
            let regions = review.uneven_regions.clone().filter(|_| !layout.is_jigsaw());
            let draft =
                RegionDraft { regions: regions.unwrap_or_else(|| layout.regions()), brush: Digit::from_index(0) };
            if let Some(editor) = open.session.editor_mut() {
                *editor = Editor { painting: Some(draft), ..Editor::default() };
            }
        }
        ScanReviewAction::Show => review.is_shown = true,
        ScanReviewAction::Hide => review.is_shown = false,
        ScanReviewAction::Hint => {}
    }
    open.edit(settings, |edited| *edited = puzzle)
}

pub fn apply_to_board(action: BoardAction, open: &mut OpenDocument, settings: &UserSettings) -> Result<(), Notice> {
    match action {
        BoardAction::Select(cell) => open.cursor = cell,
        BoardAction::Move(offset) => open.cursor = moved(open.givens().layout(), open.cursor, offset),
        BoardAction::Enter(digit) => correct(open, settings, digit)?,
        BoardAction::Backspace | BoardAction::Delete => correct(open, settings, None)?,
    }
    Ok(())
}

/// A digit keeps the role of the one that it replaces. In a blank it is a given only while the puzzle needs more.
fn correct(open: &mut OpenDocument, settings: &UserSettings, digit: Option<Digit>) -> Result<(), Notice> {
    let cell = open.cursor;
    let before = open.document().puzzle().position().get(cell);
    if let Some(review) = &mut open.scan_review
        && before == digit
    {
        review.unconfirmed.remove(cell);
    }
    let is_given = match before {
        Some(_) => open.givens().get(cell).is_some(),
        None => open.session.analysis.solution().is_none(),
    };
    open.edit(settings, |puzzle| match digit {
        Some(digit) if !is_given => set_own_digit(puzzle, cell, digit),
        _ => set_given(puzzle, cell, digit),
    })
}

fn set_clues(puzzle: &mut Puzzle, clues: Vec<Clue>) -> Result<(), Notice> {
    let layout = puzzle.givens.layout().with_clues(clues).map_err(|error| Notice::error(words::sentences([error])))?;
    puzzle.givens = puzzle.givens.in_layout(&layout);
    Ok(())
}

fn set_given(puzzle: &mut Puzzle, cell: Cell, digit: Option<Digit>) {
    puzzle.notes.remove(&cell);
    puzzle.givens.set(cell, digit);
}

fn set_own_digit(puzzle: &mut Puzzle, cell: Cell, digit: Digit) {
    puzzle.givens.set(cell, None);
    puzzle.note(cell, Note::Digit(digit));
}
