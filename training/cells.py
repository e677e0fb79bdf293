"""Made-up cells, as src/scan/patch.rs cuts real ones: ink is positive, and a printed digit peaks near 1."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from camera import SIDE, Camera
from glyphs import Glyphs, Ink

BLANK = 0
MARKS = 10
# Cells are drawn at twice the size, with a tenth of each neighbour in view.
CANVAS = 2 * SIDE
PITCH = CANVAS / 1.2


@dataclass
class Truth:
    content: int = BLANK
    """BLANK, a large digit, or MARKS."""
    is_handwritten: bool = False
    is_upright: bool = True
    marks: list[int] = field(default_factory=list)


class Cell:
    """One cell while it is drawn. Lengths are in cells, and places are measured from its middle."""

    def __init__(self, glyphs: Glyphs, random: np.random.Generator) -> None:
        self.glyphs = glyphs
        self.random = random
        self.face = glyphs.print_face(random)
        self.is_paper = self.chance(0.68)
        self.middle = random.normal(0, 0.035 if self.is_paper else 0.02, 2)
        self.slant = -0.22 if not self.is_paper and self.chance(0.12) else 0
        self.truth = Truth()

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def digit(self) -> int:
        return int(self.random.integers(1, 10))

    def pixel(self, place: float, axis: int) -> int:
        return min(max(round(CANVAS / 2 + (place + float(self.middle[axis])) * PITCH), 0), CANVAS)

    def placed(self, glyph: Ink, height: float, place: tuple[float, float], wobble: float) -> Ink:
        scale = height * PITCH / glyph.shape[0]
        if scale < 0.6:
            glyph = np.asarray(cv2.GaussianBlur(glyph, (0, 0), 0.4 / scale))
        turn, slant, widening = self.random.normal((0, self.slant, 0), wobble)
        shape = scale * np.array([[np.exp(widening * 0.6 + self.random.normal(0, 0.07)), slant - turn], [turn, 1]])
        shift = CANVAS / 2 + (self.middle + place) * PITCH - shape @ np.array(glyph.shape[::-1]) / 2
        return np.asarray(cv2.warpAffine(glyph, np.column_stack([shape, shift]), (CANVAS, CANVAS)))

    def printed(self, digit: int) -> Ink:
        glyph = self.face[digit - 1]
        tallest = self.random.uniform(0.29, 0.42) if self.chance(0.13) else self.random.uniform(0.4, 0.85)
        height = max(0.28, tallest * glyph.shape[0] / max(ink.shape[0] for ink in self.face))
        place = (self.random.normal(0, 0.035), self.random.normal(0, 0.05))
        return self.placed(glyph, height, place, 0.03 if self.is_paper else 0.008)

    def written(self, digit: int, around: tuple[float, float] = (0, 0)) -> Ink:
        x, y = self.random.normal(around, 0.07)
        ink = self.placed(self.glyphs.handwritten(digit, self.random), self.random.uniform(0.45, 0.95), (x, y), 0.13)
        return ink * self.mottle(self.random.uniform(0, 0.3), 6, 1)

    def mottle(self, depth: float, grain: int, mean: float = 0) -> Ink:
        coarse = self.random.normal(mean, depth, (grain, grain)).astype(np.float32)
        return np.asarray(cv2.resize(coarse, (CANVAS, CANVAS), interpolation=cv2.INTER_CUBIC))

    def mark_places(self, marks: list[int], height: float) -> list[tuple[float, float]]:
        """Each in its own ninth of the cell, or round the edge, or packed in lines."""
        choice = self.random.random()
        reach = self.random.uniform(0.24, 0.33)
        if self.is_paper and height > 0.3 and len(marks) > 1:
            choice = 1
        if choice < (0.3 if self.is_paper else 0.6):
            return [(((mark - 1) % 3 - 1) * reach, ((mark - 1) // 3 - 1) * reach) for mark in marks]
        if choice < 0.7:
            edge = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)]
            return [(x * reach, y * reach) for x, y in edge[: len(marks)]]
        step = height * (self.random.uniform(0.55, 0.95) if self.is_paper else self.random.uniform(0.72, 1.05))
        across = min(len(marks), max(2, int(0.95 / step)))
        lines = -(-len(marks) // across)
        left = -(across - 1) * step / 2 if self.chance(0.5) else -0.42 + step / 2
        is_central = self.chance(0.2 if self.is_paper else 0.5) and (len(marks) > 1 or height < 0.24)
        top = -(lines - 1) * height * 0.6 if is_central else -0.42 + height / 2
        return [(left + index % across * step, top + index // across * height * 1.2) for index in range(len(marks))]

    def small(self, marks: list[int]) -> Ink:
        tallest = 0.5 if 1 < len(marks) < 4 else 0.38
        height = self.random.uniform(0.2, tallest) if self.is_paper else self.random.uniform(0.14, 0.29)
        if marks == [5] and not self.is_paper:
            height = min(height, 0.24)
        ink = np.zeros((CANVAS, CANVAS), np.float32)
        nib = int(self.random.integers(2, 7))
        for mark, place in zip(marks, self.mark_places(marks, height), strict=True):
            if self.is_paper:
                thin = np.pad(self.glyphs.handwritten(mark, self.random), 3)
                glyph = np.asarray(cv2.dilate(thin, np.ones((nib, nib))), np.float32)
                x, y = self.random.normal(place, 0.025)
                ink = np.maximum(ink, self.placed(glyph, height, (x, y), 0.1))
            else:
                ink = np.maximum(ink, self.placed(self.face[mark - 1], height, place, 0.005))
        return ink

    def contents(self, camera: Camera) -> Ink:
        """What the cell holds, which also settles its truth."""
        choice = self.random.random()
        if choice < 0.13:
            return np.zeros((CANVAS, CANVAS), np.float32)
        if choice < (0.29 if self.is_paper else 0.6) and camera.blur < 1.4:
            count = self.random.choice([1, 1, 2, 2, 2, 3, 3, 3, 4, 4] + ([] if self.is_paper else [5, 5, 6, 7, 9]))
            marks = sorted(int(mark) + 1 for mark in self.random.choice(9, count, replace=False))
            self.truth = Truth(MARKS, self.is_paper, marks=marks)
            return self.small(marks) * np.float32(self.random.uniform(0.4, 1.2))
        digit = self.digit()
        self.truth = Truth(digit, self.is_paper and camera.blur < 1.4 and self.chance(0.7))
        if not self.truth.is_handwritten:
            return self.printed(digit) * np.float32(self.random.uniform(0.6 if self.is_paper else 0.3, 1.2))
        ink = self.written(digit)
        if self.chance(0.12):
            corner = (self.random.choice([-0.33, 0.33]), -0.3)
            mark = self.placed(self.glyphs.handwritten(self.digit(), self.random), 0.27, corner, 0.1)
            ink = np.maximum(ink, mark * np.float32(self.random.uniform(0.5, 1.5)))
        return ink * np.float32(np.exp(self.random.uniform(np.log(0.26), np.log(1.6))))

    def rules(self) -> Ink:
        ink = np.zeros((CANVAS, CANVAS), np.float32)
        thin = self.random.uniform(-0.4 if not self.is_paper else 0.1, 1.1)
        for axis in (0, 1):
            for side in (-0.5, 0.5):
                is_thick = self.chance(0.33)
                width = self.random.uniform(0.03, 0.13) if is_thick else self.random.uniform(0.015, 0.045)
                place = side + self.random.normal(0, 0.015)
                span = slice(self.pixel(place - width / 2, axis), self.pixel(place + width / 2, axis))
                (ink.T if axis == 0 else ink)[span] = self.random.uniform(0.5, 1.4) if is_thick else thin
        return ink

    def highlights(self) -> Ink:
        """Shaded neighbours, and the rings, discs and dots of apps."""
        ink = np.zeros((CANVAS, CANVAS), np.float32)
        for axis in (0, 1):
            for span in (slice(0, self.pixel(-0.5, axis)), slice(self.pixel(0.5, axis), CANVAS)):
                if self.chance(0.08 if self.is_paper else 0.25):
                    (ink.T if axis == 0 else ink)[span] = self.random.normal(0, 0.4)
        reach = self.random.uniform(0.4, 0.48)
        centre = (self.pixel(0, 0), self.pixel(0, 1))
        shade = (self.random.normal(0, 0.5),)
        width = int(self.random.choice([-1, -1, 2, 3, 5]))
        if self.chance(0.02 if self.is_paper else 0.12):
            cv2.circle(ink, centre, round(reach * PITCH), shade, width)
        elif self.chance(0.02 if self.is_paper else 0.15):
            corners = [(self.pixel(side, 0), self.pixel(side, 1)) for side in (-reach, reach)]
            cv2.rectangle(ink, corners[0], corners[1], shade, width)
        if self.truth.content == BLANK and self.chance(0.04):
            cv2.circle(ink, centre, 2, (1,), -1)
        return ink

    def blemishes(self, strength: float) -> Ink:
        """What shows through the page, what was rubbed out, shadows, specks, and a neighbour's stray stroke."""
        ink = self.mottle(self.random.uniform(0, 0.05), int(self.random.integers(2, 12)))
        if self.chance(0.3):
            ghost = (
                self.written(self.digit()) if self.chance(0.6) else self.small([2, 3, 5, 8]) + self.printed(4)[:, ::-1]
            )
            ink += cv2.GaussianBlur(ghost, (0, 0), self.random.uniform(0.6, 3)) * self.random.uniform(0, 0.2) * strength
        if self.chance(0.15):
            ink += np.tanh(self.mottle(1, 2) * self.random.uniform(0.5, 6)) * self.random.uniform(0, 0.3)
        if self.chance(0.12):
            x, y = self.random.permutation([0, self.random.choice([-0.85, 0.85])])
            ink += self.written(self.digit(), (x, y)) * self.random.uniform(0.2, 1)
        if self.chance(0.3 if self.truth.content == BLANK else 0.04):
            smudge = np.maximum(self.mottle(1, int(self.random.integers(4, 11))) - self.random.uniform(0.5, 1.5), 0)
            ink += np.minimum(smudge, 1) * self.random.uniform(0.1, 0.6) * strength
        if self.chance(0.08):
            x, y = self.random.integers(CANVAS, size=2)
            cv2.circle(ink, (int(x), int(y)), int(self.random.integers(1, 3)), (self.random.uniform(0.2, 1),), -1)
        return ink

    def draw(self) -> Ink:
        camera = Camera(self.is_paper, self.random)
        contents = self.contents(camera)
        ink = contents + self.rules() + self.highlights()
        if self.is_paper:
            ink += self.blemishes(1 if self.truth.content == BLANK else min(1, 1.5 * float(contents.max())))
        patch = camera.take(ink, self.printed(8))
        if not self.is_paper and self.chance(0.35):
            patch = -patch
        if BLANK < self.truth.content < MARKS and self.chance(0.1):
            # Upside down, these could be digits.
            quarters = self.random.choice([1, 3] if self.truth.content in (1, 6, 8, 9) else [1, 2, 2, 3])
            patch = np.rot90(patch, quarters)
            self.truth.is_upright = False
        return patch
