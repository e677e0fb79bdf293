//! Proposing a request for new puzzles, and bringing them to the board.

use crate::app::files::incoming::arrived;
use crate::app::files::purpose::Destination;
use crate::app::generate::action::GenerateAction;
use crate::app::session::form::Form;
use crate::app::session::mode::Mode;
use crate::app::session::notice::Notice;
use crate::app::session::tasks::TaskKind;
use crate::app::session::workspace::Workspace;
use crate::document::{IncomingDocument, PendingInput};
use crate::generate::{Request, Symmetry, Unmet};
use crate::logic::Difficulty;
use crate::platform::tasks::{Progress, all_cores};
use crate::puzzle::{Layout, Seed};
use crate::sheet::Puzzle;

pub fn apply(action: GenerateAction, workspace: &mut Workspace) {
    let GenerateAction::ShowForm = action;
    workspace.screen.form = Some(Form::Generate(proposal(workspace.open().givens().layout())));
}

/// One easy puzzle of the same kind.
pub fn proposal(layout: &Layout) -> Request {
    Request {
        layout: layout.without_clues().clone(),
        is_killer: layout.variant_name() == Some("killer"),
        symmetry: Symmetry::Rotational,
        pattern: None,
        ratings: Difficulty::Easy.ratings(),
        technique: None,
        seed: Seed::fresh(),
        count: 1,
    }
}

/// The puzzles open in Play, or else in Edit.
pub fn submit(request: Request, mode: Mode, workspace: &mut Workspace) {
    let pending_input = PendingInput { is_playing: mode == Mode::Play, ..PendingInput::default() };
    workspace.tasks.start(TaskKind::Generating, move |progress| {
        let made = generate(&request, progress).map(|incoming| IncomingDocument { pending_input, ..incoming });
        arrived(made, Destination::Board)
    });
}

fn generate(request: &Request, progress: &Progress) -> Result<IncomingDocument, Notice> {
    let mut puzzles = Vec::<Puzzle>::new();
    let made = request.run(all_cores(), progress, |givens| {
        puzzles.push(givens.into());
        Ok::<(), Unmet>(())
    });
    let trouble = match made {
        Ok(()) => None,
        Err(unmet) if puzzles.is_empty() => return Err(Notice::error(format!("No puzzle was made: {unmet}."))),
        Err(unmet) => Some(format!("Only {} could be made: {unmet}.", puzzles.len())),
    };
    Ok(IncomingDocument {
        trouble,
        ..IncomingDocument::fresh(puzzles.into_iter().collect(), format!("Seed {}", request.seed))
    })
}
