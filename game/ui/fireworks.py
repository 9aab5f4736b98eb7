"""Set pieces: a banner, sparks, a shake, and an emoji that flies across the screen."""

import math
import random
from dataclasses import dataclass

from game.art.lettering import sign, width_of
from game.art.picture import Picture
from game.art.svg import emoji, symbol
from game.storage.settings import Settings
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import MIDDLE, Point, Rect
from game.ui.motion import ease_out, overshoot
from game.ui.theme import Colour

BANNER_SECONDS = 1.2
BANNER_SIZE = 104
_SPARK_SECONDS, _FLIGHT_SECONDS, _POP_SECONDS = 0.8, 1.1, 0.9


def spark_icon(icon: str) -> Picture:
    return emoji(icon, 64)


def flying_icon(icon: str) -> Picture:
    return emoji(icon, 220)


@dataclass(frozen=True, slots=True)
class _Spark:
    born: float
    start: Point
    heading: float
    reach: float
    colour: Colour
    icon: str


class Fireworks:
    """Each piece is a function of the time since it began, so none needs stepping."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._now = 0.0
        self._shaken = -math.inf
        self._sparks: list[_Spark] = []
        self._pops: list[tuple[float, str, Point, Colour, bool]] = []
        self._banner: tuple[float, str, str, Colour] | None = None
        self._flight: tuple[float, str, Point, Point, float] | None = None

    @property
    def allowed(self) -> bool:
        """Banners show regardless: they carry news."""
        return not self._settings.reduced_motion

    @property
    def has_banner(self) -> bool:
        return self._banner is not None and self._now - self._banner[0] < BANNER_SECONDS

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._sparks = [spark for spark in self._sparks if self._now - spark.born < _SPARK_SECONDS]
        self._pops = [pop for pop in self._pops if self._now - pop[0] < _POP_SECONDS]

    def pop(self, words: str, at: Point, colour: Colour, *, burst: bool = False) -> None:
        """A number that jumps out of whatever it happened to."""
        self._pops = [*(pop for pop in self._pops if pop[2] != at), (self._now, words, at, colour, burst)]

    def banner(self, words: str, colour: Colour, caption: str = "") -> None:
        self._banner = self._now, words, caption, colour

    def shake(self) -> None:
        if self.allowed:
            self._shaken = self._now

    def sparks(self, at: Point, colour: Colour, count: int = 44, icon: str = "") -> None:
        if self.allowed:
            self._sparks += [
                _Spark(self._now, at, random.uniform(0, math.tau), random.uniform(140, 560), colour, icon)
                for _ in range(count)
            ]

    def fly(self, icon: str, start: Point, end: Point, angle: float) -> None:
        if self.allowed:
            self._flight = self._now, icon, start, end, angle

    @property
    def offset(self) -> Point:
        """How far the shake has the table out of place."""
        age = self._now - self._shaken
        if age >= theme.SHAKE_SECONDS:
            return Point(0, 0)
        reach = theme.SHAKE_PIXELS * (1 - age / theme.SHAKE_SECONDS)
        return Point(reach * math.cos(age * 110), reach * math.sin(age * 83))

    def paint(self, canvas: Canvas) -> None:
        for born, words, (x, y), colour, burst in self._pops:
            life = (self._now - born) / _POP_SECONDS
            with canvas.layer(down=-20 - 36 * ease_out(life), opacity=min(1, 4 * (1 - life))):
                if burst:
                    scale = overshoot(5 * life) if self.allowed else 1
                    canvas.picture(symbol("burst", 170), x, y, scale=scale, tint=colour)
                    canvas.picture(symbol("burst", 170), x, y, scale=0.76 * scale, angle=20, tint=theme.GOLD)
                    canvas.text(words, x, y, theme.HEADING, theme.INK)
                else:
                    canvas.pill(words, x, y, theme.TITLE, theme.INK, colour, edge=theme.INK)
        if self._banner and (age := self._now - self._banner[0]) < BANNER_SECONDS:
            self._paint_banner(canvas, age, *self._banner[1:])
        for spark in self._sparks:
            life = (self._now - spark.born) / _SPARK_SECONDS
            x = spark.start.x + math.cos(spark.heading) * spark.reach * ease_out(life)
            y = spark.start.y + math.sin(spark.heading) * spark.reach * ease_out(life) * 0.7 + 90 * life**2
            fade, angle = 1 - life**2, math.degrees(spark.heading)
            if spark.icon:
                canvas.picture(
                    spark_icon(spark.icon), x, y, angle=angle + 200 * life, tint=theme.WHITE.faded(fade)
                )
            else:
                canvas.box(Rect(x, y, 10 + 34 * (1 - life), 8), spark.colour.faded(fade), 4, angle=angle)
        if self._flight and (life := (self._now - self._flight[0]) / _FLIGHT_SECONDS) < 1:
            self._paint_flight(canvas, life, *self._flight[1:])

    def _paint_banner(self, canvas: Canvas, age: float, words: str, caption: str, colour: Colour) -> None:
        neon = sign(words, BANNER_SIZE, colour)
        width = min(1060, max(neon.width + 30, width_of(caption, *theme.LABEL) + 80))
        band = Rect(MIDDLE, 186, width, 194 if caption else 150)
        with canvas.layer(opacity=min(1, age / 0.08, (BANNER_SECONDS - age) / 0.2)):
            canvas.panel(band, colour, 40, theme.INK, glow=1)
            scale = 0.6 + 0.4 * overshoot(age / 0.25) if self.allowed else 1
            canvas.picture(neon, MIDDLE, band.top + 75, scale=scale)
            letters = int(age * theme.LETTERS_A_SECOND)
            canvas.text(caption, MIDDLE, band.bottom - 42, theme.LABEL, room=980, letters=letters)

    def _paint_flight(
        self, canvas: Canvas, life: float, icon: str, start: Point, end: Point, angle: float
    ) -> None:
        for behind in range(12, -1, -1):
            share = life - behind * 0.022
            x, y = start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
            if behind:
                canvas.disc(x, y, 14 + 3 * behind, theme.CREAM.faded(0.5 - behind / 26), blur=12)
            else:
                canvas.picture(flying_icon(icon), x, y, angle=angle)
