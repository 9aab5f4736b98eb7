"""The drawn badge of a seat's role."""

from functools import cache

from game.art.drawings import Frame, cutting
from game.art.picture import Picture
from game.art.svg import svg_picture
from game.logic.table.model import Role

BADGE_SIZE = 104
_FRAME = Frame(-52, -52, 104, 104)
_DRAWINGS = {
    "landlord": "crown",
    "peasant": "straw-hat",
    "president": "crown",
    "vice_president": "top-hat",
    "vice_scum": "broom",
    "scum": "bucket",
    "winner": "cup",
}


@cache
def drawn_badge(name: str) -> Picture:
    return svg_picture(name, cutting("table", _FRAME, (name,)), BADGE_SIZE, BADGE_SIZE)


def badge(role: Role) -> Picture | None:
    return drawn_badge(_DRAWINGS[role.id]) if role.id in _DRAWINGS else None


def badge_pictures() -> list[Picture]:
    return [drawn_badge(name) for name in dict.fromkeys(_DRAWINGS.values())]
