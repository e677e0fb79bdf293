//! The window. Panels read the [`App`] and return actions; [`App::apply`] is the one place that changes it.

mod action;
mod apply;
mod commands;
mod dialog;
mod examples;
mod exports;
mod files;
mod keyboard;
mod panels;
mod state;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod window;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Ui, ViewportCommand};

pub use window::run;

use crate::document::{Document, Draft, Keepsake, Launch, Preferences};
use crate::puzzle::Grid;
use crate::worker::{Crash, Job, Saver, Wake};
use action::{Action, Hover, Out};
use state::{Analysis, Chore, Compare, Editor, Explain, Form, Library, Mode, Notice, Run, Watch};

pub struct App {
    ctx: Context,
    wake: Wake,
    document: Document,
    preferences: Preferences,
    saver: Option<Saver>,
    /// Unsaved work of other windows that have closed.
    waiting: Vec<Draft>,
    mode: Mode,
    editor: Editor,
    analysis: Analysis,
    /// The solvers on show in Watch or Compare.
    run: Option<Run>,
    watch: Watch,
    compare: Compare,
    explain: Explain,
    library: Option<Library>,
    form: Option<Form>,
    notice: Option<Notice>,
    chores: Vec<Chore>,
    chooser: dialog::Chooser,
    /// The native dialog that is open.
    dialog: Option<Job<Action>>,
    hover: Hover,
    /// Whether, in the last frame, neither a control nor a menu had the keyboard.
    board_has_keyboard: bool,
    window_title: String,
}

impl App {
    /// `folder` holds recovery files and preferences. `file` is opened in place of the last document.
    pub fn new(ctx: &Context, folder: Option<&Path>, file: Option<PathBuf>) -> Self {
        theme::install(ctx);
        let repainter = ctx.clone();
        let wake: Wake = Arc::new(move || repainter.request_repaint());
        let launch = folder.map(|folder| Launch::new(folder, file.is_none())).unwrap_or_default();
        let (draft, run) = launch.restored.unwrap_or_else(|| (examples::first(), None));
        let mut document = Document::new(draft);
        run.inspect(|run| _ = document.resume(run));
        let mut app = Self {
            ctx: ctx.clone(),
            saver: launch.store.map(|store| Saver::spawn(&wake, store, launch.preferences.clone())),
            notice: Notice::at_launch(&launch.troubles, &launch.waiting),
            waiting: launch.waiting,
            mode: Mode::Edit,
            editor: Editor::default(),
            analysis: Analysis::new(&wake, &document.puzzle().givens),
            run: None,
            watch: Watch::default(),
            compare: Compare::new(document.solver),
            explain: Explain::default(),
            library: None,
            form: None,
            chores: Vec::new(),
            chooser: Box::new(dialog::native),
            dialog: None,
            hover: Hover::default(),
            board_has_keyboard: true,
            window_title: String::new(),
            preferences: launch.preferences,
            document,
            wake,
        };
        theme::choose(ctx, app.preferences.theme);
        file.into_iter().for_each(|file| app.open(file));
        app
    }

    fn givens(&self) -> &Grid {
        &self.document.puzzle().givens
    }

    /// Takes in what the workers have finished. It runs even while the window is covered.
    pub fn logic(&mut self) {
        if let Err(crash) = self.collect() {
            self.notice = Some(Notice::error(crash));
        }
        if let Some(error) = self.saver.as_ref().and_then(Saver::failure) {
            self.notice = Some(Notice::error(format!("Your work could not be kept for the next launch: {error}.")));
        }
        self.reconcile();
    }

    fn collect(&mut self) -> Result<(), Crash> {
        let mut finished: Vec<_> = self.chores.iter_mut().filter_map(|chore| Job::finished(&mut chore.job)).collect();
        self.chores.retain(|chore| chore.job.is_some());
        finished.extend(Job::finished(&mut self.dialog));
        for result in finished {
            self.apply(result.unwrap_or_else(|crash| Action::Tell(Notice::error(crash))));
        }
        if let Err(crash) = self.run.as_mut().map_or(Ok(()), Run::refresh) {
            self.mode = Mode::Edit;
            return Err(crash);
        }
        self.analysis.refresh(&self.wake)?;
        self.explain.refresh(&self.ctx, &self.wake, self.preferences.speed)?;
        self.compare.refresh()?;
        self.library.as_mut().map_or(Ok(()), |library| library.refresh(&self.ctx, &self.wake))
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        self.read_input();
        let mut out = Out::default();
        panels::show(self, ui, &mut out);
        if !out.actions.is_empty() || out.hover != self.hover {
            self.ctx.request_repaint();
        }
        self.hover = out.hover;
        self.run.iter_mut().for_each(|run| run.show(out.views));
        out.actions.into_iter().for_each(|action| self.apply(action));
        self.note_focus();

        if let Some(saver) = &mut self.saver {
            saver.keep(Keepsake::new(&self.document), &self.preferences);
        }
        let draft = self.document.draft();
        let title = format!(
            "{}{} — Sudoscope",
            draft.name(),
            if draft.home.is_some() && draft.is_unsaved() { " •" } else { "" }
        );
        if title != self.window_title {
            self.ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.window_title = title;
        }
    }
}
