"""The game's typefaces, set letter by letter from kept shapes: FreeType takes milliseconds over a line."""

from enum import Enum
from functools import cache, lru_cache
from importlib import import_module
from itertools import accumulate, repeat

from PIL import Image, ImageDraw, ImageFont

_MEASURED_AT = 1000
_CHINESE_FACE = 2
"""Of the faces in Noto's collection. All have the same letters, and differ in the forms of some."""


class Font(Enum):
    SIGN = "Bungee", 400
    NAME = "Lilita One", 400
    TEXT = "Atkinson Hyperlegible", 400
    BOLD = "Atkinson Hyperlegible", 700
    CJK = "Noto Sans CJK SC", 400
    """Stands in for the others in Chinese, Japanese and Korean."""

    __hash__ = object.__hash__  # Enum's own is slow, and every line of text is looked up by its font

    @property
    def package(self) -> str:
        if self is Font.CJK:
            return "noto_cjk_sans_otc"
        return f"fontpkg_{self.value[0].lower().replace(' ', '_')}"


@cache
def font_file(font: Font) -> str:
    # fontpkg.path would find these too, but its search of all installed packages slows the first frame.
    (family, weight), package = font.value, import_module(font.package)
    if font is Font.CJK:
        return str(package.FONT_PATH)
    style = "Bold" if weight > 400 else "Regular"
    return str(package.ROOT / "files" / f"{family.replace(' ', '')}-{style}.ttf")


@lru_cache(maxsize=128)
def typeface(font: Font, pixels: float) -> ImageFont.FreeTypeFont:
    """Pillow's fuller layout is there on only some machines, and text must measure the same on all."""
    face = _CHINESE_FACE if font is Font.CJK else 0
    return ImageFont.truetype(font_file(font), pixels, face, layout_engine=ImageFont.Layout.BASIC)


def has_letters(font: Font, text: str) -> bool:
    return text.isascii() or all(_has_letter(font, letter) for letter in text)


def font_for(text: str, font: Font) -> Font:
    """For words that are drawn all in one font: this one, unless only its stand-in has their letters."""
    return Font.CJK if not has_letters(font, text) and has_letters(Font.CJK, text) else font


@lru_cache(maxsize=4096)
def _has_letter(font: Font, letter: str) -> bool:
    """It has none that it draws as its box for the unknown, or as nothing, like the joiners of emoji."""
    return letter.isascii() or _shape(font, letter) not in (_shape(font, "\U0010fffd"), (b"", 0))


def _shape(font: Font, letter: str) -> tuple[bytes, float]:
    face = typeface(font, 16)
    return bytes(face.getmask(letter)), face.getlength(letter)


@lru_cache(maxsize=32768)
def _advance(font: Font, letter: str) -> float:
    return typeface(font, _MEASURED_AT).getlength(letter) / _MEASURED_AT


def advances(text: str, font: Font) -> list[float]:
    """How far each letter moves the pen, in ems."""
    return list(map(_advance, repeat(font), text))


@lru_cache(maxsize=4096)
def _glyph(font: Font, pixels: float, letter: str, thicken: float) -> tuple[Image.Image, int, int]:
    """Its mask, and how far right and down that lies from the pen on the baseline."""
    face = typeface(font, pixels)
    mask, (left, top) = face.getmask2(letter, "L", anchor="ls", stroke_width=thicken, stroke_filled=True)
    return Image.frombytes("L", mask.size, bytes(mask)), left, top


def set_type(
    mask: Image.Image, text: str, font: Font, pixels: float, x: int, baseline: int, thicken: float = 0
) -> None:
    """Stamp letters that the font has on a greyscale image, thickened by so many pixels all round."""
    stamp = ImageDraw.Draw(mask).bitmap
    for letter, ems in zip(text, accumulate(advances(text, font), initial=0), strict=False):
        if letter != " ":
            shape, left, top = _glyph(font, pixels, letter, thicken)
            stamp((x + round(ems * pixels) + left, baseline + top), shape, 255)
