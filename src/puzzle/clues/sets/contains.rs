//! Digits that are among some cells, each as often as it is listed: quadruples, and the same over any cells.

use crate::puzzle::clues::{Clue, Constraint, Demands, Extent, Field, Glyph, Kind, Narrowing, Reasoning, Value};
use crate::puzzle::drawing::{Drawing, Form, Paint, Point};
use crate::puzzle::{Cell, Digit, DigitSet};
use crate::words;

pub static QUADRUPLE: Kind = Kind {
    name: "quadruple",
    title: "Quadruple",
    key: Some('Q'),
    field: Field::Cells("quadruple"),
    iss: "Quad",
    cues: &["quad", "appear*surround", "appear*four", "appear*touch", "appear*around"],
    extent: Extent::Square(2),
    rule: |_| "The digits in a circle on a corner are among the four cells around it.".to_owned(),
    phrase: |clue| format!("the quadruple {} at {}", clue.label(), clue.cells[0]),
    glyph: |clue| Some(circle(clue, 52)),
    ..LISTED
};

pub static CONTAINS: Kind = Kind {
    name: "contains",
    title: "Contains",
    field: Field::Cells("contains"),
    needs_drawing: true,
    cues: &["appear", "contain", "must be placed"],
    extent: Extent::Cells,
    rule: |_| "Digits after + are among the cells of their cage, or the two at their circle.".to_owned(),
    phrase: |clue| format!("the clue +{} at {}", clue.label(), clue.cells[0]),
    glyph: |clue| Some(labelled(clue, "+")),
    ..LISTED
};

const LISTED: Kind =
    Kind { value: Value::List, reasoning: Reasoning::Combinations, objection, argument, demand, ..Kind::PLAIN };

fn circle(clue: &Clue, size: i16) -> Glyph {
    Glyph::Drawn(vec![Drawing::shape(Form::Circle, Point::amid(&clue.cells), size, Paint::BLACK).saying(clue.label())])
}

/// A sign and the clue's number: in a circle between two neighbours, and otherwise in a cage.
pub fn labelled(clue: &Clue, sign: &str) -> Glyph {
    let text = format!("{sign}{}", clue.label());
    Glyph::Drawn(vec![match clue.cells[..] {
        [one, other] if one.shares_edge(other) => {
            Drawing::shape(Form::Circle, Point::amid(&clue.cells), 42, Paint::BLACK).saying(text)
        }
        _ => Drawing::cage(&clue.cells, text),
    }])
}

pub fn objection(clue: &Clue, _: &[(Cell, Digit)]) -> String {
    format!("would have no room for {}", words::list(&clue.digits, "and"))
}

pub fn argument(clue: &Clue, narrowing: &Narrowing) -> String {
    let needs =
        format!("Its {} cells include {}", words::spelled(narrowing.cells.len()), words::list(&clue.digits, "and"));
    let has_no_choice = |digit: &Digit| {
        let places = narrowing.cells.iter().filter(|&&cell| narrowing.before[cell].contains(*digit));
        places.clone().count() == clue.digits.iter().filter(|&listed| listed == digit).count()
            && places.clone().any(|&cell| narrowing.before[cell].len() > 1)
    };
    match clue.digits.iter().copied().find(has_no_choice) {
        _ if narrowing.changed().next().is_none() => format!("{needs}."),
        Some(digit) => format!("{needs}, and {digit} has no other place among them."),
        None if clue.digits.len() == narrowing.cells.len() => format!("{needs}, which fill them."),
        None => narrowing.because(format!("{needs}, which need every cell that can take them")),
    }
}

pub fn demand(clue: &Clue, demands: &mut Demands) {
    let counts = clue.digits.chunk_by(Digit::eq).map(|same| (same[0], same.len())).collect();
    demands.constrain(Contains {
        cells: clue.set().iter().collect(),
        counts,
        listed: clue.digits.iter().copied().collect(),
    });
}

struct Contains {
    cells: Vec<Cell>,
    counts: Vec<(Digit, usize)>,
    listed: DigitSet,
}

impl Constraint for Contains {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, digits: &mut [DigitSet]) -> Option<DigitSet> {
        let mut missing = DigitSet::EMPTY;
        let mut cells_needed = 0;
        for &(digit, count) in &self.counts {
            if digits.iter().filter(|set| set.contains(digit)).count().checked_sub(count)? == 0 {
                for set in digits.iter_mut().filter(|set| set.contains(digit)) {
                    *set = digit.into();
                }
            }
            let placed = digits.iter().filter(|&&set| set == digit.into()).count();
            if placed < count {
                missing.insert(digit);
                cells_needed += count - placed;
            }
        }
        let is_free = |set: DigitSet| set.only().is_none() && !(set & missing).is_empty();
        if digits.iter().filter(|&&set| is_free(set)).count() <= cells_needed {
            for set in digits.iter_mut().filter(|set| is_free(**set)) {
                *set = *set & missing;
            }
        }
        let room = digits.iter().filter(|&&set| !(set & self.listed).is_empty()).count();
        (room >= self.counts.iter().map(|(_, count)| count).sum()).then_some(self.listed)
    }

    fn tells_held_digits(&self) -> bool {
        true
    }
}
