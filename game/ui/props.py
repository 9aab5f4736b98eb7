"""The drawn props that moments, results and prizes share: ribbons, bursts and sunbeams."""

import math

from game.art.drawings import Frame
from game.art.fonts import Font
from game.art.headlines import GOLDEN, Shades
from game.art.lettering import line, width_of
from game.art.picture import Picture
from game.art.svg import part
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.theme import Colour, Type

_SIZES = {
    "starburst": (1240, 750), "seal": (230, 180), "beam": (600, 128), "spark": (50, 50), "streak": (72, 14),
    "comet": (284, 80), "ribbon-band": (700, 160), "ribbon-trim": (700, 160), "ribbon-tail": (200, 184),
    "coin": (58, 58), "blossom": (64, 64), "rocket": (480, 224), "puff": (120, 104), "plane": (376, 220),
    "globe": (290, 290), "turning-arrows": (410, 410), "crown": (150, 128), "moon": (370, 370),
    "cloud": (390, 152), "heart-left": (266, 266), "heart-right": (266, 266), "slash": (672, 64),
}  # fmt: skip
_EVERYDAY = "ribbon-band", "ribbon-trim", "ribbon-tail", "seal", "spark", "streak", "beam"
_BAND, _MARGIN, _TAIL = 120, 64, 100
"""A ribbon's height as drawn, the cloth at each side of its words, and how far each tail sticks out."""
_BEAMS = 12


def prop(name: str) -> Picture:
    return part("props", Frame.centred(*_SIZES[name]), (name,))


def prop_pictures(*others: str) -> list[Picture]:
    """What ribbons, seals, rays and sparks need, and any other props by name."""
    return [prop(name) for name in (*_EVERYDAY, *others)]


def every_prop() -> list[Picture]:
    return [prop(name) for name in _SIZES]


def along(x: float, y: float, angle: float, distance: float) -> Point:
    turn = math.radians(angle)
    return Point(x + distance * math.cos(turn), y + distance * math.sin(turn))


def paint_ribbon(
    canvas: Canvas,
    words: str,
    x: float,
    y: float,
    style: Type = theme.BANNER,
    colour: Colour = theme.RED,
    shades: Shades = GOLDEN,
    *,
    room: float = 1100,
    scale: float = 1,
    angle: float = 0,
    trim: Colour = theme.GOLD,
) -> float:
    """A headline on a ribbon that fits it, within `room` with its tails. Returns the width of its band."""
    unit = style.size * (1 if style.font is Font.SIGN else 1.45) / _BAND
    inside = room - 2 * (_MARGIN + _TAIL) * unit
    width, size = (min(inside, width_of(words, *style)) + 2 * _MARGIN * unit) * scale, unit * scale
    for side in (-1, 1):
        end = along(x, y, angle, side * width / 2)
        canvas.picture(prop("ribbon-tail"), *end, scale=size, angle=angle, tint=colour, squeeze=side)
    for cloth, tint in ((prop("ribbon-band"), colour), (prop("ribbon-trim"), trim)):
        canvas.picture(cloth, x, y, scale=size, angle=angle, tint=tint, squeeze=width / size / cloth.width)
    middle = along(x, y, angle - 90, 12 * size)  # the band arches
    canvas.headline(words, *middle, style, shades, room=inside, scale=scale, angle=angle)
    return width


def paint_starburst(canvas: Canvas, x: float, y: float, scale: float = 1, angle: float = 0) -> None:
    canvas.picture(prop("starburst"), x, y, scale=scale, angle=angle)


def paint_rays(
    canvas: Canvas, x: float, y: float, radius: float, colour: Colour | tuple[Colour, ...], angle: float = 0
) -> None:
    """Sunbeams, in one colour or in several by turns."""
    beam, colours = prop("beam"), (colour,) if isinstance(colour, Colour) else colour
    for at in range(_BEAMS):
        heading, tint = angle + 360 * at / _BEAMS, colours[at % len(colours)]
        middle = along(x, y, heading, radius / 2)
        canvas.picture(beam, *middle, scale=radius / beam.width, angle=heading, tint=tint)


def paint_seal(
    canvas: Canvas,
    x: float,
    y: float,
    value: str,
    label: str = "",
    scale: float = 1,
    colour: Colour = theme.GOLD,
) -> None:
    """A number on a spiky badge, a little askew."""
    angle = 8
    canvas.picture(prop("seal"), x, y, scale=scale, angle=angle, tint=colour)
    for words, size, down in ((label, 28, -28), (value, 58, 14)) if label else ((value, 72, 0),):
        fit = min(1, 132 / max(1, width_of(words, Font.NAME, size)))
        at = along(x, y, angle + 90, down * scale)
        canvas.picture(line(words, Font.NAME, size), *at, scale=scale * fit, angle=angle, tint=theme.INK)
