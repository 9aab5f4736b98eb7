"""Showing who plays with whom, before the deal."""

from collections.abc import Sequence

from game.logic.english import listed
from game.logic.kernel.seats import Seat
from game.scenes.portrait import paint_portrait
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect

HEIGHT = 116
_BETWEEN, _FACE = 110, 26


def paint_partners(
    canvas: Canvas, seats: tuple[Seat, ...], sides: Sequence[Sequence[int]], area: Rect
) -> None:
    places = area.columns(len(sides), _BETWEEN)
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
