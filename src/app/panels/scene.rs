//! What the board shows in each mode. The screen, Copy and the picture exports all ask here.

use super::watch::heat;
use crate::app::state::{Advice, Mode, SOLUTION_LIMIT, Stage, View};
use crate::app::{App, theme};
use crate::logic::{Absence, Mistake, Technique};
use crate::picture::{BoardView, Mark, Palette, Ring};
use crate::puzzle::Note;
use crate::timeline::Lane;

impl App {
    pub(in crate::app) fn board_view(&self) -> BoardView {
        let palette = theme::palette(&self.ctx);
        match (self.mode, &self.run) {
            (Mode::Watch, Some(run)) => self.watched(palette, &run.snapshot().lanes[0]),
            (Mode::Explain, _) => self.explained(palette),
            _ => self.edited(palette),
        }
    }

    /// While a puzzle is being typed nearly every blank is open, and shading them would only distract.
    pub(super) fn marks_differences(&self) -> bool {
        self.analysis.solutions.len() < SOLUTION_LIMIT || self.editor.solution.is_some()
    }

    fn edited(&self, palette: &'static Palette) -> BoardView {
        let (givens, layout) = (self.givens(), self.givens().layout());
        let shown = self.editor.solution.and_then(|index| self.analysis.solutions.get(index)).unwrap_or(givens);
        let mut view = BoardView::new(palette, givens, shown, palette.red);
        if let Some(painting) = &self.editor.painting {
            view.regions.clone_from(&painting.regions);
            layout
                .cells()
                .zip(&painting.regions)
                .for_each(|(cell, &region)| view.cells[cell].wash = Some(palette.region(region.into())));
            return view;
        }
        match &self.analysis.advice {
            Some(Advice::Ambiguity(ambiguity)) if self.marks_differences() => {
                view.wash(ambiguity.differing, palette.amber, 0.16)
            }
            Some(Advice::Fixes(fixes)) => view.wash(fixes.iter().map(|fix| fix.cell()).collect(), palette.amber, 0.16),
            _ => {}
        }
        view
    }

    fn watched(&self, palette: &'static Palette, lane: &Lane) -> BoardView {
        let last = lane.tally.last.filter(|_| lane.ending().is_none());
        let mut view = BoardView::of_scene(palette, self.givens(), &lane.scene, last, self.preferences.candidates);
        if self.watch.view == View::Heat {
            heat::tint(&mut view, &lane.tally);
        }
        if let Some((cell, digit)) = self.hover.cell.zip(self.hover.digit) {
            for blocker in lane.scene.board.blockers(cell, digit).iter() {
                view.cells[blocker].ring = Some(Ring::Solid(palette.amber));
                view.wash(blocker.into(), palette.amber, 0.2);
            }
        }
        view
    }

    fn explained(&self, palette: &'static Palette) -> BoardView {
        let (explain, puzzle) = (&self.explain, self.document.puzzle());
        let story = explain.story();
        // A hint that needs no candidates does not fill the player's grid with them.
        let needs_candidates = explain.current().is_some_and(|(_, step)| step.technique > Technique::HiddenSingle);
        let board = explain
            .path
            .as_ref()
            .filter(|_| story.is_some() && needs_candidates || explain.step.is_some())
            .map(|path| path.board(explain.step.unwrap_or(0)));
        let mut view = match board {
            Some(board) => BoardView::of_position(palette, self.givens(), board),
            None => BoardView::new(palette, self.givens(), &puzzle.position(), palette.accent),
        };
        for (&cell, note) in puzzle.notes.iter().filter(|_| board.is_none()) {
            if let &Note::Marks(marks) = note {
                view.pencil(cell, marks);
            }
        }
        match (explain.mistake.map(Mistake::cell), explain.stage, explain.current()) {
            (Some(cell), Stage::Whole, _) => {
                view.wash(cell.into(), palette.red, 0.16);
                view.cells[cell].ring = Some(Ring::Dashed(palette.red));
            }
            (Some(cell), Stage::Where, _) => {
                let layout = self.givens().layout();
                view.wash(layout.group(layout.region_of(cell)).set, palette.red, 0.1);
            }
            (None, Stage::Where | Stage::Which, Some((board, step))) if story.is_none() => {
                view.wash(step.story(board).focus.1, palette.accent, 0.14)
            }
            _ => story.iter().for_each(|story| view.tell(story, explain.links.unwrap_or(usize::MAX))),
        }
        if let Some((candidate, absence)) = explain.question {
            view.cells[candidate.cell].marks[candidate.digit.index()] = Some(Mark::Struck);
            if let Absence::Blocked(blocker) = absence {
                view.cells[blocker].ring = Some(Ring::Solid(palette.amber));
            }
        }
        view
    }
}
