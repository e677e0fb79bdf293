//! What Edit's actions do.

use crate::app::board::action::BoardAction;
use crate::app::edit::action::{ClueAction, EditAction};
use crate::app::edit::clue_selection::ClueSelection;
use crate::app::edit::setter_aids::{PatternAction, PatternDraft, SetterAids, SetterOptions};
use crate::app::edit::state::{Editor, RegionDraft};
use crate::app::edit::typing::{Editing, unchanged};
use crate::app::input::action::Action;
use crate::app::session::notice::Notice;
use crate::app::session::open::OpenDocument;
use crate::app::session::puzzle::{Activity, PuzzleSession};
use crate::app::session::settings::UserSettings;
use crate::app::session::tasks::TaskKind;
use crate::app::session::workspace::Workspace;
use crate::document::IncomingDocument;
use crate::engine::Verdict;
use crate::formats::{TITLE_LIMIT, paragraphs};
use crate::generate::Symmetry;
use crate::meaning::Meaning;
use crate::platform::tasks::TaskPanic;
use crate::puzzle::{Cell, CellSet, Digit, Grid, Layout, Transform};
use crate::sheet::{Play, Puzzle, Unaccounted};
use crate::{generate, words};

pub fn apply(action: EditAction, workspace: &mut Workspace) -> Result<(), Notice> {
    if matches!(action, EditAction::Clue(_) | EditAction::Pattern(_) | EditAction::StartPattern | EditAction::Swap(_)) {
        workspace.screen.notice = None;
    }
    if matches!(action, EditAction::Clue(ClueAction::Cancel))
        || matches!(action, EditAction::Clue(ClueAction::Mark(kind)) if !kind.extent.is_outside())
    {
        workspace.screen.margin_kind = None;
    }
    let open = &mut workspace.documents.open;
    let settings = &workspace.settings;
    let layout = open.givens().layout().clone();
    let turned = match (&action, open.session.editor_mut()) {
        (&EditAction::Clue(ClueAction::InMargin(place)), Some(editor)) => editor.clue_selection.turn_at(place, &layout),
        _ => false,
    };
    if turned {
        return Ok(());
    }
    // Going on to something else keeps the number that was typed.
    if !matches!(action, EditAction::Clue(ClueAction::Cancel | ClueAction::Figure(_)) | EditAction::Options(_)) {
        keep_pending_clues(open, settings)?;
    }
    match action {
        EditAction::Options(options) => workspace.settings.setter = options,
        EditAction::Describe { title, author } => open.edit(settings, |puzzle| {
            puzzle.title = as_title(&title);
            puzzle.author = as_title(&author);
        })?,
        EditAction::WriteRules(text) => {
            let text = paragraphs(&text).map_err(|problem| Notice::error(words::sentences([problem])))?;
            open.edit(settings, |puzzle| puzzle.write_rules(text))?;
        }
        EditAction::Resize(layout) => resize(workspace, &layout)?,
        EditAction::Turn(turn) => transform(&turn.transform(workspace.open().givens()), workspace)?,
        EditAction::Swap([one, other]) => {
            let mut swap = Transform::NONE;
            swap.digits.swap(one.index(), other.index());
            transform(&swap, workspace)?;
        }
        EditAction::Minimise => minimise(&mut open.session, settings.setter.symmetry_in_use()),
        EditAction::Minimised(givens) => take_minimised(workspace, givens)?,
        EditAction::Mean(meanings) => {
            let puzzle = Meaning::apply_all(&meanings, open.document().puzzle()).map_err(unchanged)?;
            open.edit(settings, |old| *old = puzzle)?;
        }
        EditAction::Clue(_) if open.shown_scan_review().is_some() => {}
        EditAction::Clue(ClueAction::InMargin(place)) => in_edit(open, settings, |editing| {
            let layout = editing.layout();
            editing.editor.clue_selection.start_at(place, workspace.screen.margin_kind, &layout);
            if let Some(clue) = editing.editor.clue_selection.pending.first() {
                *editing.cursor = clue.cells[0];
            }
            Ok(())
        })?,
        EditAction::Clue(ClueAction::Mark(kind)) if kind.extent.is_outside() => {
            let is_selected = open.session.editor_mut().is_some_and(|editor| editor.clue_selection.is_active());
            let chosen = &mut workspace.screen.margin_kind;
            *chosen = Some(kind).filter(|_| is_selected || *chosen != Some(kind));
            if is_selected {
                in_edit(open, settings, |editing| apply_to_clues(ClueAction::Mark(kind), editing))?;
            }
        }
        action => in_edit(open, settings, |editing| apply_to_editor(action, editing))?,
    }
    Ok(())
}

pub fn apply_to_board(action: BoardAction, open: &mut OpenDocument, settings: &UserSettings) -> Result<(), Notice> {
    if matches!(action, BoardAction::Select(_) | BoardAction::Move(_)) {
        keep_pending_clues(open, settings)?;
    }
    in_edit(open, settings, |editing| {
        editing.type_on_board(action);
        Ok(())
    })
}

/// Gives the puzzle the clues whose number was being typed, as a step of its own to undo.
pub fn keep_pending_clues(open: &mut OpenDocument, settings: &UserSettings) -> Result<(), Notice> {
    if open.session.editor_mut().is_none_or(|editor| editor.clue_selection.pending.is_empty()) {
        return Ok(());
    }
    in_edit(open, settings, |editing| {
        let kept = std::mem::take(&mut editing.editor.clue_selection).kept(&editing.layout());
        editing.set_layout(kept)
    })
}

/// Keeps the setter's aids up to date. Returns what a finished task asks for, if one has.
pub fn refresh(open: &mut OpenDocument, settings: &UserSettings) -> Result<Option<Action>, TaskPanic> {
    let session = &mut open.session;
    if let Some(givens) = session.minimising.finished().pop().transpose()?.flatten() {
        return Ok(Some(EditAction::Minimised(givens).into()));
    }
    let Activity::Edit(editor) = &mut session.activity else { return Ok(None) };
    if settings.setter.is_on && session.analysis.unknown.is_none() {
        // Those of a finished puzzle are its solution, which nobody has asked to see.
        let is_open = matches!(session.analysis.verdict, Some(Verdict::Multiple(_)));
        let options =
            SetterOptions { hides_candidates: settings.setter.hides_candidates || !is_open, ..settings.setter };
        editor.setting.follow(&settings.wake, &session.analysis.givens, options, open.cursor)?;
    } else {
        editor.setting = SetterAids::default();
    }
    Ok(editor.drawing.as_mut().and_then(PatternDraft::finished).transpose()?.map(|filled| match filled {
        Ok(givens) => EditAction::PatternFilled(givens).into(),
        Err(unmet) => Notice::warning(words::sentences([unmet])).into(),
    }))
}

fn in_edit(
    open: &mut OpenDocument,
    settings: &UserSettings,
    change: impl FnOnce(&mut Editing) -> Result<(), Notice>,
) -> Result<(), Notice> {
    open.edit_in_mode(settings, |activity, puzzle, cursor| match activity {
        Activity::Edit(editor) => change(&mut Editing { editor, puzzle, cursor, settings }),
        _ => Ok(()),
    })
}

fn apply_to_editor(action: EditAction, editing: &mut Editing) -> Result<(), Notice> {
    let layout = editing.layout();
    let Editing { editor, puzzle, settings, .. } = editing;
    match action {
        EditAction::Clue(action) => return apply_to_clues(action, editing),
        EditAction::Pattern(action) => apply_to_pattern(action, editing),
        EditAction::Givens(givens) => puzzle.givens = givens,
        EditAction::Layout(houses) => editing.set_layout(houses.with_clues(layout.clues().to_vec()))?,
        EditAction::ShowSolution(solution) => **editor = Editor { solution, ..Editor::default() },
        EditAction::StartPainting => {
            let painting = RegionDraft { regions: layout.regions(), brush: Digit::from_index(0) };
            **editor = Editor { painting: Some(painting), ..Editor::default() };
        }
        EditAction::Brush(brush) if let Some(painting) = &mut editor.painting => painting.brush = brush,
        EditAction::KeepRegions if let Some(painting) = &editor.painting => {
            let painted = painting.layout(&layout).map_err(Notice::no_such_layout)?;
            editor.painting = None;
            puzzle.unaccounted.drawings.retain(|name| name != Unaccounted::REGIONS);
            editing.set_layout(painted.with_clues(layout.clues().to_vec()))?;
        }
        EditAction::StartPattern => {
            let drawing = PatternDraft::new(&puzzle.givens, settings.setter.symmetry);
            **editor = Editor { drawing: Some(drawing), ..Editor::default() };
        }
        EditAction::PatternFilled(givens) => {
            **puzzle = Puzzle { givens, bookmark: None, ..puzzle.with_play(Play::default()) };
            puzzle.unaccounted.solution = None;
            editor.drawing = None;
        }
        EditAction::Abandon => **editor = Editor::default(),
        _ => {}
    }
    editing.editor.clue_selection = ClueSelection::default();
    Ok(())
}

fn apply_to_clues(action: ClueAction, editing: &mut Editing) -> Result<(), Notice> {
    let layout = editing.layout();
    let cursor = *editing.cursor;
    let selection = &mut editing.editor.clue_selection;
    match action {
        ClueAction::Drag(cell) => {
            selection.drag(cursor, cell);
            *editing.cursor = cell;
        }
        ClueAction::Toggle(cell) => {
            selection.toggle(cursor, cell);
            *editing.cursor = cell;
        }
        ClueAction::Mark(kind) => {
            if let Some(marked) = selection.mark(kind, cursor, &layout).transpose() {
                editing.set_layout(marked)?;
            }
        }
        ClueAction::Figure(figure) => selection.type_figure(figure, &layout),
        ClueAction::Renumber(clue) => selection.ask_number(vec![clue]),
        ClueAction::Remove(clue) => {
            let others = layout.clues().iter().filter(|&other| *other != clue).cloned().collect();
            editing.set_layout(layout.with_clues(others))?;
        }
        ClueAction::Keep | ClueAction::InMargin(_) => {}
        ClueAction::Cancel => *selection = ClueSelection::default(),
    }
    Ok(())
}

fn apply_to_pattern(action: PatternAction, Editing { editor, puzzle, cursor, settings }: &mut Editing) {
    let Some(drawing) = &mut editor.drawing else { return };
    let layout = puzzle.givens.layout();
    let with_partner = |cell: Cell| CellSet::from_iter([cell, settings.setter.partner(cell, layout)]);
    drawing.stop();
    match action {
        PatternAction::Add(cell) => {
            drawing.cells = drawing.cells | with_partner(cell);
            **cursor = cell;
        }
        PatternAction::Remove(cell) => {
            drawing.cells = drawing.cells - with_partner(cell);
            **cursor = cell;
        }
        PatternAction::Clear => drawing.cells = CellSet::EMPTY,
        PatternAction::Ratings(ratings) => drawing.ratings = ratings,
        PatternAction::StartFilling => drawing.fill(&settings.wake, layout),
        PatternAction::StopFilling => {}
    }
}

fn transform(transform: &Transform, workspace: &mut Workspace) -> Result<(), Notice> {
    let moved = workspace.puzzle().transformed(transform).map_err(Notice::unmovable)?;
    if workspace.puzzle().picture.is_some() {
        workspace.tell(Notice::info("The picture no longer fits, and has been removed. Undo brings it back."));
    }
    workspace.edit(|puzzle| *puzzle = moved)
}

fn minimise(session: &mut PuzzleSession, symmetry: Symmetry) {
    let Some(solution) = session.analysis.solution().cloned() else { return };
    let givens = session.givens().clone();
    session
        .minimising
        .start(TaskKind::Minimising, move |progress| generate::minimise(&givens, &solution, symmetry, progress).ok());
}

fn take_minimised(workspace: &mut Workspace, givens: Grid) -> Result<(), Notice> {
    workspace.tell(Notice::info(match workspace.open().givens().filled_count() - givens.filled_count() {
        0 if workspace.settings.setter.symmetry_in_use() != Symmetry::None => {
            "The puzzle needs each of its givens, or else its partner.".to_owned()
        }
        0 => "The puzzle needs every one of its givens.".to_owned(),
        spared => format!("Removed {} that the puzzle did not need.", words::counted(spared as u64, "given")),
    }));
    workspace.edit(|puzzle| puzzle.givens = givens)
}

/// No digit fits a grid of another size, so a puzzle that has any stays as it is, beside the new one.
fn resize(workspace: &mut Workspace, layout: &Layout) -> Result<(), Notice> {
    let open = &mut workspace.documents.open;
    let empty = Puzzle::from(Grid::empty(layout));
    if open.document().puzzle().is_blank() {
        open.edit(&workspace.settings, |puzzle| *puzzle = empty)
    } else if open.collection.is_some() {
        open.add(&workspace.settings, &empty.into())
    } else {
        workspace.put(IncomingDocument::blank(layout));
        Ok(())
    }
}

fn as_title(typed: &str) -> String {
    // XML can hold none of these.
    typed
        .chars()
        .filter(|&letter| !letter.is_control() && !"\u{FFFE}\u{FFFF}".contains(letter))
        .take(TITLE_LIMIT)
        .collect()
}
