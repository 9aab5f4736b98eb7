"""Text as pictures: lines as masks, to be tinted as they are drawn, and neon signs."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import lru_cache
from html import escape
from itertools import groupby

from PIL import Image, ImageDraw, ImageFilter

from game.art.fonts import Font, advances, font_for, has_letters, set_type, typeface
from game.art.picture import Picture
from game.art.segments import graphemes, is_pictured, unbreakable_parts
from game.art.svg import emoji, rasterise

MARGIN = 0.2
"""Room on each side of a line for overhanging letters, in ems."""
_HEIGHT, _BASELINE = 1.5, 1.1  # in ems; capitals come out centred
_EMOJI_SIZE, _EMOJI_ADVANCE = 1.16, 1.25
_BOLDNESS = 0.04
"""In ems. Borrowed letters are thickened, since their font may have no bold."""
_SMALLEST, _NARROWEST = 24, 0.76
_UNSPACED_FROM = "\u2e80"
"""Chinese, Japanese, Korean and emoji lie above this. A line may end between two of them."""
_LONGEST_LINE = 120
_LONGEST_NAME = 8
"""So few of those between spaces are a name or a Korean word, and not a sentence."""


class _Source(Enum):
    """Where a stretch of text gets its shapes."""

    OWN = auto()
    CJK = auto()
    EMOJI = auto()
    SYSTEM = auto()


def _runs(text: str, font: Font) -> Iterator[tuple[str, _Source]]:
    text = unicodedata.normalize("NFC", text)  # an accent is set with its letter
    if has_letters(font, text):
        yield text, _Source.OWN
        return
    lacking = re.escape("".join(letter for letter in set(text) if not has_letters(font, letter)))
    word = f"(?:.(?=[\ufe0f\u20e3])|[{lacking}])+"  # those two marks make an emoji of the sign before them
    # Foreign words stay together across spaces, or a right-to-left name would read backwards.
    for at, run in enumerate(re.split(f"({word}(?: {word})*)", text)):
        yield from _borrowed_runs(run) if at % 2 else [(run, _Source.OWN)]


def _borrowed_runs(text: str) -> Iterator[tuple[str, _Source]]:
    for pictured, group in groupby(graphemes(text), is_pictured):
        if pictured:
            yield from ((each, _Source.EMOJI) for each in group)
        else:
            run = "".join(group)
            yield run, _Source.CJK if has_letters(Font.CJK, run) else _Source.SYSTEM


def _boldness(font: Font) -> float:
    return 0 if font is Font.TEXT else _BOLDNESS


def _draw_in_system_font(text: str, font: Font, pixels: float, width: float) -> Image.Image:
    """Pillow cannot borrow missing letters from the system's fonts, but resvg can."""
    family, weight = font.value
    width, height = math.ceil(width), math.ceil(_HEIGHT * pixels)
    printable = escape("".join(letter for letter in text if letter.isprintable()))
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<text x="{MARGIN * pixels}" y="{_BASELINE * pixels}" font-size="{pixels}" font-family="{family}" '
        f'font-weight="{weight}" stroke="#000" stroke-width="{_boldness(font) * pixels}">'
        f"{printable}</text></svg>"
    )
    return rasterise(svg, width, height, system_fonts=True).getchannel("A")


@lru_cache(maxsize=4096)
def _run_ems(run: str, source: _Source, font: Font) -> float:
    if source is _Source.EMOJI:
        return _EMOJI_ADVANCE
    if source is _Source.SYSTEM:
        ink = _draw_in_system_font(run, font, 40, 80 * (len(run) + 1)).getbbox()
        return ink[2] / 40 - MARGIN + _BOLDNESS if ink else 0
    return sum(advances(run, font if source is _Source.OWN else Font.CJK))


def _placed_runs(text: str, font: Font) -> Iterator[tuple[str, _Source, float, float]]:
    """Each with where it starts and how long it is, in ems."""
    start = 0.0
    for run, source in _runs(text, font):
        length = _run_ems(run, source, font)
        yield run, source, start, length
        start += length


@lru_cache(maxsize=8192)
def _ems(text: str, font: Font) -> float:
    return sum(_run_ems(run, source, font) for run, source in _runs(text, font))


def width_of(text: str, font: Font, size: float) -> float:
    return _ems(text, font) * size


@lru_cache(maxsize=2048)
def line(text: str, font: Font, size: float) -> Picture:
    """It has gaps for its emoji, which must not be tinted with it."""
    width, height = width_of(text, font, size) + 2 * MARGIN * size, _HEIGHT * size

    def draw(density: float) -> Image.Image:
        pixels = size * density
        mask = Image.new("L", (math.ceil(width * density), math.ceil(height * density)))
        for run, source, start, length in _placed_runs(text, font):
            pen = round((start + MARGIN) * pixels), round(_BASELINE * pixels)
            if source is _Source.OWN:
                set_type(mask, run, font, pixels, *pen)
            elif source is _Source.CJK:
                set_type(mask, run, Font.CJK, pixels, *pen, thicken=_boldness(font) * pixels / 2)
            elif source is _Source.SYSTEM:
                letters = _draw_in_system_font(run, font, pixels, (length + 2 * MARGIN) * pixels)
                mask.paste(255, (round(start * pixels), 0), letters)
        return mask

    return Picture(text, width, height, draw)


@lru_cache(maxsize=2048)
def emoji_in(text: str, font: Font, size: float) -> tuple[tuple[Picture, float], ...]:
    """What fills the gaps of a line, each with the share of the line's width at which its middle lies."""
    return tuple(
        (emoji(run, round(_EMOJI_SIZE * size)), (start + length / 2) / _ems(text, font))
        for run, source, start, length in _placed_runs(text, font)
        if source is _Source.EMOJI
    )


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
    def fits(words: str) -> bool:
        return width_of(words, font, size) <= room

    if len(text) < _LONGEST_LINE and (whole := " ".join(text.split())) and fits(whole):  # as most do
        return (whole,)
    lines: list[str] = []
    for word in text.split():
        for at, part in enumerate(_parts(word, fits)):
            if lines and fits(longer := lines[-1] + (part if at else f" {part}")):
                lines[-1] = longer
            else:
                lines.append(part)
    return tuple(lines)


def _parts(word: str, fits: Callable[[str], bool]) -> Iterator[str]:
    """A word or a name stays whole if it can. What is too long for any line is cut anywhere."""
    is_one_word = len(word) <= _LONGEST_NAME or max(word) < _UNSPACED_FROM
    for part in [word] if is_one_word and fits(word) else unbreakable_parts(word):
        if fits(part):
            yield part
        else:
            letters = graphemes(part)
            yield from (*letters[:-2], "".join(letters[-2:]))  # so that a full stop is not left alone


@lru_cache(maxsize=128)
def sign(text: str, size: float, neon: tuple[float, ...]) -> Picture:
    """White letters with a glowing outline."""
    font = font_for(text, Font.SIGN)
    width, height = round(width_of(text, font, size) + 0.9 * size), round(1.7 * size)
    red, green, blue = (round(255 * part) for part in neon[:3])

    def draw(density: float) -> Image.Image:
        image = Image.new("RGBA", (round(width * density), round(height * density)), (red, green, blue, 0))
        pixels = size * density
        place, face = (image.width / 2, image.height / 2 + 0.36 * pixels), typeface(font, pixels)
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
