//! Hands each action to its feature, and then brings the rest of the window into line.

use egui::ViewportCommand;

use crate::app::edit::action::EditAction;
use crate::app::input::action::Action;
use crate::app::input::command::{Command, Input};
use crate::app::lessons::following::follow_lesson;
use crate::app::lessons::stops::{keep_stop, rename_lesson};
use crate::app::photo::reading::read_within;
use crate::app::session::form::Form;
use crate::app::session::mode::Mode;
use crate::app::session::notice::Notice;
use crate::app::session::workspace::Workspace;
use crate::app::shell::action::ShellAction;
use crate::app::shell::pending_input::follow_pending_input;
use crate::app::widgets::theme;
use crate::app::{
    board, collection, compare, edit, export, files, generate, lessons, marking, photo, play, playback, practice,
    present, verdict, watch,
};

pub fn apply(input: Input, workspace: &mut Workspace) {
    let applied = match input {
        Input::Command(command) => run_command(command, workspace),
        Input::Action(action) => route(action, workspace),
    };
    workspace.tell_refusal(applied);
    while let Some(action) = workspace.follow_ups.pop_front() {
        let applied = route(action, workspace);
        workspace.tell_refusal(applied);
    }
    let followed = follow_lesson(workspace);
    workspace.tell_refusal(followed);
    follow_pending_input(workspace);
    workspace.writes.follow(&workspace.documents, &workspace.settings.preferences);
}

fn run_command(command: Command, workspace: &mut Workspace) -> Result<(), Notice> {
    edit::keep_pending_clues(&mut workspace.documents.open, &workspace.settings)?;
    if command.is_allowed(workspace) { route((command.action)(), workspace) } else { Ok(()) }
}

fn route(action: Action, workspace: &mut Workspace) -> Result<(), Notice> {
    match action {
        Action::Board(action) => board::apply(action, workspace)?,
        Action::Collection(action) => collection::apply(action, workspace)?,
        Action::Compare(action) => compare::apply(action, workspace)?,
        Action::Edit(action) => edit::apply(action, workspace)?,
        Action::Export(action) => export::apply(action, workspace),
        Action::File(action) => files::apply(action, workspace)?,
        Action::Generate(action) => generate::apply(action, workspace),
        Action::Lesson(action) => lessons::apply(action, workspace)?,
        Action::Marks(action) => marking::apply_to_marks(action, workspace)?,
        Action::Photo(action) => photo::apply(action, workspace)?,
        Action::Play(action) => play::apply(action, workspace)?,
        Action::Practice(action) => practice::apply(action, workspace),
        Action::Present(action) => present::apply(action, workspace)?,
        Action::Run(action) => playback::apply(action, workspace)?,
        Action::Shell(action) => apply_to_window(action, workspace)?,
        Action::Trace(action) => marking::apply(action, workspace)?,
        Action::Verdict(action) => verdict::apply(action, &mut workspace.documents.open, &workspace.settings)?,
        Action::Watch(action) => watch::apply(action, workspace)?,
        Action::ShowForm(form) => workspace.screen.form = Some(form),
        Action::CloseForm => workspace.screen.form = None,
        Action::Submit(form) => submit(form, workspace)?,
        Action::Tell(notice) => workspace.tell(notice),
        Action::Nothing => {}
    }
    Ok(())
}

fn submit(form: Form, workspace: &mut Workspace) -> Result<(), Notice> {
    workspace.screen.form = None;
    // Submitting may bring another document to the board.
    follow_pending_input(workspace);
    match form {
        Form::Generate(request) => generate::submit(request, Mode::Edit, workspace),
        Form::Export(form) => export::submit(form, workspace)?,
        Form::Stop(form) => keep_stop(workspace, *form)?,
        Form::LessonTitle(title) => rename_lesson(workspace, &title)?,
        Form::RulesText(text) => edit::apply(EditAction::WriteRules(text), workspace)?,
        Form::WebAddress(address) => {
            workspace.settings.preferences.web_address = address.trim().to_owned();
            export::web_link::copy(workspace);
        }
        Form::Corners(corners) => read_within(workspace, corners),
        Form::Shortcuts | Form::Legend | Form::UnsavedWork(_) => {}
    }
    Ok(())
}

fn apply_to_window(action: ShellAction, workspace: &mut Workspace) -> Result<(), Notice> {
    match action {
        ShellAction::Show(mode) => workspace.show(mode)?,
        ShellAction::UndoOrRedo(direction) => {
            workspace.screen.notice = None;
            workspace.documents.open.page = None;
            workspace.documents.undo_or_redo(&workspace.settings, direction)?;
        }
        ShellAction::RequestPaste => workspace.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
        ShellAction::Theme(chosen) => {
            workspace.settings.preferences.theme = chosen;
            theme::choose(&workspace.ctx, chosen);
        }
        ShellAction::ShowLegend => workspace.screen.form = Some(Form::Legend),
        ShellAction::ShowShortcuts => workspace.screen.form = Some(Form::Shortcuts),
        ShellAction::Cancel(progress) => progress.cancel(),
        ShellAction::Dismiss => workspace.screen.notice = None,
        ShellAction::Quit => workspace.ctx.send_viewport_cmd(ViewportCommand::Close),
    }
    Ok(())
}
