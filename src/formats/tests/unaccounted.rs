//! Every reader notes what it does not use, and that withholds a verdict which could be false.

use super::*;
use crate::puzzle::Cell;
use crate::samples::EVERYDAY_SOLVED;

const SAMPLE: &str = include_str!("../../../tests/formats/v5/document.ron");

fn open() -> String {
    format!("{:.<81}", "12")
}

fn f_puzzles(line: &str, fields: &str) -> String {
    let cell =
        |symbol: char| if symbol == '.' { "{}".to_owned() } else { format!(r#"{{"value": {symbol}, "given": true}}"#) };
    let cells: Vec<String> = line.chars().map(cell).collect();
    let rows: Vec<String> = cells.chunks(9).map(|row| format!("[{}]", row.join(","))).collect();
    format!(r#"{{"size": 9, "grid": [{}], {fields}}}"#, rows.join(","))
}

/// The same puzzle with something beyond its givens, in each family of formats, and the name that the reason gives it.
fn with_more(line: &str) -> Vec<(String, &'static str)> {
    let block = rows_of(line, ".", "").join("\n");
    vec![
        (f_puzzles(line, r#""nabner": [{"lines": [["R1C1", "R1C2"]]}]"#), "nabner"),
        (f_puzzles(line, r#""line": [{"lines": [["R1C1", "R1C2"]]}]"#), "lines"),
        (f_puzzles(line, r#""novelty": "on""#), "novelty"),
        (f_puzzles(line, r#""metadata": {"rules": "Primes touch."}"#), "written rules"),
        (f_puzzles(line, r#""killercage": [{"cells": ["R1C1", "R1C2"], "value": "?"}]"#), "killercage"),
        (f_puzzles(line, r#""xv": [{"cells": ["R1C1", "R1C2"]}], "negative": ["xv"]"#), "negative xv"),
        (format!(r#"{{"puzzle": "{line}", "cages": [{{"sum": 3, "cells": [0, 1]}}]}}"#), "cages"),
        (format!(r#"{{"fences": [[1, 2]], "puzzles": [{{"grid": "{line}"}}]}}"#), "fences"),
        (format!(r#"{{"puzzle": "{line}", "variant": "Greater than"}}"#), "Greater than"),
        (format!(r#"{{"puzzle": "{line}", "ruleset": "Primes touch."}}"#), "written rules"),
        (format!(r#"<game data="{line}" parity="eo"/>"#), "parity"),
        (format!(r#"<p><givens>{line}</givens><cages><cage sum="3"/></cages></p>"#), "cages"),
        (format!("puzzle,dots\n{line},r1c1-r1c2\n"), "dots"),
        (format!("https://example.org/play?p={line}&antiknight=1"), "antiknight"),
        (format!("Anti-knight Sudoku\n{block}"), "written rules"),
        (format!("{block}\nNeighbours are never consecutive."), "written rules"),
    ]
}

#[test]
fn several_solutions_beside_anything_unaccounted_for_are_no_verdict() {
    for (text, name) in with_more(&open()) {
        let said = verdict(&text);
        assert!(said.starts_with("unknown") && said.contains(name), "{said}: {text}");
        for format in [Format::List, Format::Json, Format::Ron] {
            assert_eq!(verdict(writing::written(format, &puzzles(&text)).0), said, "{format:?}");
        }
    }
}

#[test]
fn one_solution_is_a_verdict_unless_a_stored_one_differs() {
    for (text, _) in with_more(EVERYDAY) {
        assert_eq!(verdict(&text), format!("unique {EVERYDAY_SOLVED}"), "{text}");
    }
    let stored = |solution: &str| verdict(f_puzzles(EVERYDAY, &format!(r#""solution": "{solution}""#)));
    assert!(stored(&EVERYDAY_SOLVED.replace('1', "?")).starts_with("unique"));
    assert!(stored(&EVERYDAY_SOLVED.replace('1', "2")).starts_with("unknown it comes with a solution"));
}

#[test]
fn what_only_describes_a_puzzle_leaves_its_verdict_alone() {
    let line = open();
    for text in [
        f_puzzles(
            &line,
            r#""ruleset": "Normal Sudoku rules apply.", "disabledlogic": ["x"], "xv": [{"cells": ["R1C1", "R1C2"]}]"#,
        ),
        format!(
            r#"{{"id": 7, "createdAt": "May", "difficulty": "Hard", "type": "9x9", "fences": [], "puzzle": "{line}"}}"#
        ),
        format!(
            r#"<opensudoku version="2"><source>a</source><folder name="b" created="1"><game state="1" data="{line}"/></folder></opensudoku>"#
        ),
        format!("id,puzzle,clues,difficulty\n1,{line},2,0.5\n"),
        format!("Title: The killer\n{line}"),
    ] {
        assert_eq!(verdict(&text), "multiple", "{text}");
    }
}

#[test]
fn a_version_5_document_opens_whole_and_is_written_back() {
    let puzzle = puzzles(SAMPLE).remove(0);
    let unaccounted = &puzzle.unaccounted;
    assert_eq!([&unaccounted.drawings[0], &unaccounted.fields[0]], ["lines", "renban"]);
    assert!(unaccounted.has_foreign_rules && unaccounted.is_accepted);
    assert_eq!(unaccounted.solution.as_ref().unwrap().filled_count(), 15);
    let aside = &puzzle.set_aside[0];
    assert_eq!((aside.givens.layout().clues().len(), aside.forks[0].cell), (1, Cell::at(0, 0)));
    assert!(aside.stop_fork.is_some());
    assert_eq!((puzzle.spent.seconds, puzzle.spent.hints), (75, 1));
    assert_eq!(*puzzle.picture.as_ref().unwrap().0, [0xff, 0xd8, 0xff, 0xd9]);
    assert_eq!(puzzles(native::write(&puzzle, None)), [puzzle]);
}
