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
    both = typeface(font, _MEASURED_AT).getlength(letter + following) / _MEASURED_AT
    return both - _advance(font, following, "") if following else both


def advances(text: str, font: Font) -> list[float]:
    """How far each letter moves the pen, in ems."""
    return list(map(_advance, repeat(font), text, [*text[1:], ""]))


@lru_cache(maxsize=4096)
def _glyph(font: Font, pixels: float, letter: str) -> _Glyph:
    mask, (left, top) = typeface(font, pixels).getmask2(letter, "L", anchor="ls")
    return _Glyph(Image.frombytes("L", mask.size, bytes(mask)), left, top)


def set_type(mask: Image.Image, text: str, font: Font, pixels: float, x: int, baseline: int) -> None:
    """Stamp letters that the font has on a greyscale image."""
    stamp = ImageDraw.Draw(mask).bitmap
    for letter, ems in zip(text, accumulate(advances(text, font), initial=0), strict=False):
        if letter != " ":
            shape, left, top = _glyph(font, pixels, letter)
            stamp((x + round(ems * pixels) + left, baseline + top), shape, 255)
