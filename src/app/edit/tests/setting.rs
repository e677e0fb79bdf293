//! A setter's work: the aids, symmetric entry, patterns, and turning a puzzle.

use egui::{Key, Modifiers};

use crate::app::edit::commands::RENAME_DIGITS;
use crate::app::edit::turn::Turn;
use crate::app::files::examples::EXAMPLES;
use crate::app::input::action::Action;
use crate::app::session::form::Form;
use crate::app::tests::Window;
use crate::engine;
use crate::puzzle::{Cell, Digit};
use crate::samples::{EVERYDAY, EVERYDAY_SOLVED, grid};

#[test]
fn the_aids_follow_the_cursor_and_a_given_asks_for_its_partner() {
    let mut window = Window::with(EVERYDAY);
    window.click("Setting a puzzle");
    window.sees("given, spare");
    window.click("Row 1, column 4");
    window.sees("1: one, at 1.2");
    window.sees("9: no solution");

    window.press(Modifiers::COMMAND, Key::N);
    window.click("Rotational");
    window.type_digits("12");
    assert_eq!(window.board(), format!("1{:.<79}2", ""));
    window.clicks(&["Row 9, column 9", "Blank"]);
    assert_eq!(window.board(), ".".repeat(81));
}

#[test]
fn a_pattern_is_drawn_filled_and_undone() {
    let mut window = Window::with(EVERYDAY);
    window.clicks(&["Setting a puzzle", "Draw a pattern", "Clear", "Fill 0 cells"]);
    window.sees("it needs at least 17 cells");
    window.clicks(&["Cancel", "Draw a pattern", "Row 1, column 4", "Fill 33 cells"]);
    window.sees("One solution · 33 givens");
    let shape = |line: &str| line.replace(char::is_numeric, "x");
    assert_eq!(shape(&window.board()), shape(&EVERYDAY.replacen('.', "1", 1)));
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.board(), EVERYDAY);
}

#[test]
fn turning_takes_the_players_digits_along_and_is_undone() {
    let mut window = Window::with(&format!("258+1{}", &EVERYDAY[4..]));
    window.mode("Edit");
    window.clicks(&["Setting a puzzle", "Turn and disguise", "Turn clockwise"]);
    assert_eq!(window.open().document().puzzle().position().get(Cell::at(3, 8)), Digit::new(1));
    window.press(Modifiers::COMMAND, Key::Z);
    window.app().apply(RENAME_DIGITS);
    assert!(window.board().starts_with("123.....45..21"));
}

#[test]
fn a_puzzle_of_any_rules_keeps_one_solution_however_it_is_turned() {
    for example in EXAMPLES.iter().filter(|example| example.puzzle.givens.layout().size() <= 9) {
        for turn in [Turn::Clockwise, Turn::Mirror, Turn::Disguise] {
            let transform = turn.transform(&example.puzzle.givens);
            let turned = example.puzzle.transformed(&transform).unwrap().givens;
            let solution = engine::solve(&example.puzzle.givens).unwrap();
            assert_eq!(engine::count(&turned, 2), 1, "{}", example.puzzle.title);
            assert_eq!(engine::solve(&turned).unwrap().to_string(), transform.grid(&solution).to_string());
        }
    }
}

#[test]
fn true_candidates_and_spare_clues_follow_the_puzzle() {
    let rows: Vec<String> = grid(&EVERYDAY_SOLVED.replace(['1', '3'], ".")).rows();
    let mut window = Window::with(&format!("Sudoscope(version: 5, clues: [\"odd: r1c4\"], givens: {rows:?})"));
    window.click("Setting a puzzle");
    window.sees("Row 1, column 4: blank, candidates 1 and 3, in a spare clue");
    window.clicks(&["Remove a spare clue", "The circle in r1c4", "Row 1, column 4", "Digit 1", "True candidates"]);
    assert!(window.open().givens().layout().clues().is_empty() && !window.shows("candidates 3"));
}

#[test]
fn a_setters_rules_start_from_ours_and_gain_the_rule_of_a_new_clue() {
    let mut window = Window::with(EVERYDAY);
    window.click("Write the rules");
    window.until("the form", |window| window.workspace().screen.form.is_some());
    let ours = Form::RulesText("Normal sudoku rules apply.".to_owned());
    assert_eq!(window.workspace().screen.form, Some(ours));
    window.app().apply(Action::ShowForm(Form::RulesText("Have fun.".to_owned())));
    window.settle();
    let mut window = window.kill_and_relaunch();
    window.clicks(&["Keep the text", "Row 1, column 4"]);
    window.keys(&[Key::O]);
    assert_eq!(window.open().document().puzzle().rules(), "Have fun. A cell with a grey circle is odd.");
    window.keys(&[Key::O]);
    assert_eq!(window.open().document().puzzle().rules(), "Have fun.");
}
