"""What all cards share: their size, their back, and the player's taste in these."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from game.art.picture import Picture
from game.art.svg import art_mark, cover_mark, svg_picture, template, use, whole_svg_picture

if TYPE_CHECKING:  # the menu draws with this module before the games are imported
    from game.logic.kernel.cards import Art

WIDTH, HEIGHT = 190, 266
CORNER = 17
INK, CREAM = "#1b1440", "#fff8e7"
_BACKS = {
    "neon": ("#6a35f0", "#ff4f8b", "lattice"),
    "ocean": ("#1440b8", "#19b5d8", "waves"),
    "forest": ("#0b5a3a", "#4fae3c", "leaves"),
    "ember": ("#b3122f", "#ff9142", "chevrons"),
    "midnight": ("#0c0824", "#33307a", "stars"),
}


def card_back(art: "Art" = "") -> Picture:
    """A mod's emoji takes the place of the spade, and its image that of the whole pattern."""
    return _back(art)


@lru_cache(maxsize=32)
def _back(art: "Art") -> Picture:
    if not isinstance(art, str):
        mark = cover_mark(art, 9, 9, 182, 262, 11)
    else:
        mark = art_mark(art, 100, 140, 58) if art else use("suit_spade", 100, 138, 50, "#ffc83d")
    return svg_picture("back", template("back", mark=mark), WIDTH, HEIGHT)


def styled(picture: Picture, *, back: str = "neon", four_colours: bool = False) -> Picture:
    """The picture as that player sees it. One that has a style already keeps it.

    A style sheet is laid over it, so scenes keep the pictures that they have and a mod's images lie on top.
    """
    svg = picture.recipe
    if not svg.startswith("<svg") or "<style>" in svg:
        return picture
    start, end, weave = _BACKS[back]
    rules = {"from": f"stop-color:{start}", "to": f"stop-color:{end}", "weave": f"fill:url(#{weave})"}
    if four_colours:
        rules |= {
            f"four-{ink}": f"fill:#{ink};color:#{ink}" for ink in re.findall(r'class="four-(\w+)"', svg)
        }
    sheet = "".join(f".{name}{{{rule}}}" for name, rule in rules.items() if f'class="{name}"' in svg)
    if not sheet:
        return picture
    svg = svg.replace("</svg>", f"<style>{sheet}</style></svg>")
    return whole_svg_picture(picture.name, svg, picture.width, picture.height)
