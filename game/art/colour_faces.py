"""The face of a card that is filled with its colour, or of a wild among such cards."""

from game.art.cards import CREAM, INK
from game.art.signs import caption, goes_by_rank, index_mark, shows_first_sign, sign_mark, signs_of, wheel
from game.art.suits import ground_and_ink, suit_mark
from game.art.svg import art_mark, cover_mark, template
from game.logic.kernel.cards import Face, Image

_X, _Y = 116, 164
"""The middle of the plate."""
_STRIP = 29
_KNOWN_TO_ALL = ("skip", "reverse")


def colour_card(face: Face) -> str:
    paint, ink = ground_and_ink(face.own_suit) if face.own_suit else (INK, CREAM)
    rim = _strip(face) + suit_mark(face.own_suit, 168, 248, 28)
    if _needs_its_name(face):
        rim += caption(face, 122, 56, 128)
    return template("colour_card", paint=paint, ink=ink, corner=rim, marks=_plate(face))


def _needs_its_name(face: Face) -> bool:
    signs = [] if goes_by_rank(face) else signs_of(face)
    is_plain = len(signs) < 2 and all(sign in _KNOWN_TO_ALL or sign.startswith("+") for sign in signs)
    return bool(face.art) or ":" in face.family or not is_plain


def _strip(face: Face) -> str:
    """Down the left edge: what it is, its colour, and whatever else it does."""
    signs = signs_of(face)
    has_emoji = bool(face.art and isinstance(face.art, str))
    marks, y = [index_mark(face, _STRIP, 35, 40, 50)], 80
    if face.suit:
        marks, y = [*marks, suit_mark(face.own_suit, _STRIP, y, 28)], y + 42
    for sign in signs[shows_first_sign(face) :][:2]:
        marks, y = [*marks, sign_mark(sign, _STRIP, y, 34, 32)], y + 42
    if face.wild and not face.suit and (signs or has_emoji or goes_by_rank(face)):
        marks.append(wheel(face, _STRIP, y, 32))
    return "".join(marks)


def _plate(face: Face) -> str:
    if isinstance(face.art, Image):
        return cover_mark(face.art, 50, 84, 134, 160, 14)
    if face.art:
        return art_mark(face.art, _X, _Y, 100)
    if not face.wild or face.suit:
        return index_mark(
            face, _X, _Y, 84 if goes_by_rank(face) else 92, 100 if face.rank.isdecimal() else 84
        )
    marks, signs = wheel(face, _X, _Y, 132), signs_of(face)
    if signs:
        marks += f'<circle cx="{_X}" cy="{_Y}" r="43" fill="{CREAM}"/>'
    if signs[1:]:
        return marks + sign_mark(signs[0], _X, _Y - 16, 50, 42) + sign_mark(signs[1], _X, _Y + 20, 34, 30)
    return marks + "".join(sign_mark(sign, _X, _Y, 64, 54) for sign in signs)
