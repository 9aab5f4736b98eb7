"""A panel with a heading at its left, and perhaps a note at its right."""

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect


def paint_heading(canvas: Canvas, panel: Rect, heading: str, accent: theme.Colour, note: str = "") -> None:
    canvas.panel(panel, radius=30)
    canvas.text(heading, panel.left + 32, panel.top + 44, theme.TITLE, accent, align="left")
    canvas.text(note, panel.right - 32, panel.top + 46, theme.NOTE, theme.MIST, align="right")
