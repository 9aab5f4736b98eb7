"""A table before the deal, for set-up and the lobby: its sign, the seats round it and the button on it."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.art.fonts import Font
from game.art.picture import Picture
from game.art.rooms import USUAL_TOP
from game.art.svg import symbol
from game.logic.english import listed
from game.logic.kernel.game import Game
from game.logic.kernel.seats import Seat
from game.scenes.backdrops import backdrop_of
from game.scenes.portrait import Expression, paint_portrait, portrait
from game.scenes.poster import Poster
from game.ui import theme
from game.ui.backdrop import Backdrop
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import Point, Rect, at_least
from game.ui.layout import Box, Controls, Item, Paragraph, Pinned, Slot, row
from game.ui.look import Look
from game.ui.pane import TitleSign
from game.ui.theme import Colour, Type

GAP = 14
STAGE, ASIDE = Rect.between(24, 16, 1272, 1060), Rect.between(1294, 20, 1898, 1060)
"""The table's part of the screen, and the column to its right."""
WAY_OUT, CORNER = Rect(STAGE.left + 95, 50, 190, 58), Rect(STAGE.right - 110, 52, 220, 60)
SLIM = at_least(height=50)
"""For a control in the strip."""
_SIGN, _SIGN_SIZE, _CAPTION_Y = Rect(STAGE.x, 52, 770, 84), 56, 114
_ROOM_LIGHT, _TABLE_SCALE = 0.55, 0.66
_NARROWEST = 210
_BLINK, _BETWEEN_BLINKS = 0.13, 3.7
_FIGURE, _CHIN = 1.3, 0.82
"""In radii: how far a portrait reaches above its middle, and how far below that its plate begins."""
_LEFT_HALVES: dict[int, tuple[tuple[float, float], ...]] = {
    1: (),
    3: ((-0.74, -0.8),),
    4: ((-1, 0),),
    5: ((-1, 0.56), (-0.6, -1)),
    6: ((-0.92, 0.72), (-0.86, -0.8)),
    7: ((-0.72, 0.92), (-1, -0.22), (-0.5, -1)),
    8: ((-0.52, 1), (-1, 0), (-0.52, -1)),
    9: ((-0.5, 1), (-1, 0.5), (-1, -0.55), (-0.5, -1)),
    10: ((-0.5, 1), (-1, 0.52), (-1, -0.52), (-0.5, -1)),
}
"""Clockwise from the near seat, from -1 to 1 each way. The right half mirrors them."""
_FACE_TO_FACE = (-0.84, -0.6), (0.84, -0.6)


class Place(NamedTuple):
    """Where a portrait stands over its plate."""

    rect: Rect
    face: Point
    radius: float
    plate: Rect

    @property
    def name(self) -> Rect:
        return self.plate.inset(left=4, top=4, right=4, bottom=0.42 * self.plate.height)

    def fitted(self, name: str, note: str, look: Look) -> "Place":
        """With a plate no wider than those words need."""
        words = max(look.width(name, theme.LABEL), look.width(note, theme.NOTE))
        return self._replace(
            plate=self.plate._replace(width=min(self.rect.width, max(_NARROWEST, words + 40)))
        )

    @property
    def badge(self) -> Rect:
        """At the portrait's right shoulder."""
        return Rect(self.face.x + self.radius + 14, self.plate.top - 28, 44, 44)


class StageParts(NamedTuple):
    """From the top down: the seats, a strip of the table's terms, and a band of rules or buttons."""

    ring: Rect
    strip: Rect
    band: Rect

    @property
    def button(self) -> Rect:
        return Rect(self.ring.x, self.ring.y - 4, 380, 120)


@lru_cache(maxsize=4)
def stage_of(look: Look) -> StageParts:
    more = look.text_scale - 1
    band = STAGE.inset(top=STAGE.height - 156 - 64 * more)
    strip = Rect.between(STAGE.left, band.top - GAP - 54 - 16 * more, STAGE.right, band.top - GAP)
    return StageParts(Rect.between(STAGE.left, _CAPTION_Y + 22, STAGE.right, strip.top - GAP), strip, band)


@lru_cache(maxsize=32)
def places_for(count: int, look: Look) -> tuple[Place, ...]:
    ring = stage_of(look).ring
    width, height = (
        (290, 0.37 * ring.height) if count <= 5 else (260 if count == 6 else 236, 0.325 * ring.height)
    )
    plate = look.sized(theme.LABEL).size + look.sized(theme.NOTE).size + 20
    radius = (height - plate) / (_FIGURE + _CHIN)
    places = []
    for across, down in _spots(count):
        x, y = ring.x + across * (ring.width - width) / 2, ring.y + down * (ring.height - height) / 2
        rect = Rect(x, y, width, height)
        places.append(
            Place(rect, Point(x, rect.top + _FIGURE * radius), radius, rect.inset(top=height - plate))
        )
    return tuple(places)


def _spots(count: int) -> Sequence[tuple[float, float]]:
    if count == len(_FACE_TO_FACE):
        return _FACE_TO_FACE
    count = min(count, max(_LEFT_HALVES))  # a room's plan may ask for more than any game has
    left = _LEFT_HALVES[count]
    return [(0, 1), *left, *([] if count % 2 else [(0, -1)]), *((-x, y) for x, y in reversed(left))]


# The room, the table and the sign.


def room_of(game: Game) -> Backdrop:
    return backdrop_of(game)._replace(has_table=False, light=_ROOM_LIGHT)


def stage_pictures(game: Game, poster: Poster, seats: Iterable[Seat], look: Look) -> list[Picture]:
    faces = (portrait(seat.avatar) for seat in seats)
    return [*backdrop_of(game).table_pictures(look), sign_of(game).picture, *poster.pictures(), *faces]


def sign_of(game: Game) -> TitleSign:
    return TitleSign(
        game.title.upper(), Colour.of(game.colour), _SIGN.y, _SIGN_SIZE, _SIGN.x, room=_SIGN.width - 100
    )


def on_stage(look: Look, in_place: Sequence[Control], strip: Box, band: Box, *more: Item) -> Box:
    """The whole of a screen. The controls that are `in_place` have their rectangles already."""
    stage = stage_of(look)
    return row(Controls(lambda _: in_place), Pinned(strip, stage.strip), Pinned(band, stage.band), *more)


def filling(control: Control | None) -> Box | None:
    """For a row whose controls share out its width, and are as tall as it is."""
    return Slot(control, is_tall=True, grows=True) if control else None


def paint_table(canvas: Canvas, backdrop: Backdrop, poster: Poster, places: int) -> None:
    """The game's cards lie behind the button or, if a seat is there, beside it."""
    stage = stage_of(canvas.look)
    pictures = *backdrop.table_pictures(canvas.look), *poster.pictures()
    if not all(map(canvas.is_ready, pictures)):  # as when a room's leader changes its game
        return
    across, down = (_TABLE_SCALE * each for each in USUAL_TOP.middle)
    with canvas.layer(stage.ring.x - across, stage.ring.y - down, scale=_TABLE_SCALE):
        backdrop._replace(light=1).paint_table(canvas)
    if places > len(_FACE_TO_FACE) and places % 2 == 0:
        poster.paint_fan(canvas, Point(stage.button.left - 78, stage.button.y - 6), 0.38)
    else:
        poster.paint_fan(canvas, Point(stage.button.x, stage.button.top - 34), 0.62)


def paint_sign(canvas: Canvas, sign: TitleSign, caption: str, trouble: str) -> None:
    """A refusal takes the title's place."""
    if trouble:
        canvas.panel(_SIGN, theme.PINK, 24, theme.WINE, glow=1)
        Paragraph(trouble, theme.NOTE, theme.CREAM, "centre").paint(canvas, _SIGN.inset(left=22, right=22))
    else:
        sign.paint(canvas)
    if caption:
        canvas.pill(caption, STAGE.x, _CAPTION_Y, theme.NOTE, theme.MIST, edge=theme.EDGE, room=STAGE.width)


class BigButton(Button):
    """The way onward, in the middle of the table."""

    style: Type = Type(Font.SIGN, 84)

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        canvas.box(self.rect.grown(8).moved(0, 4), self.colour.faded(0.55), 30, blur=26)
        super().paint(canvas, highlight, pushed)

    def paint_label(self, canvas: Canvas, top: Rect) -> None:
        canvas.text(self.label.upper(), top.x, top.y, self.style, self.ink, room=top.width - 44)


# Seats.


def kind_in_words(bot: str | None) -> str:
    return f"{bot.title()} bot" if bot else "Person"


def trim_of(at: int, seat: Seat, partnerships: Sequence[Sequence[int]]) -> Colour:
    """Partners share one. Otherwise it tells people from bots."""
    teams = (theme.TEAMS[side % len(theme.TEAMS)] for side, pair in enumerate(partnerships) if at in pair)
    return next(teams, theme.VIOLET if seat.bot else theme.GREEN)


def sides_in_words(seats: Sequence[Seat], partnerships: Sequence[Sequence[int]]) -> str:
    sides = (listed(seats[at].name.strip() or f"seat {at + 1}" for at in side) for side in partnerships)
    return " against ".join(sides)


def partners_tile(change: Callable[[], object], accent: Colour) -> Tile:
    return Tile("Change partners", SLIM, change, id="partners", colour=accent)


def paint_seat(
    canvas: Canvas,
    place: Place,
    seat: Seat,
    note: str,
    trim: Colour,
    time: float,
    ink: Colour = theme.MIST,
    lit: float = 0,
) -> None:
    """It blinks as the time goes by, so this goes outside any `still`."""
    if lit:
        canvas.disc(*place.face, place.radius + 14, theme.GOLD.faded(0.8 * lit), blur=22)
    own_pace = (place.face.x + 2 * place.face.y) % 97 / 97
    blinks = (time + 1 + 2 * own_pace) % (_BETWEEN_BLINKS + own_pace) < _BLINK
    with canvas.ambient():
        canvas.still(
            paint_portrait, seat.avatar, *place.face, place.radius, trim, 5, Expression(blinks=blinks)
        )
    canvas.still(_paint_plate, place, seat.name, note, trim.toward(theme.GOLD, lit), ink, lit)


def _paint_plate(
    canvas: Canvas, place: Place, name: str, note: str, trim: Colour, ink: Colour, lit: float
) -> None:
    plate = place.fitted(name, note, canvas.look).plate
    room = plate.width - 24
    canvas.panel(plate, trim, 16, glow=lit)
    canvas.text(name, plate.x, plate.top + 0.33 * plate.height, theme.LABEL, room=room)
    canvas.text(note, plate.x, plate.top + 0.73 * plate.height, theme.NOTE, ink, room=room)


def paint_badge(canvas: Canvas, x: float, y: float, mark: Picture, tint: Colour = theme.WHITE) -> None:
    canvas.panel(Rect(x, y, 44, 44), theme.CREAM, 22, theme.CREAM)
    canvas.picture(mark, x, y, tint=tint)


class EmptySeat(Tile):
    """It adds a seat."""

    place: Place

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        face, radius, trim = (
            self.place.face,
            self.place.radius,
            self.colour.toward(theme.WHITE, 0.6 * highlight),
        )
        canvas.disc(*face, radius, theme.INK)
        for dash in range(16):
            start, end = (complex(*face) + radius * 1j ** (turn / 4) for turn in (dash, dash + 0.45))
            canvas.stroke(Point(start.real, start.imag), Point(end.real, end.imag), trim, 5)
        canvas.picture(symbol("plus", 84), *face, scale=radius / 90 + 0.1 * highlight, tint=trim)
        _paint_plate(canvas, self.place, self.label, self.note, trim, theme.MIST, highlight)


def empty_seat(label: str, place: Place, taken: int, most: int, add: Callable[[], object]) -> EmptySeat:
    return EmptySeat(label, place.rect, add, id="add", place=place, note=f"{taken} of {most} taken")
