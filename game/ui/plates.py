"""The larger pieces that screens are made of: a page's frame, a plate with a heading, and a dividing line."""

from collections.abc import Callable
from functools import partial

from game.art.fonts import Font
from game.art.picture import Picture
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Tile
from game.ui.geometry import Rect, at_least
from game.ui.layout import (
    Aligned,
    Box,
    Confined,
    Drawing,
    Item,
    Panel,
    Paragraph,
    Text,
    column,
    padded,
    row,
    spring,
)
from game.ui.theme import Colour, Type

GAP = 20
"""Between plates."""
_HEADING = Type(Font.SIGN, 34)
_HEAD, _MARGIN = 88, (28, 16)


def page(
    body: Box, back: Callable[[], object], *, corner: Item = None, foot: Item = None, way_back: str = "Back"
) -> Box:
    """A whole screen. Its head has Back at the left, `corner` at the right, and room for the title sign."""
    button = Button(way_back, at_least(width=160), back, id="back", colour=theme.LILAC)
    head = row(button, spring(), corner, height=_HEAD)
    return padded(column(head, column(body, grows=True), foot, Box(), gap=GAP - 4), *_MARGIN)


def plate(*items: Item, edge: Colour = theme.EDGE, gap: float = 14, width: float = 0) -> Box:
    """A column on a plate of just that width, or else of all the room that there is."""
    panel = Panel(column(*items, gap=gap), edge, radius=26, padding=(22, 20))
    return Confined(panel, width=width, grows=not width)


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


def tabs(*tiles: Tile) -> Box:
    """Even, across all the width that they are given."""
    for tile in tiles:
        tile.is_centred = True
    return row(*tiles, gap=12, even=True)


def inset(content: Box, *, grows: bool = False) -> Panel:
    """A row or a cell that lies on a plate."""
    return Panel(content, None, theme.PANEL, 14, padding=(16, 8), grows=grows)


def notice(figure: Picture, heading: str, words: str, accent: Colour, height: float = 280) -> Box:
    """What stands in the middle of a place that is empty: a figure, a heading and a sentence."""
    drawing = Drawing(partial(paint_figure, figure, accent), height=height)
    lines = (
        Paragraph(heading, theme.HEADING, accent, "centre"),
        Paragraph(words, theme.STRONG, theme.MIST, "centre"),
    )
    return Aligned(padded(column(drawing, *lines, gap=12), 16, 0), None, 0, grows=True)


def paint_figure(figure: Picture, glow: Colour, canvas: Canvas, rect: Rect) -> None:
    """As tall as the rectangle. It is only for show, so no frame waits for it to be drawn."""
    canvas.disc(rect.x, rect.y, 0.36 * rect.height, glow.faded(0.22), blur=0.2 * rect.height)
    if canvas.is_ready(figure):
        canvas.picture(figure, rect.x, rect.y, scale=rect.height / figure.height)


def paint_framed(canvas: Canvas, picture: Picture, rect: Rect, edge: Colour) -> None:
    """As much of a picture as fills a frame, whose thickness hides its square corners."""
    inside = rect.grown(-3)
    canvas.box(inside, theme.NIGHT, 8)
    if canvas.is_ready(picture):
        with canvas.clipped(inside):
            scale = max(inside.width / picture.width, inside.height / picture.height)
            canvas.picture(picture, rect.x, rect.y, scale=scale)
    canvas.box(rect, edge, 12, outline=5)


def top(*items: Item, gap: float = 0, grows: bool = False) -> Box:
    """A column that keeps to the top of its cell."""
    return Aligned(column(*items, gap=gap), None, -1, grows=grows)


def rule(words: str = "") -> Box:
    """A line across a plate, with any words in its middle."""
    line = Drawing(_paint_line, height=2, grows=bool(words))
    return row(line, Text(words, theme.NOTE, theme.MIST), line, gap=16) if words else line


def _paint_line(canvas: Canvas, rect: Rect) -> None:
    canvas.box(rect._replace(height=2), theme.RULE)
