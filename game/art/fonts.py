"""The game's typefaces."""

from enum import Enum
from functools import cache, lru_cache
from importlib import import_module

from PIL import ImageFont


class Font(Enum):
    SIGN = "Bungee", 400
    NAME = "Lilita One", 400
    TEXT = "Atkinson Hyperlegible", 400
    BOLD = "Atkinson Hyperlegible", 700

    __hash__ = object.__hash__  # Enum's own is slow, and every line of text is looked up by its font

    @property
    def package(self) -> str:
        return f"fontpkg_{self.value[0].lower().replace(' ', '_')}"


@cache
def font_file(font: Font) -> str:
    # fontpkg.path would find these too, but its search of all installed packages slows the first frame.
    family, weight = font.value
    package = import_module(font.package)
    return str(
        package.ROOT / "files" / f"{family.replace(' ', '')}-{'Bold' if weight > 400 else 'Regular'}.ttf"
    )


@lru_cache(maxsize=128)
def typeface(font: Font, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(font), pixels)


@lru_cache(maxsize=4096)
def has_letter(font: Font, letter: str) -> bool:
    return letter.isascii() or _shape(font, letter) != _shape(font, "\U0010fffd")


def _shape(font: Font, letter: str) -> tuple[bytes, float]:
    face = typeface(font, 16)
    return bytes(face.getmask(letter)), face.getlength(letter)
