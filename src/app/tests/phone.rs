//! The window at the size of a phone.

use egui::{Key, Rect, Role};
use egui_kittest::kittest::{NodeT, Queryable, by};

use crate::app::lessons::action::LessonAction;
use crate::app::tests::Window;
use crate::samples::EVERYDAY;

fn phone() -> Window {
    let mut window = Window::new();
    window.harness.set_size(egui::vec2(390.0, 844.0));
    window.settle();
    window
}

#[test]
fn no_controls_of_a_panel_overlap_however_long_it_is() {
    let mut window = phone();
    for (mode, last) in [("Edit", "Write the rules"), ("Play", "Check"), ("Watch", "Overview"), ("Compare", "Add a")] {
        window.mode(mode);
        window.wait_for(last);
        // What is scrolled out of view lies behind the timeline, so only what is below the window is compared.
        let is_plain = by().predicate(|node| matches!(node.role(), Role::Button | Role::CheckBox | Role::Label));
        let places = window.harness.query_all(is_plain).map(|node| (node.accesskit_node().label(), node.rect()));
        let places: Vec<(Option<String>, Rect)> = places.filter(|(_, place)| place.bottom() > 844.0).collect();
        for (index, (name, place)) in places.iter().enumerate() {
            let covered = places[..index].iter().find(|(_, other)| other.intersects(place.shrink(2.0)));
            assert_eq!(covered, None, "{mode}: {name:?} at {place:?}");
        }
    }
}

#[test]
fn a_collection_lies_between_its_tab_and_the_bottom_of_a_small_window() {
    for size in [egui::vec2(390.0, 844.0), egui::vec2(900.0, 600.0)] {
        let mut window = Window::new();
        window.harness.set_size(size);
        window.paste(&[EVERYDAY; 40].join("\n"));
        let tab = window.wait_for("This puzzle");
        assert!(tab.bottom() <= window.place_of("40 puzzles").top(), "{size:?}");
        assert!(window.wait_for("Select…").bottom() <= size.y, "{size:?}");
    }
}

#[test]
fn a_tap_on_a_cell_brings_the_means_to_predict_into_view() {
    let mut window = phone();
    window.app().apply(LessonAction::Start(0));
    window.at_step(0);
    window.keys(&[Key::PageDown]);
    window.at_step(1);
    window.click("Row 1, column 2");
    let timeline = window.wait_for("Timeline").top();
    window.until("the card", |window| window.wait_for("It goes back").bottom() < timeline);
    window.click("3 in r1c2");
    window.at_step(2);
}
