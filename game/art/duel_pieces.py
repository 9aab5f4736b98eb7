"""What stands in a duel: tokens, relics, the layers that show their states, and the arena's fittings."""

from functools import cache, lru_cache

from game.art.cards import HEIGHT, WIDTH
from game.art.drawings import Frame, document
from game.art.duel_faces import CARD, DRAWINGS, INKED, art_of, clipped, figure, staged
from game.art.picture import Picture
from game.art.svg import cover_mark, framed_picture, svg_picture
from game.logic.kernel.cards import Face, Image

_DRAWINGS = "sorcery/pieces", *DRAWINGS
UNDER = "guard", "frozen", "ready"
OVER = "guard", "frozen", "silenced", "shield", "ready"
"""The states that add a layer under a token, and over it, from the back."""
SIZES = {
    "halo": (250, 298), "hoop": (208, 254), "chevron": (52, 42), "arrowhead": (92, 102), "ability": (48, 48),
    "effect": (48, 48), "life": (112, 106), "magic": (96, 106), "pip": (32, 36), "grave": (108, 132),
}  # fmt: skip
FITTINGS = {
    "slot": (156, 196), "plinth": (232, 216), "deck-rest": (120, 160), "far-niche": (260, 296),
    "near-niche": (260, 296),
}  # fmt: skip
_BADGE, _BADGE_SCALE = Frame.centred(70, 70), 1.5
_LAYER = Frame(-10, 0, 220, 280)
"""Wider than a token, since ice and spikes stand out from it."""
_TRENDS = {1: ("#17a34a", "raised"), -1: ("#4a1030", "lowered")}


@lru_cache(maxsize=256)
def token(face: Face) -> Picture:
    """A minion in its oval, or a ritual's art by itself, to float over a plinth."""
    inside = _relic(face) if face.type == "ritual" else _oval(face)
    return svg_picture(face.card, document(inside, CARD), WIDTH, HEIGHT, *_DRAWINGS)


def _oval(face: Face) -> str:
    stage = f'<g transform="translate(-25 26) scale(1.25)">{staged(face, Frame(42, 12, 116, 152))}</g>'
    shadow = '<ellipse cx="100" cy="148" rx="86" ry="106" fill-opacity=".35"/>'
    return f'{shadow}{clipped("token-window", stage)}<use href="#token-ring" {INKED}/>'


def _relic(face: Face) -> str:
    if isinstance(art := art_of(face), Image):
        rim = '<circle cx="100" cy="92" r="58" fill="#0f5a4a" stroke="#5fd67f" stroke-width="8"/>'
        return rim + cover_mark(art, 46, 38, 108, 108, 54)
    return figure(art, 100, 90, 1.1)


@cache
def layer(state: str, side: str) -> Picture:
    """It lies on a token's middle. `side` is "under" or "over"."""
    svg = document(f'<use href="#{state}-{side}" {INKED}/>', _LAYER)
    return svg_picture(f"{state} {side}", svg, WIDTH * _LAYER.width / CARD.width, HEIGHT, *_DRAWINGS)


@cache
def badge(shape: str, trend: int) -> Picture:
    """For a number. One that has been raised (1) or lowered (-1) has another colour, and an arrow."""
    marks = f'<use href="#{shape}"/>'
    if trend:
        paint, arrow = _TRENDS[trend]
        marks += f'<use href="#{shape}-face" fill="{paint}"/><use href="#{arrow}"/>'
    name = f"{_TRENDS[trend][1]} {shape}" if trend else shape
    return framed_picture(name, f"<g {INKED}>{marks}</g>", _BADGE, *_DRAWINGS, scale=_BADGE_SCALE)


@cache
def piece(name: str) -> Picture:
    return framed_picture(name, f'<use href="#{name}" {INKED}/>', Frame.centred(*SIZES[name]), *_DRAWINGS)


@cache
def fitting(name: str) -> Picture:
    """A part of the arena's floor, for a table that has no floor."""
    marks = f'<use href="#{name}" stroke-linecap="round" stroke-linejoin="round"/>'
    return framed_picture(name, marks, Frame.centred(*FITTINGS[name]), "rooms/arena")


def piece_pictures() -> list[Picture]:
    """All that every duel shares."""
    return [
        *(layer(state, "under") for state in UNDER),
        *(layer(state, "over") for state in OVER),
        *(badge(shape, trend) for shape in ("attack", "defence") for trend in (0, 1, -1)),
        *(badge("charges", trend) for trend in (0, -1)),
        *map(piece, SIZES),
    ]
