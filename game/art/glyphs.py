"""Type set letter by letter from kept shapes, because FreeType takes milliseconds over every new line."""

from functools import cache, lru_cache
from itertools import accumulate, repeat
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.art.fonts import Font, typeface

_MEASURED_AT = 100


class _Glyph(NamedTuple):
    mask: Image.Image
    left: int
    top: int
    """From the pen, on the baseline."""


@cache
def _advance(font: Font, letter: str, following: str) -> float:
    """In ems, kerned."""
    face = typeface(font, _MEASURED_AT)
    return (face.getlength(letter + following) - face.getlength(following)) / _MEASURED_AT


def advances(text: str, font: Font) -> list[float]:
    """How far each letter moves the pen, in ems."""
    return list(map(_advance, repeat(font), text, [*text[1:], ""]))


@lru_cache(maxsize=4096)
def _glyph(font: Font, pixels: float, letter: str) -> _Glyph:
    size = round(pixels)
    scrap = Image.new("L", (4 * size, 3 * size))
    ImageDraw.Draw(scrap).text((size, 2 * size), letter, 255, typeface(font, pixels), "ls")
    ink = scrap.getbbox() or (0, 0, 1, 1)
    return _Glyph(scrap.crop(ink), ink[0] - size, ink[1] - 2 * size)


def set_type(mask: Image.Image, text: str, font: Font, pixels: float, x: int, baseline: int) -> None:
    """Stamp letters that the font has on a greyscale image."""
    stamp = ImageDraw.Draw(mask).bitmap
    for letter, ems in zip(text, accumulate(advances(text, font), initial=0), strict=False):
        if letter != " ":
            shape, left, top = _glyph(font, pixels, letter)
            stamp((x + round(ems * pixels) + left, baseline + top), shape, 255)
