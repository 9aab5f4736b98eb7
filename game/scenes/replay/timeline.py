"""The scrub bar, which becomes the chart of a seat's chance once its moves have been reviewed."""

import math
from collections.abc import Callable
from functools import cached_property
from itertools import pairwise

import numpy as np

from game.analysis.review import Finding, costliest
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Point, Rect
from game.ui.theme import Colour

_SNAP, _LABELLED = 18, 180
_CHARTED = 0.8
"""The least share of the width that a chart gives to the moves made while first place was open."""


class Timeline(Control):
    at: int
    moves: int
    seek: Callable[[int], None]
    colour: Colour
    turns: tuple[int, ...]
    """The positions at which the seat on show moved."""
    findings: tuple[Finding, ...]
    won: bool
    decided_at: int
    sound: str = ""

    @property
    def _plot(self) -> Rect:
        rect = self.rect
        return Rect.between(rect.left + 104, rect.top + 20, rect.right - 30, rect.bottom - 20)

    @cached_property
    def _ceiling(self) -> float:
        """The chance at the top of the chart, since at a crowded table no chance is ever high."""
        highest = max([self.won, *(each.best.chance for each in self.findings)])
        return max(1, math.ceil(5 * highest)) / 5

    @cached_property
    def _scale(self) -> tuple[list[float], list[float]]:
        """Three positions in the deal, and how far across each lies."""
        plot = self._plot
        knee = max(self.decided_at / max(1, self.moves), _CHARTED if self.findings else 0)
        return [0, self.decided_at, self.moves], [plot.left, plot.left + knee * plot.width, plot.right]

    def point(self, at: int, chance: float = 0) -> Point:
        plot = self._plot
        return Point(float(np.interp(at, *self._scale)), plot.bottom - plot.height * chance / self._ceiling)

    def drag(self, point: Point) -> None:
        marked = (
            each.at for each in costliest(self.findings) if abs(self.point(each.at).x - point.x) < _SNAP
        )
        positions, places = self._scale
        self.seek(next(marked, round(float(np.interp(point.x, places, positions)))))

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        looks = self.rect, self.at, self.moves, self.colour, self.turns, self.findings, self.won, highlight
        canvas.repeat(looks, self._paint, canvas, highlight)

    def _paint(self, canvas: Canvas, highlight: float) -> None:
        canvas.panel(self.rect, theme.RULE.toward(self.colour, highlight), 16, theme.PANEL)
        plot, now = self._plot, self.point(self.at)
        if self.findings:
            canvas.box(Rect(now.x, plot.y, 4, self.rect.height - 12), theme.CREAM, 2)
            self._paint_chart(canvas)
            return
        canvas.text("Start", self.rect.left + 46, plot.y, theme.NOTE, theme.MIST, room=68)
        for at in self.turns:
            canvas.box(Rect(self.point(at).x, plot.y, 3, 44), theme.EDGE, 1)
        canvas.box(plot._replace(height=14), theme.NIGHT, 7)
        canvas.box(Rect.between(plot.left - 1, plot.y - 7, now.x, plot.y + 7), self.colour, 7)
        canvas.disc(now.x, plot.y, 22 + 3 * highlight, theme.NIGHT)
        canvas.disc(now.x, plot.y, 18 + 3 * highlight, theme.CREAM)

    def _paint_chart(self, canvas: Canvas) -> None:
        plot = self._plot
        for chance in (0, self._ceiling / 2, self._ceiling):
            y = self.point(0, chance).y
            canvas.box(Rect(plot.x, y, plot.width, 2), theme.EDGE.faded(0.7))
            if chance != self._ceiling / 2 or plot.height > 2 * theme.NOTE.size:
                canvas.text(f"{chance:.0%}", plot.left - 22, y, theme.NOTE, theme.MIST, align="right")
        points = [self.point(each.at, each.chance) for each in self.findings]
        for start, end in pairwise(points):
            canvas.stroke(start, end, self.colour, 4)
        decided = self.point(self.decided_at, self.won)
        canvas.stroke(points[-1], decided, self.colour.faded(0.4), 4)
        rest = Rect.between(decided.x + 6, plot.top - 8, plot.right + 8, plot.bottom + 8)
        if rest.width > _LABELLED:
            canvas.box(rest, theme.INK.faded(0.8), 12)
            canvas.text("For lower places", rest.x, rest.y, theme.NOTE, theme.MIST, room=rest.width - 16)
        for point in points:
            canvas.disc(*point, 6, self.colour)
        for number, finding in enumerate(costliest(self.findings), 1):
            played, best = (self.point(finding.at, each) for each in (finding.chance, finding.best.chance))
            canvas.stroke(played, best, theme.ROSE, 3)
            canvas.disc(*best, 8, theme.GREEN)
            paint_mark(canvas, number, played)


def paint_mark(canvas: Canvas, number: int, place: Point) -> None:
    canvas.disc(*place, 19, theme.INK)
    canvas.disc(*place, 16, theme.ROSE)
    canvas.text(str(number), *place, theme.SMALL_LABEL, theme.INK)
