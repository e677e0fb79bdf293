//! Entering and leaving Practice, and passing its actions on.

use crate::app::practice::action::PracticeAction;
use crate::app::practice::state::Practice;
use crate::app::session::workspace::Workspace;
use crate::logic::Technique;

pub fn apply(action: PracticeAction, workspace: &mut Workspace) {
    let wake = &workspace.settings.wake;
    match (action, &mut workspace.screen.practice) {
        (PracticeAction::SwitchTechnique(technique), _) => workspace.settings.preferences.repertoire.switch(technique),
        (PracticeAction::Exercise(action), Some(practice)) => practice.apply(wake, action),
        (PracticeAction::Exercise(_), None) => {}
        (PracticeAction::Toggle, practice @ Some(_)) => *practice = None,
        // It opens at the technique whose step is on show, if one is.
        (PracticeAction::Toggle, practice) => {
            let game = workspace.documents.open.session.game().filter(|game| game.story().is_some());
            let shown = game.and_then(|game| game.current()).map(|(_, step)| step.technique);
            *practice = Some(Practice::new(wake, shown.unwrap_or(Technique::HiddenSingle), 0));
        }
    }
}
