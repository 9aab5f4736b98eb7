"""The night sky behind every scene, which fills the window whatever its shape."""

import math
import random

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect

_MOVES_A_SECOND = 5
_sky = random.Random(7)
_STARS = [(_sky.random(), _sky.random(), _sky.uniform(1.2, 3), _sky.uniform(0, 7)) for _ in range(44)]


def paint_backdrop(canvas: Canvas, time: float) -> None:
    # The stars drift so slowly that a few moves a second are each less than a pixel.
    canvas.still(_paint_sky, canvas.whole, math.floor(time * _MOVES_A_SECOND) / _MOVES_A_SECOND)


def _paint_sky(canvas: Canvas, whole: Rect, time: float) -> None:
    canvas.box(whole.grown(120), theme.DUSK, to=theme.NIGHT, radial=True)
    for across, down, size, phase in _STARS:
        x, y = whole.left + across * whole.width, whole.top + (down - time * size / 900) % 1 * whole.height
        canvas.disc(x, y, size, theme.MIST.faded(0.35 + 0.25 * math.sin(time * 0.8 + phase)))
