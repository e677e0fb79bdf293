//! The window as one product: every control has a name, and features hold up beside each other.

use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable, by};

use crate::app::collection::commands::FIND_DUPLICATES;
use crate::app::edit::commands::TURN_CLOCKWISE;
use crate::app::files::examples::EXAMPLES;
use crate::app::lessons::action::LessonAction;
use crate::app::tests::{Window, puzzles_in};
use crate::app::watch::action::ForkAction;
use crate::formats::native;
use crate::samples::{EVERYDAY, INKALA, *};
use crate::search::Source;

/// The controls on show that a screen reader could only call "button" or the like.
fn unnamed(window: &Window) -> Vec<String> {
    use Role::*;
    let controls = [Button, CheckBox, ComboBox, Link, ListItem, MultilineTextInput, Slider, SpinButton, Tab, TextInput];
    let is_unnamed = move |node: &egui_kittest::kittest::AccessKitNode| {
        controls.contains(&node.role())
            && [node.label(), node.value().filter(|_| node.role() == Link)].iter().flatten().all(String::is_empty)
    };
    let nodes = window.harness.query_all(by().predicate(is_unnamed));
    nodes.map(|node| format!("{:?} at {:?}", node.accesskit_node().role(), node.rect())).collect()
}

#[test]
fn every_control_has_a_name_for_screen_readers() {
    let mut window = Window::with(&format!("{EVERYDAY}\n{EVERYDAY}\n{NEEDS_A_CHAIN}"));
    let mut faults = Vec::new();
    #[rustfmt::skip]
    let comparison = [
        "Show more filters", "Cages, lines", "Cages, lines", "Setting a puzzle", "Draw a pattern", "Cancel", "Paint regions", "Cancel",
        "More…", "Find duplicates", "Print…", "Cancel", "File", "Generate puzzles…", "Cancel", "File", "Unsaved work", "Close",
        "Watch the solve", "Heat", "Steps", "Code", "Why slow?", "Compare", "Many seeds", "Many puzzles",
        "Play", "Colour", "All steps", "Techniques", "Try it yourself", "Back to the puzzle", "Close", "Whole path",
    ];
    for name in comparison {
        if ["Compare", "Play"].contains(&name) {
            window.mode(name)
        } else {
            window.click(name)
        }
        faults.extend(unnamed(&window).into_iter().map(|control| format!("after {name}: {control}")));
    }
    assert_eq!(faults, Vec::<String>::new());
}

#[test]
fn a_fork_of_a_killer_is_saved_goes_with_a_turn_and_comes_back_with_undo() {
    let killer =
        EXAMPLES.iter().find(|example| example.puzzle.givens.layout().variant_name() == Some("killer")).unwrap();
    let mut window = Window::with(&native::write(&killer.puzzle, None));
    let givens = killer.puzzle.givens.clone();
    let cell = givens.blanks().next().unwrap();
    let solver = Source::Solver(window.open().document().data().solver);
    let fork = solver.fork_at(0, givens.clone(), cell, givens.allowed(cell).last(), solver.solver().unwrap());
    window.app().apply(ForkAction::Add(Box::new(fork)));
    let forked = window.open().document().puzzle().clone();
    window.app().apply(TURN_CLOCKWISE);
    assert_eq!((forked.forks.len(), window.open().document().puzzle().forks.len()), (1, 0));
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(puzzles_in(&window.save_as("killer.ron")), [forked]);
}

#[test]
fn the_stops_of_a_lesson_are_not_taken_for_duplicates() {
    let mut window = Window::new();
    window.app().apply(LessonAction::Start(0));
    window.mode("Edit");
    window.app().apply(FIND_DUPLICATES);
    window.sees("No duplicates");
}

#[test]
fn a_menu_closes_when_a_key_chooses_its_item_and_the_board_has_the_keyboard_again() {
    let mut window = Window::with(INKALA);
    window.keys(&[Key::Tab, Key::Enter]);
    window.control("New empty grid").unwrap().focus();
    window.settle();
    window.keys(&[Key::Enter]);
    assert!(!window.shows("New empty grid"));
    window.type_digits("12");
    assert_eq!(&window.board()[..3], "12.");
}

#[test]
fn keys_scroll_a_small_window_to_what_is_out_of_sight() {
    let mut window = Window::new();
    window.harness.set_size(egui::vec2(900.0, 600.0));
    for _ in 0..6 {
        window.press(Modifiers::COMMAND, Key::N);
        window.type_digits("1");
    }
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::O);
    let foot = window.wait_for("Discard all").top();
    assert!(window.wait_for("Open Untitled").top() > foot);
    window.control("Open Untitled").unwrap().focus();
    window.until("the last row", |window| window.wait_for("Open Untitled").bottom() < foot);
    window.keys(&[Key::Home]);
    window.until("the first row", |window| window.wait_for("Open Untitled").top() > foot);
}

#[test]
fn a_number_answers_the_question_of_a_lesson() {
    let mut window = Window::new();
    window.harness.set_size(egui::vec2(900.0, 600.0));
    window.app().apply(LessonAction::Start(0));
    window.keys(&[Key::PageDown, Key::PageDown, Key::Num1]);
    window.sees("No. Try another answer.");
    window.keys(&[Key::Num3]);
    window.sees("Right.");
    let foot = window.wait_for("Next stop").top();
    window.until("the verdict in view", |window| window.harness.get_by_label_contains("Right.").rect().bottom() < foot);
}

#[test]
fn leaving_a_lesson_goes_back_to_the_collection_that_was_open() {
    let mut window = Window::with(&format!("{EVERYDAY}\n{INKALA}"));
    for lesson in 0..2 {
        window.app().apply(LessonAction::Start(lesson));
    }
    window.click("Leave the lesson");
    assert_eq!(window.puzzles(), [EVERYDAY, INKALA]);
}
