"""What all cards share: their size, their back, and the player's taste in these."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from game.art.drawings import Frame, document
from game.art.picture import Picture
from game.art.svg import art_mark, cover_mark, svg_picture, whole_svg_picture

if TYPE_CHECKING:  # the menu draws with this module before the games are imported
    from game.logic.kernel.cards import Art

WIDTH, HEIGHT = 190, 266
CORNER = 16
INK, CREAM = "#1b1440", "#fff8e7"
_FRAME = Frame(0, 0, 200, 280)
_INKED = f"<style>.inked{{stroke:{INK};stroke-width:2.2;stroke-linejoin:round;stroke-linecap:round}}</style>"
_BACK_PARTS = "cards/backs", "cards/common"
_FOUR_COLOURS = re.compile("<!--four colours (.*?)-->")


def card_svg(marks: str) -> str:
    """Marks on a blank card of 200 × 280."""
    lettering = {"font-family": "Lilita One", "text-anchor": "middle"}
    return document(f"{_INKED}{shown('blank')}{marks}", _FRAME, **lettering)


def shown(*parts: str) -> str:
    """Parts of a drawing, where they were drawn."""
    return "".join(f'<use href="#{part}"/>' for part in parts)


def style_sheets(usual: str, four_colours: str) -> str:
    """The second lies in a comment until `styled` wants it."""
    return f"<style>{usual}</style>" + (f"<!--four colours {four_colours}-->" * (four_colours != usual))


def card_back(art: "Art" = "") -> Picture:
    """A mod's emoji takes the place of the emblem, and its image that of the whole pattern."""
    return _back(art)


@lru_cache(maxsize=32)
def _back(art: "Art") -> Picture:
    if not isinstance(art, str):
        mark = cover_mark(art, 8, 8, 184, 264, 10)
    else:
        mark = art_mark(art, 100, 140, 54) if art else '<use href="#usual-emblem" x="100" y="140"/>'
    svg = document(_INKED + shown("usual-back") + mark, _FRAME)
    return svg_picture("back", svg, WIDTH, HEIGHT, *_BACK_PARTS)


def styled(picture: Picture, *, back: str = "neon", four_colours: bool = False) -> Picture:
    """The picture as that player sees it. A back that has been chosen already is kept.

    Only its recipe is read, so scenes keep the pictures that they have.
    """
    name, svg, size = picture.name, picture.recipe, (picture.width, picture.height)
    if '"#usual-back"' in svg:
        return _with_back(picture, back)
    if four_colours and _FOUR_COLOURS.search(svg):
        return whole_svg_picture(name, _FOUR_COLOURS.sub(r"<style>\1</style>", svg), *size)
    return picture


@lru_cache(maxsize=32)
def _with_back(picture: Picture, back: str) -> Picture:
    svg = picture.recipe.replace('"#usual-', f'"#{back}-')
    return svg_picture(picture.name, svg, picture.width, picture.height, *_BACK_PARTS)
