"""The slot machine's reels, and the symbols on them."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from game.art.drawings import Frame, drawing
from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.content.slots import REELS, Symbol
from game.scenes.slots.cabinet import DRAWING, WINDOW, cut_out
from game.ui import theme
from game.ui.canvas import Canvas

_FIRST_STOP, _BETWEEN_STOPS, _BOUNCE_SECONDS = 1.5, 0.7, 0.4
_SYMBOLS_A_SECOND = 7.5
_RADIUS, _TURN = 160, 0.92
"""Of a drum, and in radians from one symbol to the next."""
_ART = Frame(-92, -92, 184, 184)


@lru_cache(maxsize=32)
def symbol_art(symbol: Symbol) -> Picture:
    """Our own drawing, if there is one of its emoji."""
    drawn = {
        each.attrib["data-emoji"]: each.attrib["id"]
        for each in drawing(DRAWING).iterfind(".//*[@data-emoji]")
    }
    return cut_out(drawn[symbol.art], _ART) if symbol.art in drawn else emoji(symbol.art, 156)


def paint_number(canvas: Canvas, number: int, x: float, y: float) -> None:
    """By which a run's result file tells of a symbol."""
    canvas.disc(x, y, 20, theme.INK)
    canvas.text(str(number), x, y, theme.SMALL_LABEL._replace(size=29))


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

    def paint(self, canvas: Canvas, *, blur: bool) -> None:
        positions = tuple(self.position(reel, self.time) for reel in range(REELS))
        smears = tuple(
            blur * (now - self.position(reel, self.time - 0.035)) for reel, now in enumerate(positions)
        )
        canvas.still(self._paint, positions, smears)

    def _paint(self, canvas: Canvas, positions: Sequence[float], smears: Sequence[float]) -> None:
        with canvas.clipped(WINDOW):
            for rect, position, smear in zip(WINDOW.columns(REELS, 0), positions, smears, strict=True):
                ghosts = (0.0,) if abs(smear) < 0.08 else (-smear / 2, -smear / 6, smear / 6, smear / 2)
                with canvas.layer(opacity=0.44 if ghosts[1:] else 1):
                    for ghost, step in product(ghosts, range(-1, 3)):
                        at = math.floor(position) + step
                        self._paint_symbol(
                            canvas, at % len(self._symbols), rect.x, (position + ghost - at) * _TURN
                        )

    def _paint_symbol(self, canvas: Canvas, index: int, x: float, angle: float) -> None:
        """As it turns away round the drum, it flattens and shrinks."""
        if (facing := math.cos(angle)) < 0.15:
            return
        y, size = WINDOW.y + _RADIUS * math.sin(angle), 0.42 + 0.48 * facing
        canvas.picture(symbol_art(self._symbols[index]), x, y, scale=size * facing, squeeze=1 / facing)
        if facing > 0.8:
            with canvas.layer(opacity=5 * (facing - 0.8)):
                paint_number(canvas, index + 1, x + 70, y + 50)


def _stop_time(reel: int) -> float:
    return _FIRST_STOP + reel * _BETWEEN_STOPS
