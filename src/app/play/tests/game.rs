//! A game from its start to its ending, and on another day.

use egui::{Key, Modifiers};

use crate::app::session::mode::Mode;
use crate::app::tests::Window;
use crate::samples::{EVERYDAY, EVERYDAY_SOLVED};
use crate::sheet::Spent;

fn playing(text: &str) -> Window {
    let mut window = Window::with(text);
    window.click("Play it");
    window.wait_for("Hint");
    window
}

fn with_clues(clues: &[&str]) -> String {
    format!("Sudoscope(version: 5, clues: {clues:?}, givens: {:?})", ["........."; 9])
}

#[test]
fn control_and_a_digit_is_a_centre_mark_and_the_modes_have_other_keys() {
    let mut window = playing(EVERYDAY);
    window.click("Row 1, column 4");
    window.press(Modifiers::COMMAND, Key::Num1);
    window.press(Modifiers::COMMAND, Key::Num9);
    window.sees("Row 1, column 4: blank, candidates 1 and 9");
    for (key, mode) in [(Key::W, Mode::Watch), (Key::C, Mode::Compare), (Key::P, Mode::Play), (Key::E, Mode::Edit)] {
        window.press(Modifiers::ALT.plus(Modifiers::SHIFT), key);
        assert_eq!(window.open().session.mode(), mode);
    }
}

#[test]
fn the_ending_has_the_stored_time_and_every_hint_and_leads_to_the_next_puzzle() {
    let rows =
        |line: &str| line.as_bytes().chunks(9).map(|row| String::from_utf8_lossy(row).into()).collect::<Vec<String>>();
    let givens = rows(&EVERYDAY_SOLVED.replacen('2', ".", 2));
    let digits = rows(&format!("{:.<81}", "2"));
    let game =
        format!("Sudoscope(version: 5, givens: {givens:?}, digits: {digits:?}, spent: (seconds: 3600, hints: 2))");
    let mut window = Window::with(&game);
    window.clicks(&["Hint", "Name it", "Show the step", "Take the step"]);
    window.sees("with 3 hints.");
    window.sees("It took 1:0");
    assert!(!window.open().session.score.is_running());
    window.click("Play the next puzzle");
    window.until("a new puzzle", |window| window.open().givens().filled_count() < 60);
    assert_eq!(window.open().session.mode(), Mode::Play);
}

#[test]
fn a_pause_hides_the_puzzle_and_restart_can_be_undone() {
    let mut window = playing(EVERYDAY);
    window.clicks(&["Row 1, column 4", "Digit 1", "Hint", "Row 1, column 5", "Digit 7", "Pause"]);
    window.sees("Row 1, column 1: blank");
    assert!(!window.open().session.score.is_running());
    window.type_digits("5");
    window.sees("Row 1, column 5: 7, entered");
    window.click("Restart");
    assert_eq!((window.board(), window.open().document().puzzle().spent), (EVERYDAY.to_owned(), Spent::default()));
    window.click("Undo");
    window.until("the score", |window| window.open().session.score.hints == 1);
    window.click("Show the timer");
    assert!(!window.shows("Time 0:"));
}

#[test]
fn a_game_reopens_in_play_also_from_the_file_of_its_puzzle() {
    let mut window = Window::new();
    let file = window.open_file("daily.txt", EVERYDAY);
    window.clicks(&["Play it", "Row 1, column 4", "Digit 1"]);
    let game = window.board();
    window.settle();
    let mut window = window.quit_and_relaunch();
    assert_eq!((window.board(), window.open().session.mode()), (game.clone(), Mode::Play));
    window.press(Modifiers::COMMAND, Key::N);
    window.open_file(&file.file_name().unwrap().to_string_lossy(), EVERYDAY);
    window.sees("Your game of this puzzle goes on.");
    assert_eq!((window.board(), window.open().session.mode()), (game, Mode::Play));
    window.open_file("daily.txt", crate::samples::INKALA);
    assert_eq!(window.board(), crate::samples::INKALA);
}

#[test]
fn a_selection_shows_its_sum_and_a_cage_what_is_left() {
    let mut window = playing(&with_clues(&["cage 10: r1c1 r1c2 r1c3"]));
    window.sees("Cage of 10: 127, 136, 145, 235");
    window.type_digits("5");
    window.sees("Cage of 10: 145, 235");
    window.press(Modifiers::SHIFT, Key::ArrowRight);
    window.sees("2 cells, sum 5 with 1 still empty");
    window.press(Modifiers::SHIFT, Key::ArrowRight);
    window.sees("3 cells, sum 10");
}

#[test]
fn a_hint_on_an_unfinished_puzzle_shows_and_marks_only_its_own_cells() {
    let mut window = playing(&with_clues(&["cage 3: r1c1 r1c2"]));
    window.clicks(&["Hint", "Name it", "Show the step"]);
    window.sees("So r1c1 and r1c2 are 1 or 2.");
    let view = window.board_view();
    assert_eq!(view.givens.blanks().filter(|&cell| view.cells[cell].marks.iter().any(Option::is_some)).count(), 2);
    window.click("Take the step");
    assert_eq!(window.open().document().puzzle().notes.len(), 2);
    window.clicks(&["Row 1, column 9", "Digit 1", "Hint"]);
    window.sees("None of its solutions has all that you have written.");
}

#[test]
fn practice_explains_its_terms_and_hints_before_it_answers() {
    let mut window = playing(EVERYDAY);
    window.keys(&[Key::F2]);
    window.until("ALS-XZ", |window| {
        window.keys(&[Key::PageDown]);
        window.shows("ALS: an almost locked set")
    });
    // Each form comes as an example before it is asked for.
    let mut shown = Vec::new();
    for _ in 0..6 {
        window.until("a position", |window| window.workspace().screen.practice.as_ref().unwrap().exercise.is_some());
        let practice = window.workspace().screen.practice.as_ref().unwrap();
        let form = practice.exercise.as_ref().unwrap().answers[0].form();
        assert_eq!(practice.is_example, !shown.contains(&form));
        shown.push(form);
        if !practice.is_example {
            window.keys(&[Key::H]);
            window.sees("Look at ");
            assert!(!window.shows("So remove"));
            window.keys(&[Key::H]);
            window.sees("So remove");
        }
        window.keys(&[Key::Enter]);
    }
}

#[test]
fn the_buttons_undo_and_redo_moves_and_no_edit_of_the_puzzle() {
    let mut window = Window::with(EVERYDAY);
    window.clicks(&["Row 1, column 4", "Digit 1"]);
    window.press(Modifiers::COMMAND, Key::Z);
    window.click("Play it");
    window.wait_for("Hint");
    assert!(window.control("Undo").is_none() && window.control("Redo").is_none());

    window.clicks(&["Row 1, column 5", "Digit 7", "Undo"]);
    assert_eq!(window.board(), EVERYDAY);
    window.click("Redo");
    window.sees("Row 1, column 5: 7, entered");
}
