"""A card's face, composed from the parts in assets/art/cards and what its YAML says."""

from functools import lru_cache

from game.art.cards import HEIGHT, WIDTH
from game.art.colour_faces import colour_card
from game.art.duel_faces import duel_card
from game.art.paper_faces import emblem_card, picture_card, pip_card
from game.art.picture import Picture
from game.art.svg import svg_picture
from game.logic.kernel.cards import Face

_PARTS = [f"cards/{name}" for name in ("common", "frames", "pips", "courts", "regalia", "jokers")]


@lru_cache(maxsize=1024)
def card_face(face: Face, zoom: int = 1) -> Picture:
    return svg_picture(face.card, _drawn(face), zoom * WIDTH, zoom * HEIGHT, *_PARTS)


def _drawn(face: Face) -> str:
    frames = {suit.frame for suit in face.palette}
    if face.type:
        return duel_card(face)
    if face.backdrop:
        return picture_card(face, face.backdrop)
    if "colour" in frames:
        return colour_card(face)
    return emblem_card(face) if frames == {"emblem"} else pip_card(face)
