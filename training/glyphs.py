"""Single digits as ink on nothing: from fonts, from MNIST, and from pen strokes."""

import subprocess
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from strokes import stroked

Ink = NDArray[np.float32]
"""Rows of pixels, from 0 for paper to 1 for full ink."""
Face = list[Ink]
"""The digits 1 to 9 of one font, all cut to the height of the tallest."""

HEIGHT = 48


def font_files(package: str) -> list[Path]:
    listing = subprocess.run(["dpkg", "--listfiles", package], check=True, capture_output=True, text=True)
    files = sorted(Path(name) for name in listing.stdout.split("\n") if name.endswith((".ttf", ".otf")))
    unwanted = ("ital", "obli", "math", "symbol", "d050", "z003", "chorus", "_i.", "_k.", "initials")
    return [file for file in files if not any(word in file.name.lower() for word in unwanted)]


def packages_of(sort: str) -> list[str]:
    """Those of print are named as often as they are to be drawn."""
    lines = (Path(__file__).parent / "fonts.txt").read_text().split("\n")
    rows = [line.split() for line in lines if line and not line.startswith("#")]
    return [row[0] for row in rows if row[1] == sort for _ in range(int(row[2]) if sort == "print" else 1)]


def trimmed(ink: Ink) -> Ink:
    left, top, width, height = cv2.boundingRect((ink > 0.1).astype(np.uint8))
    return ink[top : top + height, left : left + width]


def face(file: Path, old_style: bool) -> Face | None:
    """None for a font of symbols, or one too thin to print."""
    font = ImageFont.truetype(file, 64)
    digits = []
    for digit in "123456789":
        sheet = Image.new("L", (128, 128))
        ImageDraw.Draw(sheet).text((32, 16), digit, 255, font, features=["onum" if old_style else "lnum"])
        digits.append(trimmed(np.asarray(sheet, np.float32) / np.float32(255)))
    if any(ink.size < 100 for ink in digits) or digits[7].mean() < 0.2 or digits[0].shape == digits[7].shape:
        return None
    scale = HEIGHT / max(ink.shape[0] for ink in digits)
    return [np.asarray(cv2.resize(ink, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)) for ink in digits]


def families(packages: list[str]) -> list[list[Face]]:
    """The faces of each package, so that one with many weights is drawn no more often than one with few."""
    found = []
    for package in packages:
        faces = [face(file, old_style) for file in font_files(package) for old_style in (False, False, True)]
        found.append([digits for digits in faces if digits is not None])
    return [faces for faces in found if faces]


def print_fonts() -> list[list[Path]]:
    """The files of each package that have digits fit to print."""
    packages = packages_of("print")
    usable = {package: [file for file in font_files(package) if face(file, False)] for package in set(packages)}
    return [usable[package] for package in packages if usable[package]]


class Glyphs:
    def __init__(self, mnist: Path) -> None:
        self.printed = families(packages_of("print"))
        self.scripts = families(packages_of("script"))
        images = np.fromfile(mnist / "train-images-idx3-ubyte", np.uint8, offset=16).reshape(-1, 28, 28)
        labels = np.fromfile(mnist / "train-labels-idx1-ubyte", np.uint8, offset=8)
        self.mnist = [images[labels == digit] for digit in range(1, 10)]

    def print_face(self, random: np.random.Generator) -> Face:
        faces = self.printed[random.integers(len(self.printed))]
        return faces[random.integers(len(faces))]

    def handwritten(self, digit: int, random: np.random.Generator) -> Ink:
        choice = random.random()
        if choice < 0.48:
            return trimmed(stroked(digit, random))
        if choice < 0.56:
            faces = self.scripts[random.integers(len(self.scripts))]
            return faces[random.integers(len(faces))][digit - 1]
        samples = self.mnist[digit - 1]
        sample = cv2.resize(samples[random.integers(len(samples))], (68, 68), interpolation=cv2.INTER_CUBIC)
        # MNIST is written with a broad nib. Only the ridge of each stroke is kept, to make a pen of it.
        ridge = cv2.distanceTransform((sample > 110).astype(np.uint8), cv2.DIST_L2, 3)
        widest = cv2.dilate(ridge, np.ones((7, 7), np.uint8))
        ink = np.clip(ridge - widest + random.uniform(1.2, 3.5), 0, 1) * (ridge > 0)
        return trimmed(ink.astype(np.float32))
