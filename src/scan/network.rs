//! A small convolutional network. training/network.py makes its weights.

use std::sync::OnceLock;

use nalgebra::{DMatrix, DVector};

use super::error::ScanError;
use crate::platform::storage::network_weights;

static WEIGHTS: OnceLock<[Vec<u8>; 2]> = OnceLock::new();

/// It must come before any network is run.
pub fn load_weights() -> Result<(), ScanError> {
    if WEIGHTS.get().is_none() {
        _ = WEIGHTS.set(network_weights().map_err(ScanError::NoWeights)?);
    }
    Ok(())
}

/// For cells, and for clues.
pub fn weights() -> &'static [Vec<u8>; 2] {
    WEIGHTS.get().expect("a reading loads them first")
}

/// Channels, kernel, stride and padding.
pub type LayerShape = [usize; 4];

/// Every network's last outputs say which of the small digits 1 to 9 are there.
pub const MARKS: usize = 9;

/// A column for each pixel of a square, and a row for each channel.
type Planes = DMatrix<f32>;

struct Layer {
    weights: DMatrix<f32>,
    biases: DVector<f32>,
    kernel: usize,
    stride: usize,
    padding: usize,
}

pub struct Network {
    layers: Vec<Layer>,
    head: Layer,
    /// Small digits are also looked for everywhere in this layer's output, since they may stand anywhere.
    mark_layer: usize,
    mark_head: Layer,
}

impl Layer {
    fn apply(&self, input: &Planes) -> Planes {
        let channels = input.nrows();
        let side = input.ncols().isqrt();
        let output_side = (side + 2 * self.padding - self.kernel) / self.stride + 1;
        // With each pixel's surroundings laid out in a column, a convolution is one product of matrices.
        let mut surroundings = Vec::with_capacity(self.weights.ncols() * output_side.pow(2));
        for pixel in 0..output_side.pow(2) {
            for tap in 0..self.kernel.pow(2) {
                let row = (pixel / output_side * self.stride + tap / self.kernel).wrapping_sub(self.padding);
                let column = (pixel % output_side * self.stride + tap % self.kernel).wrapping_sub(self.padding);
                if row < side && column < side {
                    surroundings.extend_from_slice(&input.as_slice()[(row * side + column) * channels..][..channels]);
                } else {
                    surroundings.resize(surroundings.len() + channels, 0.0);
                }
            }
        }
        let mut output = &self.weights * DMatrix::from_vec(self.weights.ncols(), output_side.pow(2), surroundings);
        for mut pixel in output.column_iter_mut() {
            pixel += &self.biases;
        }
        output
    }
}

impl Network {
    /// `outputs` does not count the marks.
    pub fn new(bytes: &[u8], shapes: &[LayerShape], mark_layer: usize, outputs: usize) -> Self {
        let mut numbers = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes);
        let mut layer = |inputs: usize, [channels, kernel, stride, padding]: LayerShape| Layer {
            weights: DMatrix::from_iterator(
                channels,
                kernel * kernel * inputs,
                numbers.by_ref().take(channels * kernel * kernel * inputs),
            ),
            biases: DVector::from_iterator(channels, numbers.by_ref().take(channels)),
            kernel,
            stride,
            padding,
        };
        let inputs = [1].into_iter().chain(shapes.iter().map(|&[channels, ..]| channels));
        Self {
            layers: inputs.zip(shapes).map(|(inputs, &shape)| layer(inputs, shape)).collect(),
            head: layer(shapes[shapes.len() - 1][0], [outputs + MARKS, 1, 1, 0]),
            mark_layer,
            mark_head: layer(shapes[mark_layer][0], [MARKS, 1, 1, 0]),
        }
    }

    /// The logits for the rows of a square.
    pub fn run(&self, pixels: &[f32]) -> Vec<f32> {
        let mut planes = Planes::from_row_slice(1, pixels.len(), pixels);
        let mut marks = Planes::zeros(0, 0);
        for (index, layer) in self.layers.iter().enumerate() {
            planes = layer.apply(&planes).map(|value| value.max(0.0));
            if index == self.mark_layer {
                marks = self.mark_head.apply(&planes);
            }
        }
        let mut logits = self.head.apply(&planes).as_slice().to_vec();
        let first_mark = logits.len() - MARKS;
        for (logit, places) in logits[first_mark..].iter_mut().zip(marks.row_iter()) {
            *logit += places.max();
        }
        logits
    }
}

/// Of something that is there or not.
pub fn chance(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Of choices of which one is true, from the first `N` logits.
pub fn shares<const N: usize>(logits: &[f32]) -> [f32; N] {
    std::array::from_fn(|own| 1.0 / logits[..N].iter().map(|other| (other - logits[own]).exp()).sum::<f32>())
}
