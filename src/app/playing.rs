//! The player's switches, their bookmark, and the way into Practice.

use super::App;
use super::commands::Command;
use super::state::{Notice, Practice, PracticeAction, Tool};
use crate::logic::Technique;

impl App {
    pub(super) fn switch_tools(&mut self, command: Command) {
        let tools = &mut self.setup.tools;
        let preferences = &mut self.setup.preferences;
        match command {
            Command::Pencil => tools.tool = if tools.tool == Tool::Centre { Tool::Digit } else { Tool::Centre },
            Command::Tool(tool) => tools.tool = tool,
            Command::Pairs => tools.shows_pairs ^= true,
            Command::TidyMarks => preferences.leaves_marks ^= true,
            Command::ShowMistakes => preferences.shows_mistakes ^= true,
            _ => {}
        }
    }

    pub(super) fn set_bookmark(&mut self) -> Result<(), Notice> {
        self.tell(Notice::info("The bookmark is set here. Try a line, and you can come back."));
        self.desk.open.edit(&self.setup, |puzzle| puzzle.bookmark = Some(Box::new(puzzle.play())))
    }

    /// The bookmark stays, for another try.
    pub(super) fn go_back(&mut self) -> Result<(), Notice> {
        self.desk.open.edit(&self.setup, |puzzle| {
            if let Some(bookmark) = puzzle.bookmark.clone() {
                *puzzle = puzzle.with_play(*bookmark);
            }
        })
    }

    /// It opens at the technique whose step is on show, if one is.
    pub(super) fn toggle_practice(&mut self) {
        if self.screen.practice.take().is_none() {
            let explain = self.desk.open.bench.explain().filter(|explain| explain.story().is_some());
            let shown = explain.and_then(|explain| explain.current()).map(|(_, step)| step.technique);
            self.steer_practice(PracticeAction::Choose(shown.unwrap_or(Technique::HiddenSingle)));
        }
    }

    pub(super) fn steer_practice(&mut self, action: PracticeAction) {
        match (&mut self.screen.practice, action) {
            (Some(practice), _) => practice.steer(&self.setup.wake, action),
            (None, PracticeAction::Choose(technique)) => {
                self.screen.practice = Some(Practice::new(&self.setup.wake, technique, 0))
            }
            (None, _) => {}
        }
    }
}
