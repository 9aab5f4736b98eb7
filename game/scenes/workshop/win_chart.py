"""Win rates as bars with their 95% intervals: a total that stays put, above rows that scroll."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.analysis.bouts import Tally
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.fields import scroll_area, scrolled
from game.ui.geometry import CANVAS, Point, Rect
from game.ui.layout import Box, Live, column
from game.ui.look import Look
from game.ui.scrolling import Scroll
from game.ui.theme import Colour

_RATE_WIDTH, _MOST_FOR_NAMES = 124, 320


class WinChart:
    def __init__(self, rows_in_sight: int, accent: Colour) -> None:
        self._rows_in_sight, self._accent, self.scroll = rows_in_sight, accent, Scroll("bars", CANVAS, 1)
        self.show(Tally(""), [], 0)

    def show(self, total: Tally, rows: Sequence[Tally], fair: float) -> None:
        """A bar is coloured if it is surely above or below the `fair` rate."""
        self._total, self._rows, self._fair = total, rows, fair
        self.scroll.rows = len(rows)

    def box(self, look: Look) -> Box:
        """With room for its scale beneath."""
        return column(
            Live(self._paint, self._controls, grows=True), Box(height=look.height(theme.NOTE) + 6), grows=True
        )

    def _place(self, rect: Rect) -> Rect:
        """Returns all of it but the scroll bar."""
        self.scroll.step = rect.height / self._rows_in_sight
        return scroll_area(self.scroll, rect.inset(top=self.scroll.step)).inset(top=-self.scroll.step)

    def _controls(self, rect: Rect) -> Iterator[Control]:
        bar, scroll = partial(_WinBar, fair=self._fair), self.scroll
        top = self._place(rect).inset(bottom=scroll.area.height)
        yield bar(self._total.name, top, id="field", takes_keys=False, tally=self._total)
        near = ((at, self._rows[at]) for at in scroll.near())
        bars = [bar(each.name, scroll.row(at), id=f"bar {at}", tally=each) for at, each in near]
        yield from scrolled(scroll, bars, self._accent)

    def _paint(self, canvas: Canvas, rect: Rect) -> None:
        area, look = self._place(rect), canvas.look
        x, below = partial(_x, look, area), area.bottom + look.height(theme.NOTE) / 2 + 8
        for rate in (0, 0.25, 0.5, 0.75, 1):
            canvas.stroke(Point(x(rate), area.top), Point(x(rate), area.bottom), theme.RULE, 2)
            canvas.text(f"{rate:.0%}", x(rate), below, theme.NOTE, theme.LILAC, room=x(0.2) - x(0))
        canvas.stroke(Point(x(self._fair), area.top), Point(x(self._fair), area.bottom), theme.LILAC, 2)


def _interval_width(look: Look) -> float:
    return look.width("88% to 100%", theme.NOTE) + 32


def _x(look: Look, row: Rect, rate: float) -> float:
    names = min(_MOST_FOR_NAMES * look.text_scale, row.width / 4)
    return row.left + names + rate * (row.width - names - _RATE_WIDTH - _interval_width(look))


class _WinBar(Control):
    """As a control, it lets the keys run down a long chart."""

    tally: Tally
    fair: float
    sound: str = ""

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect, tally, (low, high) = self.rect, self.tally, self.tally.ci95
        x, half, cap = partial(_x, canvas.look, rect), rect.height / 4, rect.height / 7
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
        interval, room = f"{low:.0%} to {high:.0%}", _interval_width(canvas.look)
        canvas.text(f"{tally.win_rate:.0%}", rect.right - room, rect.y, theme.TITLE, colour, align="right")
        canvas.text(interval, rect.right - 16, rect.y, theme.NOTE, theme.MIST, align="right", room=room - 28)
