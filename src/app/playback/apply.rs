//! What the step controls do, in each mode that has them.

use crate::app::lessons::action::LessonAction;
use crate::app::play::action::ExplainAction;
use crate::app::playback::action::RunAction;
use crate::app::session::mode::Mode;
use crate::app::session::notice::Notice;
use crate::app::session::puzzle::Activity;
use crate::app::session::workspace::Workspace;
use crate::app::watch::action::WatchAction;
use crate::app::watch::state::DigitMode;
use crate::sheet::Question;
use crate::timeline::PlaybackAction;

pub fn apply(action: RunAction, workspace: &mut Workspace) -> Result<(), Notice> {
    let session = &mut workspace.documents.open.session;
    let speed = &mut workspace.settings.preferences.speed;
    match action {
        RunAction::Send(action) => session.send(action),
        RunAction::Zoom(span) if let Some(run) = session.run_mut() => run.set_zoom(span),
        RunAction::ZoomBy(factor) if let Some(run) = session.run_mut() => run.zoom_by(factor),
        RunAction::Zoom(_) | RunAction::ZoomBy(_) => {}
        RunAction::Speed(chosen) => {
            *speed = chosen;
            session.send_to_all(&PlaybackAction::Speed(chosen));
        }
        RunAction::ChangeSpeed(direction) => return apply(RunAction::Speed(speed.notched(direction)), workspace),
        RunAction::ToggleFuture => toggle_future(workspace),
        RunAction::Stop => stop(workspace)?,
    }
    Ok(())
}

/// Escape leaves one thing at a time: Play's path, Predict or Take over, and then the run. A lesson goes back to its stop.
fn stop(workspace: &mut Workspace) -> Result<(), Notice> {
    let is_seeking = workspace.session().run().is_some_and(|run| run.snapshot().seeking);
    let stop = workspace.open().shown_stop().filter(|_| !is_seeking);
    let asks_to_predict = stop.is_some_and(|stop| stop.question == Some(Question::Predict));
    match &workspace.session().activity {
        Activity::Play(_) => workspace.then(ExplainAction::LeavePath),
        Activity::Watch(watching) if !matches!(watching.digit_mode, DigitMode::Off) && !asks_to_predict => {
            workspace.then(WatchAction::StopJoiningIn);
        }
        _ if stop.is_some() => workspace.then(LessonAction::BackToStop),
        _ => workspace.show(Mode::Edit)?,
    }
    Ok(())
}

/// Within a lesson or Predict the switch is for that puzzle alone.
fn toggle_future(workspace: &mut Workspace) {
    let session = &mut workspace.documents.open.session;
    let hides = !session.hides_future(&workspace.settings);
    let has_own_switch = session.watch.future_override.is_some();
    if !has_own_switch || !hides {
        workspace.settings.view_options.hides_future = hides;
    }
    session.set_future_override(has_own_switch.then_some(hides), &workspace.settings);
}
