//! Keeps what is half typed or half painted with its document, and brings it back when that returns to the board.

use crate::app::collection::action::ListAction;
use crate::app::edit::setter_aids::PatternDraft;
use crate::app::edit::state::RegionDraft;
use crate::app::export;
use crate::app::export::form::{ExportForm, PrintForm};
use crate::app::lessons::form::{StopForm, StopTarget};
use crate::app::lessons::stops::new_stop_form;
use crate::app::session::form::Form;
use crate::app::session::puzzle::Activity;
use crate::app::session::workspace::Workspace;
use crate::collection::Listing;
use crate::document::{PendingInput, PendingStop};
use crate::formats::native::StoredStop;
use crate::puzzle::clues::Clue;
use crate::puzzle::{Cell, CellSet, Digit};

/// It follows every action.
pub fn follow_pending_input(workspace: &mut Workspace) {
    let id = workspace.open_id();
    if workspace.screen.document.replace(id.clone()) != Some(id) {
        resume_pending_input(workspace);
    }
    let pending_input = pending_input(workspace);
    workspace.documents.open.set_pending_input(pending_input);
}

fn pending_input(workspace: &Workspace) -> PendingInput {
    let open = &workspace.documents.open;
    let filter = open.collection.as_ref().map(|collection| collection.listing.filter.clone());
    let mut pending_input = PendingInput {
        filter: filter.unwrap_or_default(),
        is_editing_lesson: open.lesson.is_editing,
        is_playing: open.session.game().is_some(),
        ..PendingInput::default()
    };
    match &workspace.screen.form {
        Some(Form::Stop(form)) => {
            let is_an_edit = form.target == StopTarget::Present;
            let is_begun = if is_an_edit { open.stop() != Some(&form.stop) } else { form.has_text() };
            pending_input.stop = is_begun.then(|| PendingStop { stop: StoredStop::new(&form.stop), is_an_edit });
        }
        Some(Form::Export(ExportForm::Print(form))) if form.title != open.document().data().name() => {
            pending_input.print_title = Some(form.title.clone());
        }
        Some(Form::RulesText(text)) if *text != open.document().puzzle().rules_to_edit() => {
            pending_input.rules_text = Some(text.clone());
        }
        _ => {}
    }
    if let Activity::Edit(editor) = &open.session.activity {
        let regions = editor.painting.as_ref().map(|painting| painting.regions.clone());
        pending_input.regions = regions.filter(|regions| *regions != open.givens().layout().regions());
        let given: CellSet = open.givens().filled().map(|(cell, _)| cell).collect();
        let pattern = editor.drawing.as_ref().map(|drawing| drawing.cells).filter(|&cells| cells != given);
        pending_input.pattern = pattern.map(|cells| cells.iter().map(|cell| cell.to_string()).collect());
        pending_input.clues = editor.clue_selection.pending.iter().map(Clue::to_string).collect();
    }
    pending_input
}

/// A recovery file may have been changed by hand, so nothing in it is taken to fit.
fn resume_pending_input(workspace: &mut Workspace) {
    let PendingInput { stop, regions, pattern, clues, print_title, filter, rules_text, .. } =
        workspace.open().document().data().pending_input.clone();
    let givens = workspace.open().givens().clone();
    let layout = givens.layout();
    // Such a form has stayed with the document that it is about.
    workspace
        .screen
        .form
        .take_if(|form| matches!(form, Form::Stop(_) | Form::RulesText(_) | Form::Export(ExportForm::Print(_))));
    if let Some(PendingStop { stop, is_an_edit }) = stop
        && let Ok(stop) = stop.read(&givens)
    {
        let form = if is_an_edit {
            StopForm { stop, target: StopTarget::Present, lesson: None }
        } else {
            new_stop_form(workspace, stop)
        };
        workspace.screen.form = Some(Form::Stop(Box::new(form)));
    } else if let Some(text) = rules_text {
        workspace.screen.form = Some(Form::RulesText(text));
    } else if let Some(title) = print_title {
        workspace.screen.form =
            Some(Form::Export(ExportForm::Print(PrintForm { title, ..export::proposed_print(workspace) })));
    }
    if let Activity::Edit(editor) = &mut workspace.documents.open.session.activity {
        let fits = |regions: &Vec<u8>| {
            regions.len() == layout.size().pow(2) && regions.iter().all(|&region| usize::from(region) < layout.size())
        };
        if let Some(regions) = regions.filter(fits) {
            editor.painting = Some(RegionDraft { regions, brush: Digit::from_index(0) });
        } else if let Some(names) = pattern {
            let mut drawing = PatternDraft::new(&givens, workspace.settings.setter.symmetry);
            drawing.cells =
                names.iter().filter_map(|name| Cell::named(name)).filter(|&cell| layout.contains(cell)).collect();
            editor.drawing = Some(drawing);
        }
        let clues = clues.iter().filter_map(|clue| clue.parse::<Clue>().ok());
        editor
            .clue_selection
            .resume(clues.filter(|clue| clue.cells.iter().all(|&cell| layout.contains(cell))).collect());
    }
    if let Some(collection) = workspace.documents.open.collection.as_mut().filter(|_| !filter.is_empty()) {
        collection.apply(ListAction::Arrange(Listing { filter, ..Listing::default() }));
    }
}
