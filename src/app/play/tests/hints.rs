//! The player's own digits, hints, and the path.

use egui::{Key, Modifiers};

use crate::app::tests::Window;
use crate::samples::{EVERYDAY, EVERYDAY_SOLVED, grid, *};

fn explaining(puzzle: &str) -> Window {
    let mut window = Window::with(puzzle);
    window.mode("Play");
    window.wait_for("Hint");
    window
}

#[test]
fn a_hint_comes_in_three_stages_and_then_takes_a_true_step() {
    let mut window = explaining(EVERYDAY);
    window.click("Hint");
    window.sees("Look at box");
    assert!(!window.shows("Hidden Single,"));
    window.click("Name it");
    window.sees("Hidden Single, rated 1.2");
    assert!(!window.shows("So r"));
    window.keys(&[Key::H]);
    window.sees("So r");
    window.click("Take the step");
    let position = grid(&window.board());
    assert!(position.filled_count() == 33 && grid(EVERYDAY_SOLVED).extends(&position));
    assert_eq!(window.open().givens(), &grid(EVERYDAY));
}

#[test]
fn a_mistake_is_pointed_out_before_any_step() {
    let mut window = explaining(EVERYDAY);
    window.clicks(&["Row 1, column 4", "Digit 9", "Hint"]);
    window.sees("Something that you wrote in box 2 is wrong.");
    window.click("Show me");
    window.sees("Your 9 in r1c4 is not in the solution.");
    window.clicks(&["Erase it", "Fill in candidates"]);
    window.sees("Row 1, column 4: blank, candidates 1 and 9");
    window.keys(&[Key::P, Key::Num1, Key::H, Key::H]);
    window.sees("The centre marks in r1c4 leave out the digit that belongs there.");
    window.press(Modifiers::COMMAND, Key::Z);
    window.sees("Row 1, column 4: blank, candidates 1 and 9");
}

#[test]
fn the_path_moves_with_the_keys_of_watch_and_says_why_a_candidate_is_gone() {
    let mut window = explaining(EVERYDAY);
    window.click("Whole path");
    window.wait_for("2, ");
    window.keys(&[Key::End]);
    window.sees("Solved in 49 steps");
    assert_eq!(window.board(), EVERYDAY_SOLVED);
    window.keys(&[Key::Home]);
    window.click_in("Row 1, column 4", [0.5, 0.2], Modifiers::NONE);
    window.sees("r1c4 cannot be 2, because it sees the 2 in r1c1.");
    window.keys(&[Key::ArrowRight, Key::ArrowRight]);
    window.click("Play on from here");
    assert_eq!(window.open().document().puzzle().notes.len(), 2);
}

#[test]
fn a_chain_is_revealed_link_by_link_and_a_removal_leads_back_to_its_step() {
    let mut window = explaining(NEEDS_A_CHAIN);
    window.click("Whole path");
    window.until("the path", |window| !window.open().session.game().unwrap().is_searching());
    let steps = window.open().session.game().unwrap().path.clone().unwrap().steps;
    let chain = steps.iter().position(|(board, step)| step.story(board).links.len() > 3).unwrap();
    window.fill("Step number", &(chain + 1).to_string());
    window.clicks(&["Next link", "Next link"]);
    window.sees("Link 2 of");
    assert!(window.shows("r4c1 is 3, its last candidate.") && !window.shows("So r4c1 is 5."));
    window.fill("Step number", "13");
    window.click_in("Row 4, column 4", [0.02, 0.02], Modifiers::NONE);
    window.type_digits("7");
    window.click("Go to step 12");
    window.sees("So remove 7 from r4c4.");
}

#[test]
fn a_grid_without_a_path_gets_a_sentence() {
    let mut window = Window::with(UNSOLVABLE);
    window.mode("Play");
    window.sees("It has no solution.");
}
