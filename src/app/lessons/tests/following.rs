//! Taking a lesson, making one, and presenting.

use std::fs;

use egui::{Event, Key, Modifiers};

use crate::app::lessons::built_in::LESSONS;
use crate::app::session::mode::Mode;
use crate::app::tests::Window;
use crate::samples::INKALA;

impl Window {
    pub(super) fn add_stop(&mut self, note: &str) {
        self.press(Modifiers::COMMAND, Key::L);
        self.harness.event(Event::Text(note.to_owned()));
        self.settle();
        self.click("Add the stop");
    }
}

#[test]
fn only_the_first_launch_offers_the_first_lesson_and_every_stop_opens() {
    let mut window = Window::new();
    window.click("New here?");
    for (place, lesson) in LESSONS.iter().enumerate() {
        for (number, puzzle) in (1..).zip(&lesson.stops) {
            let stop = puzzle.stop.as_ref().unwrap();
            window.sees(&stop.note);
            window.at_step(stop.step);
            assert_eq!(window.open().session.run().unwrap().snapshot().hides_future, stop.hides_future);
            if number < lesson.stops.len() {
                window.click("Next stop");
            }
        }
        window.click("See your score");
        window.sees("Not answered yet.");
        if place + 1 < LESSONS.len() {
            window.click("Next lesson");
        }
    }
    assert_eq!(window.recoverable().len(), 0);
    let mut window = window.quit_and_relaunch();
    window.clicks(&["File", "Examples", "An everyday"]);
    assert!(!window.shows("New here?"));
}

#[test]
fn a_lesson_of_two_puzzles_is_made_saved_reopened_and_presented() {
    let mut window = Window::new();
    window.mode("Watch");
    window.fill("Step number", "3");
    window.at_step(3);
    window.add_stop("Nine looks fine.");
    window.keys(&[Key::ArrowRight]);
    window.at_step(4);
    window.add_stop("It was not.");
    window.paste(INKALA);
    window.mode("Watch");
    window.add_stop("Now a hard one.");
    window.sees("Stop 3 of 3");
    let path = window.save_as("class.ron");

    let mut later = Window::new();
    later.open_file("class.ron", &fs::read_to_string(path).unwrap());
    later.keys(&[Key::F5]);
    for (note, step) in [("Nine looks fine.", 3), ("It was not.", 4), ("Now a hard one.", 0)] {
        later.sees(note);
        later.at_step(step);
        later.keys(&[Key::PageDown]);
    }
    assert!(later.board() == INKALA && later.control("File").is_none());
    later.keys(&[Key::Escape]);
    assert!(later.control("File").is_some() && later.open().session.mode() == Mode::Watch);
}

#[test]
fn a_clicker_steps_through_a_presentation() {
    let mut window = Window::new();
    window.keys(&[Key::F5, Key::PageDown, Key::PageDown, Key::PageDown, Key::PageUp]);
    window.sees("Placed 4 in row 1, column 5");
}

#[test]
fn a_note_survives_a_kill_and_the_removal_of_a_stop_is_undone() {
    let mut window = Window::new();
    window.mode("Watch");
    window.add_stop("First words.");
    window.add_stop("Second words.");
    window.clicks(&["Earlier", "This lesson", "Remove this stop"]);
    window.sees("First words.");
    window.press(Modifiers::COMMAND, Key::Z);
    let mut window = window.kill_and_relaunch();
    window.sees("Second words.");
    window.sees("Stop 1 of 2");
}

#[test]
fn escape_goes_back_to_the_stop_and_the_next_student_can_start_again() {
    let mut window = Window::new();
    window.clicks(&["New here?", "Next stop"]);
    window.at_step(1);
    window.clicks(&["Row 1, column 2", "3 in r1c2"]);
    window.at_step(2);
    window.keys(&[Key::Escape]);
    window.at_step(1);
    window.wait_for("It goes back");

    window.clicks(&["Back", "This lesson has been begun here", "Forget them", "Next stop"]);
    window.sees("Guess before you step on");
}
