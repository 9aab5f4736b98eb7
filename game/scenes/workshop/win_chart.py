"""Win rates as bars with their 95% intervals: a total that stays put, above rows that scroll."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.analysis.bouts import Tally
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.fields import scrolled
from game.ui.geometry import Point, Rect
from game.ui.scrolling import Scroll
from game.ui.theme import Colour

_FIGURES, _MOST_FOR_NAMES = 310, 320


class WinChart:
    def __init__(self, area: Rect, rows_in_sight: int, accent: Colour) -> None:
        """Its scale is written below the area."""
        self._area, self._accent, step = area, accent, area.height / rows_in_sight
        self.scroll = Scroll("bars", area.inset(top=step), step)
        self.show(Tally(""), [], 0)

    def show(self, total: Tally, rows: Sequence[Tally], fair: float) -> None:
        """A bar is coloured if it is surely above or below the `fair` rate."""
        self._total, self._rows, self._fair = total, rows, fair
        self.scroll.rows = len(rows)

    def controls(self) -> Iterator[Control]:
        bar, scroll = partial(_WinBar, fair=self._fair), self.scroll
        top = self._area.inset(bottom=scroll.area.height)
        yield bar(self._total.name, top, id="field", takes_keys=False, tally=self._total)
        near = ((at, self._rows[at]) for at in scroll.near())
        bars = [bar(each.name, scroll.row(at), id=f"bar {at}", tally=each) for at, each in near]
        yield from scrolled(scroll, bars, self._accent)

    def paint(self, canvas: Canvas) -> None:
        area = self._area
        for rate in (0, 0.25, 0.5, 0.75, 1):
            canvas.stroke(Point(_x(area, rate), area.top), Point(_x(area, rate), area.bottom), theme.EDGE, 2)
            canvas.text(f"{rate:.0%}", _x(area, rate), area.bottom + 26, theme.NOTE, theme.LILAC)
        fair = _x(area, self._fair)
        canvas.stroke(Point(fair, area.top), Point(fair, area.bottom), theme.LILAC, 2)


def _x(row: Rect, rate: float) -> float:
    names = min(_MOST_FOR_NAMES, row.width / 4)
    return row.left + names + rate * (row.width - names - _FIGURES)


class _WinBar(Control):
    """As a control, it lets the keys run down a long chart."""

    tally: Tally
    fair: float
    sound: str = ""

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect, tally, (low, high) = self.rect, self.tally, self.tally.ci95
        x, half, cap = partial(_x, rect), rect.height / 4, rect.height / 7
        shade, ink = (0.07 * highlight, theme.CREAM) if self.scroll else (0.1, theme.GOLD)
        if shade:
            canvas.box(rect.grown(-3), theme.WHITE.faded(shade), 16)
        canvas.text(
            self.label, x(0) - 22, rect.y, theme.LABEL, ink, align="right", room=x(0) - rect.left - 40
        )
        if not tally.games:
            return
        colour = {1: theme.GREEN, 0: theme.VIOLET, -1: theme.PINK}[tally.against(self.fair)]
        bar = Rect.between(x(0), rect.y - half, x(tally.win_rate) + 2, rect.y + half)
        canvas.box(bar, colour, 8, to=colour.toward(theme.INK, 0.35))
        caps = [(Point(x(end), rect.y - cap), Point(x(end), rect.y + cap)) for end in (low, high)]
        for paint, width in ((theme.NIGHT, 9), (theme.CREAM, 4)):
            for start, end in ((Point(x(low), rect.y), Point(x(high), rect.y)), *caps):
                canvas.stroke(start, end, paint, width)
        canvas.text(f"{tally.win_rate:.0%}", rect.right - 190, rect.y, theme.TITLE, colour, align="right")
        interval = f"{low:.0%} to {high:.0%}"
        canvas.text(interval, rect.right - 16, rect.y, theme.NOTE, theme.MIST, align="right")
