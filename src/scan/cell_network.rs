//! The network that reads a cell of a plain grid, in print or by hand. training/train.py makes its weights.

use std::sync::LazyLock;

use super::network::{LayerShape, MARKS, Network, chance, shares, weights};
use super::patch::Patch;

const LAYERS: [LayerShape; 7] =
    [[16, 5, 2, 2], [16, 3, 1, 1], [32, 3, 2, 1], [48, 3, 1, 1], [64, 3, 2, 1], [64, 3, 1, 0], [128, 3, 1, 0]];
/// Nothing, the large digits 1 to 9, and small digits.
const OWN_CONTENTS: usize = 11;
/// The same with the digits of the largest grid.
pub const CONTENTS: usize = 18;

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::new(&weights()[0], &LAYERS, 3, OWN_CONTENTS + 2));

/// What a cell holds, as chances.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prediction {
    pub contents: [f32; CONTENTS],
    /// These two speak of a large digit.
    pub handwritten: f32,
    pub upright: f32,
    pub marks: [f32; MARKS],
}

impl Prediction {
    pub fn new(patch: &Patch) -> Self {
        let logits = NETWORK.run(&patch.0);
        let [large @ .., small] = shares::<OWN_CONTENTS>(&logits);
        let mut contents = [0.0; CONTENTS];
        contents[..large.len()].copy_from_slice(&large);
        contents[CONTENTS - 1] = small;
        Self {
            contents,
            handwritten: chance(logits[OWN_CONTENTS]),
            upright: chance(logits[OWN_CONTENTS + 1]),
            marks: std::array::from_fn(|mark| chance(logits[OWN_CONTENTS + 2 + mark])),
        }
    }

    pub fn mean(predictions: &[Self]) -> Self {
        let mean = |part: &dyn Fn(&Self) -> f32| predictions.iter().map(part).sum::<f32>() / predictions.len() as f32;
        Self {
            contents: std::array::from_fn(|content| mean(&|prediction| prediction.contents[content])),
            handwritten: mean(&|prediction| prediction.handwritten),
            upright: mean(&|prediction| prediction.upright),
            marks: std::array::from_fn(|mark| mean(&|prediction| prediction.marks[mark])),
        }
    }
}
