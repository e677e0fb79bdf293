//! The network that reads what is printed in and around a cell: outlines, a sum, other drawings, and the symbols of any
//! size of grid. training/train_clues.py makes its weights.

use std::sync::LazyLock;

use image::Pixel;

use super::cell_network::CONTENTS;
use super::network::{LayerShape, MARKS, Network, chance, shares, weights};
use super::patch::quantile;
use super::straight::Straight;
use crate::puzzle::Cell;

const LAYERS: [LayerShape; 7] =
    [[16, 4, 2, 1], [32, 3, 2, 1], [32, 3, 1, 1], [64, 3, 2, 1], [64, 3, 1, 1], [64, 3, 2, 1], [128, 5, 1, 0]];
pub const LARGEST_SUM: u16 = 49;
const SIDE: i32 = 80;
/// Nothing, the numbers 1 to 16, the letters A to G, a zero, and small digits.
const SYMBOLS: usize = 26;
const LETTER_A: usize = 17;
const ZERO: usize = 24;
/// Where the other outputs start: a sum's tens and its units, the four sides, a drawing, the diagonals and the marks.
const TENS: usize = SYMBOLS;
const UNITS: usize = TENS + 5;
const OUTLINES: usize = UNITS + 11;
const DRAWING: usize = OUTLINES + 4;
const DIAGONALS: usize = DRAWING + 1;
const FIRST_MARK: usize = DIAGONALS + 2;

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::new(&weights()[1], &LAYERS, 4, FIRST_MARK));

#[derive(Clone, Copy, Debug, Default)]
pub struct Printed {
    symbols: [f32; SYMBOLS],
    tens: [f32; 5],
    /// The last is the chance that there is no sum.
    units: [f32; 11],
    /// As logits: whether a cage's outline runs along the top, the right, the bottom and the left.
    pub outlines: [f32; 4],
    /// The chance that a line, a dot or a shape touches it.
    pub drawing: f32,
    /// The same for the falling diagonal and the rising one.
    pub diagonals: [f32; 2],
    pub marks: [f32; MARKS],
}

impl Printed {
    /// The mean over some shifts, in pixels. With `is_negative`, the ink is lighter than the paper.
    pub fn new(straight: &Straight, cell: Cell, shifts: &[[i32; 2]], is_negative: bool) -> Self {
        let mut logits = vec![0.0; FIRST_MARK + MARKS];
        for shift in shifts {
            let light = |right: i32, down: i32| {
                let light = f32::from(straight.pixel(cell, [right + shift[0], down + shift[1]]).to_luma().0[0]);
                if is_negative { 255.0 - light } else { light }
            };
            let within = |reach: i32, step: usize| {
                let along = move || (-reach..reach).step_by(step);
                along().flat_map(move |down| along().map(move |right| light(right, down)))
            };
            let paper = quantile(within(26, 2), 0.5);
            let ink = |light: f32| ((paper - light) / paper.max(80.0)).clamp(-1.27, 1.27);
            let pixels: Vec<f32> = within(SIDE / 2, 1).map(ink).collect();
            for (sum, logit) in logits.iter_mut().zip(NETWORK.run(&pixels)) {
                *sum += logit / shifts.len() as f32;
            }
        }
        Self {
            symbols: shares(&logits),
            tens: shares(&logits[TENS..]),
            units: shares(&logits[UNITS..]),
            outlines: std::array::from_fn(|side| logits[OUTLINES + side]),
            drawing: chance(logits[DRAWING]),
            diagonals: std::array::from_fn(|way| chance(logits[DIAGONALS + way])),
            marks: std::array::from_fn(|mark| chance(logits[FIRST_MARK + mark])),
        }
    }

    pub fn is_sure(&self) -> bool {
        [&self.symbols[..], &self.tens, &self.units].iter().all(|choices| choices.iter().any(|&chance| chance > 0.97))
    }

    pub fn chance_of_a_sum(&self) -> f32 {
        1.0 - self.units[10]
    }

    /// If there is one, that it is this.
    pub fn chance_of_sum(&self, sum: u16) -> f32 {
        let tens = self.tens.get(usize::from(sum / 10)).copied().unwrap_or(0.0);
        tens * self.units[usize::from(sum % 10)] / self.units[..10].iter().sum::<f32>().max(f32::MIN_POSITIVE)
    }

    pub fn is_zero(&self) -> bool {
        self.symbols[ZERO] > 0.5
    }

    /// As the other network gives them. Letters go on from 9, and in a grid that has a zero each symbol is one more.
    pub fn contents(&self, size: usize, starts_at_zero: bool) -> [f32; CONTENTS] {
        let mut contents = [0.0; CONTENTS];
        contents[0] = self.symbols[0];
        contents[CONTENTS - 1] = self.symbols[SYMBOLS - 1];
        for (symbol, &chance) in self.symbols.iter().enumerate().take(ZERO + 1).skip(1) {
            let number =
                if symbol < LETTER_A { symbol } else { (symbol - LETTER_A + 10) * usize::from(symbol != ZERO) };
            let digit = number + usize::from(starts_at_zero);
            if (1..=size).contains(&digit) {
                contents[digit] += chance;
            }
        }
        contents
    }
}
