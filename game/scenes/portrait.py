"""A seat's face in its ring."""

from game.art.picture import Picture
from game.art.svg import emoji
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.theme import Colour

_DRAWN_AT = 76


def portrait(avatar: str) -> Picture:
    return emoji(avatar, _DRAWN_AT)


def paint_portrait(
    canvas: Canvas, avatar: str, x: float, y: float, radius: float, colour: Colour, ring: float = 3
) -> None:
    canvas.disc(x, y, radius, theme.INK)
    canvas.disc(x, y, radius + ring / 2, colour, outline=ring)
    canvas.picture(portrait(avatar), x, y, scale=radius / 52)
