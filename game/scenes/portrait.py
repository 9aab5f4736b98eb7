"""A seat's face in its ring, and the medal for its place."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.english import ordinal
from game.logic.kernel.view import finish_of, winners_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.theme import Colour

_DRAWN_AT, _MEDAL = 76, 50


class Expression(NamedTuple):
    mood: Literal["calm", "thinking", "smug", "shocked", "worried", "beaten", "happy"] = "calm"
    gaze: Literal[-1, 0, 1] = 0
    """To the left, ahead or to the right."""


CALM = Expression()


def portrait(avatar: str) -> Picture:
    return emoji(avatar, _DRAWN_AT)


def paint_portrait(
    canvas: Canvas,
    avatar: str,
    x: float,
    y: float,
    radius: float,
    colour: Colour,
    ring: float = 3,
    expression: Expression = CALM,
) -> None:
    canvas.disc(x, y, radius, theme.INK)
    canvas.disc(x, y, radius + ring / 2, colour, outline=ring)
    canvas.picture(portrait(avatar), x, y, scale=radius / 52)


def expert_star() -> Picture:
    return emoji("star", 38)


def medals() -> list[Picture]:
    return [emoji(medal, _MEDAL) for medal in ("first", "second", "third")]


def paint_place(canvas: Canvas, place: int, x: float, y: float, room: float) -> None:
    if place <= len(medals()):
        canvas.picture(medals()[place - 1], x, y, scale=min(1, room / (_MEDAL + 8)))
    else:
        canvas.text(ordinal(place), x, y, theme.SMALL_LABEL, theme.MIST)


def earns_a_medal(places: Sequence[int], seat: int) -> bool:
    """Neither a draw nor coming last does."""
    return seat in winners_of(places) or places[seat] < max(places)


def paint_finish(canvas: Canvas, seat: int, places: Sequence[int], x: float, y: float, room: float) -> None:
    """A seat's place among rivals. With only two sides, last is simply a loss."""
    if earns_a_medal(places, seat):
        paint_place(canvas, places[seat], x, y, room)
    else:
        words = "Lost" if len(set(places)) == 2 else finish_of(places, seat)
        canvas.text(words, x, y, theme.SMALL_LABEL, theme.MIST)
