//! Between and lockout lines: the two ends decide what the cells along the line may be.

use super::common::LINE;
use crate::puzzle::Cell;
use crate::puzzle::clues::cases::Case;
use crate::puzzle::clues::{Clue, Demands, Field, Glyph, Kind, Value};
use crate::puzzle::drawing::{Drawing, Form, Paint, Point};
use crate::words;

pub static BETWEEN: Kind = Kind {
    name: "between",
    title: "Between",
    field: Field::Lines("betweenline"),
    needs_drawing: false,
    iss: "Between",
    cues: &["between line", "between*circle", "between*ends"],
    rule: |_| "The digits along a line between two circles lie strictly between those in the circles.".to_owned(),
    objection: |_, _| "would have a digit that is not between its ends".to_owned(),
    argument: |clue, narrowing| {
        let rule = format!("Its digits lie strictly between those in {}", words::list(ends(clue), "and"));
        narrowing.because_or(&rule, format!("{rule}, so none is the lowest or the highest digit"))
    },
    demand: |clue, demands| by_ends(clue, 0, |low, digit, high| low < digit && digit < high, demands),
    glyph: |clue| with_ends(clue, Paint::GREY, |end| Drawing::shape(Form::Circle, end, 78, Paint::DARK_GREY)),
    ..LINE
};

pub static LOCKOUT: Kind = Kind {
    name: "lockout",
    title: "Lockout",
    field: Field::Lines("lockout"),
    iss: "Lockout",
    cues: &["lockout", "lock out", "lock-out", "outside*range"],
    value: Value::Number("gap", 4),
    usual: |size| Some(size as u16 / 2),
    highest: |_| 15,
    rule: |clue| {
        format!(
            "Two diamonds on a line differ by at least {}, and the line's other digits lie outside their range.",
            clue.number()
        )
    },
    objection: |_, _| "would have its ends too close, or a digit within their range".to_owned(),
    argument: |clue, narrowing| {
        let ends = words::list(ends(clue), "and");
        narrowing.because(format!("{ends} differ by at least {}, and the rest lie outside their range", clue.number()))
    },
    demand: |clue, demands| by_ends(clue, clue.number(), |low, digit, high| digit < low || high < digit, demands),
    glyph: |clue| {
        let diamond = |end| Drawing { angle: 45, ..Drawing::shape(Form::Rectangle, end, 62, Paint(0x5a78f0)) };
        with_ends(clue, Paint(0xa9bdf7), diamond)
    },
    ..LINE
};

fn ends(clue: &Clue) -> [Cell; 2] {
    [clue.cells[0], clue.cells[clue.cells.len() - 1]]
}

/// `allows` is asked about the lower end, a digit along the line, and the higher end.
fn by_ends(clue: &Clue, gap: u16, allows: fn(u16, u16, u16) -> bool, demands: &mut Demands) {
    let size = demands.base.size() as u16;
    let last = clue.cells.len() - 1;
    let ends = (1..=size).flat_map(|start| (1..=size).map(move |end| (start, end)));
    let case = |(start, end): (u16, u16)| {
        Case::new(last + 1, |place, digit| match place {
            0 => digit == start,
            _ if place == last => digit == end,
            _ => allows(start.min(end), digit, start.max(end)),
        })
    };
    demands.one_of(&clue.cells, ends.filter(|&(start, end)| start.abs_diff(end) >= gap).map(case));
}

fn with_ends(clue: &Clue, paint: Paint, shape: fn(Point) -> Drawing) -> Option<Glyph> {
    let [start, end] = ends(clue).map(|cell| shape(Point::of(cell)));
    Some(Glyph::Drawn(vec![Drawing::through(&clue.cells, 8, paint), start, end]))
}
