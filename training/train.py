"""Trains the network that reads a cell, and writes its weights. docs/pictures.md gives the command."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from camera import SIDE
from cells import BLANK, MARKS, Cell
from glyphs import Glyphs

SEED = 1
BATCH = 128
LEVELS = 80
"""Patches are kept as bytes, with this many steps to a printed digit's ink."""
# Channels, kernel, stride and padding, as in src/scan/network.rs.
LAYERS = [(16, 5, 2, 2), (16, 3, 1, 1), (32, 3, 2, 1), (48, 3, 1, 1), (64, 3, 2, 1), (64, 3, 1, 0), (128, 3, 1, 0)]
MARK_LAYER = 3
"""Small digits are also looked for everywhere in this layer's output, since they may stand anywhere."""


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        inputs = [1] + [layer[0] for layer in LAYERS]
        self.convolutions = nn.ModuleList(
            nn.Conv2d(channels, *layer, bias=False) for channels, layer in zip(inputs, LAYERS, strict=False)
        )
        self.norms = nn.ModuleList(nn.BatchNorm2d(layer[0]) for layer in LAYERS)
        self.head = nn.Conv2d(LAYERS[-1][0], 11 + 2 + 9, 1)
        self.mark_head = nn.Conv2d(LAYERS[MARK_LAYER][0], 9, 1)

    def forward(self, patches: Tensor) -> Tensor:
        """Logits: 11 of the content, then handwritten, upright, and each of the 9 marks."""
        outputs = [patches]
        for convolution, norm in zip(self.convolutions, self.norms, strict=True):
            outputs.append(norm(convolution(outputs[-1])).relu())
        logits = self.head(outputs[-1]).flatten(1)
        marks = self.mark_head(outputs[MARK_LAYER + 1]).amax((2, 3))
        return torch.cat([logits[:, :13], logits[:, 13:] + marks], 1)

    def weights(self) -> bytes:
        """For each layer its weights by row, column, input and output, and then its biases, as little-endian floats."""
        pairs = zip(self.convolutions, self.norms, strict=True)
        layers = [nn.utils.fuse_conv_bn_eval(convolution, norm) for convolution, norm in pairs]
        parts = [
            part.detach().numpy().astype("<f4").tobytes()
            for layer in [*layers, self.head, self.mark_head]
            for part in (layer.weight.permute(2, 3, 1, 0), layer.bias)
        ]
        return b"".join(parts)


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


def train(patches: Tensor, truths: Tensor, epochs: int) -> Network:
    torch.manual_seed(SEED)
    network = Network()
    network.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    batches = len(patches) // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=epochs * batches, pct_start=0.1)
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(patches))[: batches * BATCH].split(BATCH):
            gain = torch.empty(BATCH, 1, 1, 1).uniform_(0.85, 1.15) / LEVELS
            error = loss(network(patches[batch] * gain), truths[batch].float())
            optimiser.zero_grad()
            error.backward()
            optimiser.step()
            schedule.step()
            total += error.item()
        print(f"epoch {epoch + 1}: loss {total / batches:.4f}", flush=True)
    network.eval()
    return network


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
    network = train(torch.from_numpy(patches), torch.from_numpy(truths), arguments.epochs)
    arguments.output.write_bytes(network.weights())


if __name__ == "__main__":
    main()
