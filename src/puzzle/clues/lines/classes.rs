//! Lines that go round some classes of digits in a fixed order: entropic, modular and parity lines.

use super::common::{LINE, tagged};
use crate::puzzle::DigitSet;
use crate::puzzle::clues::cases::Case;
use crate::puzzle::clues::{Clue, Demands, Field, Kind, Narrowing};
use crate::words;

pub static ENTROPIC: Kind = Kind {
    name: "entropic",
    title: "Entropic",
    field: Field::Lines("entropicline"),
    iss: "Entropic",
    cues: &["entrop", "low*high"],
    rule: |_| "Any three cells in a row on a peach line (E) hold a low, a middle and a high digit.".to_owned(),
    objection: |_, _| "would lack a low, a middle or a high digit in three cells".to_owned(),
    argument: |_, narrowing| in_turn(narrowing, DigitSet::thirds(narrowing.layout.size())),
    demand: |clue, demands| go_round(clue, &ORDERS_OF_THREE, &DigitSet::thirds(demands.base.size()), demands),
    glyph: |clue| tagged(clue, 0xffc9a0, "E"),
    ..LINE
};

pub static MODULAR: Kind = Kind {
    name: "modular",
    title: "Modular",
    field: Field::Lines("modularline"),
    iss: "Modular~3",
    cues: &["modul", "mod 3", "remainder", "147*258", "1,4,7", "1, 4, 7"],
    rule: |_| "Any three cells in a row on a teal line (M) leave different remainders when divided by 3.".to_owned(),
    objection: |_, _| "would repeat a remainder within three cells".to_owned(),
    argument: |_, narrowing| in_turn(narrowing, by_remainder::<3>()),
    demand: |clue, demands| go_round(clue, &ORDERS_OF_THREE, &by_remainder::<3>(), demands),
    glyph: |clue| tagged(clue, 0x7fd8d0, "M"),
    ..LINE
};

pub static PARITY: Kind = Kind {
    name: "parity",
    title: "Parity",
    field: Field::Lines("parityline"),
    iss: "Modular~2",
    cues: &["parity", "alternat*odd", "odd*alternat", "one odd*one even", "one even*one odd"],
    rule: |_| "Odd and even digits alternate along a red line (OE).".to_owned(),
    objection: |_, _| "would not alternate between odd and even".to_owned(),
    argument: |_, narrowing| narrowing.because("Odd and even alternate along it"),
    demand: |clue, demands| go_round(clue, &[[0, 1], [1, 0]], &by_remainder::<2>(), demands),
    glyph: |clue| tagged(clue, 0xff9d9d, "OE"),
    ..LINE
};

pub static SAME_PARITY: Kind = Kind {
    name: "same-parity",
    title: "Same parity",
    field: Field::Lines("sameparityline"),
    cues: &["parity", "all odd", "all even", "either*odd*or*even", "either*even*or*odd", "only odd"],
    rule: |_| "A yellow line (SP) is all odd or all even.".to_owned(),
    objection: |_, _| "would mix odd and even".to_owned(),
    argument: |_, narrowing| narrowing.because("It is all odd or all even"),
    demand: |clue, demands| go_round(clue, &[[0], [1]], &by_remainder::<2>(), demands),
    glyph: |clue| tagged(clue, 0xeee070, "SP"),
    ..LINE
};

const ORDERS_OF_THREE: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

fn by_remainder<const N: usize>() -> [DigitSet; N] {
    std::array::from_fn(|remainder| DigitSet::such_that(|digit| usize::from(digit) % N == remainder))
}

fn in_turn(narrowing: &Narrowing, classes: [DigitSet; 3]) -> String {
    let mut classes = classes.map(|class| class & narrowing.layout.digits());
    classes.sort_by_key(|class| class.first());
    narrowing.because(format!("It takes from {} in turn, so every third cell is alike", words::list(classes, "and")))
}

/// Each order names classes by their places.
fn go_round<const N: usize>(clue: &Clue, orders: &[[usize; N]], classes: &[DigitSet], demands: &mut Demands) {
    let case = |order: &[usize; N]| Case {
        digits: order.iter().cycle().take(clue.cells.len()).map(|&class| classes[class]).collect(),
        sums: Vec::new(),
    };
    demands.one_of(&clue.cells, orders.iter().map(case));
}
