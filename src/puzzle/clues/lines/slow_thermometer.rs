//! Slow thermometers: the digits never fall from the bulb on.

use super::common::LINE;
use crate::puzzle::Cell;
use crate::puzzle::clues::{Demands, Extent, Field, Glyph, Kind};
use crate::puzzle::drawing::{Drawing, Form, Paint, Point};

pub static SLOW_THERMOMETER: Kind = Kind {
    name: "slow-thermometer",
    title: "Slow thermo",
    field: Field::Lines("slowthermometer"),
    cues: &["slow", "never decrease", "not decrease", "increase or stay", "increase or remain"],
    extent: Extent::Line,
    rule: |_| "The digits on a hollow thermometer rise or stay the same from its bulb.".to_owned(),
    phrase: |clue| format!("the slow thermometer from {}", clue.cells[0]),
    objection: |_, _| "would fall".to_owned(),
    argument: |_, narrowing| {
        narrowing.because("Its digits never fall from the bulb on, and rise where they must differ")
    },
    demand: |clue, demands| demand(&clue.cells, demands),
    glyph: |clue| {
        let bulb = |size: i16, paint: Paint| Drawing {
            fill: Some(paint),
            ..Drawing::new(Form::Circle, [Point::of(clue.cells[0])], size, None)
        };
        let tube = |width: i16, paint: Paint| Drawing::through(&clue.cells, width, paint);
        let wall = Paint(0xaaaaaa);
        Some(Glyph::Drawn(vec![tube(30, wall), bulb(78, wall), tube(18, Paint::WHITE), bulb(66, Paint::WHITE)]))
    },
    ..LINE
};

/// Each cell is also above the nearest one before it that it sees.
fn demand(line: &[Cell], demands: &mut Demands) {
    for (place, &cell) in line.iter().enumerate().skip(1) {
        let seen = line[..place].iter().rposition(|&before| demands.base.peers(cell).contains(before));
        if let Some(seen) = seen {
            demands.relate([line[seen], cell], |before, own| before < own);
        }
        if seen != Some(place - 1) {
            demands.relate([line[place - 1], cell], |before, own| before <= own);
        }
    }
}
