//! The web page around the app.

use std::path::PathBuf;

use egui::{Context, Event, FullOutput, Pos2, RawInput, TouchDeviceId, TouchId, TouchPhase, ViewportCommand};

use crate::app::files::action::FileAction;
use crate::app::session::notice::Notice;
use crate::app::shell::frame::App;
use crate::platform::browser::page;
use crate::platform::storage::data_folder;

/// Starts the app on the page.
pub fn run() {
    // A panic ends the page. What was written before it is there after a reload.
    std::panic::set_hook(Box::new(|panic| page::show_failure(&panic.to_string())));
    wasm_bindgen_futures::spawn_local(async {
        let options = eframe::WebOptions { dithering: false, ..Default::default() };
        let start = |made: &eframe::CreationContext| {
            let mut app = App::new(&made.egui_ctx, data_folder().as_deref(), page::take_link().map(PathBuf::from));
            app.workspace.settings.own_address = Some(page::own_address());
            Ok(Box::new(app) as _)
        };
        if let Err(error) = eframe::WebRunner::new().start(page::canvas(), options, Box::new(start)).await {
            page::show_failure(&error.as_string().unwrap_or_default());
        }
    });
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        // egui lets a drag scroll only once it has seen a touch, so it would miss the first swipe.
        if ctx.cumulative_frame_nr() == 0 && page::has_touch_screen() {
            let (device_id, id) = (TouchDeviceId(0), TouchId(0));
            input.events.push(Event::Touch { device_id, id, phase: TouchPhase::Cancel, pos: Pos2::ZERO, force: None });
        }
        input.events.extend(page::take_pasted().map(Event::Paste));
    }

    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        for paths in [Vec::from_iter(page::take_link()), page::take_dropped()] {
            if !paths.is_empty() {
                self.apply(FileAction::Dropped(paths.into_iter().map(PathBuf::from).collect()));
            }
        }
        if let Some(refusal) = page::take_refusal() {
            self.apply(Notice::warning(refusal));
        }
        Self::logic(self);
        page::rouse();
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        Self::ui(self, ui);
        page::note_frame(self.has_writing_to_do() || self.workspace.writes.has_failed());
    }

    /// eframe leaves these commands out in a browser.
    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for command in output.viewport_output.values_mut().flat_map(|viewport| viewport.commands.drain(..)) {
            match command {
                ViewportCommand::Title(title) => page::set_title(&title),
                ViewportCommand::Fullscreen(is_on) => page::set_full_screen(is_on),
                ViewportCommand::RequestPaste => page::request_paste(),
                _ => {}
            }
        }
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}
