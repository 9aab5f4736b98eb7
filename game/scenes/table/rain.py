"""Rain, for a defeat."""

from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.theme import Colour

_WATER = Colour.of("#8fd0ff")
_FALL, _SLANT = 520, 8
"""Pixels a second, and degrees."""


def paint_rain(
    canvas: Canvas, area: Rect, drops: int, time: float, size: float, opacity: float = 0.85
) -> None:
    colour, left, top = _WATER.faded(opacity), area.left, area.top
    for drop in range(drops):
        # Steps of the golden ratio spread the drops evenly, with no pattern to be seen.
        down = (drop * 0.618 * area.height + time * _FALL * size * (1 + drop % 3 / 5)) % area.height
        x = left + ((drop + 0.5) / drops * area.width - down * _SLANT / 57) % area.width
        canvas.box(Rect(x, top + down, 4.5 * size**0.5, 30 * size), colour, 3, angle=_SLANT)
