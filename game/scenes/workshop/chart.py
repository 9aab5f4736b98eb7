"""The balance lab's chart: a bar of wins against each deck, with its 95% interval."""

from dataclasses import dataclass

from game.analysis.balance import Tally
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Point, Rect

_NAMES, _FIGURES = 320, 330
_CAP = 12


def _x(row: Rect, rate: float) -> float:
    return row.left + _NAMES + rate * (row.width - _NAMES - _FIGURES)


def paint_axis(canvas: Canvas, area: Rect) -> None:
    for rate in (0, 0.25, 0.5, 0.75, 1):
        x, is_even = _x(area, rate), rate == 0.5
        canvas.stroke(Point(x, area.top), Point(x, area.bottom), theme.LILAC if is_even else theme.EDGE, 2)
        canvas.text(f"{rate:.0%}", x, area.bottom + 26, theme.NOTE, theme.CREAM if is_even else theme.LILAC)


@dataclass(kw_only=True)
class Bar(Control):
    """It is a control so that the keys can run down a long field."""

    tally: Tally
    is_total: bool = False

    def paint(self, canvas: Canvas, heat: float, pushed: bool) -> None:
        rect, tally, (low, high) = self.rect, self.tally, self.tally.ci95
        if shade := max(0.07 * heat, 0.1 * self.is_total):
            canvas.box(rect.grown(-3), theme.WHITE.faded(shade), 16)
        ink = theme.GOLD if self.is_total else theme.CREAM
        canvas.text(
            tally.rival, rect.left + _NAMES - 22, rect.y, theme.LABEL, ink, align="right", room=_NAMES - 40
        )
        if not tally.games:
            return
        colour = theme.GREEN if low > 0.5 else theme.PINK if high < 0.5 else theme.VIOLET
        bar = Rect.between(_x(rect, 0), rect.y - 22, _x(rect, tally.win_rate) + 2, rect.y + 22)
        canvas.box(bar, colour, 8, to=colour.toward(theme.INK, 0.35))
        left, right = _x(rect, low), _x(rect, high)
        caps = [(Point(x, rect.y - _CAP), Point(x, rect.y + _CAP)) for x in (left, right)]
        for paint, width in ((theme.NIGHT, 9), (theme.CREAM, 4)):
            for start, end in ((Point(left, rect.y), Point(right, rect.y)), *caps):
                canvas.stroke(start, end, paint, width)
        canvas.text(f"{tally.win_rate:.0%}", rect.right - 200, rect.y, theme.TITLE, colour, align="right")
        canvas.text(
            f"{low:.0%} to {high:.0%}", rect.right - 16, rect.y, theme.NOTE, theme.MIST, align="right"
        )
