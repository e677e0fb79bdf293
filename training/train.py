"""Trains the network that reads a cell, and writes its weights. docs/pictures.md gives the command."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from camera import SIDE
from cells import BLANK, MARKS, Cell
from glyphs import Glyphs
from network import Network, fit

SEED = 1
LEVELS = 80
"""Patches are kept as bytes, with this many steps to a printed digit's ink."""
# Channels, kernel, stride and padding, as in src/scan/cell_network.rs.
LAYERS = [(16, 5, 2, 2), (16, 3, 1, 1), (32, 3, 2, 1), (48, 3, 1, 1), (64, 3, 2, 1), (64, 3, 1, 0), (128, 3, 1, 0)]
MARK_LAYER = 3


def samples(glyphs: Glyphs, count: int) -> tuple[NDArray[np.int8], NDArray[np.uint8]]:
    """Patches, and for each its content, whether it is handwritten and upright, and its marks."""
    random = np.random.default_rng(SEED)
    patches = np.zeros((count, 1, SIDE, SIDE), np.int8)
    truths = np.zeros((count, 12), np.uint8)
    for patch, row in zip(patches, truths, strict=True):
        cell = Cell(glyphs, random)
        patch[0] = (np.clip(cell.draw(), -1.5, 1.5) * LEVELS).round()
        truth = cell.truth
        row[:] = [
            truth.content,
            truth.is_handwritten,
            truth.is_upright,
            *(mark in truth.marks for mark in range(1, 10)),
        ]
    return patches, truths


def loss(logits: Tensor, truths: Tensor) -> Tensor:
    content = truths[:, 0].long()
    is_upright = truths[:, 2]
    is_digit = (content != BLANK) & (content != MARKS)
    flags = binary_cross_entropy_with_logits(logits[:, 11:], truths[:, 1:], reduction="none")
    reading = cross_entropy(logits[:, :11], content, reduction="none", label_smoothing=0.002) * is_upright
    return (
        reading + 0.5 * is_digit * (flags[:, 0] + flags[:, 1]) + 0.4 * (content == MARKS) * flags[:, 2:].sum(1)
    ).mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mnist", type=Path, help="a folder with MNIST's training files, unpacked")
    parser.add_argument("output", type=Path)
    parser.add_argument("--samples", type=int, default=420_000)
    parser.add_argument("--epochs", type=int, default=5)
    arguments = parser.parse_args()
    # With more threads, sums would come out in another order from run to run.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    patches, truths = samples(Glyphs(arguments.mnist), arguments.samples)
    torch.manual_seed(SEED)
    network = Network(LAYERS, MARK_LAYER, 11 + 2)
    fit(network, torch.from_numpy(patches), torch.from_numpy(truths), LEVELS, loss, arguments.epochs)
    arguments.output.write_bytes(network.weights())


if __name__ == "__main__":
    main()
