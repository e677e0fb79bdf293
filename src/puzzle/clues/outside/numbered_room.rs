//! Numbered rooms: the first digit says in which place the clue's digit stands.

use super::common::{OUTSIDE, framed};
use crate::puzzle::clues::sets::index::{point_at, pointer_reason};
use crate::puzzle::clues::{Field, Kind, Value};
use crate::puzzle::drawing::Form;

pub static NUMBERED_ROOM: Kind = Kind {
    name: "numbered-room",
    title: "Numbered room",
    field: Field::Outside("numberedroom"),
    iss: "NumberedRoom",
    cues: &["numbered room", "nth", "xth", "first*position"],
    value: Value::Required("digit"),
    highest: |clue| clue.cells.len() as u16,
    rule: |_| "A digit in a diamond outside stands in the Xth cell from it, where X is the first digit.".to_owned(),
    objection: |_, _| "would not be where the first digit says".to_owned(),
    argument: |clue, narrowing| pointer_reason(&clue.cells, 0, clue.number(), narrowing),
    demand: |clue, demands| point_at(&clue.cells, 0, clue.number(), demands),
    glyph: |clue| framed(clue, Form::Rectangle, 54, 45),
    ..OUTSIDE
};
