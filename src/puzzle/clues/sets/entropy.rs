//! Global entropy: every 2×2 has a low, a middle and a high digit.

use crate::puzzle::clues::{Constraint, Demands, Field, Kind, Reasoning};
use crate::puzzle::{Cell, DigitSet};

pub static GLOBAL_ENTROPY: Kind = Kind {
    name: "global-entropy",
    title: "Global entropy",
    field: Field::Flag("globalentropy"),
    iss: "GlobalEntropy",
    cues: &["global entropy", "2x2*low*high", "2×2*low*high", "2x2*123", "2x2*entrop"],
    reasoning: Reasoning::Bounds,
    rule: |_| "Every 2×2 holds a low, a middle and a high digit.".to_owned(),
    phrase: |_| "the rule of global entropy".to_owned(),
    objection: |_, _| "would lack a low, a middle or a high digit in a 2×2".to_owned(),
    argument: |_, narrowing| narrowing.because("This 2×2 needs a low, a middle and a high digit"),
    demand: |_, demands| demand(demands),
    ..Kind::PLAIN
};

fn demand(demands: &mut Demands) {
    let layout = demands.base;
    let thirds = DigitSet::thirds(layout.size());
    for corner in layout.cells().filter(|cell| cell.row() > 0 && cell.column() > 0) {
        let cells =
            [[1, 1], [1, 0], [0, 1], [0, 0]].map(|[up, left]| Cell::at(corner.row() - up, corner.column() - left));
        demands.constrain(Square { cells, thirds });
    }
}

struct Square {
    cells: [Cell; 4],
    thirds: [DigitSet; 3],
}

impl Constraint for Square {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Any of the thirds need as many cells as they are. If only so many can hold them, those hold nothing else.
    fn narrow(&self, digits: &mut [DigitSet]) -> Option<DigitSet> {
        let [low, middle, high] = self.thirds;
        let needs = [(low, 1), (middle, 1), (high, 1), (low | middle, 2), (low | high, 2), (middle | high, 2)];
        for (wanted, count) in needs {
            let has = |set: DigitSet| !(set & wanted).is_empty();
            if digits.iter().filter(|&&set| has(set)).count().checked_sub(count)? == 0 {
                for set in digits.iter_mut().filter(|set| has(**set)) {
                    *set = *set & wanted;
                }
            }
        }
        Some(DigitSet::EMPTY)
    }
}
