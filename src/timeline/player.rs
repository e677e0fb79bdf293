//! Playback of one or several timelines under one set of controls. It has no thread of its own:
//! its owner passes actions in and calls [`Player::work`] when asked to.

use std::time::Duration;

use super::snapshot::{Lane, Remark, Snapshot, Summaries, Views};
use super::{CHECKPOINT_BUDGET, Direction, Goal, PlaybackAction, Span, Speed, Timeline};
use crate::platform::clock::Moment;
use crate::search::{Search, Step};

/// The longest that running ahead keeps an action waiting.
const SLICE: Duration = Duration::from_millis(4);
/// How long a run goes ahead of the viewer before it waits to be asked for more.
const RUN_AHEAD: Duration = Duration::from_secs(10);
/// How many steps are looked through for a line of the pseudocode. Each needs a whole scene, so it is few.
const LINE_SEARCH: usize = 5_000;
/// The steps that an axis has room for at first, while the future is hidden.
const LEAST_EXTENT: u64 = 16;
/// The shortest wait between two moves of playback.
const TICK: Duration = Duration::from_millis(12);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Paused,
    Playing {
        direction: Direction,
        /// The part of a step that is due and not yet taken.
        owed: f64,
    },
    /// Following the frontier up to a step beyond it.
    Reaching(u64),
    /// Waiting for the frontier to bring a step that meets the goal.
    Hunting {
        goal: Goal,
        searched: u64,
    },
}

pub struct Player {
    /// Searches and summaries are of the first.
    lanes: Vec<Timeline>,
    step: u64,
    motion: Motion,
    remark: Option<Remark>,
    watched: Duration,
    pub(super) run_ahead: Duration,
    views: Views,
    summaries: Summaries,
    speed: Speed,
    breakpoints: Vec<Goal>,
    /// While the future is hidden, the furthest step that has been on show.
    furthest_seen: Option<u64>,
}

impl Player {
    /// A paused player with a lane for each search, of which there is at least one.
    pub fn new(searches: Vec<Box<dyn Search>>) -> Self {
        let budget = CHECKPOINT_BUDGET / searches.len();
        Self {
            lanes: searches.into_iter().map(|search| Timeline::new(search, budget)).collect(),
            step: 0,
            motion: Motion::Paused,
            remark: None,
            watched: Duration::ZERO,
            run_ahead: RUN_AHEAD,
            views: Views::default(),
            summaries: Summaries::default(),
            speed: Speed::Unlimited,
            breakpoints: Vec::new(),
            furthest_seen: None,
        }
    }

    /// The first lane.
    pub fn timeline(&self) -> &Timeline {
        &self.lanes[0]
    }

    fn is_complete(&self) -> bool {
        self.lanes.iter().all(|lane| lane.outcome().is_some())
    }

    /// The furthest step at which every lane can be shown.
    pub(super) fn reached(&self) -> u64 {
        let running = self.lanes.iter().filter(|lane| lane.outcome().is_none()).map(Timeline::reached).min();
        running.or_else(|| self.lanes.iter().map(Timeline::reached).max()).unwrap_or(0)
    }

    pub fn snapshot(&mut self) -> Snapshot {
        self.furthest_seen = self.furthest_seen.map(|furthest| furthest.max(self.step));
        let horizon = if self.furthest_seen.is_some() { self.step } else { u64::MAX };
        for lane in &mut self.lanes {
            lane.horizon = horizon;
        }
        let reached = self.reached().min(horizon);
        let mut snapshot = Snapshot {
            step: self.step,
            reached,
            // An axis that grows by doubling neither gives the length away nor shrinks under a pointer that drags back.
            extent: self.furthest_seen.map_or(reached, |furthest| furthest.max(LEAST_EXTENT).next_power_of_two()),
            hides_future: self.furthest_seen.is_some(),
            complete: self.is_complete() && reached == self.reached(),
            running_ahead: self.is_running_ahead(),
            playing: if let Motion::Playing { direction, .. } = self.motion { Some(direction) } else { None },
            seeking: matches!(self.motion, Motion::Reaching(_) | Motion::Hunting { .. }),
            remark: self.remark,
            watched: self.watched,
            lanes: self.lanes.iter_mut().map(|timeline| Lane::new(timeline, self.step)).collect(),
            ..Snapshot::default()
        };
        self.summaries.fill(&mut snapshot, self.views, &self.lanes);
        snapshot
    }

    pub fn apply(&mut self, action: PlaybackAction) {
        match action {
            PlaybackAction::Seek(step) => self.start(Motion::Reaching(step)),
            PlaybackAction::Step(Direction::Forward) => self.start(Motion::Reaching(self.step + 1)),
            PlaybackAction::Step(Direction::Backward) => self.start(Motion::Reaching(self.step.saturating_sub(1))),
            PlaybackAction::Toggle(direction) => self.toggle(direction),
            PlaybackAction::Find(goal, Direction::Forward) => self.start(Motion::Hunting { goal, searched: self.step }),
            PlaybackAction::Find(goal, Direction::Backward) => {
                let found = self.lanes[0].find(goal, Span::new(0, self.step.saturating_sub(1)), Direction::Backward);
                self.start(Motion::Reaching(found.unwrap_or(self.step)));
                self.remark = found.is_none().then_some(Remark::NotFound(goal, Direction::Backward));
            }
            PlaybackAction::StepOver => self.step_over(),
            PlaybackAction::NextOnLine(line) => self.go_to_line(line),
            PlaybackAction::RunAhead => self.run_ahead = RUN_AHEAD,
            PlaybackAction::Speed(speed) => self.speed = speed,
            PlaybackAction::Breakpoints(breakpoints) => self.breakpoints = breakpoints,
            PlaybackAction::Show(views) => self.views = views,
            PlaybackAction::HideFuture(hides) => self.furthest_seen = hides.then(|| self.furthest_seen.unwrap_or(0)),
        }
    }

    /// Moves at once as far as one slice allows, so that orders given in quick succession add up.
    fn start(&mut self, motion: Motion) {
        self.motion = motion;
        self.remark = None;
        self.carry_on(Duration::ZERO);
    }

    /// Takes one step, and if that places a digit, goes on until the search leaves its branch.
    fn step_over(&mut self) {
        self.start(Motion::Reaching(self.step + 1));
        let tally = &self.lanes[0].seek(self.step).tally;
        if let Some(Step::Place { .. }) = tally.last {
            let goal = Goal::Leave(tally.depth);
            self.start(Motion::Hunting { goal, searched: self.step });
        }
    }

    /// Goes to the next step that this line of the pseudocode takes.
    fn go_to_line(&mut self, line: usize) {
        let mut position = self.lanes[0].seek(self.step).clone();
        let lines = std::iter::from_fn(|| position.step().map(|step| position.search.scene(Some(step)).narration.line));
        let found = lines.take(LINE_SEARCH).position(|taken| taken == line);
        self.start(Motion::Reaching(self.step + found.map_or(0, |skipped| skipped as u64 + 1)));
        self.remark = found.is_none().then_some(Remark::LineUnused(line));
    }

    fn toggle(&mut self, direction: Direction) {
        match self.motion {
            Motion::Playing { direction: current, .. } if current != direction => {}
            Motion::Paused => {}
            _ => return self.motion = Motion::Paused,
        }
        if direction == Direction::Forward && self.is_complete() && self.step == self.reached() {
            self.step = 0;
        }
        self.start(Motion::Playing { direction, owed: 1.0 });
    }

    /// Does a few milliseconds of work, given the time since the last call. Returns how long the next
    /// call can wait, or `None` if nothing will change until an order comes.
    pub fn work(&mut self, elapsed: Duration) -> Option<Duration> {
        self.carry_on(elapsed);
        if self.is_running_ahead() {
            let started = Moment::now();
            self.extend(u64::MAX);
            self.run_ahead = self.run_ahead.saturating_sub(started.elapsed());
            return Some(Duration::ZERO);
        }
        match (self.motion, self.speed) {
            (Motion::Paused, _) => None,
            (Motion::Playing { owed, .. }, Speed::PerSecond(rate)) if self.step < self.reached() => {
                Some(Duration::from_secs_f64((1.0 - owed) / f64::from(rate.max(1))).max(TICK))
            }
            _ => Some(Duration::ZERO),
        }
    }

    fn is_running_ahead(&self) -> bool {
        !self.is_complete() && !self.run_ahead.is_zero()
    }

    /// Runs the lanes on for one slice at the most, until they are past `step`.
    fn extend(&mut self, step: u64) {
        let share = SLICE / self.lanes.iter().filter(|lane| lane.outcome().is_none()).count().max(1) as u32;
        for lane in &mut self.lanes {
            lane.extend(step, share);
        }
    }

    fn carry_on(&mut self, elapsed: Duration) {
        match self.motion {
            Motion::Paused => {}
            Motion::Reaching(target) => {
                self.extend(target);
                self.step = target.min(self.reached());
                if self.step == target || self.is_complete() {
                    self.motion = Motion::Paused;
                }
            }
            Motion::Hunting { goal, searched } => self.hunt(goal, searched),
            Motion::Playing { direction, owed } => {
                self.watched += elapsed;
                let due = match self.speed {
                    Speed::PerSecond(rate) => owed + elapsed.as_secs_f64() * f64::from(rate),
                    Speed::Unlimited => f64::MAX,
                };
                self.motion = Motion::Playing { direction, owed: due.fract() };
                self.play(direction, due as u64);
            }
        }
    }

    fn hunt(&mut self, goal: Goal, searched: u64) {
        let reached = self.reached();
        self.motion = Motion::Paused;
        if let Some(found) = self.lanes[0].find(goal, Span::new(searched, reached), Direction::Forward) {
            self.step = found;
        } else if !self.is_complete() {
            self.extend(u64::MAX);
            self.motion = Motion::Hunting { goal, searched: reached };
        } else if matches!(goal, Goal::Leave(_)) {
            // A branch that is never left holds the rest of the run.
            self.step = reached;
        } else {
            self.remark = Some(Remark::NotFound(goal, Direction::Forward));
        }
    }

    fn play(&mut self, direction: Direction, steps: u64) {
        let (target, passed) = match direction {
            Direction::Forward => {
                let wanted = self.step.saturating_add(steps);
                self.extend(wanted);
                let target = wanted.min(self.reached());
                (target, Span::new(self.step, target))
            }
            Direction::Backward => {
                let target = self.step.saturating_sub(steps);
                (target, Span::new(target.saturating_sub(1), self.step.saturating_sub(1)))
            }
        };
        let hits =
            self.breakpoints.iter().filter_map(|&goal| Some((self.lanes[0].find(goal, passed, direction)?, goal)));
        let hit = hits.min_by_key(|(step, _)| step.abs_diff(self.step));
        self.step = hit.map_or(target, |(step, _)| step);
        self.remark = hit.map(|(_, goal)| Remark::Breakpoint(goal));
        let at_end = match direction {
            Direction::Forward => self.is_complete() && self.step == self.reached(),
            Direction::Backward => self.step == 0,
        };
        if hit.is_some() || at_end {
            self.motion = Motion::Paused;
        }
    }
}
