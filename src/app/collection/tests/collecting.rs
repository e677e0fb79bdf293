//! A collector's work: merging, duplicates, queries and a booklet.

use std::fs;

use egui::{Event, Key, Modifiers, PointerButton};

use crate::app::tests::Window;
use crate::samples::{EVERYDAY, *};

fn surveyed(window: &mut Window) {
    window.until("the ratings", |window| window.open().collection.as_ref().unwrap().surveyed);
}

#[test]
fn two_files_are_merged_and_their_duplicates_are_grouped_explained_and_removed() {
    let upside_down: String = EVERYDAY.chars().rev().collect();
    let mut window = Window::new();
    window.open_file("one.txt", &format!("{EVERYDAY}\n{NEEDS_A_CHAIN}"));
    fs::write(window.choosing("two.txt"), format!("{UNSOLVABLE}\n{upside_down}\n{EVERYDAY}")).unwrap();
    window.clicks(&["More…", "Add from a file", "More…", "Find duplicates"]);
    window.sees("2 duplicates, in 1 group");
    window.click("4,    = 1");
    window.sees("To turn puzzle 1 into puzzle 4: take the rows in the order 9 8 7 6 5 4 3 2 1; take the columns in the order 9 8 7 6 5 4 3 2 1.");
    window.click("Remove the duplicates");
    assert_eq!(window.puzzles(), [EVERYDAY, NEEDS_A_CHAIN, UNSOLVABLE]);
    window.sees("3, 33, none");
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.puzzles().len(), 5);
}

#[test]
fn a_drag_on_the_histogram_filters_and_ratings_come_back_with_a_saved_list() {
    let mut window = Window::with(&format!("{EVERYDAY}\n{NEEDS_A_CHAIN}\n{UNSOLVABLE}"));
    surveyed(&mut window);
    window.click("Show more filters");
    let chart = window.wait_for("Histogram of ratings");
    for (share, pressed) in [(0.5, Some(true)), (0.6, None), (0.9, None), (0.9, Some(false))] {
        let pos = chart.lerp_inside([share, 0.5]);
        window.harness.hover_at(pos);
        if let Some(pressed) = pressed {
            window.harness.event(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            });
        }
        window.harness.step();
    }
    window.sees("1 of 3");
    assert_eq!(window.open().collection.as_ref().unwrap().listing.filter, "5.5..9.1");
    window.fill("Filter", "needs:luck");
    window.sees("\"luck\" is not a technique");

    let saved = fs::read_to_string(window.save_as("rated.ron")).unwrap();
    assert!(saved.contains("// rated 7.1 mixed-chain ") && !saved.contains("version: 4"));
    window.open_file("altered.ron", &saved.replace("rated 7.1", "rated 7.7"));
    window.sees("2, Mixed Chain, 25, unique, 7.7");
}

#[test]
fn some_puzzles_are_picked_previewed_and_printed_as_a_booklet() {
    let mut window = Window::with(&[EVERYDAY; 9].join("\n"));
    window.clicks(&["Select…", "Evenly spread", "6 puzzles", "Print…"]);
    window.sees("Side 1 of 2");
    let path = window.choosing("book.pdf");
    window.clicks(&["Add pages with the answers", "Title page", "Folded booklet"]);
    window.sees("Side 1 of 2");
    window.click("Save the PDF");
    assert!(String::from_utf8_lossy(&fs::read(path).unwrap()).contains("/Count 2"));
}
