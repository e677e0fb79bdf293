//! The timeline against a plain record of every step, with a budget small enough to force halving.

use super::*;
use crate::puzzle::{Cell, Random, Seed};
use crate::samples::*;
use crate::search::{ALGORITHMS, Event, Method, Setting, Settings, Solver};

const SMALL_BUDGET: usize = 50_000;

/// Each step of a run with the board and the depth after it, made by stepping straight through.
struct Record(Vec<(Step, Grid, u16)>);

impl Record {
    fn depth(&self, step: u64) -> u16 {
        self.0[step as usize - 1].2
    }

    fn depths(&self, span: Span) -> DepthRange {
        (span.after + 1..=span.until)
            .map(|step| DepthRange::at(self.depth(step)))
            .fold(DepthRange::EMPTY, DepthRange::join)
    }
}

fn runs() -> impl Iterator<Item = (Timeline, Record, Random)> {
    runs_of(|_| true)
}

fn runs_of(fits: fn(Method) -> bool) -> impl Iterator<Item = (Timeline, Record, Random)> {
    let settings = Settings {
        recall: 12,
        attempts: 40.try_into().unwrap(),
        steps_by_arc: true,
        cooling: 700,
        patience: 1,
        moves: 40_000,
        repairs: 5_000,
        noise: 5,
        ..Settings::seeded(Seed(2))
    };
    let backjump = Setting::all().find(|setting| setting.name == "backjump").unwrap();
    let settings = settings.with_all(&[(backjump, 1)]).unwrap();
    ALGORITHMS.iter().filter(move |algorithm| fits(algorithm.method)).map(move |&algorithm| {
        let givens = grid(INKALA);
        let solver = Solver { algorithm, settings };
        let mut search = solver.start(&givens).unwrap();
        let mut cost = 0;
        let steps = std::iter::from_fn(|| {
            let step = search.step().ok()?;
            let board = search.board();
            if let Step::Write { cost: now, .. } | Step::Swap { cost: now, .. } = step {
                cost = now;
            }
            let depth = (board.filled_count() - givens.filled_count()) as u16;
            Some((step, board, if algorithm.method == Method::Local { cost } else { depth }))
        });
        let mut timeline = Timeline::new(solver.start(&givens).unwrap(), SMALL_BUDGET);
        while timeline.outcome().is_none() {
            timeline.extend(u64::MAX, Duration::ZERO);
            let older = timeline.checkpoints.iter().rev().skip(1);
            assert!(older.map(Checkpoint::footprint).sum::<usize>() <= SMALL_BUDGET, "{algorithm:?}");
        }
        assert!(timeline.interval > BATCH || algorithm.method == Method::Learning, "{algorithm:?}");
        (timeline, Record(steps.collect()), Random::new(Seed(9)))
    })
}

fn random_span(random: &mut Random, total: u64) -> Span {
    let after = random.below(total as usize) as u64;
    let longest = [5, 300, total as usize][random.below(3)];
    Span::new(after, total.min(after + 1 + random.below(longest) as u64))
}

#[test]
fn a_step_reached_by_going_back_equals_the_step_reached_going_forward() {
    for (mut timeline, record, mut random) in runs() {
        assert_eq!(timeline.reached(), record.0.len() as u64);
        for _ in 0..30 {
            let target = 3 + random.below(record.0.len() - 2);
            for step in [target, target - 1, target - 2] {
                let position = timeline.seek(step as u64);
                let past = &record.0[..step];
                let (last, board, depth) = past.last().unwrap();
                assert_eq!(
                    (position.tally.last, &position.search.board(), position.tally.depth),
                    (Some(*last), board, *depth)
                );
                let cell = board.layout().cell_at(random.below(81));
                let is_undo_here = |step: &Step| {
                    let takes_back =
                        matches!(step, Step::Undo { .. } | Step::Swap { .. } | Step::Write { old: Some(_), .. });
                    takes_back && step.changes(cell)
                };
                assert_eq!(
                    position.tally.undos_at[cell],
                    past.iter().filter(|(step, ..)| is_undo_here(step)).count() as u64
                );
            }
        }
    }
}

#[test]
fn profiles_equal_a_recount() {
    for (mut timeline, record, mut random) in runs() {
        for round in 0..60 {
            timeline.horizon = if round % 2 == 0 { u64::MAX } else { 1 + random.below(record.0.len()) as u64 };
            let asked = random_span(&mut random, timeline.shown());
            let most = 1 + random.below(200);
            let profile = timeline.profile(asked, most);
            assert!(profile.span.after <= asked.after && profile.span.until >= asked.until);
            assert!(profile.columns.len() <= most + 1);
            assert_eq!(profile.column_span(profile.columns.len() - 1).until, profile.span.until);
            for (index, column) in profile.columns.iter().enumerate() {
                assert_eq!(*column, record.depths(profile.column_span(index)));
            }
            assert_eq!(profile.floor_after, record.depths(Span::new(profile.span.until, timeline.shown())).low);
        }
    }
}

#[test]
fn finding_equals_a_scan_of_every_step() {
    for (timeline, record, mut random) in runs() {
        for _ in 0..40 {
            let span = random_span(&mut random, timeline.reached());
            let cell = timeline.start.layout().cell_at(random.below(81));
            let depth = 1 + random.below(40) as u16;
            let events = [Event::Restart, Event::Jump, Event::Learn, Event::Removal, Event::WorseMove].map(Goal::Event);
            let others = [Goal::DeadEnd, Goal::Retreat, Goal::Change(cell), Goal::Reach(depth), Goal::Leave(depth)];
            for goal in others.into_iter().chain(events) {
                let hits = (span.after + 1..=span.until).filter(|&number| {
                    let (step, board, after) = &record.0[number as usize - 1];
                    let earlier = (number as usize).checked_sub(2).map(|index| &record.0[index]);
                    let mut before = record.0[..number as usize - 1].iter().rev().map(|it| it.0);
                    let cause = before.find(|step| !matches!(step, Step::Jump { .. }));
                    let undoes = matches!(step, Step::Undo { .. });
                    let depth_before = earlier.map_or(0, |it| it.2);
                    let is_a_move = matches!(step, Step::Swap { .. } | Step::Write { old: Some(_), .. });
                    match goal {
                        Goal::DeadEnd => {
                            matches!(step, Step::DeadEnd(_)) || undoes && matches!(cause, Some(Step::Place { .. }))
                        }
                        Goal::Retreat => {
                            (undoes || *step == Step::Learn)
                                && matches!(cause, Some(Step::Place { .. } | Step::DeadEnd(_)))
                        }
                        Goal::Event(Event::Restart) => *step == Step::Restart,
                        Goal::Event(Event::Jump) => matches!(step, Step::Jump { .. }),
                        Goal::Event(Event::Learn) => *step == Step::Learn,
                        Goal::Event(Event::Removal) => matches!(step, Step::Remove(_)),
                        Goal::Event(Event::WorseMove) => is_a_move && *after > depth_before,
                        Goal::Change(_) => {
                            board.get(cell) != earlier.map_or(&timeline.start, |it| &it.1).get(cell)
                                || matches!(step, Step::Remove(candidate) if candidate.cell == cell)
                        }
                        Goal::Reach(_) => *after == depth && depth_before != depth && !undoes,
                        Goal::Leave(_) => *after < depth,
                    }
                });
                assert_eq!(timeline.find(goal, span, Direction::Forward), hits.clone().next(), "{goal:?}");
                assert_eq!(timeline.find(goal, span, Direction::Backward), hits.clone().next_back(), "{goal:?}");
            }
        }
    }
}

#[test]
fn branches_found_by_search_are_the_nodes_of_the_tree() {
    for (timeline, _, mut random) in runs_of(Method::has_a_tree) {
        let tree = timeline.tree(Span::new(0, u64::MAX));
        for _ in 0..30 {
            let node = &tree.nodes[random.below(tree.nodes.len())];
            let last_step = node.branch.undone_at.map_or(timeline.reached(), |step| step - 1);
            assert_eq!(timeline.branch(Span::new(last_step - 1, last_step), node.branch.depth), Some(node.branch));
            assert_eq!(node.parent.map_or(0, |parent| tree.nodes[parent].branch.depth), node.branch.depth - 1);
        }
    }
}

#[test]
fn the_tree_of_some_steps_is_that_part_of_the_whole() {
    for (timeline, _, mut random) in runs_of(Method::has_a_tree) {
        let whole = timeline.tree(Span::new(0, u64::MAX));
        let facts = |tree: &Tree, node: &Node| {
            (
                node.branch.placement,
                node.branch.placed_at,
                node.fails,
                node.parent.map(|it| tree.nodes[it].branch.placed_at),
            )
        };
        for _ in 0..20 {
            let span = random_span(&mut random, timeline.reached());
            let part = timeline.tree(span);
            let is_in_part = |node: &&Node| {
                node.branch.stands_at(span.after) || (span.after + 1..=span.until).contains(&node.branch.placed_at)
            };
            let expected = whole.nodes.iter().filter(is_in_part).map(|node| facts(&whole, node));
            assert!(part.nodes.iter().map(|node| facts(&part, node)).eq(expected));
        }
    }
}

#[test]
fn the_cooling_has_the_temperatures_and_the_restarts_of_its_steps() {
    let (mut timeline, record, _) = runs_of(|method| method == Method::Local).next().unwrap();
    let restarts: Vec<u64> =
        (1..).zip(&record.0).filter(|(_, it)| it.0 == Step::Restart).map(|(step, _)| step).collect();
    let cooling = timeline.cooling(Span::new(0, u64::MAX));
    assert!(!restarts.is_empty() && cooling.restarts == restarts && cooling.temperatures.len() > 20);
    for (step, temperature) in cooling.temperatures {
        assert_eq!(timeline.seek(step).search.temperature(), Some(temperature));
    }
}

fn player(puzzle: &str) -> Player {
    Player::new(vec![Solver::new(ALGORITHMS[0]).start(&grid(puzzle)).unwrap()])
}

fn step_after(player: &mut Player, order: PlaybackAction) -> u64 {
    player.apply(order);
    while player.work(Duration::ZERO).is_some() {}
    player.snapshot().step
}

// The everyday run begins: 1 in r1c4, 4 in r1c5, 9 in r1c6, undo 9, undo 4, 7 in r1c5.
#[test]
fn orders_move_through_the_everyday_run() {
    let mut player = player(EVERYDAY);
    assert_eq!(step_after(&mut player, PlaybackAction::Find(Goal::DeadEnd, Direction::Forward)), 4);
    assert_eq!(step_after(&mut player, PlaybackAction::Find(Goal::DeadEnd, Direction::Backward)), 4);
    assert_eq!(player.snapshot().remark, Some(Remark::NotFound(Goal::DeadEnd, Direction::Backward)));
    assert_eq!(step_after(&mut player, PlaybackAction::Seek(1)), 1);
    assert_eq!(step_after(&mut player, PlaybackAction::StepOver), 5);
    assert_eq!(step_after(&mut player, PlaybackAction::StepOver), 163, "the 7 is never undone");
    assert_eq!(step_after(&mut player, PlaybackAction::Step(Direction::Forward)), 163);
    assert_eq!(step_after(&mut player, PlaybackAction::Step(Direction::Backward)), 162);
}

#[test]
fn breakpoints_pause_playback_in_both_directions() {
    let mut player = player(EVERYDAY);
    player.apply(PlaybackAction::Breakpoints(vec![Goal::Change(Cell::at(0, 4))]));
    let stops = [(); 3].map(|()| step_after(&mut player, PlaybackAction::Toggle(Direction::Forward)));
    assert_eq!(stops, [2, 5, 6]);
    assert_eq!(step_after(&mut player, PlaybackAction::Toggle(Direction::Backward)), 5);
}

#[test]
fn playback_keeps_its_speed_and_its_time_apart_from_the_solvers() {
    let mut player = player(EVERYDAY);
    player.apply(PlaybackAction::Speed(Speed::PerSecond(8)));
    player.apply(PlaybackAction::Toggle(Direction::Forward));
    player.work(Duration::ZERO);
    let whole_run = player.snapshot().lanes[0].ahead.solver_time;
    (0..10).for_each(|_| _ = player.work(Duration::from_millis(250)));
    let snapshot = player.snapshot();
    assert_eq!((snapshot.step, snapshot.watched), (21, Duration::from_millis(2_500)));
    assert_eq!(snapshot.lanes[0].ahead.solver_time, whole_run);
}

#[test]
fn an_endless_run_stops_running_ahead_and_stays_explorable() {
    let mut player = player(ENDLESS);
    player.run_ahead = Duration::from_millis(20);
    let reached = step_after(&mut player, PlaybackAction::Seek(100_000)).max(player.reached());
    assert!(!player.snapshot().running_ahead && !player.snapshot().complete);
    assert_eq!(step_after(&mut player, PlaybackAction::Seek(reached + 5_000)), reached + 5_000);
    player.apply(PlaybackAction::Seek(u64::MAX));
    assert!(player.snapshot().seeking);
    step_after(&mut player, PlaybackAction::Toggle(Direction::Forward));
    assert!(!player.snapshot().seeking);
}

#[test]
fn with_the_future_hidden_a_snapshot_stops_at_its_step() {
    let mut player = player(EVERYDAY);
    let window = Some(Window { zoom: None, columns: 500 });
    let list = Some(Span::new(0, 64));
    let probe = Some((Span::new(1, 2), 2));
    player.apply(PlaybackAction::Show(Views { chart: window, icicle: window, list, probe, tree: true, cooling: None }));
    player.apply(PlaybackAction::HideFuture(true));
    step_after(&mut player, PlaybackAction::Seek(4));
    let snapshot = player.snapshot();
    let ahead = &snapshot.lanes[0].ahead;
    assert_eq!(
        (snapshot.reached, snapshot.extent, snapshot.complete, ahead.outcome, ahead.steps),
        (4, 16, false, None, 4)
    );
    assert_eq!((snapshot.charts[0].columns.len(), snapshot.list.as_ref().as_ref().unwrap().steps.len()), (4, 4));
    assert_eq!(snapshot.tree.as_ref().as_ref().unwrap().nodes.len(), 3);
    assert_eq!(snapshot.probed.unwrap().undone_at, None, "the 4 is undone only at step 5");
    step_after(&mut player, PlaybackAction::Seek(u64::MAX));
    assert_eq!(player.snapshot().lanes[0].ahead.outcome, Some(Outcome::Solved));
}
