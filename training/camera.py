"""What a lens, a sensor and JPEG do to a drawn cell."""

import cv2
import numpy as np

from glyphs import Ink

SIDE = 40
"""The pixels along the network's input."""


class Camera:
    def __init__(self, is_paper: bool, random: np.random.Generator) -> None:
        self.random = random
        self.is_paper = is_paper
        self.is_sharp = random.random() < (0.7 if is_paper else 0.9)
        self.blur = random.uniform(0.2, 1.0 if is_paper else 0.6) if self.is_sharp else random.uniform(1, 2.7)
        self.resolution = min(SIDE, int(random.integers(26 if self.is_sharp else 15, 64)))
        self.shake = np.zeros((9, 9), np.float32)
        x, y = random.integers(-4, 5, 2) if not self.is_sharp and random.random() < 0.3 else (0, 0)
        cv2.line(self.shake, (4, 4), (4 + int(x), 4 + int(y)), (1,))
        self.shake = np.roll(self.shake, (-(y // 2), -(x // 2)), (0, 1)) / self.shake.sum()

    def focused(self, ink: Ink) -> Ink:
        small = cv2.resize(ink, (SIDE, SIDE), interpolation=cv2.INTER_AREA)
        if not self.is_sharp:
            small = cv2.filter2D(small, -1, self.shake)
        return np.asarray(cv2.GaussianBlur(small, (0, 0), self.blur))

    def take(self, ink: Ink, printed_digit: Ink) -> Ink:
        """The patch is scaled by how dark a printed digit would come out beside it."""
        random = self.random
        peak = np.partition(self.focused(printed_digit).ravel(), -16)[-16]
        scaled = self.focused(ink) / max(peak, 0.15)
        size = (self.resolution, self.resolution)
        patch = np.asarray(cv2.resize(scaled, size, interpolation=cv2.INTER_AREA), np.float32)
        if self.is_paper:
            noise = random.standard_normal(size, np.float32)
            grain = cv2.GaussianBlur(noise, (0, 0), random.uniform(0.3, 1.2))
            patch += grain * random.uniform(0, 0.06 if self.is_sharp else 0.18)
        if random.random() < 0.3:
            patch += (patch - cv2.GaussianBlur(patch, (0, 0), 1.5)) * random.uniform(0, 1)
        if random.random() < 0.4:
            depth = random.uniform(40, 110)
            levels = np.clip(100 + patch * depth, 0, 255).astype(np.uint8)
            _, packed = cv2.imencode(".jpg", levels, [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(40, 95))])
            patch = (np.asarray(cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE), np.float32) - 100) / depth
        patch = np.asarray(cv2.resize(patch, (SIDE, SIDE)), np.float32)
        return np.asarray((patch - np.median(patch[5:-5, 5:-5])) * random.uniform(0.75, 1.2), np.float32)
