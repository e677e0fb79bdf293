//! The open form, as a sheet over the window. Its feature draws the fields.

use egui::{Align, Frame, Id, Key, Modal, ScrollArea, Ui};

use crate::app::edit::panels::rules_text;
use crate::app::export::panels::export_form;
use crate::app::export::web_link;
use crate::app::files::panels::recovery_list;
use crate::app::generate;
use crate::app::input::action::Action;
use crate::app::input::output::Output;
use crate::app::lessons::panels::stop_form;
use crate::app::photo::panels::corners;
use crate::app::session::form::Form;
use crate::app::session::workspace::Workspace;
use crate::app::shell::shortcuts;
use crate::app::watch::panels::legend;
use crate::app::widgets::theme::{self, GAP, ROOM, TIGHT};
use crate::app::widgets::{FormFrame, heading, primary};

#[derive(PartialEq)]
enum Reply {
    Submit,
    Close,
}

pub fn show(before: &Form, workspace: &Workspace, ui: &mut Ui, out: &mut Output) {
    let mut form = before.clone();
    let FormFrame { title, verb, width } = form_frame(&form);
    // Enter belongs to a control while one has the focus.
    let entered = ui.memory(|memory| memory.focused().is_none()) && ui.input(|input| input.key_pressed(Key::Enter));
    let frame = Frame::popup(ui.style()).inner_margin(ROOM + TIGHT).corner_radius(GAP + TIGHT);
    let modal = Modal::new(Id::unique(title)).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(width.min(ui.ctx().content_rect().width() - 3.0 * ROOM));
        heading(ui, title, theme::palette(ui).ink);
        if theme::is_narrow(ui) {
            let room = ui.ctx().content_rect().height() - 10.0 * ROOM;
            let scrolled = ScrollArea::vertical().max_height(room).min_scrolled_height(room);
            scrolled.show(ui, |ui| fields(&mut form, workspace, ui, out));
        } else {
            fields(&mut form, workspace, ui, out);
        }
        ui.add_space(GAP);
        let clicked = buttons(verb, &form, ui);
        if entered && is_sound(&form) && verb.is_some() { Some(Reply::Submit) } else { clicked }
    });
    // A stray click or Escape must not cost a note that has been typed.
    let holds_text = matches!(&form, Form::Stop(form) if form.has_text())
        || matches!(&form, Form::RulesText(text) if *text != workspace.puzzle().rules_to_edit());
    if modal.inner == Some(Reply::Submit) {
        out.push(Action::Submit(form));
    } else if modal.inner == Some(Reply::Close) || !holds_text && modal.should_close() {
        out.push(Action::CloseForm);
    } else if form != *before {
        out.push(Action::ShowForm(form));
    }
}

fn buttons(verb: Option<&str>, form: &Form, ui: &mut Ui) -> Option<Reply> {
    let mut reply = None;
    ui.horizontal(|ui| {
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            if let Some(verb) = verb
                && ui.add_enabled(is_sound(form), primary(ui, verb)).clicked()
            {
                reply = Some(Reply::Submit);
            }
            if ui.button(if verb.is_some() { "Cancel" } else { "Close" }).clicked() {
                reply = Some(Reply::Close);
            }
        });
    });
    reply
}

fn is_sound(form: &Form) -> bool {
    match form {
        Form::Stop(form) => form.stop.check().is_ok(),
        Form::WebAddress(address) => web_link::is_address(address),
        _ => true,
    }
}

fn form_frame(form: &Form) -> FormFrame {
    match form {
        Form::Generate(_) => generate::form::FRAME,
        Form::Export(form) => export_form::frame(form),
        Form::Stop(form) => stop_form::frame(form),
        Form::LessonTitle(_) => stop_form::TITLE_FRAME,
        Form::RulesText(_) => rules_text::FRAME,
        Form::WebAddress(_) => web_link::FRAME,
        Form::Corners(_) => corners::FRAME,
        Form::Shortcuts => shortcuts::FRAME,
        Form::Legend => legend::FRAME,
        Form::UnsavedWork(_) => recovery_list::FRAME,
    }
}

fn fields(form: &mut Form, workspace: &Workspace, ui: &mut Ui, out: &mut Output) {
    let open = workspace.open();
    match form {
        Form::Generate(request) => generate::form::show(request, open.givens().layout().without_clues(), ui),
        Form::Export(form) => export_form::show(form, workspace, ui, out),
        Form::Stop(form) => stop_form::show(form, ui),
        Form::LessonTitle(title) => stop_form::title_form(title, ui),
        Form::RulesText(text) => rules_text::show(text, open.givens().layout(), ui),
        Form::WebAddress(address) => web_link::form(address, ui),
        Form::Corners(grid_corners) => corners::show(grid_corners, ui),
        Form::Shortcuts => shortcuts::show(ui),
        Form::Legend => legend::show(ui),
        Form::UnsavedWork(form) => recovery_list::show(form, open.document().id(), ui, out),
    }
}
