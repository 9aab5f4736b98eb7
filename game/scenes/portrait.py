"""A seat's face in its ring, and the rosette for its place.

The hall paints a portrait before the games are imported, so `game.logic` is imported only where it is used.
"""

import math
from collections.abc import Sequence
from itertools import chain
from typing import Literal, NamedTuple

from game.art import cast
from game.art.cast import Eyes, Mood
from game.art.drawings import Frame
from game.art.picture import Picture
from game.art.svg import emoji, part
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.theme import Colour

_ROSETTE = Frame(-37, -37, 74, 74)
_ROSETTE_SIZE, _IN_A_LIST = 92, 56


class Expression(NamedTuple):
    mood: Mood = "calm"
    gaze: Literal[-1, 0, 1] = 0
    """To the left, ahead or to the right. Only a calm face turns its eyes."""
    blinks: bool = False


CALM = Expression()
_GAZES: dict[int, Eyes] = {-1: "left", 1: "right"}
_NEAREST: dict[Mood, Mood] = {"happy": "smug", "worried": "shocked"}


def portrait(avatar: str, radius: float = math.inf) -> Picture:
    """The calm face that `paint_portrait` paints at that radius."""
    return cast.bust(avatar, "calm", cast.SMALL if radius <= cast.SMALL * cast.RING_RADIUS else cast.LARGE)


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
    """The colour rims the character's own frame. A hat or a wing reaches up to 1.4 radii from the middle."""
    unit = radius / cast.RING_RADIUS

    def lay(picture: Picture, frame: Frame) -> None:
        across, down = frame.middle
        scale = unit * frame.width / picture.width
        canvas.picture(picture, x + across * unit, y + (down - cast.RING_Y) * unit, scale=scale)

    canvas.disc(x, y, radius + ring * 0.7, colour)
    mood, calm, large = expression.mood, portrait(avatar, radius), portrait(avatar)
    moods = () if mood == "calm" else (mood, _NEAREST.get(mood, mood))
    faces = chain((cast.bust(avatar, each) for each in moods), [calm])
    lay(face := next(filter(canvas.is_ready, faces), large), cast.BUST)
    eyes = "shut" if expression.blinks else _GAZES.get(expression.gaze)
    if eyes and face is large and avatar in cast.members() and canvas.is_ready(cast.glance(avatar, eyes)):
        lay(cast.glance(avatar, eyes), cast.EYES)


def expert_star() -> Picture:
    return emoji("star", 38)


def medals() -> list[Picture]:
    return [part("stage", _ROSETTE, (name,), scale=1.25) for name in ("first", "second", "third")]


def paint_rosette(canvas: Canvas, place: int, x: float, y: float, size: float) -> None:
    """For one of the first three places."""
    canvas.picture(medals()[place - 1], x, y, scale=size / _ROSETTE_SIZE)
    canvas.text(str(place), x, y, theme.TITLE._replace(size=round(0.62 * size)), theme.INK)


def paint_place(canvas: Canvas, place: int, x: float, y: float, room: float) -> None:
    from game.logic.english import ordinal

    if place <= len(medals()):
        paint_rosette(canvas, place, x, y, min(_IN_A_LIST, room))
    else:
        canvas.text(ordinal(place), x, y, theme.SMALL_LABEL, theme.MIST)


def earns_a_medal(places: Sequence[int], seat: int) -> bool:
    """Neither a draw nor coming last does."""
    from game.logic.kernel.view import winners_of

    return seat in winners_of(places) or places[seat] < max(places)


def paint_finish(canvas: Canvas, seat: int, places: Sequence[int], x: float, y: float, room: float) -> None:
    """A seat's place among rivals. With only two sides, last is simply a loss."""
    from game.logic.kernel.view import finish_of

    if earns_a_medal(places, seat):
        paint_place(canvas, places[seat], x, y, room)
    else:
        words = "Lost" if len(set(places)) == 2 else finish_of(places, seat)
        canvas.text(words, x, y, theme.SMALL_LABEL, theme.MIST)
