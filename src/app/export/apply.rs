//! What each export proposes, and what comes of its form.

use crate::app::export::action::ExportAction;
use crate::app::export::clipboard::{copy_grid, copy_link, shown_puzzle};
use crate::app::export::content::{Content, Export, Picked};
use crate::app::export::form::{ExportForm, Picture, PictureFormat, PrintForm, StepsFormat, WhichPuzzles};
use crate::app::export::{figures, web_link};
use crate::app::files::asking::ask_for_file;
use crate::app::files::purpose::Purpose;
use crate::app::session::form::Form;
use crate::app::session::notice::Notice;
use crate::app::session::open::OpenDocument;
use crate::app::session::workspace::Workspace;
use crate::app::widgets::theme;
use crate::formats::{Format, list_line};
use crate::render::print::{Handout, LessonHandout};
use crate::render::{Animation, Filmstrip, Palette};

pub fn apply(action: ExportAction, workspace: &mut Workspace) {
    let open = workspace.open();
    let steps = |format: StepsFormat| open.session.run().map(|run| ExportForm::steps(run, format));
    let form = match action {
        ExportAction::CopyLine => return workspace.ctx.copy_text(list_line(&shown_puzzle(workspace))),
        ExportAction::CopyGrid => return copy_grid(workspace),
        ExportAction::CopyLink => return copy_link(workspace),
        ExportAction::CopyMoment => return web_link::copy(workspace),
        ExportAction::AskForAddress => return web_link::ask_for_address(workspace),
        ExportAction::Copied(text, notice) => {
            workspace.ctx.copy_text(text);
            return workspace.tell(notice);
        }
        ExportAction::Rendered(rendered) => return workspace.writes.export(rendered),
        ExportAction::Puzzles => Some(ExportForm::Puzzles { format: Format::List, which: likely_puzzles(open) }),
        ExportAction::Picture => Some(ExportForm::Picture { picture: Picture::Board, format: PictureFormat::Png }),
        ExportAction::Gif => steps(StepsFormat::Gif { frames_a_second: 4 }),
        ExportAction::Handout => steps(StepsFormat::Handout(workspace.settings.preferences.sheets.paper)),
        ExportAction::Lesson => {
            Some(ExportForm::Lesson { paper: workspace.settings.preferences.sheets.paper, has_answers: false })
        }
        ExportAction::Print => Some(ExportForm::Print(proposed_print(workspace))),
    };
    workspace.screen.form = form.map(Form::Export);
}

fn likely_puzzles(open: &OpenDocument) -> WhichPuzzles {
    if open.selected() > 1 { WhichPuzzles::Selected } else { WhichPuzzles::OnTheBoard }
}

pub fn proposed_print(workspace: &Workspace) -> PrintForm {
    let open = workspace.open();
    let title = open.document().data().name().to_owned();
    PrintForm { sheets: workspace.settings.preferences.sheets, title, which: likely_puzzles(open), side: 0 }
}

pub fn submit(form: ExportForm, workspace: &mut Workspace) -> Result<(), Notice> {
    let open = &workspace.documents.open;
    let palette = theme::palette(&workspace.ctx);
    let content = match form {
        ExportForm::Print(PrintForm { sheets, title, which, .. }) => {
            workspace.settings.preferences.sheets = sheets;
            Content::Pdf(sheets, title, Picked::new(open, which))
        }
        ExportForm::Lesson { paper, has_answers } => {
            let candidates = workspace.settings.preferences.candidates;
            let handout = LessonHandout { lesson: open.document().puzzles().clone(), paper, has_answers, candidates };
            let title = open.document().data().lesson_name();
            ask_where_to_export_as(workspace, Content::Lesson(handout), title);
            return Ok(());
        }
        ExportForm::Puzzles { format, which } => Content::Puzzles(format, Picked::new(open, which)),
        ExportForm::Picture { picture, format } => {
            let figure = figures::figure(picture, palette, open, &workspace.settings);
            let figure = figure.ok_or_else(|| Notice::info("That picture is not ready yet. Try again."))?;
            if format == PictureFormat::Png { Content::Png(figure) } else { Content::Svg(figure) }
        }
        ExportForm::Steps { steps, format } => {
            let Some(run) = open.session.run() else { return Ok(()) };
            let candidates = workspace.settings.preferences.candidates;
            let film =
                Filmstrip { palette, givens: run.givens.clone(), source: run.source().clone(), steps, candidates };
            match format {
                StepsFormat::Gif { frames_a_second } => Content::Gif(Animation { film, frames_a_second }),
                // Paper is always light.
                StepsFormat::Handout(paper) => {
                    Content::Handout(Handout { film: Filmstrip { palette: Palette::LIGHT, ..film }, paper })
                }
            }
        }
    };
    ask_where_to_export(workspace, content);
    Ok(())
}

pub fn ask_where_to_export(workspace: &mut Workspace, content: Content) {
    ask_for_file(workspace, Purpose::Export(Box::new(Export::new(workspace.open(), content))));
}

/// Proposes another name than the puzzle's.
pub fn ask_where_to_export_as(workspace: &mut Workspace, content: Content, title: impl Into<String>) {
    let mut export = Export::new(workspace.open(), content);
    export.title = title.into();
    ask_for_file(workspace, Purpose::Export(Box::new(export)));
}
