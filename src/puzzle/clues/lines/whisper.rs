//! Whispers: neighbours on the line differ by at least its gap.

use super::common::{LINE, tagged};
use crate::puzzle::DigitSet;
use crate::puzzle::clues::{Clue, Field, Kind, Narrowing, Reasoning, Value};
use crate::words;

pub static WHISPER: Kind = Kind {
    name: "whisper",
    title: "Whisper",
    field: Field::Lines("whispers"),
    iss: "Whisper",
    cues: &[
        "whisper",
        "differ*at least",
        "differ*or more",
        "at least*apart",
        "difference*minimum",
        "minimum difference",
    ],
    value: Value::Number("gap", 5),
    usual: |size| Some(size.div_ceil(2) as u16),
    highest: |_| 15,
    reasoning: Reasoning::Neighbours,
    rule: |clue| format!("Neighbours on a green line (W{0}) differ by at least {0}.", clue.number()),
    objection: |clue, _| format!("would have neighbours less than {} apart", clue.number()),
    argument,
    demand: |clue, demands| demands.relate_each(&clue.cells, |one, other| one.abs_diff(other) >= clue.number()),
    glyph: |clue| tagged(clue, 0x8fe08f, format!("W{}", clue.number())),
    ..LINE
};

fn argument(clue: &Clue, narrowing: &Narrowing) -> String {
    let gap = clue.number();
    let size = narrowing.layout.size() as u16;
    let middle = DigitSet::such_that(|digit| digit <= gap && digit + gap > size) & narrowing.layout.digits();
    let alternates = 2 * gap >= size && narrowing.changed().count() > 2;
    let rule = format!("Neighbours on it differ by at least {gap}");
    narrowing.because_or(
        if alternates { format!("{rule}, so low and high digits alternate") } else { rule.clone() },
        format!("{rule}, and no digit is that far from {}", words::list(middle.iter(), "or")),
    )
}
