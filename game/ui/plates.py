"""The larger pieces that screens are made of: a page's frame, a plate with a heading, and a dividing line."""

from collections.abc import Callable

from game.art.fonts import Font
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button
from game.ui.geometry import Rect
from game.ui.layout import Aligned, Box, Drawing, Item, Panel, Text, column, padded, row, spring
from game.ui.theme import Colour, Type

GAP = 20
"""Between plates."""
_HEADING = Type(Font.SIGN, 34)
_HEAD, _MARGIN = 88, (28, 16)


def page(
    body: Box, back: Callable[[], object], *, corner: Item = None, foot: Item = None, way_back: str = "Back"
) -> Box:
    """A whole screen. Its head has Back at the left, `corner` at the right, and room for the title sign."""
    button = Button(way_back, Rect(0, 0, 160, 0), back, id="back", colour=theme.LILAC)
    head = row(button, spring(), corner, height=_HEAD)
    return padded(column(head, column(body, grows=True), foot, Box(), gap=GAP - 4), *_MARGIN)


def headed(
    heading: str,
    content: Item,
    accent: Colour,
    aside: Item = None,
    *,
    width: float = 0,
    grows: bool = False,
) -> Panel:
    """`aside` goes at the right of the heading. The content is given all of the height that is left."""
    title = Text(heading, _HEADING, accent, "left" if aside else "centre", grows=True)
    inside = column(row(title, aside, gap=16, height=52), column(content, grows=True), gap=14)
    return Panel(inside, accent, radius=26, padding=(24, 20), width=width, grows=grows)


def inset(content: Box, *, grows: bool = False) -> Panel:
    """A row or a cell that lies on a plate."""
    return Panel(content, None, theme.PANEL, 14, padding=(16, 8), grows=grows)


def top(*items: Item, gap: float = 0, grows: bool = False) -> Box:
    """A column that keeps to the top of its cell."""
    return Aligned(column(*items, gap=gap), None, -1, grows=grows)


def rule(words: str = "") -> Box:
    """A line across a plate, with any words in its middle."""
    line = Drawing(_paint_line, height=2, grows=bool(words))
    return row(line, Text(words, theme.NOTE, theme.MIST), line, gap=16) if words else line


def _paint_line(canvas: Canvas, rect: Rect) -> None:
    canvas.box(rect._replace(height=2), theme.RULE)
