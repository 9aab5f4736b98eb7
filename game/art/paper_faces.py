"""The face of a card that is printed on cream: with pips, a figure or an emblem, or under a picture."""

from game.art.cards import CREAM, INK, card_svg, shown
from game.art.palettes import COATS, RED, coat_style, ink_style, suit_style
from game.art.signs import (
    at_both_ends,
    banner_tags,
    caption,
    downward,
    index_mark,
    painted,
    shows_first_sign,
    signs_of,
    strip,
    wheel,
)
from game.art.suits import ground_and_ink, is_drawn, suit_mark
from game.art.svg import art_mark, cover_mark, text_mark, use
from game.logic.kernel.cards import Face, Image
from game.logic.kernel.suits import Suit

_NAMED_INKS = {"red": RED, "yellow": "#a85a00", "green": "#15874a", "blue": "#1a68d8"}
_INDEX_X, _INDEX_WIDTH = 26, 40
_MOST_UPRIGHT_LETTERS = 6
_COURTS = {("J", "💂"): "jack", ("Q", "👸"): "queen", ("K", "🤴"): "king"}
_JESTERS = {("BJ", "🃏"): "raccoon", ("RJ", "🤡"): "frog"}
"""A figure is drawn for a card that has its usual rank and emoji, so a mod's art still takes its place."""
_HOUSES = "spade", "heart", "club", "diamond"
_COUNTED = [str(count) for count in range(2, 11)]


def picture_card(face: Face, picture: Image) -> str:
    """A tab keeps the rank and suit readable in a fan, whatever the picture."""
    ground = ground_and_ink(face.own_suit)[0] if face.own_suit else CREAM
    tab = f'<rect x="5" y="5" width="44" height="{100 if face.suit else 58}" rx="12" fill="{ground}"/>'
    index = index_mark(face, 27, 34, 36, 50) + suit_mark(face.own_suit, 27, 82, 32)
    marks = [cover_mark(picture, 5, 5, 190, 270, 12), tab, f'<g class="ink">{index}</g>', _strip(face)]
    style = suit_style(face.own_suit) if face.own_suit else ink_style(INK)
    return card_svg(style + "".join(marks) + _wild_plate(face))


def pip_card(face: Face) -> str:
    if not (suit := face.own_suit):
        return _joker(face)
    plate = _wild_plate(face) or caption(face)
    if court := _COURTS.get((face.rank, str(face.art))):
        middle = _court(court, suit)
    elif face.art:
        middle = _portrait(face)
    elif face.rank == "A":
        middle = shown("ace")
    elif face.rank in _COUNTED:
        place = "translate(100 160) scale(.82)" if plate else "translate(100 140)"
        middle = f'{shown("engraving")}<use href="#pips-{face.rank}" transform="{place}"/>'
    else:
        middle = _in_rosette(use("gilt-pip", 100, 140, 80))
    return _suited(face, suit, middle + plate)


def emblem_card(face: Face) -> str:
    """It reads the same either way up, but for the emblem."""
    if not (suit := face.own_suit):
        return _wild_emblem(face)
    middle = _portrait(face) if face.art else shown("engraving", "wreath") + _emblem(face, suit)
    return _suited(face, suit, middle + (_wild_plate(face) or caption(face)))


def _suited(face: Face, suit: Suit, middle: str) -> str:
    if face.has_own_rank:
        index = text_mark(face.rank, _INDEX_X, 54, 56, _INDEX_WIDTH)
    else:
        index = index_mark(face, _INDEX_X, 35, _INDEX_WIDTH - 2, 54)
    corners = f'<g class="ink">{at_both_ends(index + suit_mark(suit, _INDEX_X, 82, 35))}</g>'
    return card_svg(suit_style(suit) + _pip(suit) + middle + corners + _strip(face))


def _pip(suit: Suit) -> str:
    """What the drawings know as #suit and #pip."""
    pip = '<use href="#suit" fill="url(#pip-shade)"/>'
    if is_drawn(suit):
        gleam = 'fill="none" class="gleam" stroke-width="6.5" stroke-linecap="round" stroke-linejoin="round"'
        pip += f'<use href="#gleam-{suit.symbol}" {gleam}/>'
    return f'<defs><g id="suit">{suit_mark(suit, 0, 0, 100)}</g><g id="pip">{pip}</g></defs>'


def _court(court: str, suit: Suit) -> str:
    """A mod's suit borrows the coat and regalia of one of the usual four."""
    house = suit.symbol if suit.symbol in _HOUSES else _HOUSES[suit.place % len(_HOUSES)]
    regalia = f'<defs><use id="regalia" href="#{court}-{house}"/></defs>'
    return coat_style(COATS[f"{court}-{house}"]) + regalia + _in_window("window", shown(court))


def _portrait(face: Face) -> str:
    if isinstance(face.art, Image):
        return _in_window("window", cover_mark(face.art, 10, 10, 180, 260, 0))
    return _in_rosette(art_mark(face.art, 100, 140, 86))


def _in_rosette(marks: str) -> str:
    return shown("velvet", "wreath") + use("rosette", 100, 140, 100) + marks


def _in_window(window: str, marks: str) -> str:
    return f'{marks}<use href="#{window}-mat"/><use href="#{window}" fill="none" class="inked"/>'


def _joker(face: Face) -> str:
    """Any card with no suit: its last word runs down the edge, in the colour that it is named for."""
    words = face.name.upper().split() or [""]
    word, signs = words[-1], signs_of(face)
    if jester := _JESTERS.get((face.rank, str(face.art))):
        figure = shown(jester)
    elif isinstance(face.art, Image):
        figure = cover_mark(face.art, 10, 10, 180, 260, 0)
    else:
        figure = use("rosette", 118, 140, 96)
        figure += art_mark(face.art, 118, 140, 84) if face.art else ""
        figure += wheel(face, 118, 140, 96) if face.palette and not face.art else ""
    if signs or banner_tags(face):
        name = downward(word, _INDEX_X, 11, 32, 94)
    elif len(word) > _MOST_UPRIGHT_LETTERS:
        name = downward(word, _INDEX_X, 12, 34, 164)
    else:
        step = min(33, 168 / max(1, len(word)))
        letters = (text_mark(each, 25, 8 + step * row, 1.15 * step, 36) for row, each in enumerate(word, 1))
        name = "".join(letters)
    marks = [_in_window("joker-window", shown("joker-ground") + figure), f'<g class="ink">{name}</g>']
    marks += [strip(face, signs), _wild_plate(face)]
    return card_svg(ink_style(_NAMED_INKS.get(words[0].lower(), INK)) + "".join(marks))


def _emblem(face: Face, suit: Suit) -> str:
    """A card that counts a multiple of its number says so."""
    mark = use("gilt-pip", 100, 136, 108)
    number = int(face.rank) if face.rank.isdecimal() else 0
    times, rest = divmod(face.points, number) if number else (0, 0)
    if times > 1 and not rest and is_drawn(suit):
        mark += text_mark(f"×{times}", 102, 152, 32, 38, CREAM)
    return mark


def _wild_emblem(face: Face) -> str:
    """Its name on a sash, between the suits that it may name."""
    step = min(24, 110 / len(face.palette))
    left = 100 - step * (len(face.palette) - 1) / 2
    row = "".join(suit_mark(suit, left + step * at, 0, 0.85 * step) for at, suit in enumerate(face.palette))
    above, below = (f'<g transform="translate({dx} {y})">{row}</g>' for dx, y in ((22, 94), (-22, 186)))
    name = art_mark(face.art, 100, 140, 50) if face.art else text_mark(face.name.upper(), 100, 156, 46, 116)
    sash = f'{painted(above + below, CREAM)}{shown("sash")}<g class="ink">{name}</g>'
    corner = text_mark(str(face.points or "?"), _INDEX_X, 54, 56, _INDEX_WIDTH)
    corner += text_mark(face.name[:1], _INDEX_X, 94, 36, _INDEX_WIDTH - 4)
    marks = [shown("velvet"), f'<g transform="rotate(-10 100 140)">{sash}</g>']
    marks += [f'<g class="ink">{at_both_ends(corner)}</g>', strip(face, signs_of(face))]
    return card_svg(ink_style(ground_and_ink(face.palette[0])[1]) + "".join(marks))


def _strip(face: Face) -> str:
    """With what the card does in this game and the corner does not show."""
    is_first_shown = bool(face.suit) and not face.has_own_rank and shows_first_sign(face)
    return strip(face, signs_of(face)[is_first_shown:])


def _wild_plate(face: Face) -> str:
    return shown("wild-plate") + text_mark("WILD", 121, 42, 29, 80, CREAM) if face.wild else ""
