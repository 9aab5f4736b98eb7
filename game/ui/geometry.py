"""The canvas is 1920 × 1080, with y running down and angles in degrees clockwise."""

import math
from typing import NamedTuple, TypeAlias

WIDTH, HEIGHT = 1920, 1080
MIDDLE = WIDTH / 2
Size: TypeAlias = tuple[float, float]


class Point(NamedTuple):
    x: float
    y: float

    def toward(self, other: "Point", share: float) -> "Point":
        return Point(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)


class Rect(NamedTuple):
    """A rectangle by its centre."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def between(cls, left: float, top: float, right: float, bottom: float) -> "Rect":
        return cls((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width / 2

    @property
    def top(self) -> float:
        return self.y - self.height / 2

    @property
    def bottom(self) -> float:
        return self.y + self.height / 2

    def grown(self, by: float) -> "Rect":
        return Rect(self.x, self.y, self.width + 2 * by, self.height + 2 * by)

    def inset(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Rect":
        return Rect.between(self.left + left, self.top + top, self.right - right, self.bottom - bottom)

    def moved(self, across: float, down: float) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def holds(self, point: Point, angle: float = 0) -> bool:
        sine, cosine = math.sin(math.radians(angle)), math.cos(math.radians(angle))
        across, down = point.x - self.x, point.y - self.y
        across, down = across * cosine + down * sine, down * cosine - across * sine
        return abs(across) <= self.width / 2 and abs(down) <= self.height / 2

    def columns(self, count: int, gap: float) -> list["Rect"]:
        width = (self.width - gap * (count - 1)) / count
        return side_by_side([width] * count, self.x, self.y, self.height, gap)


CANVAS = Rect(MIDDLE, HEIGHT / 2, WIDTH, HEIGHT)
FIT = Rect(0, 0, 0, 0)
"""For a control in a row or a column that is to be as large as its words need."""


def at_least(width: float = 0, height: float = 0) -> Rect:
    """The same for one that has a least size."""
    return Rect(0, 0, width, height)


def side_by_side(widths: list[float], x: float, y: float, height: float, gap: float) -> list[Rect]:
    """A row of rectangles centred on a point."""
    left = x - (sum(widths) + gap * (len(widths) - 1)) / 2
    rects = []
    for width in widths:
        rects.append(Rect(left + width / 2, y, width, height))
        left += width + gap
    return rects
