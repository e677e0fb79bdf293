//! What the window must do for itself on some desktops.

/// Windows gives a program that is double-clicked a console of its own, which this closes. One that is shared with a
/// shell stays. The program cannot be built without a console, since a shell would then not wait for its subcommands.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no way to leave a console")]
pub fn leave_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

    let mut processes = [0; 2];
    // SAFETY: the list has room for as many as it is said to have, and nothing has taken the console's handles.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            FreeConsole();
        }
    }
}

/// On Linux the windowing library does not know the system's theme, so a thread asks the desktop portal.
#[cfg(target_os = "linux")]
pub fn follow_system_theme(ctx: egui::Context) {
    super::threads::Thread::spawn("system theme", move || {
        let changes = dark_light::subscribe();
        for mode in dark_light::detect().into_iter().chain(changes.iter().flat_map(dark_light::Watcher::iter)) {
            let theme = egui::Theme::from_dark_mode(mode == dark_light::Mode::Dark);
            ctx.options_mut(|options| options.fallback_theme = theme);
            ctx.request_repaint();
        }
    });
}
