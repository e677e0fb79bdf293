//! Entering cages, lines and dots, and what the rest of the window makes of them.

use egui::{Event, Key, Modifiers, PointerButton};

use crate::app::edit::action::EditAction;
use crate::app::tests::{Window, puzzles_in};
use crate::puzzle::clues::Clue;
use crate::puzzle::{Layout, Rules};

impl Window {
    /// Through cells given as tens and units: 12 is row 1, column 2.
    fn drag(&mut self, cells: &[u8]) {
        let centres: Vec<egui::Pos2> = cells
            .iter()
            .map(|cell| self.wait_for(&format!("Row {}, column {}", cell / 10, cell % 10)).center())
            .collect();
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for (place, &centre) in centres.iter().enumerate() {
            self.harness.hover_at(centre);
            if place == 0 {
                self.harness.event(button(centre, true));
            }
            self.harness.run_steps(2);
        }
        self.harness.event(button(centres[centres.len() - 1], false));
        self.settle();
    }

    /// Searches the palette, and takes the first that it finds.
    fn pick_rule(&mut self, search: &str) {
        self.click("Search the rules");
        self.press(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(search.to_owned()));
        self.keys(&[Key::Enter]);
    }

    fn clues(&self) -> Vec<String> {
        self.open().givens().layout().clues().iter().map(Clue::to_string).collect()
    }
}

#[test]
fn a_killer_is_entered_watched_explained_and_saved() {
    let mut window = Window::new();
    window.clicks(&["Size", "4×4", "Row 1, column 1", "Digit 3", "Row 4, column 2", "Digit 1"]);
    for (cells, sum) in [
        (&[11, 12, 22][..], "9"),
        (&[13, 23], "5"),
        (&[14, 44], "10"),
        (&[21, 31], "5"),
        (&[32, 33, 43], "8"),
        (&[41, 42], "3"),
    ] {
        window.drag(cells);
        window.type_digits(&format!("K{sum}"));
    }
    // Saving takes the number that is still being typed.
    let path = window.save_as("killer.ron");
    assert_eq!((window.clues().len(), window.clues()[2].as_str()), (6, "cage 10: r1c4 r2c4 r3c4 r4c4"));
    assert_eq!(&puzzles_in(&path)[0].givens, window.open().givens());
    window.sees("The digits in a cage differ");
    window.type_digits("K9");
    window.keys(&[Key::Enter]);
    window.sees("Check the cage of 9, shaded");
    window.press(Modifiers::COMMAND, Key::Z);

    window.sees("One solution");
    window.press(Modifiers::COMMAND, Key::Enter);
    window.until("the solution", |window| !window.board().contains('.'));
    window.mode("Play");
    window.click("Whole path");
    window.sees("Cage Combinations");
}

#[test]
fn clues_are_replaced_renumbered_removed_and_undone() {
    let mut window = Window::new();
    window.press(Modifiers::COMMAND, Key::N);
    window.drag(&[55, 33]);
    window.click("Clue: Thermometer");
    window.press(Modifiers::SHIFT, Key::ArrowRight);
    window.keys(&[Key::W]);
    window.press(Modifiers::SHIFT, Key::ArrowLeft);
    window.keys(&[Key::L]);
    window.clicks(&["Change the black dot", "Figure 3", "Keep"]);
    window.pick_rule("knight");
    window.app().apply(EditAction::Layout(Layout::new(9, Rules::Windoku).unwrap()));
    let all = ["thermometer: r5c5 r4c4 r3c3", "ratio 3: r3c3 r3c4", "anti-knight"];
    assert_eq!(window.clues(), all);
    window.click("Remove the thermometer");
    window.keys(&[Key::K, Key::Num7, Key::Escape, Key::X]);
    window.sees("x needs two cells side by side");
    assert_eq!(window.clues(), all[1..]);
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.kill_and_relaunch().clues(), all);
}

#[test]
fn written_rules_are_shown_and_what_we_do_not_play_is_named() {
    let mut window = Window::with(include_str!("../../../../tests/formats/v3/document.ron"));
    window.sees("A sample of the format");
    window.sees("Verdict unknown");
    window.sees("It has lines that Sudoscope does not play.");
}

#[test]
fn a_puzzle_with_rules_that_we_lack_is_played_without_blame_until_the_user_accepts_it() {
    let mut window = Window::with(&format!(r#"{{"puzzle": "{:.<81}", "fences": [[1, 2]]}}"#, "1"));
    window.sees("It has data under \"fences\" that Sudoscope does not play");
    window.mode("Play");
    window.keys(&[Key::ArrowRight, Key::Num5, Key::H]);
    window.sees("there are no hints");
    assert_eq!((&window.board()[..3], window.open().session.game().unwrap().mistakes.len()), ("15.", 0));
    window.keys(&[Key::Num1, Key::M]);
    assert!(!window.shows("clashes") && !window.shows("blank, candidates"));
    window.press(Modifiers::COMMAND, Key::Enter);
    window.sees("That is under the rules that were read");
    window.mode("Play");
    window.click("These are all the rules");
    window.wait_for("Hint");
    let mut window = window.quit_and_relaunch();
    window.mode("Edit");
    window.wait_for("It may have more");
    window.control("It may have more").unwrap().click_accesskit();
    window.sees("Verdict unknown");
}

#[test]
fn outside_clues_are_typed_in_the_margin_and_a_line_may_close() {
    let mut window = Window::new();
    window.clicks(&["Size", "4×4", "Cages, lines and dots"]);
    window.pick_rule("sandwich");
    window.click("Above column 2");
    window.type_digits("0");
    window.keys(&[Key::Enter]);
    window.pick_rule("little killer");
    window.clicks(&["Left of row 2", "Left of row 2"]);
    window.type_digits("3");
    window.keys(&[Key::Enter]);
    window.drag(&[33, 34, 44, 43, 33]);
    window.pick_rule("parity");
    let all = ["parity: r3c3 r3c4 r4c4 r4c3 r3c3", "little-killer 3: r1c1", "sandwich 0: r1c2 r2c2 r3c2 r4c2"];
    assert_eq!(window.clues(), all);
    window.pick_rule("sandwich");
    window.click("Above column 2");
    window.keys(&[Key::Backspace, Key::Enter]);
    assert_eq!(window.clues(), all[..2]);
}

#[test]
fn drawings_are_played_only_once_the_user_agrees_to_a_guess_or_says_what_they_mean() {
    let mut grid = vec![vec![serde_json::json!({}); 4]; 4];
    for (row, column, digit) in [(2, 1, 1), (3, 2, 2), (1, 0, 3)] {
        grid[row][column] = serde_json::json!({"value": digit, "given": true});
    }
    let line = serde_json::json!([{"lines": [["R1C1", "R1C4"]], "outlineC": "#CCCCCC"}]);
    let bulb = serde_json::json!([{"cells": ["R1C1"], "baseC": "#CCCCCC", "width": 0.8, "height": 0.8}]);
    let data =
        serde_json::json!({"size": 4, "grid": grid, "line": line, "circle": bulb, "ruleset": "Thermo rules apply."});
    let mut window = Window::with(&data.to_string());
    window.sees("Reading 1 grey line as Thermometer leaves exactly one solution");
    assert!(window.clues().is_empty());
    window.click("Play these rules");
    window.sees("One solution");
    assert!(window.open().document().puzzle().unaccounted.drawings.is_empty());
    window.press(Modifiers::COMMAND, Key::Z);
    window.clicks(&["Meaning of 1 grey line", "Renban"]);
    assert_eq!(window.clues(), ["renban: r1c1 r1c2 r1c3 r1c4"]);
}
