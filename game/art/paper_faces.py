"""The face of a card that is printed in one ink: with pips, with one large emblem, or under a picture."""

from game.art.cards import CREAM, INK
from game.art.signs import caption, index_mark, shows_first_sign, sign_mark, signs_of, wheel
from game.art.suits import ground_and_ink, inked, is_drawn, suit_mark
from game.art.svg import art_mark, cover_mark, template, text_mark
from game.logic.kernel.cards import Face, Image

_GOLD, _VIOLET = "#ffdf94", "#6a35f0"
_NAMED_INKS = {"red": "#d92045", "yellow": "#a85a00", "green": "#15874a", "blue": "#1a68d8"}
_INDEX_X, _INDEX_WIDTH = 28, 42
_KEYLINE = (("currentColor", 15), (CREAM, 10))
"""Strokes under a shape, the second of which leaves only a thin line of the first."""
_UPSIDE_DOWN = '<g transform="rotate(180 100 140)">{}</g>'


def picture_card(face: Face, picture: Image) -> str:
    """A tab keeps the rank and suit readable in a fan, whatever the picture."""
    ground = ground_and_ink(face.own_suit)[0] if face.own_suit else CREAM
    tab = f'<rect x="6" y="6" width="48" height="{102 if face.suit else 58}" rx="13" fill="{ground}"/>'
    marks = [cover_mark(picture, 6, 6, 188, 268, 13), tab, index_mark(face, 30, 35, 38, 50)]
    marks += [suit_mark(face.own_suit, 30, 84, 32), _badges(face, 132), _ribbon(face)]
    return template("suit_card", ink=inked(face.own_suit), marks="".join(marks))


def pip_card(face: Face) -> str:
    if face.suit:
        ink = inked(face.own_suit)
        marks = [_corner(face), _badges(face), "" if face.wild else caption(face, 122, 58, 128)]
    else:
        # A joker, say: its last word runs down the edge, in the colour that it is named for.
        words = face.name.upper().split() or [""]
        ink = inked(None, _NAMED_INKS.get(words[0].lower(), INK))
        marks = [text_mark(letter, 26, 42 + 34 * row, 38, 36) for row, letter in enumerate(words[-1][:7])]
    if isinstance(face.art, Image):
        marks += [cover_mark(face.art, 58, 72, 128, 194, 12)]
    elif face.art:
        marks += [f'<rect x="58" y="72" width="128" height="194" rx="12" fill="{_GOLD}"/>']
        marks += [art_mark(face.art, 122, 146 if face.suit else 168, 108)]
        marks += [] if face.altered else [suit_mark(face.own_suit, 122, 232, 42)]  # or its banner
    elif face.suit:
        marks.append(suit_mark(face.own_suit, 126, 170 if face.altered else 192, 108))
    elif face.palette:
        marks.append(wheel(face, 122, 172, 128))
    marks.append("" if face.suit else _badges(face, 80, x=70))  # clear of the letters, and over the art
    return template("suit_card", ink=ink, marks="".join([*marks, _ribbon(face)]))


def emblem_card(face: Face) -> str:
    """It reads the same either way up, but for the emblem."""
    if face.suit:
        corner, middle = _corner(face, 0.88), _emblem(face) + _ribbon(face)
    else:
        corner = text_mark(str(face.points or "?"), _INDEX_X, 50, 49, 40)
        corner += text_mark(face.name[:1], _INDEX_X, 80, 30, 36)
        middle = _wild_emblem(face)
    marks = corner + _UPSIDE_DOWN.format(corner) + middle + _badges(face, 113, 15)
    ink = inked(face.own_suit) if face.suit else inked(None, ground_and_ink(face.palette[0])[1])
    return template("emblem_card", ink=ink, marks=marks)


def _emblem(face: Face) -> str:
    """A card that counts a multiple of its number says so."""
    if face.art:
        return art_mark(face.art, 100, 140, 92) + caption(face, 122, 56, 108)
    shape = suit_mark(face.own_suit, 100, 140, 92)
    keyline = (
        f'<g stroke="{ink}" stroke-width="{width}" stroke-linejoin="round">{shape}</g>'
        for ink, width in _KEYLINE
    )
    mark = "".join(keyline) + shape + ("" if face.wild else caption(face, 122, 56, 108))
    number = int(face.rank) if face.rank.isdecimal() else 0
    times, rest = divmod(face.points, number) if number else (0, 0)
    if times > 1 and not rest and face.own_suit and is_drawn(face.own_suit):
        mark += text_mark(f"×{times}", 100, 153, 28, 32, CREAM)
    return mark


def _wild_emblem(face: Face) -> str:
    """Its name on a sash, between the suits that it may name."""
    step = min(22, 110 / len(face.palette))
    left = 100 - step * (len(face.palette) - 1) / 2
    row = "".join(
        f"<g {inked(suit)}>{suit_mark(suit, left + step * at, 0, 0.85 * step)}</g>"
        for at, suit in enumerate(face.palette)
    )
    sash = '<path d="M27 113h146l-9 27 9 27H27l9-27z"/>'
    name = (
        art_mark(face.art, 100, 140, 52)
        if face.art
        else text_mark(face.name.upper(), 100, 156, 45, 116, CREAM)
    )
    above, below = (f'<g transform="translate({dx} {y})">{row}</g>' for dx, y in ((18, 94), (-18, 186)))
    return f'<g transform="rotate(-10 100 140)">{above}{sash}{name}{below}</g>'


def _corner(face: Face, scale: float = 1) -> str:
    if face.has_own_rank:
        index = text_mark(face.rank, _INDEX_X, 56 * scale, 56 * scale, (_INDEX_WIDTH + 4) * scale)
    else:
        index = index_mark(face, _INDEX_X, 36 * scale, 40 * scale, 56 * scale)
    return index + suit_mark(face.own_suit, _INDEX_X, 86 * scale, 36 * scale)


def _badges(face: Face, top: float = 130, radius: float = 18, x: float = _INDEX_X) -> str:
    """Under the corner, for what the card does in this game and the corner does not show."""
    signs, is_first_shown = signs_of(face), face.suit and not face.has_own_rank and shows_first_sign(face)
    return "".join(
        f'<circle cx="{x}" cy="{(y := top + 2.2 * radius * row)}" r="{radius}" fill="{_VIOLET}"/>'
        f'<g fill="{CREAM}" color="{CREAM}">{sign_mark(sign, x, y, 1.35 * radius, 1.35 * radius)}</g>'
        for row, sign in enumerate(signs[1:3] if is_first_shown else signs[:2])
    )


def _ribbon(face: Face) -> str:
    ribbon = f'<rect x="82" y="18" width="102" height="38" rx="19" fill="{_VIOLET}"/>'
    return ribbon + text_mark("WILD", 133, 47, 28, 90, CREAM) if face.wild else ""
