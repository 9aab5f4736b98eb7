"""The table top, and the game's sign above it."""

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.theme import Colour

FELT = Rect.between(150, 138, 1770, 900)


def paint_title(canvas: Canvas, title: str, accent: Colour) -> None:
    """The top bar has the title."""


def paint_neon_rim(canvas: Canvas, rect: Rect, accent: Colour, corner: float) -> None:
    canvas.box(rect.grown(8), accent.faded(0.5), corner + 8, outline=16, blur=26)
    canvas.box(rect.grown(2), accent, corner + 2, outline=5)


def paint_cloth(canvas: Canvas, rect: Rect, cloth: str, corner: float) -> None:
    middle, rim = theme.CLOTHS[cloth]
    canvas.box(rect, middle, corner, to=rim, radial=True)


def paint_felt(canvas: Canvas, title: str, accent: Colour, corner: float = FELT.height / 2) -> None:
    paint_title(canvas, title, accent)
