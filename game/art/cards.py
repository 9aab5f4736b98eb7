"""What all cards share: their size, their paints and their back."""

from functools import lru_cache
from typing import TYPE_CHECKING

from game.art.picture import Picture
from game.art.svg import art_mark, cover_mark, svg_picture, template, use

if TYPE_CHECKING:  # the menu draws with this module before the games are imported
    from game.logic.kernel.cards import Art

WIDTH, HEIGHT = 190, 266
CORNER = 17
INK = "#1b1440"
PAINTS = {
    "spades": INK, "clubs": INK, "hearts": "#d92045", "diamonds": "#d92045",
    "red": "#d92045", "yellow": "#ffc83d", "green": "#15874a", "blue": "#1a68d8",
}  # fmt: skip


def card_back(art: "Art" = "") -> Picture:
    """A mod's emoji takes the place of the spade, and its image that of the whole pattern."""
    return _back(art)


@lru_cache(maxsize=32)
def _back(art: "Art") -> Picture:
    if not isinstance(art, str):
        mark = cover_mark(art, 9, 9, 182, 262, 11)
    else:
        mark = art_mark(art, 100, 140, 58) if art else use("spades", 100, 138, 50, "#ffc83d")
    return svg_picture("back", template("back", mark=mark), WIDTH, HEIGHT)
