"""The face of a card with a type: its frame, its art before some scenery, its words and its numbers."""

import zlib
from collections.abc import Iterator
from typing import NamedTuple

from game.art.cards import CREAM, INK
from game.art.drawings import Frame, document, with_definitions
from game.art.fonts import Font, font_for
from game.art.icons import emoji_for
from game.art.lettering import width_of, wrapped
from game.art.svg import art_mark, cover_mark, escaped, text_mark
from game.logic.kernel.cards import SCENERIES, Art, Face, Image
from game.logic.kernel.vocabulary import TYPES

CARD = Frame(0, 0, 200, 280)
DRAWINGS = "sorcery/frames", "sorcery/sceneries"
INKED = f'stroke="{INK}" stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round"'
_NAME_ROOM, _NARROWEST = 160, 0.72
_TEXT_TOP, _TEXT_FOOT, _BADGES_TOP = 181, 254, 229
_WIDE, _BETWEEN_BADGES, _LEADING = 156, 100, 1.05
_SETTINGS = (
    *((size, 0) for size in range(19, 14, -1)),
    (15, 16), (15, 32), (14, 32), (14, 48), (13, 48), (12, 48), (11, 48), (10, 48), (9, 48),
)  # fmt: skip
"""Sizes of type to try for the rules, each with how far the name is pushed up over the art."""


class Gem(NamedTuple):
    """A number's badge, its place on the card, and its main colour."""

    shape: str
    x: float
    y: float
    paint: str


COST, CHARGES = Gem("cost", 25, 27, "#1a68d8"), Gem("charges", 175, 256, "#15a05a")
ATTACK, DEFENCE = Gem("attack", 26, 254, "#f58a14"), Gem("defence", 175, 254, "#ee3558")


def scenery_of(face: Face) -> str:
    """One that is left to us goes by the art, so that it stays the same while a new card is being named."""
    if face.scenery in SCENERIES:
        return face.scenery
    art = face.art.key if isinstance(face.art, Image) else face.art
    return SCENERIES[zlib.crc32(art.encode()) % len(SCENERIES)]


def duel_card(face: Face) -> str:
    kind = face.type if face.type in TYPES else "spell"  # it goes into ids, and a host may send anything
    numbers = {"minion": {ATTACK: face.attack, DEFENCE: face.defence}, "ritual": {CHARGES: face.charges}}
    gems = numbers.get(kind, {})
    rise, text = _text(face, has_badges=bool(gems))
    more_parchment = f'<path d="M15 184V{170 - rise}H185V184" fill="{CREAM}"/>' if rise else ""
    inside = (
        f'<use href="#{kind}-frame" {INKED}/>'
        + clipped(f"{kind}-window", staged(face, Frame(14, 10, 172, 144 - rise), 1 - rise / 140))
        + f'<g {INKED}><use href="#{kind}-trim"/>{more_parchment}<use href="#{kind}-ribbon" y="{-rise}"/></g>'
        + text
        + '<g font-family="Lilita One" text-anchor="middle">'
        + text_mark(kind.upper(), 100, 270.5, 12, 90, CREAM)
        + _outlined(_name(face.name, 170 - rise), 4)
        + "".join(_gem(gem, number) for gem, number in {COST: face.cost, **gems}.items())
        + "</g>"
    )
    return with_definitions(document(inside, CARD), *DRAWINGS)


def clipped(window: str, marks: str) -> str:
    return f'<clipPath id="window"><use href="#{window}"/></clipPath><g clip-path="url(#window)">{marks}</g>'


def art_of(face: Face) -> Art:
    return face.backdrop or face.art or emoji_for("no_art")


def figure(emoji: str, x: float, y: float, scale: float) -> str:
    """Shaded and outlined, and 100 across at a scale of 1."""
    place = f"translate({x} {y:.1f}) scale({scale:.2f})"
    return f'<g transform="{place}" filter="url(#figure)">{art_mark(emoji, 0, 0, 100)}</g>'


def staged(face: Face, seen: Frame, scale: float = 1) -> str:
    """An emoji stands in its scenery, at that scale. A mod's image fills all that is `seen` of the stage."""
    art, scenery = art_of(face), scenery_of(face)
    lift = f'transform="translate(0 {round(140 * (scale - 1))})"'
    if isinstance(art, Image):
        return f'<use href="#{scenery}" {lift}/>{cover_mark(art, *seen, 0)}'
    size = 0.92 * scale**1.2
    return (
        f'<g {lift}><use href="#{scenery}"/><use href="#spotlight"/>'
        f'{figure(art, 100, 132 - 49 * size, size)}<use href="#{scenery}-front"/></g>'
    )


def _outlined(marks: str, width: float) -> str:
    return (
        f'<g stroke="{INK}" stroke-width="{width}" stroke-linejoin="round" paint-order="stroke">{marks}</g>'
    )


def _gem(gem: Gem, number: int) -> str:
    figures = text_mark(str(number), gem.x, gem.y + (13 if gem is CHARGES else 10.5), 31, 29, "#fff")
    return f'<use href="#{gem.shape}" x="{gem.x}" y="{gem.y}" {INKED}/>{_outlined(figures, 5)}'


def _name(name: str, baseline: float) -> str:
    """Narrower, then smaller, and then on two lines."""
    font, room = font_for(name, Font.NAME), _NAME_ROOM / _NARROWEST
    for size in (22, 19, 16):
        if width_of(name, font, size) <= room:
            return text_mark(name, 100, baseline - 0.35 * (22 - size), size, _NAME_ROOM, "#fff")
    lines = _cut(wrapped(name, font, 13, room), 2)
    top = baseline - 3 - 6 * (len(lines) - 1)
    return "".join(
        text_mark(line, 100, top + 12 * row, 13, _NAME_ROOM, "#fff") for row, line in enumerate(lines)
    )


def _cut(lines: tuple[str, ...], most: int) -> tuple[str, ...]:
    return lines if len(lines) <= most else (*lines[: most - 1], lines[most - 1][:-2].rstrip() + "…")


class TextBlock(NamedTuple):
    lines: tuple[str, ...]
    size: float
    top: float
    rise: float


def text_block(words: str, font: Font, *, has_badges: bool, largest: float = 19) -> TextBlock:
    """As near the middle of the parchment as the badges allow. What fits nowhere is cut short."""
    for size, rise in (setting for setting in _SETTINGS if setting[0] <= largest):
        step, top = size * _LEADING, _TEXT_TOP - rise
        wide_foot = _BADGES_TOP if has_badges else _TEXT_FOOT - 4
        most = int(((_TEXT_FOOT if has_badges else wide_foot) - top) / step)
        lines = tuple(_lines(words, font, size, int((wide_foot - top) / step)))
        if len(lines) <= most:
            break
    lines = _cut(lines, most)
    wide = [row for row, line in enumerate(lines, 1) if width_of(line, font, size) > _BETWEEN_BADGES]
    centred = (top + _TEXT_FOOT - len(lines) * step) / 2
    return TextBlock(lines, size, min(centred, wide_foot - max(wide, default=0) * step), rise)


def _lines(words: str, font: Font, size: float, wide: int) -> Iterator[str]:
    """Those after the first so many come down between the badges, and are short."""
    rest = " ".join(words.split())
    for line in wrapped(rest, font, size, _WIDE)[:wide]:
        yield line
        rest = rest[len(line) :].lstrip()
    yield from wrapped(rest, font, size, _BETWEEN_BADGES)


def _text(face: Face, *, has_badges: bool) -> tuple[float, str]:
    """The rules or, on a card with none, its flavour; and how far they push the name up."""
    words = face.text or face.quoted_flavour
    if not words:
        return 0, '<use href="#watermark"/>'
    font = font_for(words, Font.BOLD if face.text else Font.TEXT)
    lines, size, top, rise = text_block(words, font, has_badges=has_badges, largest=19 if face.text else 16)
    family, weight = font.value
    rows = "".join(
        f'<text x="100" y="{top + size * (0.82 + _LEADING * row):.1f}">{escaped(line)}</text>'
        for row, line in enumerate(lines)
    )
    style = f'font-family="{family}" font-weight="{weight}" font-size="{size}" text-anchor="middle"'
    return rise, f'<g {style} fill="{INK if face.text else "#6b4a2b"}">{rows}</g>'
