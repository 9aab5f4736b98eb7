"""The night sky behind every scene, which fills the window whatever its shape."""

import math
import random

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect

_GROUPS, _MOVES_A_SECOND = 6, 10
_sky = random.Random(7)
_STARS = [(_sky.random(), _sky.random(), _sky.uniform(1.2, 3), _sky.uniform(0, 7)) for _ in range(44)]


def paint_backdrop(canvas: Canvas, time: float) -> None:
    canvas.still(_paint_sky, canvas.whole)
    # The stars drift less than a pixel a frame, so each moves only on every few frames, in turn.
    for group in range(_GROUPS):
        tick = math.floor(time * _MOVES_A_SECOND + group / _GROUPS)
        canvas.still(_paint_stars, canvas.whole, group, tick / _MOVES_A_SECOND)


def _paint_sky(canvas: Canvas, whole: Rect) -> None:
    canvas.box(whole.grown(120), theme.DUSK, to=theme.NIGHT, radial=True)


def _paint_stars(canvas: Canvas, whole: Rect, group: int, time: float) -> None:
    for across, down, size, phase in _STARS[group::_GROUPS]:
        x, y = whole.left + across * whole.width, whole.top + (down - time * size / 900) % 1 * whole.height
        canvas.disc(x, y, size, theme.MIST.faded(0.35 + 0.25 * math.sin(time * 0.8 + phase)))
