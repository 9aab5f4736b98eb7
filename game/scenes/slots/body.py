"""The machine itself: its sign, chasing lights, lever and reels."""

import math
from collections.abc import Sequence

from game.art.lettering import sign
from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.content.slots import REELS, Symbol
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import MIDDLE, Rect
from game.ui.theme import Colour

BODY = Rect.between(498, 86, 1422, 894)
WINDOW = Rect.between(606, 330, 1314, 670)
LEVER = Rect.between(1426, 232, 1520, 600)
LEVER_THROW = 330

_WINE, _CHERRY = Colour.of("#7c1450"), Colour.of("#ff3b5c")
_BULBS = 12
_CHASE_STEPS_A_SECOND = 8
"""Each bulb lights on every third step, so none flashes more than three times a second."""
_FIRST_STOP, _BETWEEN_STOPS, _BOUNCE_SECONDS = 1.5, 0.7, 0.4
_SYMBOLS_A_SECOND = 7.5
_PITCH, _ART = 184, 136
_NUMBER = theme.Type(theme.HEADING.font, 92)


def marquee(words: str) -> Picture:
    return sign(words, 100, theme.ORANGE)


def paint_body(canvas: Canvas, words: str, time: float) -> None:
    canvas.box(BODY.grown(6), theme.PINK.faded(0.55), 78, blur=36)
    canvas.box(BODY, _WINE.toward(theme.PINK, 0.1), 72, to=_WINE.toward(theme.NIGHT, 0.25))
    canvas.box(BODY, theme.PINK, 72, outline=9)
    canvas.box(BODY.grown(-3), theme.ORANGE, 69, outline=3)
    canvas.box(Rect(MIDDLE, 205, 760, 150), theme.INK, 40)
    canvas.picture(marquee(words), MIDDLE, 205)
    canvas.box(WINDOW.grown(20), theme.INK, 26)
    step = int(time * _CHASE_STEPS_A_SECOND)
    for bulb in range(_BULBS):
        for x, way in ((BODY.left + 42, 1), (BODY.right - 42, -1)):
            y, lit = 170 + 58 * bulb, (bulb + way * step) % 3 == 0
            canvas.disc(x, y, 18, theme.GOLD.faded(0.8 if lit else 0.2), blur=16)
            canvas.disc(x, y, 11, theme.CREAM if lit else theme.GOLD.toward(_WINE, 0.2))


def paint_glass(canvas: Canvas, glow: float) -> None:
    canvas.box(WINDOW.grown(20), theme.GOLD, 26, outline=6)
    line = Rect(WINDOW.x, WINDOW.y, WINDOW.width + 18, 178)
    canvas.box(line.grown(5), theme.GOLD.faded(glow), 20, outline=14, blur=14)
    canvas.box(line, theme.GOLD, 16, outline=4)


def paint_lever(canvas: Canvas, pull: float, highlight: float) -> None:
    """`pull` runs from 0 at rest to 1 at the foot of its swing."""
    x, pivot = LEVER.x, LEVER.bottom - 70
    y = pivot - 250 * math.cos(pull * 0.72 * math.pi)
    radius = 42 + 12 * math.sin(pull * 0.72 * math.pi)
    canvas.box(Rect(x - 24, pivot, 54, 130), theme.LILAC, 12, to=theme.EDGE)
    canvas.box(Rect(x, (y + pivot) / 2, 18, abs(pivot - y) + 18), theme.MIST, 9)
    canvas.disc(x, y, radius + 10, _CHERRY.faded(0.7 * highlight), blur=22)
    canvas.disc(x, y, radius, _CHERRY)
    canvas.disc(x, y, radius + 8, theme.WHITE.faded(highlight), outline=3.5)
    canvas.disc(x - 13, y - 14, 12, theme.WHITE.faded(0.6))


def symbol_art(symbol: Symbol) -> Picture:
    return emoji(symbol.art, _ART)


class Reels:
    """They wind up, blur, slow down, bounce and stop, one after another, on a result already decided.

    Where each stands is a function of the time since the pull, counted in symbols.
    """

    def __init__(self, symbols: Sequence[Symbol]) -> None:
        self._symbols = symbols
        self._starts = [reel % len(symbols) for reel in range(REELS)]
        self._travels = [0] * REELS
        self.time = math.inf

    def spin_to(self, numbers: Sequence[int]) -> None:
        count = len(self._symbols)
        self._starts = [
            (start + travel) % count for start, travel in zip(self._starts, self._travels, strict=True)
        ]
        for reel, number in enumerate(numbers):
            least = round(_SYMBOLS_A_SECOND * _stop_time(reel))
            self._travels[reel] = least + (number - 1 - self._starts[reel] - least) % count
        self.time = 0

    @property
    def stopped(self) -> int:
        return sum(self.time >= _stop_time(reel) for reel in range(REELS))

    @property
    def at_rest(self) -> bool:
        return self.time >= _stop_time(REELS - 1) + _BOUNCE_SECONDS

    def position(self, reel: int, time: float) -> float:
        late = time - _stop_time(reel)
        if late >= 0:
            share = min(1, late / _BOUNCE_SECONDS)
            bounce = 0.3 * math.sin(math.tau * share) * (1 - share) ** 2
            return self._starts[reel] + self._travels[reel] + bounce
        share = max(0, time) / _stop_time(reel)
        slowing = 1 - 0.85 * (1 - share) ** 2 - 0.15 * (1 - share)
        return self._starts[reel] + self._travels[reel] * slowing * min(1, 0.4 + 6 * share)

    def paint(self, canvas: Canvas, window: Rect, *, blur: bool) -> None:
        for reel, rect in enumerate(window.columns(REELS, 14)):
            canvas.box(rect, theme.CREAM, 12)
            position = self.position(reel, self.time)
            smear = (position - self.position(reel, self.time - 0.03)) * _PITCH if blur else 0
            with canvas.clipped(rect):
                for step in range(math.floor(position) - 1, math.floor(position) + 3):
                    self._paint_symbol(
                        canvas, step % len(self._symbols), rect.x, rect.y + (position - step) * _PITCH, smear
                    )
            # The shading makes a flat strip read as a drum.
            shade, clear = theme.INK.faded(0.95), theme.INK.faded(0)
            canvas.box(Rect(rect.x, rect.top + 49, rect.width + 4, 102), shade, to=clear)
            canvas.box(Rect(rect.x, rect.bottom - 49, rect.width + 4, 102), clear, to=shade)

    def _paint_symbol(self, canvas: Canvas, index: int, x: float, y: float, smear: float) -> None:
        ghosts = (0.0,) if abs(smear) < 12 else (-smear / 2, -smear / 6, smear / 6, smear / 2)
        for offset in ghosts:
            with canvas.layer(down=offset, opacity=1 if len(ghosts) == 1 else 0.36):
                canvas.picture(symbol_art(self._symbols[index]), x - 30, y)
                canvas.text(str(index + 1), x + 72, y, _NUMBER, theme.INK)


def _stop_time(reel: int) -> float:
    return _FIRST_STOP + reel * _BETWEEN_STOPS
