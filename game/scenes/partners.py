"""Showing who plays with whom, before the deal."""

from collections.abc import Callable, Sequence

from game.logic.english import listed
from game.logic.kernel.seats import Seat
from game.scenes.portrait import paint_portrait
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Tile
from game.ui.geometry import Rect
from game.ui.theme import Colour

_HEAD, _BETWEEN, _FACE = 56, 110, 26


def partners_tile(area: Rect, change: Callable[[], object], accent: Colour) -> Tile:
    rect = Rect(area.right - 160, area.top + _HEAD / 2, 320, _HEAD)
    return Tile("Change partners", rect, change, id="partners", icon="sort", colour=accent)


def paint_partners(
    canvas: Canvas, seats: tuple[Seat, ...], sides: Sequence[Sequence[int]], area: Rect
) -> None:
    canvas.text("Partners sit opposite", area.left + 4, area.top + _HEAD / 2, theme.LABEL, align="left")
    places = area.inset(top=_HEAD + 16).columns(len(sides), _BETWEEN)
    for at, (side, rect) in enumerate(zip(sides, places, strict=True)):
        colour = theme.PLAYERS[at % len(theme.PLAYERS)]
        canvas.panel(rect, colour, 20, theme.INK.toward(colour, 0.1))
        for number, seat in enumerate(side):
            x = rect.x + (2 * _FACE + 8) * (number - (len(side) - 1) / 2)
            paint_portrait(canvas, seats[seat].avatar, x, rect.y - 18, _FACE, colour)
        names = listed(seats[seat].name.strip() or f"seat {seat + 1}" for seat in side)
        canvas.text(names, rect.x, rect.y + 32, theme.SMALL_LABEL, room=rect.width - 24)
        if at:
            canvas.text(
                "against", rect.left - _BETWEEN / 2, rect.y, theme.NOTE, theme.MIST, room=_BETWEEN - 10
            )
