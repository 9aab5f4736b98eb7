"""Handwriting in chalk, and the things that hang on the board."""

import string
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate

from game.art.drawings import Frame
from game.art.fonts import Font
from game.art.picture import Picture
from game.art.svg import framed_picture
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.theme import Colour

WHITE, YELLOW, PINK, MINT = map(Colour.of, ("#f6fff4", "#ffe98a", "#ffadc8", "#a8f5c0"))
_BOARD = "chalkboard"
_LETTERS = string.digits + "AJKQT+−×÷^%/()=?,"
_SIGNS, _BRACKETS = "+−×÷^%", "()"
_ADVANCES = dict.fromkeys("1()/,", 46) | dict.fromkeys(_SIGNS + "=", 92) | {" ": 0}
_ADVANCE = 70
_UNDRAWN = theme.Type(Font.TEXT, 120)
_SIZES = {
    "underline": (200, 40), "stopwatch": (180, 220), "star": (64, 64), "won-star": (64, 64),
    "rope": (1410, 60), "ash": (1410, 60), "tag": (88, 104), "flame": (196, 196), "magnet": (52, 52),
    "used": (56, 56), "chalk-stick": (110, 90),
}  # fmt: skip
_CHALKED = "underline", "stopwatch", "star", "won-star"


def _picture(name: str, part: str, width: float, height: float, *, chalked: bool) -> Picture:
    inside = f'<use href="#{part}"/>'
    if chalked:
        pen = 'fill="none" stroke="#fff" stroke-width="11.5" stroke-linecap="round" stroke-linejoin="round"'
        inside = f'<g {pen} filter="url(#chalk)">{inside}</g>'
    return framed_picture(name, inside, Frame.centred(width, height), _BOARD)


@cache
def prop(name: str) -> Picture:
    return _picture(name, name, *_SIZES[name], chalked=name in _CHALKED)


@cache
def letter(written: str) -> Picture:
    return _picture(written, f"letter-{ord(written)}", 84, 136, chalked=True)


def pictures() -> Iterator[Picture]:
    yield from (*map(prop, _SIZES), *map(letter, _LETTERS))


@lru_cache(maxsize=256)
def pen_places(words: str) -> tuple[float, ...]:
    """Where each letter begins, and then where the last ends. Signs bring their own space."""
    return tuple(accumulate((_ADVANCES.get(each, _ADVANCE) for each in words), initial=0))


def paint_writing(
    canvas: Canvas, words: str, left: float, y: float, scale: float, colour: Colour | None = None
) -> None:
    """Unless it is all in one colour, signs are yellow and brackets pink."""
    places = pen_places(words)
    for at, each in enumerate(words):
        x = left + scale * (places[at] + places[at + 1]) / 2
        tint = colour or (YELLOW if each in _SIGNS else PINK if each in _BRACKETS else WHITE)
        if each in _LETTERS:
            canvas.picture(letter(each), x, y, scale=scale, angle=at * 7 % 5 - 2, tint=tint)
        elif each != " ":
            with canvas.layer(x, y, scale=scale):
                canvas.text(each, 0, 0, _UNDRAWN, tint, room=_ADVANCE)
