//! The one function that changes the app, and the one that then brings all derived state into line.

use egui::ViewportCommand;

use super::action::Action;
use super::commands::Command;
use super::dialog::Purpose;
use super::state::{Analysis, Form, Mode, Notice, Run, Tab};
use super::{App, theme};
use crate::document::Draft;
use crate::formats::boxed_grid;
use crate::puzzle::{Cell, Grid, Layout};
use crate::timeline::{Direction, Order};

impl App {
    pub(super) fn apply(&mut self, action: Action) {
        match action {
            Action::Command(command) if self.allows(command) => self.obey(command),
            Action::Command(_) | Action::Nothing => {}
            Action::Edit(action) => self.edit(action),
            Action::Watch(action) => self.steer_watch(action),
            Action::Compare(action) => self.steer_compare(action),
            Action::Explain(action) => self.steer_explain(action),
            Action::Library(action) => self.browse(action),
            Action::Order(order) => self.order(order),
            Action::Zoom(span) => self.run.iter_mut().for_each(|run| run.set_zoom(span)),
            Action::Speed(speed) => {
                self.preferences.speed = speed;
                self.run.iter().for_each(|run| run.send(Order::Speed(speed)));
            }
            Action::Solver(solver) => self.document.solver = solver,
            Action::Replay(solver, index) => {
                index.into_iter().for_each(|index| self.visit(index));
                self.document.solver = solver;
                self.watch_from(Order::Seek(0));
            }
            Action::Form(form) => self.form = form,
            Action::Submit(form) => self.submit(form),
            Action::Chosen(purpose, path) => self.use_file(purpose, path),
            Action::Paste(text) => self.paste(text),
            Action::Loaded(loaded, origin) => self.take_in(*loaded, origin),
            Action::Adopt(draft) => self.adopt(*draft),
            Action::Saved(draft, path) => {
                self.notice = Some(Notice::info(format!("Saved {}.", path.display())));
                self.preferences.remember(&path);
                self.document.saved(&draft, path);
            }
            Action::Minimised { from, to } => self.take_minimised(&from, to),
            Action::CancelChore(index) => _ = self.chores.get_mut(index).map(|chore| chore.job = None),
            Action::Tell(notice) => self.notice = Some(notice),
            Action::Dismiss => self.notice = None,
        }
        self.reconcile();
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::New => self.adopt(Draft::copy_of(Grid::empty(&Layout::classic()).into(), "")),
            Command::Generate => self.form = Some(Form::generate(self.givens().layout())),
            Command::Open => self.ask_for_file(Purpose::Open),
            Command::Save => match self.document.draft().home.clone() {
                Some(home) => self.save(home, false),
                None => self.ask_for_file(Purpose::SaveAs),
            },
            Command::SaveAs => self.ask_for_file(Purpose::SaveAs),
            Command::ExportSvg => self.ask_for_file(Purpose::Svg(self.board_view())),
            Command::ExportPng => self.ask_for_file(Purpose::Png(self.board_view())),
            Command::ExportGif => self.form = self.run.as_ref().map(Form::animate),
            Command::Print => {
                self.form = Some(Form::Print { sheets: self.preferences.sheets, selection: self.selected() > 1 })
            }
            Command::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::Undo => self.travel(Direction::Backward),
            Command::Redo => self.travel(Direction::Forward),
            Command::Copy => self.ctx.copy_text(self.board_view().shown.to_string()),
            Command::CopyGrid => {
                self.ctx.copy_text(boxed_grid(&self.board_view().shown, |_, symbol| symbol.to_string()))
            }
            Command::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Minimise => self.minimise(),
            Command::Show(mode) => self.show(mode),
            Command::Neighbour(direction) => self.visit_neighbour(direction),
            Command::Candidates => self.preferences.candidates ^= true,
            Command::Theme(choice) => {
                self.preferences.theme = choice;
                theme::choose(&self.ctx, choice);
            }
            Command::Shortcuts => self.form = Some(Form::Shortcuts),
            Command::Watch => self.watch_from(Order::Toggle(Direction::Forward)),
            Command::SolveNow => self.watch_from(Order::Seek(u64::MAX)),
            Command::Play(direction) => self.order(Order::Toggle(direction)),
            Command::Step(direction) => self.order(Order::Step(direction)),
            Command::Start => self.order(Order::Seek(0)),
            Command::End => self.order(Order::Seek(u64::MAX)),
            Command::Stop if self.mode == Mode::Explain => self.explain.leave_path(),
            Command::Stop => self.show(Mode::Edit),
            Command::Speed(direction) => self.apply(Action::Speed(self.preferences.speed.notched(direction))),
            Command::DeadEnd(direction) => self.order(Order::Find(crate::timeline::Goal::DeadEnd, direction)),
            Command::Change(direction) => self.find_change(direction),
            Command::StepOver => self.order(Order::StepOver),
            Command::BreakOnCell => self.break_on_chosen_cell(),
            Command::ClearBreakpoints => self.set_breakpoints(Vec::new()),
            Command::ZoomIn => self.run.iter_mut().for_each(|run| run.zoom_by(0.25)),
            Command::ZoomOut => self.run.iter_mut().for_each(|run| run.zoom_by(4.0)),
            Command::ZoomAll => self.run.iter_mut().for_each(|run| run.set_zoom(None)),
            Command::Pencil => self.explain.pencil ^= true,
            Command::FillMarks => self.fill_marks(),
            Command::ClearNotes => self.document.edit(|puzzle| puzzle.notes.clear()),
            Command::Hint => self.hint(),
            Command::ShowPath => self.explain.go_to(self.explain.step.unwrap_or(0)),
            Command::Link(direction) => self.explain.reveal(direction),
        }
    }

    pub(super) fn show(&mut self, mode: Mode) {
        if mode != self.mode {
            (self.mode, self.notice, self.editor.painting) = (mode, None, None);
            self.library.iter_mut().for_each(|library| library.in_front &= mode == Mode::Edit);
        }
    }

    /// Puts another puzzle on the board, in Edit.
    pub(super) fn adopt(&mut self, draft: Draft) {
        self.document.replace(draft);
        (self.mode, self.notice, self.editor) = (Mode::Edit, None, Default::default());
    }

    fn travel(&mut self, direction: Direction) {
        if direction == Direction::Forward {
            self.document.redo()
        } else {
            self.document.undo()
        }
        self.notice = None;
    }

    pub(super) fn watch_from(&mut self, order: Order) {
        self.show(Mode::Watch);
        self.reconcile();
        self.run.iter().for_each(|run| run.send(order.clone()));
    }

    fn order(&mut self, order: Order) {
        match &self.run {
            Some(run) => run.send(order),
            None if self.mode == Mode::Explain => self.explain.obey(&order),
            None => {}
        }
    }

    /// Drops whatever was worked out for another puzzle or solver, and starts what is missing. It follows
    /// every action, so a stale answer is never drawn.
    pub(super) fn reconcile(&mut self) {
        let givens = self.givens().clone();
        self.chores.retain(|chore| chore.job.is_some());
        if self.analysis.givens != givens {
            self.analysis = Analysis::new(&self.wake, &givens);
            self.editor.fit(givens.layout());
            self.watch.forget_puzzle();
            self.compare.forget_puzzle();
        }
        if !givens.layout().contains(self.editor.cursor) {
            self.editor.cursor = Cell::default();
        }
        let (solvers, breakpoints) = match self.mode {
            Mode::Watch => (vec![self.document.solver], self.watch.breakpoints.clone()),
            Mode::Compare if self.compare.tab == Tab::Race => (self.compare.entrants.clone(), Vec::new()),
            _ => Default::default(),
        };
        self.run.take_if(|run| run.givens != givens || run.solvers != solvers);
        if self.run.is_none() && !solvers.is_empty() {
            match Run::new(
                &self.wake,
                &givens,
                solvers,
                [Order::Speed(self.preferences.speed), Order::Breakpoints(breakpoints)],
            ) {
                Ok(run) => self.run = Some(run),
                Err(clash) => {
                    (self.mode, self.notice) =
                        (Mode::Edit, Some(Notice::error(format!("It cannot be solved while {clash}."))))
                }
            }
        }
        let solution = self.analysis.solution().filter(|_| self.mode == Mode::Explain);
        self.explain.follow(&self.wake, self.document.puzzle(), solution);
    }
}
