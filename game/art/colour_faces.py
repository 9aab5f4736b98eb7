"""The face of a card that is filled with its colour, or of a wild among such cards."""

from game.art.cards import CREAM, card_svg, shown
from game.art.signs import (
    at_both_ends,
    caption,
    disc,
    goes_by_rank,
    index_mark,
    outlined,
    painted,
    shows_first_sign,
    sign_mark,
    signs_of,
    strip,
    wheel,
)
from game.art.suits import suit_mark
from game.art.svg import art_mark, cover_mark
from game.logic.kernel.cards import Face, Image

_X, _Y = 100, 140
_INDEX_X = 32
_WILD, _WHITE = "#2a1c60", "#fff"
_KNOWN_TO_ALL = ("skip", "reverse")


def colour_card(face: Face) -> str:
    paint = face.own_suit.colour if face.own_suit else _WILD
    marks = [painted(shown("colour-field"), paint), shown("hexagon-plate"), _middle(face, paint)]
    marks += [at_both_ends(_corner(face)), strip(face, signs_of(face)[shows_first_sign(face) :])]
    return card_svg("".join(marks) + (caption(face) if _needs_its_name(face) else ""))


def _needs_its_name(face: Face) -> bool:
    signs = [] if goes_by_rank(face) else signs_of(face)
    is_plain = len(signs) < 2 and all(sign in _KNOWN_TO_ALL or sign.startswith("+") for sign in signs)
    return bool(face.art) or ":" in face.family or not is_plain


def _corner(face: Face) -> str:
    index = outlined(index_mark(face, _INDEX_X, 38, 35, 46), _WHITE, 3.2)
    if "<image" in index:  # an emoji may be of the card's own colour
        index = disc(_INDEX_X, 38, 21, CREAM) + index
    if face.suit:
        return index + outlined(suit_mark(face.own_suit, _INDEX_X, 79, 24), _WHITE, 2.4)
    return index + (wheel(face, _INDEX_X, 80, 36) if face.wild else "")


def _middle(face: Face, paint: str) -> str:
    if isinstance(face.art, Image):
        return _in_hexagon(cover_mark(face.art, 42, 72, 116, 136, 0))
    if face.art:
        return art_mark(face.art, _X, _Y, 84)
    if not face.wild or face.suit:
        return outlined(index_mark(face, _X, _Y, 78, 98 if face.rank.isdecimal() else 76), paint, 4.5)
    if signs := signs_of(face):
        return _in_hexagon(_wedges(face)) + outlined(sign_mark(signs[0], _X, _Y, 78, 76), _WHITE, 5)
    return wheel(face, _X, _Y, 104)


def _wedges(face: Face) -> str:
    """A dash of a stroke as wide as its circle is a wedge."""
    count = len(face.palette)
    return "".join(
        f'<circle r="35" fill="none" stroke="{suit.colour}" stroke-width="70" '
        f'stroke-dasharray="{220 * (count - at) / count:.1f} 221" '
        f'transform="translate({_X} {_Y}) rotate({360 * at / count - 90})"/>'
        for at, suit in enumerate(face.palette)
    )


def _in_hexagon(marks: str) -> str:
    return f'<g clip-path="url(#hexagon-clip)">{marks}</g>{shown("hexagon-line")}'
