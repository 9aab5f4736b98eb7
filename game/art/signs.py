"""What a card is and does, as signs that can be read in the strip of it that a fan shows."""

from collections.abc import Sequence
from math import cos, sin, tau
from zlib import crc32

from game.art.cards import CREAM, INK, shown
from game.art.suits import ground_and_ink, suit_mark
from game.art.svg import art_mark, text_mark, use
from game.logic.kernel.alterations import alterations
from game.logic.kernel.cards import Ability, Effect, Face

_SYMBOLS = {
    "roulette": "roulette", "shuffle hands": "shuffle", "skip everyone": "skip_everyone", "skip": "skip",
    "reverse": "reverse", "discard colour": "discard", "swap hands": "swap", "pass hands": "pass_round",
    "play again": "again", "cancel": "shield", "cancel own rank": "shield",
    "draw until colour": "roulette", "miss turn": "skip", "steal": "steal", "demand": "steal",
    "give cards": "give", "give random": "give", "discard": "throw", "discard chosen": "throw",
    "peek": "peek", "peek stock": "peek", "reveal": "reveal", "flip ranks": "flip",
}  # fmt: skip
"""By verb, the most telling first."""
_ONE_LINE = 11
"""The most letters in a caption that is not broken."""
_VIOLET = "#6a35f0"
_OUTLINE_COPIES = 16
_BANNER_WIDTH, _BANNER_LENGTH = 36, 122
_ABOVE_THE_EDGE = 100
"""How much of a banner is still on the screen when its card sits lowest in a hand."""


def signs_of(face: Face) -> list[str]:
    """For what it does whatever the options: a "+2", and then the ids of symbols.

    One that ends in "!" is for when it is drawn, and one that ends in "?" for what it does only sometimes.
    """
    signs = list[str]()
    for proviso in ("", "!", "?"):
        abilities = (each for each in face.abilities if not each.option and _proviso(each) == proviso)
        effects = [effect for each in abilities for effect in each.do]
        own = [sign + proviso for sign in _signs_for(effects)]
        signs += own or [proviso] if proviso and effects else own
    return signs


def _proviso(ability: Ability) -> str:
    is_sure = ability.when == "played" and not (ability.conditions or any(map(_draws_by_a_count, ability.do)))
    return "" if is_sure else "!" if ability.when == "drawn" else "?"


def _signs_for(effects: list[Effect]) -> list[str]:
    drawn = sum(effect.amount for effect in effects if _makes_others_draw(effect))
    verbs = {effect.verb for effect in effects} - ({"skip"} if drawn else set())  # as everyone expects
    symbols = dict.fromkeys(symbol for verb, symbol in _SYMBOLS.items() if verb in verbs)
    return [f"+{drawn}", *symbols] if drawn else [*symbols]


def _makes_others_draw(effect: Effect) -> bool:
    return effect.verb == "draw" and effect.to != "you"


def _draws_by_a_count(effect: Effect) -> bool:
    return _makes_others_draw(effect) and bool(effect.per)


def sign_mark(sign: str, x: float, y: float, room: float, size: float) -> str:
    """`size` is that of the type, if the sign is in words."""
    symbol = sign.rstrip("?!")
    if symbol not in _SYMBOLS.values():
        return text_mark(sign, x, y + 0.35 * size, size, room)
    if symbol == sign:
        return use(sign, x, y, room)
    proviso = text_mark(sign[-1], x + 0.38 * room, y + 0.26 * room, 0.74 * room, 0.36 * room)
    return use(symbol, x - 0.17 * room, y, 0.7 * room) + proviso


def goes_by_rank(face: Face) -> bool:
    """What a card is matched by comes before what it does. Among suits, "+2" would read as a rank."""
    is_suited = bool(face.own_suit and not face.own_suit.is_colour)
    return face.has_own_rank and (is_suited or face.rank.isdecimal())


def shows_first_sign(face: Face) -> bool:
    """Whether its index is a sign for what it does, and not its rank or its emoji."""
    has_emoji = bool(face.art and isinstance(face.art, str))
    return not goes_by_rank(face) and (not has_emoji or any(s.startswith("+") for s in signs_of(face)[:1]))


def index_mark(face: Face, x: float, y: float, room: float, size: float) -> str:
    """What the card is, at a glance: its number, or a sign for what it does."""
    sign = next(iter(signs_of(face)), "")
    if goes_by_rank(face):
        sign = face.rank
    elif face.art and isinstance(face.art, str) and not sign.startswith("+"):
        return art_mark(face.art, x, y, room)
    elif face.wild and face.palette and not sign:
        sign = "W"
    return sign_mark(sign or (face.rank if face.has_own_rank else face.name[:1]), x, y, room, size)


def wheel(face: Face, x: float, y: float, size: float) -> str:
    """A wild's badge: a ring of the colours or the suits that it may name."""
    count = len(face.palette)
    each = min(46, 180 / count)
    marks, reach = [], 50 - each / 2 if count > 1 else 0
    for at, suit in enumerate(face.palette):
        across, down = round(reach * sin(tau * at / count), 1), round(-reach * cos(tau * at / count), 1)
        ground, ink = ground_and_ink(suit)
        marks += [disc(across, down, 0.45 * each, ground, 3.5), suit_mark(suit, across, down, each / 2, ink)]
    return f'<g transform="translate({x} {y}) scale({size / 100})">{"".join(marks)}</g>'


def disc(x: float, y: float, radius: float, fill: str, line: float = 2.2) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{INK}" stroke-width="{line}"/>'


def painted(marks: str, paint: str) -> str:
    return f'<g fill="{paint}" color="{paint}">{marks}</g>'


def outlined(marks: str, paint: str, width: float) -> str:
    """The outline is a ring of copies, since some signs are strokes and cannot have one of their own."""
    if "<image" in marks:
        return marks
    key = f"outlined-{crc32(marks.encode())}"
    turns = (tau * at / _OUTLINE_COPIES for at in range(_OUTLINE_COPIES))
    ring = "".join(
        f'<use href="#{key}" x="{width * cos(by):.1f}" y="{width * sin(by):.1f}"/>' for by in turns
    )
    return painted(ring, INK) + painted(f'<g id="{key}">{marks}</g>', paint)


def at_both_ends(marks: str) -> str:
    return f'<g id="corner">{marks}</g><use href="#corner" transform="rotate(180 100 140)"/>'


def downward(words: str, x: float, y: float, size: float, room: float) -> str:
    """Words that run down the card from that point."""
    text = text_mark(words, 0, 0.35 * size, size, room)
    return f'<g transform="translate({x} {y}) rotate(90)" text-anchor="start">{text}</g>'


def banner_tags(face: Face) -> list[str]:
    return [tag.upper() for tag in alterations(face, "tag")[:2]]


def _banner(lines: Sequence[str], width: float, room: float) -> str:
    left, each = 3 if width != _BANNER_WIDTH else 8, width / len(lines)
    place = f"translate({left} 106) scale({width / _BANNER_WIDTH:.2f} {(room + 22) / _BANNER_LENGTH:.2f})"
    words = (
        downward(line, left + width - each * (row + 0.5), 111, min(26, 0.9 * each), room)
        for row, line in enumerate(lines)
    )
    return f'<use href="#banner" transform="{place}"/>{painted("".join(words), CREAM)}'


def strip(face: Face, signs: Sequence[str]) -> str:
    """Under the corner, where a fan shows them: badges for the signs, and a changed card's banner."""
    tags, marks = banner_tags(face), ""
    if tags and signs:
        marks = _banner([" · ".join(tags)], 22, _ABOVE_THE_EDGE + 40 * len(tags[1:]))
    elif tags:
        marks = _banner(tags, 46 if tags[1:] else _BANNER_WIDTH, _ABOVE_THE_EDGE)
    x, radius = (38, 14) if tags else (27, 19)
    for row, sign in enumerate(signs[:2]):
        y = 111 + radius + row * (2 * radius + 3)
        marks += disc(x, y, radius, _VIOLET) + painted(
            sign_mark(sign, x, y, 1.4 * radius, 1.4 * radius), CREAM
        )
    return marks


def caption(face: Face) -> str:
    """The name on a plate at the head of the card, if the corner does not give it away."""
    if face.has_own_rank and face.name.upper().startswith(face.rank):
        return ""
    words = face.name.split()
    if len(face.name) <= _ONE_LINE or not words[1:]:
        plate, lines = "name-plate", [face.name]
    else:
        splits = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words)))
        plate, lines = "tall-name-plate", min(splits, key=lambda lines: max(map(len, lines)))
    first = 35 if lines[1:] else 41
    name = "".join(text_mark(line, 121, first + 24 * row, 25, 120) for row, line in enumerate(lines))
    return painted(shown(plate), CREAM) + painted(name, INK)
