"""A card's face, composed from the frames in assets/art and what its YAML says."""

from functools import lru_cache

from game.art.cards import HEIGHT, WIDTH
from game.art.colour_faces import colour_card
from game.art.duel_faces import duel_card
from game.art.paper_faces import emblem_card, picture_card, pip_card
from game.art.picture import Picture
from game.art.svg import svg_picture, template, text_mark
from game.logic.kernel.alterations import alterations
from game.logic.kernel.cards import Face


@lru_cache(maxsize=1024)
def card_face(face: Face, zoom: int = 1) -> Picture:
    svg = _drawn(face).replace("</svg>", f"{_banner(face)}</svg>")
    return svg_picture(face.card, svg, zoom * WIDTH, zoom * HEIGHT)


def _drawn(face: Face) -> str:
    frames = {suit.frame for suit in face.palette}
    if face.type:
        return duel_card(face)
    if face.backdrop:
        return picture_card(face, face.backdrop)
    if "colour" in frames:
        return colour_card(face)
    return emblem_card(face) if frames == {"emblem"} else pip_card(face)


def _banner(face: Face) -> str:
    """Across the foot, so that its first word shows in a fan."""
    words = " · ".join(alterations(face, "tag")[:2]).upper()
    return template("banner", words=text_mark(words, 16, 264, 26, 168)) if words else ""
