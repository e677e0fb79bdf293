//! What the board shows in Play: the player's own grid, or a step with its candidates.

use egui::Ui;

use crate::app::board::action::BoardAction;
use crate::app::input::output::Output;
use crate::app::play::action::{ExplainAction, PlayAction};
use crate::app::play::state::Game;
use crate::app::play::tools::{Tool, Tools};
use crate::app::session::settings::UserSettings;
use crate::app::widgets::Pointer;
use crate::logic::{Absence, Board, Candidate, Mistake, Role, Stage, Technique};
use crate::puzzle::Cell;
use crate::render::{BoardView, Mark, Palette, Ring};
use crate::sheet::{Note, Puzzle};

pub fn view(palette: &'static Palette, puzzle: &Puzzle, game: &Game, settings: &UserSettings) -> BoardView {
    let story = game.story();
    let whole_position = match game.step {
        Some(step) => game.path.as_ref().map(|path| path.board(step)),
        None => game.choices.as_ref().and(game.steps.as_ref()).map(|steps| &steps.position.board),
    };
    let mut view = match (whole_position, game.current().zip(story.as_ref())) {
        (Some(board), _) => BoardView::of_position(palette, &puzzle.givens, board),
        (None, Some(((board, step), story))) => {
            let mut view = BoardView::new(palette, &puzzle.givens, board.grid(), palette.accent);
            for cell in board.blanks().iter().filter(|&cell| !story.basis[cell].is_empty()) {
                // A single in a group is seen from the digits, and from the marks that the player already has there.
                match puzzle.notes.get(&cell) {
                    _ if step.technique > Technique::HiddenSingle => {
                        view.pencil(cell, board.candidates(cell) & story.basis[cell])
                    }
                    Some(&Note::Marks(marks)) => view.pencil(cell, marks),
                    _ => {}
                }
            }
            view
        }
        (None, None) => as_played(palette, puzzle, game, settings),
    };
    match (game.mistake().map(Mistake::cell), game.stage, game.current(), &story) {
        (Some(cell), Stage::Whole, ..) => mark_wrong(cell, &mut view),
        (Some(cell), Stage::Where, ..) => {
            let layout = puzzle.givens.layout();
            view.wash(layout.group(layout.region_of(cell)).set, palette.red, 0.1);
        }
        (.., Some(story)) => view.tell(story, game.links.unwrap_or(usize::MAX)),
        (None, Stage::Where | Stage::Which, Some((board, step)), None) => {
            let focus = step.story(board).focus.1;
            for cell in focus.iter() {
                view.cells[cell].colour = None;
            }
            view.wash(focus, palette.role(Role::Key), 0.2);
        }
        _ => {}
    }
    if let Some((candidate, absence)) = game.question {
        view.cells[candidate.cell].marks[candidate.digit.index()] = Some(Mark::Struck);
        if let Absence::Blocked(blocker) = absence {
            view.cells[blocker].ring = Some(Ring::Solid(palette.amber));
        }
    }
    view
}

fn as_played(palette: &'static Palette, puzzle: &Puzzle, game: &Game, settings: &UserSettings) -> BoardView {
    let mut view = BoardView::of_play(palette, puzzle);
    view.centres_marks = !settings.preferences.fixes_marks;
    if game.is_solved() {
        for cell in puzzle.givens.blanks() {
            view.cells[cell].ink = palette.green;
        }
        view.wash(puzzle.givens.layout().cells().collect(), palette.green, 0.08);
        return view;
    }
    if game.story().is_none() {
        highlight(&Board::of_player(puzzle), settings.tools, &mut view);
    }
    for mistake in &game.mistakes {
        if game.is_checked || settings.preferences.shows_mistakes && matches!(mistake, Mistake::WrongDigit(_)) {
            mark_wrong(mistake.cell(), &mut view);
        }
    }
    view
}

fn mark_wrong(cell: Cell, view: &mut BoardView) {
    view.wash(cell.into(), view.palette.red, 0.16);
    view.cells[cell].ink = view.palette.red;
    view.cells[cell].ring = Some(Ring::Dashed(view.palette.red));
}

/// A highlighted candidate shows even in a cell that has no marks.
fn highlight(board: &Board, tools: Tools, view: &mut BoardView) {
    let palette = view.palette;
    let light = |view: &mut BoardView, Candidate { cell, digit }: Candidate, colour| {
        let mark = &mut view.cells[cell].marks[digit.index()];
        if !matches!(mark, Some(Mark::Coloured(_))) {
            *mark = Some(Mark::Lit(colour));
        }
    };
    if tools.shows_pairs {
        view.wash(board.pairs(), palette.amber, 0.14);
        for candidate in board.within(board.pairs(), board.layout().digits()) {
            light(view, candidate, palette.amber);
        }
    }
    if let Some(digit) = tools.highlighted {
        let holders = board.grid().filled().filter(|&(_, held)| held == digit).map(|(cell, _)| cell);
        view.wash(holders.collect(), palette.accent, 0.28);
        view.wash(board.places(digit), palette.accent, 0.09);
        for candidate in Candidate::each(board.places(digit), digit) {
            light(view, candidate, palette.accent);
        }
    }
}

/// Beside a deduction the cursor must not look like part of it.
pub fn mark_cursor(game: &Game, cursor: Cell, view: &mut BoardView) {
    let ring = if game.shows_help() { Ring::Dashed(view.palette.rule) } else { Ring::Solid(view.palette.accent) };
    for cell in (game.selection | cursor.into()).iter() {
        view.cells[cell].ring.get_or_insert(ring);
    }
}

pub fn follow_pointer(
    game: &Game,
    tool: Tool,
    cursor: Cell,
    view: &BoardView,
    pointer: Pointer,
    ui: &Ui,
    out: &mut Output,
) {
    let Pointer { cell: Some(cell), clicked, .. } = pointer else { return };
    // Where no candidates are on show, a click only chooses the cell.
    let has_marks = view.shown.get(cell).is_none() && view.cells[cell].marks.iter().any(Option::is_some);
    let digit = if has_marks { pointer.digit } else { None };
    let is_playing = game.step.is_none() && game.choices.is_none();
    let adds = is_playing && ui.input(|input| input.modifiers.shift || input.modifiers.command);
    match pointer.pressed {
        Some(origin) if adds => out.push(PlayAction::Toggle(origin)),
        Some(origin) => out.push(BoardAction::Select(origin)),
        None if clicked && !adds => out.push(BoardAction::Select(cell)),
        None if is_playing && pointer.held && pointer.is_central && cell != cursor => out.push(PlayAction::Drag(cell)),
        None => {}
    }
    match digit {
        _ if !clicked || adds => {}
        Some(digit) if is_playing && tool == Tool::CandidateColour => out.push(PlayAction::Write(tool, digit)),
        // While a player writes, a click on a gap among their marks is no question.
        _ if is_playing && game.story().is_none() => {}
        _ => out.push(ExplainAction::Ask(cell, digit)),
    }
}
