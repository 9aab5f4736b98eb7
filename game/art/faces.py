"""A card's face, composed from the frames in assets/art and what its YAML says."""

from functools import lru_cache

from game.art.cards import CREAM, HEIGHT, INK, WIDTH
from game.art.duel_faces import duel_card
from game.art.picture import Picture
from game.art.suits import ground_and_ink, inked, suit_mark
from game.art.svg import art_mark, cover_mark, svg_picture, template, text_mark, use
from game.logic.kernel.cards import Face, Image

_GOLD = "#ffdf94"
_NAMED_INKS = {"red": "#d92045", "yellow": "#a85a00", "green": "#15874a", "blue": "#1a68d8"}
_INDEX_X, _INDEX_WIDTH = 28, 42


@lru_cache(maxsize=1024)
def card_face(face: Face, zoom: int = 1) -> Picture:
    coloured = any(suit.is_colour for suit in face.palette)
    if face.backdrop and not face.type:
        svg = _picture_card(face, face.backdrop)
    else:
        svg = (duel_card if face.type else _colour_card if coloured else _suit_card)(face)
    return svg_picture(face.card, svg, zoom * WIDTH, zoom * HEIGHT)


def _picture_card(face: Face, picture: Image) -> str:
    """A tab keeps the rank and suit readable in a fan, whatever the picture."""
    ground = ground_and_ink(face.own_suit)[0] if face.own_suit else CREAM
    tab = f'<rect x="6" y="6" width="48" height="{102 if face.suit else 58}" rx="13" fill="{ground}"/>'
    marks = [cover_mark(picture, 6, 6, 188, 268, 13), tab, _emblem(face, 30, 35, 38, 50)]
    marks += [suit_mark(face.own_suit, 30, 84, 32)]
    return _on_paper(face, inked(face.own_suit), marks)


def _on_paper(face: Face, ink: str, marks: list[str]) -> str:
    if face.wild:
        ribbon = '<rect x="82" y="18" width="102" height="38" rx="19" fill="#6a35f0"/>'
        marks = [*marks, ribbon, text_mark("WILD", 133, 47, 28, 90, CREAM)]
    return template("suit_card", ink=ink, marks="".join(marks))


def _caption(face: Face, x: float, baseline: float, room: float) -> str:
    """The name, if the corner does not give it away."""
    obvious = face.has_own_rank and face.name.upper().startswith(face.rank)
    return "" if obvious else text_mark(face.name, x, baseline, 25, room)


def _suit_card(face: Face) -> str:
    if face.suit:
        ink = inked(face.own_suit)
        index = text_mark(face.rank, _INDEX_X, 56, 56, _INDEX_WIDTH + 4)
        marks = [index if face.has_own_rank else _emblem(face, _INDEX_X, 36, 40, 56)]
        marks += [
            suit_mark(face.own_suit, _INDEX_X, 86, 36),
            "" if face.wild else _caption(face, 122, 58, 128),
        ]
    else:
        # A joker, say: its last word runs down the edge, in the colour that it is named for.
        words = face.name.upper().split()
        ink = inked(None, _NAMED_INKS.get(words[0].lower(), INK))
        marks = [text_mark(letter, 26, 42 + 34 * row, 38, 36) for row, letter in enumerate(words[-1][:7])]
    if isinstance(face.art, Image):
        marks += [cover_mark(face.art, 58, 72, 128, 194, 12)]
    elif face.art:
        marks += [f'<rect x="58" y="72" width="128" height="194" rx="12" fill="{_GOLD}"/>']
        marks += [art_mark(face.art, 122, 146 if face.suit else 168, 108)]
        marks += [suit_mark(face.own_suit, 122, 232, 42)] if face.suit else []
    elif face.suit:
        marks.append(suit_mark(face.own_suit, 126, 192, 108))
    return _on_paper(face, ink, marks)


def _colour_card(face: Face) -> str:
    corner = _emblem(face, 29, 35, 38, 50) + (suit_mark(face.own_suit, 29, 80, 28) if face.suit else "")
    if isinstance(face.art, Image):
        marks = cover_mark(face.art, 50, 84, 134, 160, 14)
    elif face.art:
        marks = art_mark(face.art, 116, 164, 100)
    elif face.wild:
        marks = use("wild", 116, 164, 132)
        if _cards_drawn(face):
            marks += f'<circle cx="116" cy="164" r="38" fill="{CREAM}"/>{_emblem(face, 116, 164, 60, 54)}'
    else:
        marks = _emblem(face, 116, 164, 84, 100 if face.rank.isdecimal() else 84)
    corner += suit_mark(face.own_suit, 168, 248, 28) if face.suit else ""
    corner += _caption(face, 122, 56, 128) if face.art or ":" in face.family else ""
    paint, ink = ground_and_ink(face.own_suit) if face.own_suit else (INK, CREAM)
    return template("colour_card", paint=paint, ink=ink, corner=corner, marks=marks)


def _cards_drawn(face: Face) -> int:
    effects = (effect for ability in face.abilities if not ability.option for effect in ability.do)
    return sum(effect.amount for effect in effects if effect.verb == "draw" and effect.to != "you")


def _emblem(face: Face, x: float, y: float, room: float, size: float) -> str:
    """What the card is, at a glance: its number, or a sign for what it does."""
    verbs = [effect.verb for ability in face.abilities if not ability.option for effect in ability.do]
    sign = next((verb for verb in verbs if verb in ("skip", "reverse")), "wild" if face.wild else "")
    is_suited = bool(face.own_suit and not face.own_suit.is_colour)
    drawn = 0 if is_suited else _cards_drawn(face)  # among numbered suits, "+2" reads as a rank
    if face.has_own_rank and (is_suited or face.rank.isdecimal()):
        words = face.rank  # what it is matched by comes before what it does
    elif drawn:
        words = f"+{drawn}"
    elif face.art and isinstance(face.art, str):
        return art_mark(face.art, x, y, room)
    elif sign:
        return use(sign, x, y, room)
    else:
        words = face.rank if face.has_own_rank else face.name[0]
    return text_mark(words, x, y + 0.35 * size, size, room)
