"""A table of one colour under a night sky, for those who would do without the rooms."""

import random

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.theme import Colour

_TEAL = Colour.of("#12857f"), Colour.of("#0a4550")
CLOTHS = {
    "teal": _TEAL,
    "green": (Colour.of("#1f8443"), Colour.of("#0b4226")),
    "blue": (Colour.of("#2563b8"), Colour.of("#10285e")),
    "wine": (Colour.of("#962448"), Colour.of("#450f2b")),
    "slate": (Colour.of("#515870"), Colour.of("#1f2233")),
}
"""The colours of each table top, at its middle and its rim."""
_RIM = 34
_sky = random.Random(7)
_STARS = [(_sky.random(), _sky.random(), _sky.uniform(1.2, 3), _sky.uniform(0.1, 0.6)) for _ in range(44)]


def paint_sky(canvas: Canvas, whole: Rect, light: float) -> None:
    middle, rim = (theme.BLACK.toward(colour, light) for colour in (theme.DUSK, theme.NIGHT))
    canvas.box(whole.grown(120), middle, to=rim, radial=True)
    for across, down, size, shine in () if canvas.look.high_contrast else _STARS:
        x, y = whole.left + across * whole.width, whole.top + down * whole.height
        canvas.disc(x, y, size, theme.MIST.faded(shine * light))


def paint_cloth(canvas: Canvas, top: Rect, cloth: str, corner: float, light: float = 1) -> None:
    """The usual cloth is teal, for where a room has no table to offer."""
    middle, rim = (theme.BLACK.toward(colour, light) for colour in CLOTHS.get(cloth, _TEAL))
    canvas.box(top, middle, corner, to=rim, radial=True)


def paint_plain_table(canvas: Canvas, top: Rect, corner: float, neon: Colour, light: float = 1) -> None:
    near, far, neon = (theme.BLACK.toward(colour, light) for colour in (theme.EDGE, theme.DUSK, neon))
    canvas.box(top.grown(_RIM + 6).moved(0, 22), theme.NIGHT.faded(0.7), corner + _RIM, blur=22)
    canvas.box(top.grown(_RIM), near, corner + _RIM, to=far)
    paint_cloth(canvas, top, canvas.look.cloth, corner, light)
    canvas.box(top.grown(8), neon.faded(0.5), corner + 8, outline=16, blur=26)
    canvas.box(top.grown(2), neon, corner + 2, outline=5)
