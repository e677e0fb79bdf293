//! A link that opens the present moment in Sudoscope's own page.

use egui::{TextEdit, Ui};

use crate::app::export::action::ExportAction;
use crate::app::session::form::Form;
use crate::app::session::notice::Notice;
use crate::app::session::tasks::TaskKind;
use crate::app::session::workspace::Workspace;
use crate::app::widgets::fields::with_margin;
use crate::app::widgets::{FormFrame, named, note};
use crate::document::DocumentData;
use crate::formats::native::Extras;
use crate::formats::{Format, WriteError, Writer};

pub const FRAME: FormFrame = FormFrame::asking("Where is your Sudoscope page?", "Copy the link", FormFrame::NARROW);

pub fn form(address: &mut String, ui: &mut Ui) {
    note(
        ui,
        "Links lead to a copy of Sudoscope on the web, such as your school's. The puzzle stays in the link, and is sent to no server.",
    );
    let field = with_margin(TextEdit::singleline(address).hint_text("https://example.org/sudoscope/"), f32::INFINITY);
    named(ui.add(field), "Address");
}

pub fn is_address(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    let rest = text.strip_prefix("https://").or(text.strip_prefix("http://"));
    rest.is_some_and(|rest| !rest.is_empty() && !rest.contains(char::is_whitespace))
}

/// The one that the user has set, or else that of the page itself.
fn address(workspace: &Workspace) -> Option<String> {
    let settings = &workspace.settings;
    Some(settings.preferences.web_address.clone()).filter(|set| !set.is_empty()).or(settings.own_address.clone())
}

pub fn ask_for_address(workspace: &mut Workspace) {
    workspace.screen.form = Some(Form::WebAddress(address(workspace).unwrap_or_default()));
}

pub fn copy(workspace: &mut Workspace) {
    let Some(address) = address(workspace) else { return ask_for_address(workspace) };
    let data = workspace.open().document().data().clone();
    let step = workspace.open().step();
    let what = match step {
        _ if workspace.open().stop().is_some() => "the whole lesson".to_owned(),
        Some(step) => format!("this run at step {}", crate::words::number(step)),
        None => "this puzzle".to_owned(),
    };
    workspace.tasks.start(TaskKind::MakingLink, move |_| match link(&data, step, &address) {
        Ok(link) => {
            ExportAction::Copied(link, Notice::info(format!("Copied a link that opens {what} at {address}"))).into()
        }
        Err(refusal) => Notice::error(format!("Nothing was copied: {refusal}. Save a file in its place.")).into(),
    });
}

fn link(data: &DocumentData, step: Option<u64>, address: &str) -> Result<String, WriteError> {
    let mut text = Vec::new();
    let mut writer = Writer::new(&mut text, Format::Web).linking_to(address);
    let shown = data.puzzle();
    if shown.stop.is_some() {
        let entries = data.puzzles.keys().iter().filter_map(|&key| data.puzzles.item(key).entry().ok());
        for mut puzzle in entries {
            let Some(stop) = &mut puzzle.stop else { continue };
            stop.lesson_title = data.lesson_name();
            writer.write(&puzzle)?;
        }
    } else {
        writer.write_stored(&shown, Extras { run: Some(data.run(step)), ..Extras::default() })?;
    }
    writer.finish()?;
    Ok(String::from_utf8_lossy(text.trim_ascii_end()).into_owned())
}
