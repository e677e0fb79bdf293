//! Rough use: random clicks and keys at every size, and tasks that fail.

use egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable, by};

use crate::app::session::puzzle::Activity;
use crate::app::session::tasks::TaskKind;
use crate::app::shell::keyboard::keyed_commands;
use crate::app::tests::Window;
use crate::app::widgets::theme::SMALLEST_WINDOW;
use crate::puzzle::{Random, Seed};
use crate::samples::{EVERYDAY, INKALA, *};

fn act(window: &mut Window, random: &mut Random) {
    let harness = &mut window.harness;
    match random.below(20) {
        0 => {
            let texts = [
                EVERYDAY,
                INKALA,
                ENDLESS,
                UNSOLVABLE,
                "1..2....3......4",
                "junk",
                "place r1c1 1\nplace r1c4 2\nundo r1c1\nrestart\nplace r2c2 2",
                &format!("{EVERYDAY}\n123\n{NEEDS_A_CHAIN}"),
            ];
            harness.event(Event::Paste(texts[random.below(texts.len())].to_owned()));
        }
        1 => _ = harness.set_size([SMALLEST_WINDOW, [1_920.0, 1_080.0]][random.below(2)].into()),
        2..5 => {
            let keys = [Key::Num1, Key::Num4, Key::Num0, Key::G, Key::Tab, Key::Backspace, Key::Escape];
            harness.key_press(keys[random.below(keys.len())]);
        }
        5..11 => keyed_commands()
            .nth(random.below(keyed_commands().count()))
            .unwrap()
            .shortcut
            .into_iter()
            .for_each(|keys| harness.key_press_modifiers(keys.modifiers, keys.logical_key)),
        roll => {
            let roles = [Role::Button, Role::Tab, Role::ComboBox, Role::CheckBox, Role::Slider, Role::Image];
            let wanted = by().predicate(move |node| {
                if roll < 13 {
                    matches!(node.role(), Role::Cell | Role::ListItem)
                } else {
                    roles.contains(&node.role())
                }
            });
            let controls: Vec<_> = harness.query_all(wanted).collect();
            assert!(
                controls.iter().all(|control| control.accesskit_node().label().is_some_and(|name| !name.is_empty())),
                "{controls:?}"
            );
            controls.get(random.below(controls.len().max(1))).inspect(|control| control.click());
        }
    }
    harness.step();
}

#[test]
fn no_order_of_actions_panics_or_shows_a_stale_result() {
    for seed in 0..3 {
        let mut window = Window::new();
        let mut random = Random::new(Seed(seed));
        window.workspace().dialog.system.chooser = Box::new(|_, _| Box::pin(std::future::ready(None)));
        for _ in 0..400 {
            act(&mut window, &mut random);
            let shown = window.board_view().shown;
            let givens = &window.open().document().puzzle().givens;
            let session = &window.open().session;
            assert!(session.analysis.givens == *givens && session.run().is_none_or(|run| run.givens == *givens));
            // A trace may erase a given, which is one of the faults that it is watched for.
            let mut standing = givens.clone();
            if let Some(run) = session.shown_trace().and(session.run()) {
                for cell in run.lane().scene.erased.iter() {
                    standing.set(cell, None);
                }
            }
            let is_paused = session.game().is_some() && session.score.is_paused;
            let draws_pattern = matches!(&session.activity, Activity::Edit(editor) if editor.drawing.is_some());
            let hides_digits = is_paused || draws_pattern;
            assert!(hides_digits || shown == standing || shown.extends(&standing), "{shown} for {givens}");
            assert!(!window.shows("A background task failed"), "{:?}", window.workspace().screen.notice);
        }
        // Every task holds the waker, so its last owner is the app once they have all ended.
        let wake = std::sync::Arc::downgrade(&window.workspace().settings.wake);
        *window.harness.state_mut() = None;
        window.until("the end of every task", |_| wake.strong_count() == 0);
    }
}

#[test]
fn a_worker_that_panics_is_reported_and_the_document_survives() {
    let mut window = Window::with(INKALA);
    window.workspace().tasks.start(TaskKind::Generating, |_| panic!("on purpose"));
    window.sees("A background task failed (on purpose).");
    window.press(Modifiers::COMMAND, Key::Enter);
    window.sees("Solved after");
    assert_eq!(window.board(), INKALA_SOLVED);
}
