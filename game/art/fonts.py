"""The game's typefaces."""

from enum import Enum
from functools import cache, lru_cache

import fontpkg  # type: ignore[import-untyped]
from PIL import ImageFont


class Font(Enum):
    SIGN = "Bungee", 400
    NAME = "Lilita One", 400
    TEXT = "Atkinson Hyperlegible", 400
    BOLD = "Atkinson Hyperlegible", 700


@cache
def font_file(font: Font) -> str:
    family, weight = font.value
    return str(fontpkg.path(family, weight=weight))


@lru_cache(maxsize=128)
def typeface(font: Font, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(font), pixels)


@lru_cache(maxsize=4096)
def has_letter(font: Font, letter: str) -> bool:
    return letter.isascii() or _shape(font, letter) != _shape(font, "\U0010fffd")


def _shape(font: Font, letter: str) -> tuple[bytes, float]:
    face = typeface(font, 16)
    return bytes(face.getmask(letter)), face.getlength(letter)
