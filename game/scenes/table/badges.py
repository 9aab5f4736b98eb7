"""The drawn badge of a seat's role."""

from functools import cache

from game.art.drawings import Frame
from game.art.picture import Picture
from game.art.svg import part
from game.logic.table.model import Role
from game.ui import theme
from game.ui.canvas import Canvas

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
_HONOURS = "crown", "cup"


@cache
def drawn_badge(name: str) -> Picture:
    return part("table", _FRAME, (name,))


def badge(role: Role) -> Picture | None:
    return drawn_badge(_DRAWINGS[role.id]) if role.id in _DRAWINGS else None


def paint_badge(canvas: Canvas, role: Role, x: float, y: float, radius: float) -> None:
    """On a disc, so that a crown is never taken for a character's own hat."""
    if picture := badge(role):
        canvas.disc(x, y, radius + 4, theme.INK)
        canvas.disc(x, y, radius, theme.GOLD if _DRAWINGS[role.id] in _HONOURS else theme.VIOLET)
        canvas.disc(x, y, radius - 5, theme.CREAM)
        canvas.picture(picture, x, y, scale=1.55 * radius / BADGE_SIZE)


def badge_pictures() -> list[Picture]:
    return [drawn_badge(name) for name in dict.fromkeys(_DRAWINGS.values())]
