//! The native window around the app.

use std::path::PathBuf;

use crate::app::shell::frame::App;
use crate::app::widgets::theme;
use crate::platform::storage::data_folder;

pub fn run(file: Option<PathBuf>) -> eframe::Result {
    let icon =
        eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon.png")).expect("the icon is a PNG");
    let viewport = egui::ViewportBuilder::default()
        .with_title("Sudoscope")
        .with_app_id("sudoscope")
        .with_icon(icon)
        .with_inner_size([1280.0, 760.0])
        .with_min_inner_size(theme::SMALLEST_WINDOW);
    let options = eframe::NativeOptions {
        viewport,
        dithering: false,
        // A window that was closed during a presentation must not come back without its frame.
        window_builder: Some(Box::new(|window| window.with_fullscreen(false))),
        ..Default::default()
    };
    let start = |made: &eframe::CreationContext| {
        bring_on_screen(made);
        let app = App::new(&made.egui_ctx, data_folder().as_deref(), file);
        // A failure to open the window can be read in the console up to here.
        #[cfg(windows)]
        crate::platform::desktop::window::leave_own_console();
        #[cfg(target_os = "linux")]
        crate::platform::desktop::window::follow_system_theme(made.egui_ctx.clone());
        Ok(Box::new(app) as _)
    };
    eframe::run_native("Sudoscope", options, Box::new(start))
}

/// The window opens where it last was, and the screen there may have shrunk or gone.
fn bring_on_screen(made: &eframe::CreationContext) {
    /// In pixels. A window's shadow or frame may well lie outside.
    const SLACK: f32 = 32.0;
    let Some(window) = made.winit_window() else { return };
    let Ok(corner) = window.outer_position() else { return };
    let rect = |(x, y): (i32, i32), (width, height): (u32, u32)| {
        egui::Rect::from_min_size(egui::pos2(x as f32, y as f32), egui::vec2(width as f32, height as f32))
    };
    let place = rect(corner.into(), window.outer_size().into()).shrink(SLACK);
    let is_seen =
        |point| window.available_monitors().any(|it| rect(it.position().into(), it.size().into()).contains(point));
    if !(is_seen(place.min) && is_seen(place.max))
        && let Some(screen) = window.primary_monitor().or_else(|| window.available_monitors().next())
    {
        let mut size = window.inner_size();
        size.width = size.width.min(screen.size().width);
        size.height = size.height.min(screen.size().height.saturating_sub(SLACK as u32));
        _ = window.request_inner_size(size);
        window.set_outer_position(screen.position());
    }
}

impl eframe::App for App {
    fn logic(&mut self, _: &egui::Context, _: &mut eframe::Frame) {
        Self::logic(self);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        Self::ui(self, ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.finish();
    }

    /// eframe's storage keeps the window's place and size, and nothing else.
    fn persist_egui_memory(&self) -> bool {
        false
    }
}
