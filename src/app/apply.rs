//! The one function that changes the app, and what each action and command does.

use egui::ViewportCommand;

use super::action::{Action, FileAction};
use super::commands::Command;
use super::files::exports::{Content, Picked};
use super::files::loading;
use super::files::purpose::{Destination, Purpose};
use super::offers::{allows, is_on};
use super::state::{
    Activity, ClueAction, EditAction, ExplainAction, Form, Hand, LibraryAction, Mode, Notice, Picture, PlayAction,
    PrintForm, Quiz, Reel, Run, StopForm, StopTarget, Tab, Tone, UnsavedWork, WatchAction,
};
use super::{App, panels, theme};
use crate::document::{Arrival, Target, file_name};
use crate::formats::boxed_grid;
use crate::picture::{Animation, Filmstrip, Palette};
use crate::print::Handout;
use crate::puzzle::{Grid, Layout};
use crate::search::Source;
use crate::sheet::{Play, Puzzle, Stop, View};
use crate::timeline::{Direction, Goal, Order};
use crate::words;

impl App {
    pub(super) fn apply(&mut self, action: Action) {
        for refusal in [self.perform(action), self.follow_lesson()].into_iter().filter_map(Result::err) {
            self.tell(refusal);
        }
        self.keeper.follow(&self.desk, &self.setup.preferences);
    }

    /// An error keeps the window open, so that it is seen.
    pub(super) fn tell(&mut self, notice: Notice) {
        self.screen.is_closing &= notice.tone != Tone::Error;
        self.screen.notice = Some(notice);
    }

    fn perform(&mut self, action: Action) -> Result<(), Notice> {
        let (open, setup) = (&mut self.desk.open, &self.setup);
        if matches!(
            action,
            Action::Command(_)
                | Action::Library(_)
                | Action::Resize(_)
                | Action::Scan(_)
                | Action::Proof(_)
                | Action::File(FileAction::Paste(_) | FileAction::Chosen(..))
        ) {
            open.steer_clues(setup, ClueAction::Keep)?;
        }
        match action {
            Action::Command(command) => self.obey(command)?,
            Action::Clue(action) => {
                self.screen.notice = None;
                open.steer_clues(setup, action)?;
            }
            Action::Edit(action) => {
                if matches!(action, EditAction::Enter(_) | EditAction::Backspace | EditAction::Delete) {
                    self.screen.notice = None;
                }
                open.steer_edit(setup, action)?;
            }
            Action::Watch(action) => {
                if let Activity::Watch(watching) = &mut open.bench.activity {
                    open.bench.watch.steer(action, watching);
                }
            }
            Action::Fork(action) => {
                self.screen.notice = None;
                open.steer_forks(setup, action)?;
            }
            Action::Lesson(action) => self.steer_lesson(action),
            Action::Trace(action) => self.steer_trace(action)?,
            Action::Scan(action) => self.steer_scan(action)?,
            Action::Proof(action) => open.steer_proof(setup, action)?,
            Action::Experiment(experiment) => self.experiment(experiment)?,
            Action::Explain(action) => open.steer_explain(setup, action)?,
            Action::Play(action) => open.steer_play(setup, action)?,
            Action::Tools(tools) => self.setup.tools = tools,
            Action::Setter(setter) => self.setup.setter = setter,
            Action::Setting(action) => {
                self.screen.notice = None;
                open.steer_setting(setup, action)?;
            }
            Action::SwitchTechnique(technique) => self.setup.preferences.repertoire.switch(technique),
            Action::Practice(action) => self.steer_practice(action),
            Action::Library(action) => {
                self.screen.notice = None;
                open.browse(setup, action)?;
            }
            Action::File(action) => self.steer_files(action)?,
            Action::Order(order) => open.bench.order(order),
            Action::Zoom(span) => self.with_run(|run| run.set_zoom(span)),
            Action::Speed(speed) => {
                self.setup.preferences.speed = speed;
                open.bench.order_all(&Order::Speed(speed));
            }
            Action::Solver(solver) => open.show_source(setup, &Source::Solver(solver))?,
            Action::Looks(looks) => self.setup.looks = looks,
            Action::Lineup(lineup) => {
                self.setup.lineup = lineup;
                open.show(&self.setup, open.bench.mode())?;
            }
            Action::Compare(start) => match (setup.lineup.tab, &mut open.library) {
                (Tab::Seeds, _) if start => open.bench.start_study(setup),
                (Tab::Seeds, _) => open.bench.study.job = None,
                (Tab::Selection, Some(library)) if start => library.start_tour(setup)?,
                (Tab::Selection, Some(library)) => library.tour.job = None,
                (Tab::Selection, None) | (Tab::Race, _) => {}
            },
            Action::Replay(solver, key) => {
                if let Some(key) = key {
                    open.visit(setup, key)?;
                }
                open.show_source(setup, &Source::Solver(solver))?;
                self.watch_from(Order::Seek(0))?;
            }
            Action::Resize(layout) => self.resize(&layout)?,
            Action::Form(form) => self.screen.form = form,
            Action::Submit(form) => self.submit(form)?,
            Action::Cancel(progress) => progress.cancel(),
            Action::Tell(notice) => self.tell(notice),
            Action::Dismiss => self.screen.notice = None,
            Action::Nothing => {}
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) -> Result<(), Notice> {
        if !allows(&self.desk, command) {
            return Ok(());
        }
        let id = self.open_id();
        let (open, setup) = (&mut self.desk.open, &self.setup);
        match command {
            Command::New => self.put(Arrival::blank(&Layout::classic())),
            Command::Generate => self.screen.form = Some(Form::generate(open.givens().layout())),
            Command::Open => self.ask_for_file(Purpose::Open(Destination::Board)),
            Command::OpenTrace => self.ask_for_file(Purpose::OpenTrace),
            Command::ReloadTrace => self.reload_trace(),
            Command::GoToFault => self.go_to_fault()?,
            Command::UnsavedWork => {
                self.screen.form = Some(Form::UnsavedWork(UnsavedWork::default()));
                self.keeper.take_inventory();
            }
            // A Save As that is still on the queue is about to give the document its file.
            Command::Save if open.document().draft().origin.home().is_some() || self.keeper.is_saving(&id) => {
                self.save(&id, Target::Home)?
            }
            Command::Save => {
                if let Some(import) = open.document().draft().origin.file().map(file_name) {
                    self.tell(Notice::info(format!(
                        "{import} stays as it is: Save writes a Sudoscope document. Other formats are under Export."
                    )));
                }
                self.ask_for_file(Purpose::SaveAs(id));
            }
            Command::SaveAs => self.ask_for_file(Purpose::SaveAs(id)),
            Command::ExportPicture => self.screen.form = Some(Form::Picture { picture: Picture::Board, is_png: true }),
            Command::ExportGif => {
                self.screen.form = open.bench.run().map(|run| Form::steps(run, Reel::Gif { frames_a_second: 4 }))
            }
            Command::ExportHandout => {
                self.screen.form =
                    open.bench.run().map(|run| Form::steps(run, Reel::Handout(setup.preferences.sheets.paper)))
            }
            Command::Print => {
                let sheets = setup.preferences.sheets;
                let title = open.document().draft().name().to_owned();
                self.screen.form =
                    Some(Form::Print(PrintForm { sheets, title, selection: open.selected() > 1, side: 0 }));
            }
            Command::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::Undo => self.travel(Direction::Backward)?,
            Command::Redo => self.travel(Direction::Forward)?,
            Command::Copy => self.ctx.copy_text(self.board_view().shown.to_string()),
            Command::CopyGrid => {
                self.ctx.copy_text(boxed_grid(&self.board_view().shown, |_, symbol| symbol.to_string()))
            }
            Command::CopyLink => self.copy_link(),
            Command::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Minimise => open.bench.minimise(),
            Command::Turn(turn) => open.turn(setup, turn)?,
            Command::FindDuplicates => open.browse(setup, LibraryAction::FindDuplicates)?,
            Command::RemoveDuplicates => {
                let removed = words::counted(open.remove_duplicates(setup)? as u64, "duplicate");
                self.tell(Notice::info(format!("Removed {removed}. Undo takes that back.")));
            }
            Command::AddEmpty => {
                self.screen.notice = None;
                open.add(setup, &Puzzle::from(Grid::empty(open.givens().layout())).into())?;
            }
            Command::AddCopy => {
                self.screen.notice = None;
                open.add(setup, &open.document().puzzle().clone().into())?;
            }
            Command::AddPasted => {
                // The clipboard's text comes as an event of the next frame.
                self.screen.adds_paste_until = Some(self.ctx.cumulative_frame_nr() + 2);
                self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            Command::AddFile => self.ask_for_file(Purpose::Open(Destination::List(id))),
            Command::RemoveSelection => {
                let removed = words::counted(open.selected() as u64, "puzzle");
                open.remove_selection(setup)?;
                self.tell(Notice::info(format!("Removed {removed}. Undo takes that back.")));
            }
            Command::CloseList => {
                let document = open.document();
                let puzzle = Puzzle { stop: None, ..document.puzzle().clone() };
                let copy = Arrival::fresh(puzzle.into(), document.draft().puzzle_name());
                let is_unsaved = document.is_unsaved();
                self.put(Arrival { is_unsaved, ..copy });
            }
            Command::Show(mode) => self.show(mode)?,
            Command::Neighbour(direction) if open.stop().is_some() && open.bench.mode() == Mode::Watch => {
                self.turn_page(direction)?
            }
            Command::Neighbour(direction) => {
                if let Some(key) = open.library.as_ref().and_then(|library| library.neighbour(direction)) {
                    self.screen.notice = None;
                    open.visit(setup, key)?;
                }
            }
            Command::Candidates => self.setup.preferences.candidates ^= true,
            Command::Theme(choice) => {
                self.setup.preferences.theme = choice;
                theme::choose(&self.ctx, choice);
            }
            Command::Shortcuts => self.screen.form = Some(Form::Shortcuts),
            Command::Watch => self.watch_from(Order::Toggle(Direction::Forward))?,
            Command::SolveNow => self.watch_from(Order::Seek(u64::MAX))?,
            Command::Play(direction) => open.bench.order(Order::Toggle(direction)),
            Command::Step(direction) => open.bench.order(Order::Step(direction)),
            Command::Start => open.bench.order(Order::Seek(0)),
            Command::End => open.bench.order(Order::Seek(u64::MAX)),
            Command::Stop if open.bench.mode() == Mode::Explain => {
                open.steer_explain(setup, ExplainAction::LeavePath)?
            }
            Command::Stop if open.bench.watching().is_some_and(|watching| !matches!(watching.hand, Hand::Off)) => {
                self.set_hand(Hand::Off)?
            }
            Command::Stop => self.show(Mode::Edit)?,
            Command::Speed(direction) => {
                self.perform(Action::Speed(self.setup.preferences.speed.notched(direction)))?
            }
            Command::DeadEnd(direction) => open.bench.order(Order::Find(Goal::DeadEnd, direction)),
            Command::Change(direction) => self.perform(WatchAction::FindChange(direction).into())?,
            Command::StepOver => open.bench.order(Order::StepOver),
            Command::BreakOnCell => self.perform(WatchAction::BreakOnCell.into())?,
            Command::ClearBreakpoints => self.perform(WatchAction::ClearBreakpoints.into())?,
            Command::ZoomIn => self.with_run(|run| run.zoom_by(0.25)),
            Command::ZoomOut => self.with_run(|run| run.zoom_by(4.0)),
            Command::ZoomAll => self.with_run(|run| run.set_zoom(None)),
            Command::HideFuture => {
                // Within a lesson or Predict the switch is for that puzzle alone.
                let hides = !open.bench.hides_future(setup);
                let veil = open.bench.watch.veil.map(|_| hides);
                if veil.is_none() || !hides {
                    self.setup.looks.hides_future = hides;
                }
                open.bench.set_veil(veil, &self.setup);
            }
            Command::Predict | Command::TakeOver if is_on(&open.bench, setup, command) => self.set_hand(Hand::Off)?,
            Command::Predict => self.set_hand(Hand::Predict(Quiz::default()))?,
            Command::TakeOver => self.set_hand(Hand::TakeOver)?,
            Command::WhySlow => {
                self.show(Mode::Watch)?;
                self.follow_lesson()?;
                self.setup.looks.view = View::Why;
            }
            Command::NextView => self.setup.looks = setup.looks.with_next_view(),
            Command::Wide => self.setup.looks.is_wide ^= true,
            Command::Present => self.toggle_presenting()?,
            Command::AddStop => self.propose_stop(),
            Command::EditStop => {
                let form = |stop: &Stop| StopForm { stop: stop.clone(), target: StopTarget::Present, lesson: None };
                self.screen.form = open.stop().map(|stop| Form::Stop(Box::new(form(stop))));
            }
            Command::MoveStop(direction) => {
                if let Some(other) = open.document().draft().beside(direction) {
                    open.change(setup, |document| document.swap(other))?;
                }
            }
            Command::RemoveStop => self.remove_stop()?,
            Command::BackToStop => self.go_to_stop()?,
            Command::RateDeeply => open.bench.analysis.rate_deeply(&setup.wake),
            Command::Practice => self.toggle_practice(),
            Command::Pencil | Command::Tool(_) | Command::Pairs | Command::TidyMarks | Command::ShowMistakes => {
                self.switch_tools(command)
            }
            Command::SelectAll => open.steer_play(setup, PlayAction::SelectAll)?,
            Command::ClearNotes => {
                open.edit(setup, |puzzle| *puzzle = Puzzle { bookmark: None, ..puzzle.with_play(Play::default()) })?
            }
            Command::ClearColours => open.edit(setup, |puzzle| puzzle.jottings.colours.clear())?,
            Command::SetBookmark => self.set_bookmark()?,
            Command::GoBack => self.go_back()?,
            Command::FillMarks => open.steer_explain(setup, ExplainAction::FillMarks)?,
            Command::Check => open.steer_explain(setup, ExplainAction::Check)?,
            Command::Hint => open.steer_explain(setup, ExplainAction::Hint)?,
            Command::ListSteps => {
                let opens = open.bench.explain().is_some_and(|explain| explain.choices.is_none());
                open.steer_explain(setup, ExplainAction::List(opens))?;
            }
            Command::ShowPath => open.steer_explain(setup, ExplainAction::ShowPath)?,
            Command::Link(direction) => open.steer_explain(setup, ExplainAction::Link(direction))?,
        }
        Ok(())
    }

    fn submit(&mut self, form: Form) -> Result<(), Notice> {
        self.screen.form = None;
        let open = &self.desk.open;
        match form {
            Form::Generate(request) => {
                self.load("Making puzzles", move |progress| loading::generate(&request, progress))
            }
            Form::Print(PrintForm { sheets, title, selection, .. }) => {
                self.setup.preferences.sheets = sheets;
                self.export(Content::Pdf(sheets, title, Picked::new(open, selection)));
            }
            Form::Export { format, selection } => self.export(Content::Puzzles(format, Picked::new(open, selection))),
            Form::Picture { picture, is_png } => {
                let figure = panels::figure(picture, theme::palette(&self.ctx), open, &self.setup);
                let figure = figure.ok_or_else(|| Notice::info("That picture is not ready yet. Try again."))?;
                self.export(if is_png { Content::Png(figure) } else { Content::Svg(figure) });
            }
            Form::Steps { steps, reel } => {
                let Some(run) = open.bench.run() else { return Ok(()) };
                let candidates = self.setup.preferences.candidates;
                let film = |palette| Filmstrip {
                    palette,
                    givens: run.givens.clone(),
                    source: run.source().clone(),
                    steps,
                    candidates,
                };
                self.export(match reel {
                    Reel::Gif { frames_a_second } => {
                        Content::Gif(Animation { film: film(theme::palette(&self.ctx)), frames_a_second })
                    }
                    Reel::Handout(paper) => Content::Handout(Handout { film: film(Palette::LIGHT), paper }),
                });
            }
            Form::Stop(form) => self.keep_stop(*form)?,
            Form::Corners(framing) => self.read_within(framing),
            Form::Shortcuts | Form::UnsavedWork(_) => {}
        }
        Ok(())
    }

    pub(super) fn show(&mut self, mode: Mode) -> Result<(), Notice> {
        if mode != self.desk.open.bench.mode() {
            self.screen.notice = None;
        }
        self.desk.open.show(&self.setup, mode)
    }

    pub(super) fn watch_from(&mut self, order: Order) -> Result<(), Notice> {
        self.show(Mode::Watch)?;
        // The order says where to be, so a stop does not.
        if let Some(watching) = self.desk.open.bench.watching_mut() {
            watching.is_new = false;
        }
        self.desk.open.bench.order(order);
        Ok(())
    }

    fn with_run(&mut self, change: impl FnOnce(&mut Run)) {
        if let Some(run) = self.desk.open.bench.run_mut() {
            change(run);
        }
    }

    fn travel(&mut self, direction: Direction) -> Result<(), Notice> {
        self.screen.notice = None;
        self.desk.travel(&self.setup, direction)
    }

    /// No digit fits a grid of another size, so a puzzle that has any stays as it is, beside the new one.
    fn resize(&mut self, layout: &Layout) -> Result<(), Notice> {
        let open = &mut self.desk.open;
        let empty = Puzzle::from(Grid::empty(layout));
        if open.document().puzzle().is_blank() {
            open.edit(&self.setup, |puzzle| *puzzle = empty)
        } else if open.library.is_some() {
            open.add(&self.setup, &empty.into())
        } else {
            self.put(Arrival::blank(layout));
            Ok(())
        }
    }
}
