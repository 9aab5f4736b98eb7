"""Text as pictures: lines as masks, to be tinted as they are drawn, and neon signs."""

import math
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from html import escape

from PIL import Image, ImageDraw, ImageFilter

from game.art.fonts import Font, has_letter, typeface
from game.art.glyphs import advances, set_type
from game.art.picture import Picture
from game.art.svg import rasterise

MARGIN = 0.2
"""Room on each side of a line for overhanging letters, in ems."""
_HEIGHT, _BASELINE = 1.5, 1.1  # in ems; capitals come out centred
_BOLDNESS = 0.03
_SMALLEST, _NARROWEST = 24, 0.76


def _runs(text: str, font: Font) -> Iterator[tuple[str, bool]]:
    """The text in stretches, each with whether the font has its letters."""
    text = unicodedata.normalize("NFC", text)  # an accent is set with its letter
    lacking = "" if text.isascii() else "".join(each for each in set(text) if not has_letter(font, each))
    if not lacking:
        yield text, True
        return
    # Foreign words stay together across spaces, or a right-to-left name would read backwards.
    word = f"[{re.escape(lacking)}]+"
    for at, run in enumerate(re.split(f"({word}(?: {word})*)", text)):
        yield run, at % 2 == 0


def _draw_foreign(text: str, font: Font, pixels: float, width: float) -> Image.Image:
    """Pillow cannot borrow missing letters from the system's fonts, but resvg can."""
    family, weight = font.value
    width, height = math.ceil(width), math.ceil(_HEIGHT * pixels)
    printable = escape("".join(letter for letter in text if letter.isprintable()))
    thicken = 0 if font is Font.TEXT else _BOLDNESS * pixels  # a system font may have no bold
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<text x="{MARGIN * pixels}" y="{_BASELINE * pixels}" font-size="{pixels}" font-family="{family}" '
        f'font-weight="{weight}" fill="#fff" stroke="#fff" stroke-width="{thicken}">{printable}</text></svg>'
    )
    return rasterise(svg, width, height, system_fonts=True)


@lru_cache(maxsize=4096)
def _foreign_ems(text: str, font: Font) -> float:
    ink = _draw_foreign(text, font, 40, 80 * (len(text) + 1)).getbbox()
    return ink[2] / 40 - MARGIN + _BOLDNESS if ink else 1


@lru_cache(maxsize=8192)
def _ems(text: str, font: Font) -> float:
    return sum(_run_ems(run, font, is_own) for run, is_own in _runs(text, font))


def _run_ems(run: str, font: Font, is_own: bool) -> float:
    return sum(advances(run, font)) if is_own else _foreign_ems(run, font)


def width_of(text: str, font: Font, size: float) -> float:
    return _ems(text, font) * size


@lru_cache(maxsize=2048)
def line(text: str, font: Font, size: float) -> Picture:
    width, height = width_of(text, font, size) + 2 * MARGIN * size, _HEIGHT * size

    def draw(density: float) -> Image.Image:
        pixels, x, borrowed = size * density, 0.0, []
        mask = Image.new("L", (math.ceil(width * density), math.ceil(height * density)))
        for run, is_own in _runs(text, font):
            length, margin = pixels * _run_ems(run, font, is_own), MARGIN * pixels
            if is_own:
                set_type(mask, run, font, pixels, round(x + margin), round(_BASELINE * pixels))
            else:
                borrowed.append((_draw_foreign(run, font, pixels, length + 2 * margin), round(x)))
            x += length
        if not borrowed:
            return mask
        image = Image.new("RGBA", mask.size, "white")  # since a system's emoji have colours
        image.putalpha(mask)
        for letters, left in borrowed:
            image.alpha_composite(letters, (left, 0))
        return image

    return Picture(text, width, height, draw)


@lru_cache(maxsize=2048)
def fitted(text: str, font: Font, size: float, room: float) -> tuple[str, float, float]:
    """The text, size and squeeze that fit the room: smaller first, then narrower, then cut short."""
    if width_of(text, font, size) <= room:
        return text, size, 1
    size = max(min(_SMALLEST, size), math.floor(room / _ems(text, font)))
    shown = text
    while text and width_of(shown, font, size) * _NARROWEST > room:
        text = text[:-1]
        shown = text.rstrip() + "…"
    return shown, size, min(1, room / width_of(shown, font, size))


@lru_cache(maxsize=2048)
def enlarged(text: str, font: Font, size: float, room: float, larger: float) -> tuple[str, float, float]:
    """Like `fitted`, but as near the larger size as narrowing allows, and never cut shorter for it."""
    shown, size, squeeze = fitted(text, font, size, room)
    ems = max(_ems(shown, font), 0.01)
    larger = min(larger, math.floor(room / ems / _NARROWEST))
    return (shown, larger, min(1, room / ems / larger)) if larger > size else (shown, size, squeeze)


@lru_cache(maxsize=1024)
def wrapped(text: str, font: Font, size: float, room: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", font, size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


@lru_cache(maxsize=128)
def sign(text: str, size: float, neon: tuple[float, ...]) -> Picture:
    """White letters with a glowing outline."""
    width, height = round(width_of(text, Font.SIGN, size) + 0.9 * size), round(1.7 * size)
    red, green, blue = (round(255 * part) for part in neon[:3])

    def draw(density: float) -> Image.Image:
        image = Image.new("RGBA", (round(width * density), round(height * density)), (red, green, blue, 0))
        pixels = size * density
        place, face = (image.width / 2, image.height / 2 + 0.36 * pixels), typeface(Font.SIGN, pixels)
        edge = max(1, round(pixels / 36))
        halo = Image.new("L", image.size)
        ImageDraw.Draw(halo).text(place, text, 210, face, "ms", stroke_width=2 * edge)
        image.putalpha(halo.filter(ImageFilter.GaussianBlur(pixels / 8)))
        pen = ImageDraw.Draw(image)
        pen.text(place, text, "white", face, "ms", stroke_width=2 * edge + 1, stroke_fill=(red, green, blue))
        # A deeper line between tube and letters keeps pale neons legible.
        pen.text(
            place, text, "white", face, "ms", stroke_width=edge, stroke_fill=(red // 2, green // 4, blue // 2)
        )
        return image

    return Picture(text, width, height, draw, f"neon sign {text} {red} {green} {blue}")
