"""What a picture of a grid shows, and made-up ones to train on. They need not obey the rules."""

from dataclasses import dataclass, field

import numpy as np

Place = tuple[int, int]
"""A row and a column, from 0."""
SIDES = [(-1, 0), (0, 1), (1, 0), (0, -1)]
"""Top, right, bottom and left."""
SYMBOLS = [*(str(number) for number in range(1, 17)), *"ABCDEFG", "0"]
"""What a cell can hold in large, as in src/scan/clue_network.rs."""


@dataclass
class Puzzle:
    size: int
    regions: dict[Place, int]
    cages: list[tuple[list[Place], int | None]] = field(default_factory=list)
    symbols: dict[Place, str] = field(default_factory=dict)
    marks: dict[Place, list[int]] = field(default_factory=dict)
    has_diagonals: bool = False

    def places(self) -> list[Place]:
        return [(row, column) for row in range(self.size) for column in range(self.size)]


def boxes(size: int) -> dict[Place, int]:
    width = {6: 3, 9: 3, 16: 4}[size]
    height = size // width
    return {(row, column): row // height * height + column // width for row in range(size) for column in range(size)}


def patches(size: int, largest: int, random: np.random.Generator) -> list[list[Place]]:
    """Cuts a grid into connected parts."""
    free = {(row, column) for row in range(size) for column in range(size)}
    parts = []
    while free:
        part = [min(free)]
        free.remove(part[0])
        for _ in range(random.integers(0 if random.random() < 0.15 else 1, largest)):
            beside = sorted({(row + down, column + right) for row, column in part for down, right in SIDES} & free)
            if beside:
                part.append(beside[random.integers(len(beside))])
                free.remove(part[-1])
        parts.append(sorted(part))
    return parts


def made_up(random: np.random.Generator) -> Puzzle:
    size = 6
    puzzle = Puzzle(size, boxes(size), has_diagonals=random.random() < 0.12)
    if random.random() < 0.25:
        puzzle.regions = {place: number for number, part in enumerate(patches(size, 12, random)) for place in part}
    if random.random() < 0.66:
        share = 1.0 if random.random() < 0.8 else 0.5
        for part in patches(size, int(random.choice([2, 3, 3, 5])), random):
            total = int(random.integers(1, 46 if random.random() < 0.6 else 21))
            if random.random() < share:
                puzzle.cages.append((part, None if random.random() < 0.03 else total))
    choice = random.random()
    symbols = SYMBOLS[:9] if choice < (0.9 if puzzle.cages else 0.45) else SYMBOLS
    filled = random.choice([0, 0.3, 0.5, 0.8]) if puzzle.cages else 0.5
    marked = random.choice([0, 0.3 if puzzle.cages else 0.8, 0 if puzzle.cages else 0.8])
    for place in puzzle.places():
        if random.random() < filled:
            puzzle.symbols[place] = symbols[random.integers(len(symbols))]
        elif random.random() < marked:
            count = random.choice([1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6])
            puzzle.marks[place] = sorted(int(mark) + 1 for mark in random.choice(9, count, replace=False))
    return puzzle
