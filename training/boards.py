"""Whole grids as apps, sites and papers draw them, each in a style made up at random."""

from functools import cache
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from puzzles import SIDES, Place, Puzzle
from strokes import stroked

Colour = tuple[int, ...]
Point = tuple[float, float]
"""Across and down, in cells from the grid's corner."""
PITCH = 120
"""The pixels along a cell while it is drawn."""
MARGIN = 0.5


@cache
def font(file: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def height_of_digits(file: Path) -> float:
    _, top, _, bottom = font(file, 100).getbbox("8")
    return (bottom - top) / 100


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))


class Board:
    """A picture of one puzzle, with what a reader should see in each cell beyond the puzzle's own fields."""

    def __init__(self, puzzle: Puzzle, fonts: list[Path], random: np.random.Generator) -> None:
        self.puzzle = puzzle
        self.random = random
        self.font, self.small_font = (fonts[random.integers(len(fonts))] for _ in range(2))
        self.is_dark = self.chance(0.2)
        self.paper = self.colour(15, 95 if self.chance(0.3) else 45) if self.is_dark else self.colour(225, 256)
        self.ink = self.colour(190, 256) if self.is_dark else self.colour(0, 70)
        self.grounds = dict.fromkeys(puzzle.places(), self.paper)
        self.has_outlines = bool(puzzle.cages) and not self.chance(0.25)
        self.has_walls = bool(puzzle.cages) and not self.has_outlines and self.chance(0.5)
        """Whether the thick lines are those of the cages."""
        self.drawn_on: set[Place] = set()
        """The cells that a line, a dot or another drawing touches."""
        side = round((puzzle.size + 2 * MARGIN) * PITCH)
        self.image = Image.new("RGB", (side, side), self.paper)
        self.pen = ImageDraw.Draw(self.image)

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def colour(self, low: int, high: int) -> Colour:
        grey = self.random.integers(low, high)
        return tuple(int(part) for part in np.clip(grey + self.random.normal(0, 7, 3), 0, 255))

    def tint(self, least: float, most: float) -> Colour:
        vivid = tuple(int(part) for part in self.random.permutation([30, int(self.random.integers(30, 230)), 230]))
        return mixed(self.paper, vivid, self.random.uniform(least, most))

    def coloured_ink(self) -> Colour:
        return mixed(self.tint(0.9, 1), self.ink, self.random.uniform(0.2, 0.6))

    def faded(self, least: float) -> Colour:
        return mixed(self.paper, self.ink, min(1, self.random.uniform(least, 1.3)))

    def pixel(self, point: Point) -> Point:
        return ((point[0] + MARGIN) * PITCH, (point[1] + MARGIN) * PITCH)

    def line(self, points: list[Point], width: float, colour: Colour) -> None:
        self.pen.line([self.pixel(point) for point in points], colour, max(1, round(width * PITCH)), "curve")

    def box(self, middle: Point, reach: float) -> tuple[Point, Point]:
        return self.pixel((middle[0] - reach, middle[1] - reach)), self.pixel((middle[0] + reach, middle[1] + reach))

    def sized(self, file: Path, height: float) -> ImageFont.FreeTypeFont:
        return font(file, 2 * round(height * PITCH / height_of_digits(file) / 2))

    def text(self, text: str, middle: Point, height: float, colour: Colour, file: Path) -> None:
        x, y = self.pixel(middle)
        self.pen.text((x, y + height * PITCH / 2), text, colour, self.sized(file, height), "ms")

    def shade(self, cells: list[Place], colour: Colour) -> None:
        for row, column in cells:
            self.grounds[row, column] = colour
            self.pen.rectangle(self.box((column + 0.5, row + 0.5), 0.5), colour)

    def draw_grounds(self) -> None:
        puzzle = self.puzzle
        if puzzle.cages and (not (self.has_outlines or self.has_walls) or self.chance(0.15)):
            tints = [self.tint(0.15, 0.5) for _ in range(12)]
            for cells, _ in puzzle.cages:
                beside = [
                    self.grounds.get((r + down, c + right), self.paper) for r, c in cells for down, right in SIDES
                ]
                usable = [tint for tint in tints if all(np.abs(np.subtract(tint, near)).sum() > 45 for near in beside)]
                self.shade(cells, usable[0] if usable else self.tint(0.55, 0.7))
        elif self.chance(0.15):
            for region in set(puzzle.regions.values()):
                self.shade([place for place in puzzle.places() if puzzle.regions[place] == region], self.tint(0, 0.4))
        elif self.chance(0.3):
            row, column = self.random.integers(puzzle.size, size=2)
            lit = [place for place in puzzle.places() if place[0] == row or place[1] == column]
            self.shade(lit if self.chance(0.6) else list(puzzle.symbols), self.tint(0.05, 0.25))

    def draw_tiles(self) -> None:
        gap = self.random.uniform(0.02, 0.07)
        radius = self.random.uniform(0, 0.25) * PITCH
        self.pen.rectangle(((0, 0), self.image.size), mixed(self.paper, self.colour(0, 256), 0.3))
        for (row, column), ground in self.grounds.items():
            self.pen.rounded_rectangle(self.box((column + 0.5, row + 0.5), 0.5 - gap), radius, ground)

    def draw_lines(self) -> None:
        regions = self.puzzle.regions
        if self.has_walls:
            regions = dict.fromkeys(regions, -1)
            regions |= {place: number for number, (cells, _) in enumerate(self.puzzle.cages) for place in cells}
        thin = self.random.uniform(0.008, 0.03)
        thick = thin * self.random.uniform(1.8, 3) + self.random.uniform(0, 0.05 if self.has_walls else 0.025)
        strong = self.faded(0.6)
        faint = mixed(self.paper, strong, self.random.choice([1, self.random.uniform(0.2, 1)]))
        for wants_thick in (False, True):
            for row in range(self.puzzle.size + 1):
                for column in range(self.puzzle.size + 1):
                    for down, right in ((0, 1), (1, 0)):
                        one, other = regions.get((row, column)), regions.get((row - right, column - down))
                        if (one, other) != (None, None) and (one != other) == wants_thick:
                            width = thick if wants_thick else thin
                            start = (column - right * width / 2, row - down * width / 2)
                            end = (column + right * (1 + width / 2), row + down * (1 + width / 2))
                            self.line([start, end], width, strong if wants_thick else faint)

    def draw_outlines(self, inset: float) -> None:
        width = self.random.uniform(0.008, 0.03)
        dash, gap = self.random.uniform(0.025, 0.13), self.random.uniform(0.025, 0.08)
        if self.chance(0.25):
            dash, gap = width * 1.2, width * self.random.uniform(1, 2.5)
        elif self.chance(0.12):
            dash, gap = 2, 0
        colour = self.coloured_ink() if self.chance(0.15) else self.faded(0.3)
        for cells, _ in self.puzzle.cages:
            for row, column in cells:
                for down, right in SIDES:
                    if (row + down, column + right) in cells:
                        continue
                    # An end stops short of a wall, goes on into the next cell, or turns an inner corner.
                    reaches = []
                    for way in (-1, 1):
                        along = (row + way * abs(right), column + way * abs(down))
                        turns = (along[0] + down, along[1] + right) in cells
                        reaches.append(way * (0.5 - inset if along not in cells else 0.5 + inset * turns))
                    for start in np.arange(reaches[0], reaches[1], dash + gap):
                        ends = [
                            (
                                column + 0.5 + right * (0.5 - inset) + abs(down) * place,
                                row + 0.5 + down * (0.5 - inset) + abs(right) * place,
                            )
                            for place in (float(start), min(float(start) + dash, reaches[1]))
                        ]
                        self.line(ends, width, colour)

    def draw_sums(self, inset: float) -> None:
        height = self.random.uniform(0.125, 0.26 if not self.puzzle.symbols else 0.21)
        face = self.sized(self.small_font, height)
        left = self.random.uniform(0.035, inset + 0.07)
        top = self.random.uniform(0.035, inset + 0.07)
        colour = self.coloured_ink() if self.chance(0.1) else self.faded(0.6)
        is_cleared = min(left, top) < inset + 0.01 or self.chance(0.3)
        padding = self.random.uniform(0.005, 0.03) * PITCH
        # Some programs write a sum in the paper's colour, on a label of ink.
        label = self.faded(0.4) if self.chance(0.06 if self.has_outlines else 0.4) else None
        if label:
            left, top, height = left + 0.06, top + 0.05, min(height, self.random.uniform(0.12, 0.2))
            face = self.sized(self.small_font, height)
            padding = self.random.uniform(0.03, 0.07) * PITCH
        for cells, total in self.puzzle.cages:
            if total is not None:
                row, column = cells[0]
                x, y = self.pixel((column + left, row + top + height))
                if label:
                    right = x + face.getlength(str(total)) + padding
                    self.pen.rectangle((x - padding, y - height * PITCH - padding, right, y + padding), label)
                elif is_cleared:
                    right = x + face.getlength(str(total)) + padding
                    corner = self.pixel((column + min(left, inset) - 0.015, row + min(top, inset) - 0.015))
                    self.pen.rectangle((*corner, right, y + padding), self.grounds[cells[0]])
                self.pen.text((x, y), str(total), self.paper if label else colour, face, "ls")

    def draw_others(self) -> None:
        """Thermometers, lines, arrows, dots, letters and shapes."""
        size = self.puzzle.size
        for _ in range(self.random.integers(2, 6)):
            path = [(int(self.random.integers(size)), int(self.random.integers(size)))]
            for down, right in self.random.integers(-1, 2, (self.random.integers(1, 5), 2)):
                step = (path[-1][0] + int(down), path[-1][1] + int(right))
                if step in self.grounds and step not in path:
                    path.append(step)
            points = [(column + 0.5, row + 0.5) for row, column in path]
            colour = (
                self.tint(0.5, 1) if self.chance(0.5) else mixed(self.paper, self.ink, self.random.uniform(0.17, 0.5))
            )
            kind = self.random.integers(6) if len(path) > 1 else self.random.choice([3, 4, 5])
            if kind < 3:
                self.line(points, self.random.uniform(*[(0.1, 0.3), (0.18, 0.35), (0.025, 0.06)][kind]), colour)
                bulb = self.box(points[0], self.random.uniform(0.33, 0.42))
                if kind > 0:
                    self.pen.ellipse(bulb, colour if kind == 1 else self.paper, colour, 4)
            elif kind == 3:
                shape = self.pen.ellipse if self.chance(0.5) else self.pen.rectangle
                shape(self.box(points[0], self.random.uniform(0.3, 0.38)), colour)
                path = path[:1]
            else:
                row, column = min(path[0][0], size - 2), min(path[0][1], size - 2)
                down, right = [(0, 1), (1, 0), (1, 1)][self.random.choice([0, 0, 1, 1, 2]) if kind == 4 else row % 2]
                middle = (column + 0.5 + right / 2, row + 0.5 + down / 2)
                path = [(row + below, column + beside) for below in {0, down} for beside in {0, right}]
                reach = self.random.uniform(0.08, 0.15) + 0.12 * down * right
                outline = self.ink if kind == 4 else None
                self.pen.ellipse(
                    self.box(middle, reach), self.ink if outline and self.chance(0.4) else self.paper, outline, 3
                )
                if kind == 5:
                    self.text(str(self.random.choice(list("XV<>"))), middle, 0.22, self.ink, self.font)
            self.drawn_on.update(path)

    def draw_marks(self, is_caged: bool) -> None:
        height = self.random.uniform(0.12, 0.19 if is_caged else 0.25)
        colour = self.coloured_ink() if self.chance(0.3) else self.faded(0.5)
        is_row = self.chance(0.65)
        reach = self.random.uniform(0.2, 0.25) if is_caged else self.random.uniform(0.25, 0.32)
        level = self.random.choice([0.5, 0.5, 0.72] if is_caged else [0.5, 0.5, 0.2, 0.8]) + self.random.normal(0, 0.02)
        starts_left = self.chance(0.25) and not is_caged
        gap = " " if self.chance(0.2) else ""
        for (row, column), marks in self.puzzle.marks.items():
            if not is_row:
                for mark in marks:
                    across, down = (mark - 1) % 3 - 1, (mark - 1) // 3 - 1
                    y = 0.58 + down * 0.2 if is_caged else 0.5 + down * reach
                    self.text(str(mark), (column + 0.5 + across * reach, row + y), height, colour, self.small_font)
                continue
            text = gap.join(map(str, marks))
            width = self.sized(self.small_font, height).getlength(text) / PITCH
            shrunk = min(1, 0.84 / width)
            x = 0.08 + width * shrunk / 2 if starts_left else 0.5
            self.text(text, (column + x, row + level), height * shrunk, colour, self.small_font)

    def draw_symbols(self, is_caged: bool) -> None:
        height = self.random.uniform(0.3, 0.56 if is_caged else 0.72)
        lower = self.random.uniform(-0.02, 0.1 if is_caged else 0.04)
        colours = [self.faded(0.8), self.faded(0.8) if self.chance(0.4) else self.coloured_ink()]
        by_hand = 0.6 if self.chance(0.15) and not self.is_dark else 0
        for (row, column), symbol in self.puzzle.symbols.items():
            colour = colours[self.random.integers(2)]
            middle = (column + 0.5, row + 0.5 + lower)
            if symbol in "123456789" and len(symbol) == 1 and self.chance(by_hand):
                side = round(self.random.uniform(0.6, 0.95) * PITCH)
                mask = Image.fromarray((stroked(int(symbol), self.random) * 255).astype(np.uint8)).resize((side, side))
                x, y = self.pixel(middle) + self.random.normal(-side / 2, 5, 2)
                self.image.paste(colour, (round(x), round(y)), mask)
            else:
                width = self.sized(self.font, height).getlength(symbol) / PITCH
                self.text(symbol, middle, height * min(1, 0.8 / width), colour, self.font)

    def draw(self, has_others: bool) -> NDArray[np.uint8]:
        """Rows of red, green and blue, with half a cell around the grid."""
        puzzle = self.puzzle
        self.draw_grounds()
        has_tiles = self.chance(0.12) and not puzzle.cages
        if has_tiles:
            self.draw_tiles()
        if has_others:
            self.draw_others()
        if puzzle.has_diagonals:
            width = self.random.uniform(0.01, 0.05)
            colour = self.tint(0.5, 1) if self.chance(0.5) else self.faded(0.25)
            self.line([(0, 0), (puzzle.size, puzzle.size)], width, colour)
            self.line([(puzzle.size, 0), (0, puzzle.size)], width, colour)
        if not has_tiles and not (has_others and self.chance(0.5)):
            self.draw_lines()
        elif not has_tiles:
            # Dots lie over the lines.
            self.draw_lines()
            self.draw_others()
        inset = self.random.uniform(0.05, 0.13)
        if self.has_outlines:
            self.draw_outlines(inset)
        self.draw_sums(inset)
        self.draw_marks(bool(puzzle.cages))
        self.draw_symbols(bool(puzzle.cages))
        return np.asarray(self.image)


def as_taken(image: NDArray[np.uint8], pitch: float, random: np.random.Generator) -> NDArray[np.uint8]:
    """At so many pixels to a cell, and perhaps blurred, grainy or compressed."""
    scale = pitch / PITCH
    taken = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA).astype(np.float32)
    if random.random() < 0.25:
        taken = cv2.GaussianBlur(taken, (0, 0), random.uniform(0.004, 0.018) * pitch).astype(np.float32)
        light = cv2.resize(random.uniform(0.7, 1, (3, 3)).astype(np.float32), taken.shape[1::-1])
        taken = taken * (light if taken.ndim == 2 else light[..., None])
        taken += random.standard_normal(taken.shape, np.float32) * random.uniform(0, 7)
    result = np.clip(taken, 0, 255).astype(np.uint8)
    if random.random() < 0.3:
        _, packed = cv2.imencode(".jpg", result, [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(45, 95))])
        return np.asarray(cv2.imdecode(packed, cv2.IMREAD_UNCHANGED), np.uint8)
    return result
