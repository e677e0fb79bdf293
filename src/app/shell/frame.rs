//! The round of one frame, and the window's start and end.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::{Context, FocusDirection, Ui, ViewportCommand};

use crate::app::compare::settings::CompareSettings;
use crate::app::edit::setter_aids::SetterOptions;
use crate::app::files::action::FileAction;
use crate::app::files::dialog::Dialog;
use crate::app::files::examples;
use crate::app::files::opening::open_file;
use crate::app::files::purpose::Destination;
use crate::app::files::write_queue::WriteQueue;
use crate::app::input::action::Action;
use crate::app::input::command::Input;
use crate::app::input::output::Output;
use crate::app::marking::reading::trace_arrived;
use crate::app::play::tools::Tools;
use crate::app::session::history::DocumentHistory;
use crate::app::session::notice::Notice;
use crate::app::session::screen::Screen;
use crate::app::session::settings::UserSettings;
use crate::app::session::tasks::BackgroundTasks;
use crate::app::session::workspace::Workspace;
use crate::app::shell::{keyboard, layout, route};
use crate::app::watch::options::ViewOptions;
use crate::app::widgets::{self, theme};
use crate::app::{edit, present};
use crate::document::{Document, Preferences};
use crate::lesson::Answers;
use crate::platform::tasks::{TaskPanic, Wake, pause_before_news, wait_until};
use crate::search::{ALGORITHMS, Solver};

/// How long the first frame may be held for the last document, so that the example does not flash before it.
const START_PATIENCE: Duration = Duration::from_millis(250);

pub struct App {
    pub(in crate::app) workspace: Workspace,
}

impl App {
    /// `folder` holds recovery files and preferences. `file` is opened in place of the last document.
    pub fn new(ctx: &Context, folder: Option<&Path>, file: Option<PathBuf>) -> Self {
        let repainter = ctx.clone();
        let wake: Wake = Arc::new(move || repainter.request_repaint_after(pause_before_news()));
        let stored = folder.map_or_else(|| Ok(Preferences::default()), Preferences::read);
        let preferences = stored.clone().unwrap_or_default();
        theme::install(ctx);
        theme::choose(ctx, preferences.theme);

        let solver = Solver::new(ALGORITHMS[0]);
        let first = Document::new(examples::first().document(), solver);
        let writes = WriteQueue::new(&wake, folder, file.is_none(), &preferences, &first);
        let settings = UserSettings {
            wake,
            preferences,
            view_options: ViewOptions::default(),
            compare_settings: CompareSettings::new(solver),
            tools: Tools::default(),
            setter: SetterOptions::default(),
            times_games: true,
            own_address: None,
        };
        let workspace = Workspace {
            follow_ups: VecDeque::new(),
            ctx: ctx.clone(),
            documents: DocumentHistory::new(&settings, first),
            answers: Answers::new(),
            screen: Screen::default(),
            dialog: Dialog::default(),
            tasks: BackgroundTasks::new(&settings.wake),
            writes,
            settings,
        };
        let mut app = Self { workspace };
        if let Some(start) = app.workspace.writes.answer(START_PATIENCE) {
            app.apply(start);
        }
        if let Err(trouble) = stored {
            app.workspace.tell(Notice::warning(trouble));
        }
        if let Some(file) = file {
            open_file(&mut app.workspace, file, Destination::Board);
        }
        app
    }

    pub(in crate::app) fn apply(&mut self, input: impl Into<Input>) {
        route::apply(input.into(), &mut self.workspace);
    }

    /// Takes in what the tasks have finished. It runs even while the window is covered.
    pub fn logic(&mut self) {
        self.collect();
        match self.refresh() {
            Ok(None) => {}
            Ok(Some(action)) => self.apply(action),
            Err(panic) => self.apply(Notice::error(panic)),
        }
        let followed = present::follow_screen(&mut self.workspace);
        self.workspace.tell_refusal(followed);
        self.close_when_written();
    }

    fn refresh(&mut self) -> Result<Option<Action>, TaskPanic> {
        let Workspace { ctx, settings, documents, screen, .. } = &mut self.workspace;
        documents.open.refresh(ctx, settings)?;
        screen.refresh(&settings.wake, &documents.open)?;
        if let Some(read) = documents.open.session.trace.reading.finished().pop() {
            return Ok(Some(trace_arrived(read?)));
        }
        edit::refresh(&mut documents.open, settings)
    }

    fn collect(&mut self) {
        for result in self.workspace.tasks.finished().into_iter().chain(self.workspace.dialog.answer()) {
            self.apply(result.unwrap_or_else(|panic| Notice::error(panic).into()));
        }
        while let Some(answer) = self.workspace.writes.answer(Duration::ZERO) {
            self.apply(answer);
        }
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        self.read_input();
        let mut out = Output::new(&self.workspace);
        layout::show(&self.workspace, ui, &mut out);
        let Output { inputs, views, hover, .. } = out;

        let ctx = self.workspace.ctx.clone();
        if !inputs.is_empty() || hover != self.workspace.screen.hover {
            ctx.request_repaint();
        }
        self.workspace.screen.hover = hover;
        if let Some(run) = self.workspace.documents.open.session.run_mut() {
            run.show(views);
        }
        if !inputs.is_empty() {
            keyboard::leave_menu(&ctx);
        }
        let shown = self.workspace.open_id();
        for input in inputs {
            // An action speaks of the document that was drawn.
            if self.workspace.open_id() == shown {
                self.apply(input);
            }
        }
        let on_control = keyboard::settle_focus(&ctx);
        self.workspace.screen.control_has_keyboard =
            on_control || ctx.any_popup_open() || self.workspace.screen.form.is_some();
        widgets::focus_ring(&ctx);
        self.set_title();
    }

    /// Keys, pastes and dropped files act strictly in the order in which they came.
    fn read_input(&mut self) {
        let dropped: Vec<PathBuf> = self
            .workspace
            .ctx
            .input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        if !dropped.is_empty() {
            self.apply(FileAction::Dropped(dropped));
        }
        let mut unused = Vec::new();
        let mut events = self.workspace.ctx.input_mut(|input| std::mem::take(&mut input.events));
        keyboard::forget_needed_shift(&mut events);
        for event in events {
            if let Some(input) = keyboard::input(&event, &self.workspace) {
                self.workspace.ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                self.apply(input);
            } else {
                unused.push(event);
            }
        }
        self.workspace.ctx.input_mut(|input| input.events = unused);
    }

    fn set_title(&mut self) {
        let document = self.workspace.open().document();
        let mark = if document.is_at_risk() { " •" } else { "" };
        let data = document.data();
        let name = if document.puzzle().stop.is_some() { data.lesson_name() } else { data.puzzle_name() };
        let title = format!("{name}{mark} — Sudoscope");
        if title != self.workspace.screen.title {
            self.workspace.ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.workspace.screen.title = title;
        }
    }

    pub(super) fn has_writing_to_do(&self) -> bool {
        !self.workspace.writes.is_idle() || self.workspace.tasks.underway().any(|task| task.kind.leads_to_a_write())
    }

    /// Holds a request to close until all is written, so that the progress and any failure can be seen.
    fn close_when_written(&mut self) {
        if self.workspace.ctx.input(|input| input.viewport().close_requested()) {
            self.workspace.screen.is_closing = self.has_writing_to_do();
            if self.workspace.screen.is_closing {
                self.workspace.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            } else if self.workspace.writes.take_warning() {
                self.workspace.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                self.workspace.tell(Notice::error(
                    "Some of your work could not be kept for the next launch. Save it, or close again to lose it.",
                ));
            }
        } else if self.workspace.screen.is_closing && !self.has_writing_to_do() {
            self.workspace.screen.is_closing = false;
            self.workspace.ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    /// Waits for what the last frame left to write. No frame follows.
    pub(super) fn finish(&mut self) {
        wait_until(|| {
            self.collect();
            !self.has_writing_to_do()
        });
    }
}

impl Drop for App {
    fn drop(&mut self) {
        // After a panic the state is in doubt. The queue still finishes what it was given.
        if !std::thread::panicking() {
            self.finish();
        }
    }
}
