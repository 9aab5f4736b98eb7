"""The player's taste in cards, as style sheets laid over whichever faces and backs are about to be drawn.

Scenes therefore keep the pictures that they have, and a mod's own images lie on top, untouched.
"""

from game.art.cards import PAINTS
from game.art.picture import Picture
from game.art.svg import whole_svg_picture

FOUR_COLOURS = {"diamonds": PAINTS["blue"], "clubs": PAINTS["green"]}
_BACKS = {
    "neon": ("#6a35f0", "#ff4f8b", "lattice"),
    "ocean": ("#1440b8", "#19b5d8", "waves"),
    "forest": ("#0b5a3a", "#4fae3c", "leaves"),
    "ember": ("#b3122f", "#ff9142", "chevrons"),
    "midnight": ("#0c0824", "#33307a", "stars"),
}


def styled(picture: Picture, *, back: str = "neon", four_colours: bool = False) -> Picture:
    """The picture as that player sees it. One that has a style already keeps it."""
    svg = picture.recipe
    if not svg.startswith("<svg") or "<style>" in svg:
        return picture
    start, end, weave = _BACKS[back]
    rules = {"from": f"stop-color:{start}", "to": f"stop-color:{end}", "weave": f"fill:url(#{weave})"}
    if four_colours:
        rules |= {suit: f"fill:{paint};color:{paint}" for suit, paint in FOUR_COLOURS.items()}
    sheet = "".join(f".{name}{{{rule}}}" for name, rule in rules.items() if f'class="{name}"' in svg)
    if not sheet:
        return picture
    svg = svg.replace("</svg>", f"<style>{sheet}</style></svg>")
    return whole_svg_picture(picture.name, svg, picture.width, picture.height)
