//! A puzzle from a picture: pasted or opened, checked, corrected and played.

use std::fs;
use std::sync::Arc;

use egui::{ColorImage, Event, Key, Modifiers};
use image::{ImageFormat, RgbImage};

use crate::app::photo::cages::{cage_at, likely_sums};
use crate::app::tests::Window;
use crate::puzzle::{Cell, Digit};
use crate::render::Palette;
use crate::samples::{EVERYDAY, INKALA, grid};
use crate::scan::tests::{encoded, in_play, sandwiches, screenshot, with_cages};
use crate::sheet::Puzzle;

fn paste_picture(window: &mut Window, image: &RgbImage) {
    let size = [image.width() as usize, image.height() as usize];
    window.harness.event(Event::PasteImage(Arc::new(ColorImage::from_rgb(size, image.as_raw()))));
    window.harness.step();
    window.settle();
}

#[test]
fn a_pasted_screenshot_leads_to_a_hint_and_survives_undo_and_a_kill() {
    let mut window = Window::with(INKALA);
    paste_picture(&mut window, &screenshot(&in_play(), Palette::DARK));
    window.sees("No cell is in doubt");
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!((window.board().as_str(), window.shows("in doubt")), (INKALA, false));
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    window.click("Get a hint");
    window.sees("Something that you wrote in box 9 is wrong.");
    assert_eq!(*window.kill_and_relaunch().open().document().puzzle(), in_play());
}

#[test]
fn undo_and_redo_bring_back_the_picture_of_each_puzzle() {
    let mut window = Window::new();
    for _ in 0..3 {
        paste_picture(&mut window, &screenshot(&in_play(), Palette::LIGHT));
    }
    let undo = Modifiers::COMMAND;
    let redo = Modifiers::COMMAND | Modifiers::SHIFT;
    for modifiers in [undo, undo, redo, redo] {
        window.press(modifiers, Key::Z);
        assert!(window.open().shown_scan_review().is_some());
    }
}

#[test]
fn tab_goes_through_the_doubtful_cells_and_a_digit_corrects_one() {
    let mut misprint = Puzzle::from(grid(EVERYDAY));
    misprint.givens.set(Cell::at(0, 8), Digit::new(5));
    let mut window = Window::new();
    let file = window.choosing("misprint.png");
    let bytes = encoded(&screenshot(&misprint, Palette::LIGHT), ImageFormat::Png);
    fs::write(&file, &bytes).unwrap();
    window.press(Modifiers::COMMAND, Key::O);
    window.sees("3 cells to check");
    window.keys(&[Key::Enter, Key::Tab, Key::Tab]);
    window.sees("r1c9 is 5");
    window.type_digits("3");
    assert_eq!(window.board(), EVERYDAY);
    window.sees("1 cell to check");
    window.press(Modifiers::COMMAND, Key::Z);
    window.sees("2 cells to check");

    window.click("Mine");
    window.sees("Row 1, column 9: 5, entered");
    window.clicks(&["Done", "Compare with the picture", "A given"]);
    assert_eq!(window.open().document().puzzle().as_published(), misprint);
    window.keys(&[Key::ArrowLeft]);
    window.press(Modifiers::SHIFT, Key::Num6);
    window.sees("r1c8 has the marks 6");
    window.choosing("kept.ron");
    window.press(Modifiers::COMMAND, Key::S);
    assert_eq!(fs::read(file).unwrap(), bytes);
}

#[test]
fn without_a_grid_the_board_stays_and_corners_are_asked_for() {
    let mut window = Window::with(INKALA);
    paste_picture(&mut window, &RgbImage::new(300, 200));
    window.sees("No Sudoku was found in the picture.");
    window.click("Cancel");
    assert_eq!(window.board(), INKALA);

    paste_picture(&mut window, &screenshot(&in_play(), Palette::LIGHT));
    window.clicks(&["Move the corners", "Read it"]);
    assert_eq!(*window.open().document().puzzle(), in_play());
}

#[test]
fn a_click_gives_a_cage_another_sum_that_its_picture_is_like() {
    let killer = with_cages(&grid(EVERYDAY));
    let mut window = Window::new();
    paste_picture(&mut window, &screenshot(&killer.clone().into(), Palette::LIGHT));
    assert_eq!(*window.open().givens(), killer);
    let cell = window.open().cursor;
    let cells = cage_at(killer.layout(), cell).unwrap().set();
    let other = likely_sums(&window.open().shown_scan_review().unwrap().sums, cells)[1];
    window.click(&format!("Sum {other}"));
    assert_eq!(cage_at(window.open().givens().layout(), cell).unwrap().value, Some(other));
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(*window.open().givens(), killer);
}

#[test]
fn a_click_on_a_wall_cuts_a_cage_or_joins_two_and_the_sum_follows_the_picture() {
    let killer = with_cages(&grid(EVERYDAY));
    let mut window = Window::new();
    paste_picture(&mut window, &screenshot(&killer.clone().into(), Palette::LIGHT));
    window.clicks(&["Row 1, column 2", "Right"]);
    let sizes = |window: &Window| -> Vec<usize> {
        let size =
            |column| cage_at(window.open().givens().layout(), Cell::at(0, column)).map_or(0, |cage| cage.cells.len());
        (0..4).map(size).collect()
    };
    assert_eq!(sizes(&window), [2, 2, 0, 3]);
    window.click("Right");
    assert_eq!(*window.open().givens(), killer);
}

#[test]
fn a_picture_with_unread_clues_is_kept_until_it_is_removed() {
    let mut window = Window::new();
    paste_picture(&mut window, &screenshot(&sandwiches().into(), Palette::LIGHT));
    window.click("Trace the clues");
    let picture = window.open().document().puzzle().picture.clone();
    let mut window = window.kill_and_relaunch();
    assert_eq!((picture.is_some(), &window.open().document().puzzle().picture), (true, &picture));
    window.sees("The picture");
    window.click("Remove the picture");
    assert_eq!(window.open().document().puzzle().picture, None);
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.open().document().puzzle().picture, picture);
}
