"""What plays over a scene for a moment and decides nothing: a banner, sparks, confetti, a shake, a sight."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeAlias

from game.art.headlines import headline
from game.art.lettering import width_of
from game.art.picture import Picture
from game.storage.settings import Settings
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import MIDDLE, Point, Rect
from game.ui.motion import ease_out, overshoot
from game.ui.props import along, paint_ribbon, paint_seal, prop
from game.ui.theme import Colour

Sight: TypeAlias = Callable[[Canvas, float], None]
"""Paints itself as it is when that share of its life has passed."""

BANNER_SECONDS = 1.2
_SPARK_SECONDS, _POP_SECONDS, _CONFETTI_SECONDS = 0.9, 0.9, 3.2
_FASTEST_NEWS = 2
"""Words hurry by no more than this, or they could not be read. Nothing waits for them."""
_LIGHT_CLOTH, _LIGHT_SCALE = Colour.of("#6a35f0"), 0.68
_LIGHT_DROP = 84
"""Lesser news hangs lower, clear of the faces and card counts along the top of a table."""
_BANNER_ROOM, _CAPTION_ROOM = 1500, 1000
_CONFETTI = theme.GOLD, theme.CYAN, theme.PINK, theme.GREEN, theme.CREAM


def banner_picture(words: str) -> Picture:
    return headline(words, theme.BANNER.size, theme.BANNER.font)


@dataclass(slots=True)
class _Playing:
    sight: Sight
    seconds: float
    age: float = 0
    """Below 0 until it begins."""

    def paint(self, canvas: Canvas) -> None:
        if self.age >= 0:
            self.sight(canvas, self.age / self.seconds)


class Banner(NamedTuple):
    words: str
    caption: str = ""
    cloth: Colour | None = None
    """Only a big moment has a cloth of its own."""
    trim: Colour = theme.GOLD
    at: Point | None = None
    """In place of where banners usually hang."""


class Fireworks:
    def __init__(self, settings: Settings, banner_at: Point | None = None) -> None:
        self._settings = settings
        self._banner_at = banner_at or Point(MIDDLE, 186)
        self._since_shaken = math.inf
        self._behind: list[_Playing] = []
        self._over: list[_Playing] = []
        self._news: dict[Point | None, _Playing] = {}
        """Pops and stamps by their places, and the banner under None."""

    @property
    def allowed(self) -> bool:
        """Banners and pops show regardless: they carry news."""
        return not self._settings.reduced_motion

    @property
    def has_banner(self) -> bool:
        return None in self._news

    def update(self, seconds: float, paced: float | None = None) -> None:
        """`paced` is the time that passes at the player's speed, if that applies."""
        paced = seconds if paced is None else paced
        self._since_shaken += paced
        if self._behind or self._over:
            self._behind, self._over = (
                [each for each in sights if _lasts(each, paced)] for sights in (self._behind, self._over)
            )
        if self._news:
            read = min(paced, _FASTEST_NEWS * seconds)
            self._news = {place: each for place, each in self._news.items() if _lasts(each, read)}

    def pop(self, words: str, at: Point, colour: Colour, *, burst: bool = False) -> None:
        """A number that jumps out of whatever it happened to."""
        self._news[at] = _Playing(partial(self._paint_pop, words, at, colour, burst), _POP_SECONDS)

    def stamp(self, value: str, label: str, at: Point) -> None:
        """A seal that is slammed down, large, on a number that has just changed."""
        self._news[at] = _Playing(partial(self._paint_stamp, value, label, at), BANNER_SECONDS)

    def banner(self, words: str, colour: Colour, caption: str = "") -> None:
        x, y = self._banner_at
        self.unfurl(Banner(words, caption, trim=colour, at=Point(x, y + _LIGHT_DROP)))

    def unfurl(self, banner: Banner, seconds: float = BANNER_SECONDS) -> None:
        self._news[None] = _Playing(partial(self._paint_banner, banner, seconds), seconds)

    def show(self, sight: Sight, seconds: float, *, after: float = 0, behind: bool = False) -> None:
        """`behind` the cards, or else over everything."""
        if self.allowed:
            (self._behind if behind else self._over).append(_Playing(sight, seconds, -after))

    def shake(self) -> None:
        if self.allowed:
            self._since_shaken = 0

    def sparks(
        self,
        at: Point,
        colour: Colour,
        count: int = 44,
        *,
        reach: tuple[float, float] = (110, 420),
        after: float = 0,
        behind: bool = False,
    ) -> None:
        throws = [(random.uniform(0, 360), random.uniform(*reach)) for _ in range(count)]
        self.show(partial(_paint_sparks, at, colour, throws), _SPARK_SECONDS, after=after, behind=behind)

    def confetti(self, area: Rect, count: int = 70, piece: Picture | None = None) -> None:
        """It flutters down the area, as scraps of paper or as that picture."""
        starts = [(random.uniform(area.left, area.right), random.uniform(0, 0.45)) for _ in range(count)]
        self.show(partial(_paint_confetti, area, piece, starts), _CONFETTI_SECONDS)

    @property
    def offset(self) -> Point:
        """How far the shake has the table out of place."""
        if (age := self._since_shaken) >= theme.SHAKE_SECONDS:
            return Point(0, 0)
        reach = theme.SHAKE_PIXELS * (1 - age / theme.SHAKE_SECONDS)
        return Point(reach * math.cos(age * 110), reach * math.sin(age * 83))

    def paint_behind(self, canvas: Canvas) -> None:
        for each in self._behind:
            each.paint(canvas)

    def paint(self, canvas: Canvas) -> None:
        for each in (*self._over, *self._news.values()):
            each.paint(canvas)

    def _paint_pop(
        self, words: str, at: Point, colour: Colour, burst: bool, canvas: Canvas, life: float
    ) -> None:
        rise, swell = (ease_out(life), overshoot(5 * life)) if self.allowed else (0, 1)
        with canvas.layer(down=-20 - 36 * rise, opacity=min(1, 4 * (1 - life))):
            if burst:
                paint_seal(canvas, *at, words, scale=0.6 + 0.2 * swell, colour=colour)
            else:
                canvas.pill(words, *at, theme.TITLE, theme.INK, colour, edge=theme.INK)

    def _paint_stamp(self, value: str, label: str, at: Point, canvas: Canvas, life: float) -> None:
        scale = 1.7 - 0.55 * overshoot(5 * life) if self.allowed else 1.15
        with canvas.layer(opacity=min(1, 14 * life, 6 * (1 - life))):
            paint_seal(canvas, *at, value, label, scale)

    def _paint_banner(self, banner: Banner, seconds: float, canvas: Canvas, life: float) -> None:
        words, caption, cloth, trim, at = banner
        (x, y), age = at or self._banner_at, life * seconds
        shown_for = age if self.allowed else seconds  # under reduced motion it is whole from the first
        swell = overshoot(shown_for / 0.22)
        scale, angle = (0.62 + 0.48 * swell, -4) if cloth else (0.6 + (_LIGHT_SCALE - 0.6) * swell, -2)
        with canvas.layer(opacity=min(1, age / 0.06, (seconds - age) / 0.2)):
            cloth = cloth or _LIGHT_CLOTH
            paint_ribbon(
                canvas, words, x, y, colour=cloth, room=_BANNER_ROOM, scale=scale, angle=angle, trim=trim
            )
            if caption:
                _paint_caption(
                    canvas, caption, x, y + 52 * scale, trim, int(shown_for * theme.LETTERS_A_SECOND)
                )


def _lasts(playing: _Playing, seconds: float) -> bool:
    playing.age += seconds
    return playing.age < playing.seconds


def _paint_caption(canvas: Canvas, words: str, x: float, top: float, edge: Colour, letters: int) -> None:
    style = canvas.look.sized(theme.LABEL)
    height = 1.5 * style.size
    plate = Rect(x, top + height / 2, min(_CAPTION_ROOM, width_of(words, *style)) + 48, height)
    canvas.panel(plate, edge)
    canvas.text(words, plate.x, plate.y, style, room=_CAPTION_ROOM, letters=letters)


def _paint_sparks(
    at: Point, colour: Colour, throws: Sequence[tuple[float, float]], canvas: Canvas, life: float
) -> None:
    flown, fade = ease_out(1.3 * life), min(1, 3 * (1 - life))
    tints = colour.faded(fade), colour.faded(fade), theme.CREAM.faded(fade)
    spark, streak = prop("spark"), prop("streak")
    for number, (heading, reach) in enumerate(throws):
        across, down = along(0, 0, heading, reach * flown)
        x, y, tint = at.x + across, at.y + 0.62 * down + 30 * life**2, tints[number % 3]
        if number % 2:
            canvas.picture(streak, x, y, angle=heading, tint=tint, squeeze=1.1 - 0.7 * life)
        else:
            canvas.picture(spark, x, y, scale=0.6 + number % 5 / 12, angle=90 * life, tint=tint)


def _paint_confetti(
    area: Rect, piece: Picture | None, starts: Sequence[tuple[float, float]], canvas: Canvas, life: float
) -> None:
    for number, (x, delay) in enumerate(starts):
        if 0 < (fallen := (life - delay) / 0.55) < 1:
            flutter, fade = 9 * fallen + number, min(1, 12 * fallen, 5 * (1 - fallen))
            x, y, angle = x + 34 * math.sin(flutter), area.top + area.height * fallen, 40 * flutter
            if piece:
                canvas.picture(piece, x, y, angle=angle, tint=theme.WHITE.faded(fade))
            else:
                scrap = Rect(x, y, 24, 4 + 10 * abs(math.cos(flutter)))
                canvas.box(scrap, _CONFETTI[number % len(_CONFETTI)].faded(fade), 2, angle=angle)
