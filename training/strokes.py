"""Digits drawn as a pen draws them, in the forms of several countries. MNIST has few but the American ones."""

import cv2
import numpy as np
from numpy.typing import NDArray

# Each form is strokes between bars. A stroke is points that it curves through, each an x and a y from 0 to 9.
FORMS = {
    1: ["50 59", "50 55 49", "22 50|50 59", "05 60|60 69", "14 42 60|60 59", "22 50|50 59|19 99", "31 50|50 59|29 89",
        "12 50|50 49|09 98"],
    2: ["12 30 70 83 56 09|09 99", "12 40 81 74 38 09 07 37 69 99", "11 50 81 09|09 99", "22 50 72 46 19|19 48 99",
        "21 60 73 28|28 59 98"],
    3: ["11 40 81 73 34|34 75 87 59 08", "10 80|80 34|34 75 87 59 08", "21 60 72 44|44 86 68 19",
        "12 40 71 53 34|34 64 87 69 29 07"],
    4: ["60 06|06 96|60 69", "20 05|05 95|70 79", "40 06|06 96|64 69", "10 14 45 74|80 79", "50 23 16 56 95|63 59",
        "30 15|15 85|72 69"],
    5: ["80 20|20 14|14 53 86 68 39 08", "90 20|20 24|24 64 87 59 18", "80 30 22|22 44 76 68 39 08",
        "31 90|30 13|13 54 76 58 19", "20 15|15 44 75 78 49 18|21 91"],
    6: ["70 32 15 18 49 88 75 45 17", "60 23 17 39 78 76 46 28", "81 50 22 16 39 79 86 55 16",
        "50 24 18 49 87 65 37 39"],
    7: ["00 90|90 39", "00 90|90 39|25 85", "02 10|10 90|90 49", "01 40 90|90 64 49", "10 80|80 69|35 95",
        "11 80|80 74 59", "01 41 80|80 49|15 94"],
    8: ["71 40 11 23 66 78 49 18 26 63 81", "40 12 44 72 40|44 17 49 87 44", "60 21 33 76 59 18 35 72 60",
        "80 40 22 55 68 39 17 54 91"],
    9: ["81 40 12 24 54 81|80 79", "81 40 12 24 64 81|81 86 68 39 18", "81 50 12 34 81|81 49",
        "70 30 03 35 73 70|70 75 79", "71 40 12 34 72|71 86 59 29"],
}  # fmt: skip


def curve(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """A Catmull-Rom spline through the points."""
    padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    before, start, end, after = (padded[shift : shift + len(points) - 1, None] for shift in range(4))
    share = np.linspace(0, 1, 6)[None, :, None]
    cubic = 3 * (start - end) + after - before
    square = 2 * before - 5 * start + 4 * end - after
    along = start + 0.5 * share * (end - before + share * (square + share * cubic))
    return np.asarray(along.reshape(-1, 2))


def stroked(digit: int, random: np.random.Generator) -> NDArray[np.float32]:
    forms = FORMS[digit]
    # Strokes that meet share a point of this table, and so still meet.
    tremor = random.normal(0, random.uniform(0.15, 0.55), (10, 10, 2))
    scale = np.array([random.uniform(2.3, 4.6), 5.3])
    stretch = random.uniform(0.78, 1.28)
    width = int(random.integers(3, 10))
    sheet = np.zeros((152, 152), np.uint8)
    for stroke in forms[random.integers(len(forms))].split("|"):
        places = np.array([[int(x), int(y)] for x, y in map(tuple, stroke.split())])
        points = places + tremor[places[:, 0], places[:, 1]] + random.normal(0, 0.16, 2)
        points[:, 1] += 9 * (places[:, 1] / 9) ** stretch - places[:, 1]
        path = 2 * (curve(points) * scale + 14)
        cv2.polylines(sheet, [path.round().astype(np.int32)], False, (255,), width)
    return np.asarray(cv2.resize(sheet, (76, 76), interpolation=cv2.INTER_AREA) / 255, np.float32)
