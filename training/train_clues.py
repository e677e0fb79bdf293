"""Trains the network that reads cages, sums and print, and writes its weights. docs/pictures.md gives the command."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from boards import MARGIN, Board, as_taken
from glyphs import print_fonts
from network import Network, fit
from puzzles import SIDES, SYMBOLS, Place, made_up

SEED = 1
SIDE = 80
PITCH = 67
"""The pixels along a patch and along a cell, as in src/scan/straight.rs."""
LEVELS = 100
"""Patches are kept as bytes, with this many steps to black on white."""
# Channels, kernel, stride and padding, as in src/scan/clue_network.rs.
LAYERS = [(16, 4, 2, 1), (32, 3, 2, 1), (32, 3, 1, 1), (64, 3, 2, 1), (64, 3, 1, 1), (64, 3, 2, 1), (128, 5, 1, 0)]
MARK_LAYER = 4
CHOICES = [len(SYMBOLS) + 2, 5, 11]
"""Nothing, a symbol or marks. The tens of a sum. Its units, or that there is none."""
FLAGS = 7
"""An outline on each side, another drawing, and the two diagonals."""


def truth(board: Board, place: Place) -> list[int]:
    puzzle = board.puzzle
    row, column = place
    marks = puzzle.marks.get(place, [])
    content = 1 + SYMBOLS.index(puzzle.symbols[place]) if place in puzzle.symbols else (CHOICES[0] - 1) * bool(marks)
    cells, total = next((cage for cage in puzzle.cages if place in cage[0]), ([], None))
    figures = divmod(total, 10) if total is not None and place == cells[0] else (0, 10)
    walls = [board.has_outlines and bool(cells) and (row + down, column + right) not in cells for down, right in SIDES]
    diagonals = [puzzle.has_diagonals and row == line for line in (column, puzzle.size - 1 - column)]
    return [content, *figures, *walls, place in board.drawn_on, *diagonals, *(mark in marks for mark in range(1, 10))]


def samples(count: int) -> tuple[NDArray[np.int8], NDArray[np.uint8]]:
    """Cut and scaled as src/scan/clue_network.rs does it."""
    random = np.random.default_rng(SEED)
    fonts = print_fonts()
    patches = np.zeros((count, 1, SIDE, SIDE), np.int8)
    truths = np.zeros((count, len(CHOICES) + FLAGS + 9), np.uint8)
    made = 0
    while made < count:
        board = Board(made_up(random), fonts[random.integers(len(fonts))], random)
        drawn = np.asarray(cv2.cvtColor(board.draw(random.random() < 0.2), cv2.COLOR_RGB2GRAY), np.uint8)
        image = as_taken(drawn, random.uniform(38, 100), random)
        pitch = image.shape[0] / (board.puzzle.size + 2 * MARGIN)
        image = 255 - image if board.is_dark else image
        for place in board.puzzle.places()[: count - made]:
            shape = (np.eye(2) + random.normal(0, 0.012, (2, 2))) * pitch / PITCH
            middle = (np.array(place[::-1]) + 0.5 + MARGIN + random.normal(0, 0.018, 2)) * pitch - 0.5
            to_image = np.column_stack([shape, middle - shape @ np.full(2, (SIDE - 1) / 2)])
            patch = cv2.warpAffine(image, to_image, (SIDE, SIDE), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
            paper = float(np.median(patch[14:-14:2, 14:-14:2]))
            patches[made, 0] = np.clip((paper - patch) / max(paper, 80) * LEVELS, -127, 127).round()
            truths[made] = truth(board, place)
            made += 1
    return patches, truths


def loss(logits: Tensor, truths: Tensor) -> Tensor:
    *choices, others = logits.split([*CHOICES, FLAGS + 9], 1)
    errors = [cross_entropy(part, truths[:, index].long(), label_smoothing=0.001) for index, part in enumerate(choices)]
    flags = binary_cross_entropy_with_logits(others, truths[:, len(CHOICES) :], reduction="none")
    has_marks = truths[:, 0] == CHOICES[0] - 1
    return sum(errors) + (0.5 * flags[:, :FLAGS].sum(1) + 0.5 * has_marks * flags[:, FLAGS:].sum(1)).mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--samples", type=int, default=450_000)
    parser.add_argument("--epochs", type=int, default=3)
    arguments = parser.parse_args()
    # With more threads, sums would come out in another order from run to run.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    patches, truths = samples(arguments.samples)
    torch.manual_seed(SEED)
    network = Network(LAYERS, MARK_LAYER, sum(CHOICES) + FLAGS)
    fit(network, torch.from_numpy(patches), torch.from_numpy(truths), LEVELS, loss, arguments.epochs)
    arguments.output.write_bytes(network.weights())


if __name__ == "__main__":
    main()
