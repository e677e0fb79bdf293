//! The player's tools, the list of steps, Practice, and the deep rating.

use egui::{Key, Modifiers};

use crate::app::tests::{Window, puzzles_in};
use crate::document::Preferences;
use crate::formats::native;
use crate::logic::{Candidate, Technique};
use crate::samples::{EVERYDAY, EVERYDAY_SOLVED, INKALA, grid, *};
use crate::sheet::Puzzle;

const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

fn playing(puzzle: &str) -> Window {
    let mut window = Window::with(puzzle);
    window.mode("Play");
    window.wait_for("Hint");
    window
}

fn puzzle(window: &Window) -> Puzzle {
    window.open().document().puzzle().clone()
}

#[test]
fn marks_and_colours_go_in_every_selected_cell_and_are_undone_saved_and_recovered() {
    let mut window = playing(EVERYDAY);
    window.click("Row 1, column 4");
    window.press(Modifiers::SHIFT, Key::ArrowRight);
    window.click_in("Row 1, column 7", [0.5, 0.5], Modifiers::COMMAND);
    window.press(Modifiers::SHIFT, Key::Num9);
    window.keys(&[Key::C, Key::Num1, Key::Num4]);
    window.press(CTRL_SHIFT, Key::Num2);
    window.press(Modifiers::SHIFT, Key::V);
    window.clicks(&["Green triangle"]);
    window.type_digits("4");
    for column in [4, 5, 7] {
        window.sees(&format!("Row 1, column {column}: blank, candidates 1 and 4, corner marks 9, 4 is green, orange"));
    }
    let written = puzzle(&window);
    window.keys(&[Key::Delete, Key::Delete]);
    window.sees("Row 1, column 4: blank, corner marks 9, orange");
    window.press(Modifiers::COMMAND, Key::Z);
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(puzzle(&window), written);
    let mut window = window.kill_and_relaunch();
    assert_eq!(puzzles_in(&window.save_as("play.ron")), [written]);
}

#[test]
fn a_digit_tidies_marks_unless_that_is_switched_off_and_a_bookmark_leads_back() {
    let mut window = playing(EVERYDAY);
    window.clicks(&["Fill in candidates", "Set a bookmark", "Row 1, column 4", "Digit 9"]);
    let bookmarked = puzzle(&window).bookmark.unwrap();
    window.sees("Row 1, column 7: blank, candidates 1 and 4");
    window.clicks(&["Back to the bookmark", "Tidy marks", "Digit 9"]);
    window.sees("Row 1, column 7: blank, candidates 1, 4 and 9");
    window.press(CTRL_SHIFT, Key::B);
    assert_eq!(puzzle(&window).play(), *bookmarked);
    assert!(window.quit_and_relaunch().workspace().settings.preferences.leaves_marks);
}

#[test]
fn a_wrong_digit_shows_on_request_or_at_once_and_a_finished_puzzle_says_so() {
    let mut window = playing(&EVERYDAY_SOLVED.replacen('2', ".", 1));
    let is_ringed = |window: &mut Window| window.board_view().cells[Default::default()].ring.is_some();
    window.type_digits("5");
    assert!(!is_ringed(&mut window));
    window.keys(&[Key::K]);
    window.sees("1 wrong digit, marked on the board.");
    window.type_digits("6");
    assert!(!is_ringed(&mut window));
    window.click("Show wrong digits at once");
    assert!(is_ringed(&mut window));
    window.type_digits("2");
    window.sees("You have solved it");
}

#[test]
fn highlights_show_candidates_that_have_not_been_marked() {
    let mut window = playing(EVERYDAY);
    window.press(Modifiers::ALT, Key::Num1);
    window.sees("Row 1, column 4: blank, candidates 1");
    window.keys(&[Key::F10]);
    window.sees("Row 1, column 4: blank, candidates 1 and 9");
    assert!(!puzzle(&window).is_played());
}

#[test]
fn a_hard_puzzle_is_solved_from_the_list_of_steps() {
    let mut window = playing(NEEDS_A_CHAIN);
    window.keys(&[Key::S]);
    while window.open().session.game().unwrap().has_work() {
        window.until("a step", |window| window.open().session.game().unwrap().current().is_some());
        window.keys(&[Key::Enter]);
    }
    assert!(puzzle(&window).is_finished());
    window.sees("You have solved it");
}

#[test]
fn the_list_answers_for_one_candidate_and_leaves_out_what_is_switched_off() {
    let mut window = playing(EVERYDAY);
    window.clicks(&["Row 1, column 4", "All steps"]);
    window.sees("Hidden Single (12)");
    window.type_digits("9");
    window.sees("The simplest way to remove 9 in r1c4:");
    window.type_digits("1");
    window.sees("No step on offer removes 1 in r1c4.");
    window.clicks(&["Techniques", "Use Hidden Single", "Back to the puzzle"]);
    assert!(window.shows("Direct Pointing (") && !window.shows("Hidden Single ("));
    window.keys(&[Key::H, Key::H]);
    window.sees(", rated ");
    assert!(!window.shows("Hidden Single, rated"));
}

#[test]
fn practice_judges_what_is_marked_and_leaves_the_document_alone() {
    let mut window = playing(EVERYDAY);
    window.keys(&[Key::F2]);
    window.clicks(&["Naked Pair", "Try it yourself"]);
    window.sees("Find one here, and mark what it removes.");
    let exercise = window.workspace().screen.practice.as_ref().unwrap().exercise.clone().unwrap();
    let mark = |window: &mut Window, Candidate { cell, digit }: Candidate| {
        window.click_in(&crate::words::capitalised(cell.spelled()), [0.02, 0.02], Modifiers::NONE);
        window.type_digits(&digit.to_string());
    };
    let cell = exercise.answers[0].remove[0].cell;
    let truth = Candidate { cell, digit: crate::engine::solve(&exercise.givens).unwrap().get(cell).unwrap() };
    mark(&mut window, truth);
    window.click("Check");
    window.sees(&format!("No Naked Pair here removes {truth}."));
    for &candidate in exercise.answers[0].remove.iter().chain([&truth]) {
        mark(&mut window, candidate);
    }
    window.keys(&[Key::Enter]);
    window.sees("That is right.");
    window.keys(&[Key::Escape]);
    assert_eq!(puzzle(&window), grid(EVERYDAY).into());
}

#[test]
fn a_puzzle_beyond_the_ladder_is_rated_on_request() {
    let mut window = Window::with(INKALA);
    window.click("Rate it with nested chains");
    window.sees("Extreme 10.");
}

#[test]
fn the_samples_of_version_4_open_whole() {
    let sample = include_str!("../../../../tests/formats/v4/document.ron");
    let mut window = Window::with(sample);
    assert_eq!(native::write(&puzzle(&window), None), sample.replace("version: 4", "version: 5"));
    window.mode("Play");
    window.sees("Row 1, column 3: blank, candidates 2 and 4, 2 is green");
    window.sees("Row 2, column 1: blank, corner marks 2 and 4");
    window.press(CTRL_SHIFT, Key::B);
    window.sees("Row 4, column 4: 2, given, violet");

    let preferences: Preferences = ron::from_str(include_str!("../../../../tests/formats/v4/preferences.ron")).unwrap();
    assert!(preferences.leaves_marks && preferences.shows_mistakes && !preferences.repertoire.knows(Technique::AlsXz));
}
