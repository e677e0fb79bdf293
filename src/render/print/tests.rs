//! What is on each side of a book.

use super::*;
use crate::document::{Binding, Sheets};
use crate::platform::tasks::Progress;
use crate::render::Shape;
use crate::samples::*;

/// The texts of each side that are no digit of a board, from left to right.
fn texts(sheets: Sheets) -> Vec<String> {
    let puzzles = [NEEDS_A_CHAIN, EVERYDAY, UNSOLVABLE, EVERYDAY, EVERYDAY].map(|line| (grid(line).into(), None));
    let printable = Printable::all(puzzles.into(), sheets.effort(), &Progress::default()).unwrap();
    let book = Book::new(sheets, "Winter", &printable);
    let text = |shape: Shape| match shape {
        Shape::Label(label) if label.text.len() > 1 || label.size < 14.0 => Some(label.text),
        _ => None,
    };
    (0..book.sides())
        .map(|side| book.preview(side).canvas.0.into_iter().filter_map(text).collect::<Vec<_>>().join("|"))
        .collect()
}

#[test]
fn sections_go_from_easy_to_hard_and_puzzles_and_answers_name_each_others_pages() {
    let binding = Binding { title_page: true, sections: true, references: true, ..Binding::default() };
    let sides = texts(Sheets { per_page: 2, answers: true, binding, ..Sheets::default() });
    assert_eq!(sides[0], "Winter|5 puzzles, with answers|Easy|2|Extreme|4|Without a rating|5|Answers|6");
    assert_eq!(sides[3], "4|Extreme|Answer on page 6|Puzzle 4|Extreme 7.1");
    let answers = sides[5].split('|').filter(|text| text.starts_with("Puzzle on page")).map(|text| &text[15..]);
    assert_eq!((answers.collect::<String>().as_str(), sides.len()), ("22345", 6));
}

#[test]
fn a_booklet_reads_in_order_once_its_sheets_are_folded() {
    let sides =
        texts(Sheets { per_page: 1, binding: Binding { booklet: true, ..Binding::default() }, ..Sheets::default() });
    let numbers = |side: &String| side.split('|').filter(|text| text.len() == 1).collect::<String>();
    assert_eq!(sides.iter().map(numbers).collect::<Vec<String>>(), ["1", "2", "3", "45"]);
}
