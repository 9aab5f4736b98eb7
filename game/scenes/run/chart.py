"""A line chart of each person's score, stop by stop."""

import math
from collections.abc import Iterator
from itertools import count, pairwise

from game.logic.modes.scorecard import Scorecard
from game.scenes.portrait import paint_portrait
from game.scenes.run.scoreboard import Scoreboard
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point, Rect

_MOST_BANDS, _FACE = 4, 24


def _band(highest: int) -> int:
    """The smallest round number that covers the scores in a few bands."""
    sizes: Iterator[int] = (figure * 10**power for power in count() for figure in (10, 25, 50))
    return next(size for size in sizes if size * _MOST_BANDS >= highest)


class Chart:
    def __init__(self, card: Scorecard, board: Scoreboard) -> None:
        self._card, self._board = card, board
        self._plot = Rect.between(
            board.x_of(-0.5) + 30, board.above.top + 52, board.above.right - 40, board.above.bottom - 44
        )
        climbs = [card.climb_of(person) for person in range(len(card.people))]
        highest = max(1, *map(max, climbs))
        self._band = _band(highest)
        self._top = self._band * math.ceil(highest / self._band)
        places = [self._plot.left, *map(board.x_of, range(len(card.route)))]
        self._lines = [
            [Point(x, self._y_of(score)) for x, score in zip(places, climb, strict=True)] for climb in climbs
        ]

    def _y_of(self, score: int) -> float:
        return self._plot.bottom - self._plot.height * score / self._top

    def paint(self, canvas: Canvas, drawn: float) -> None:
        """`drawn` runs from 0 to 1 as the lines grow."""
        card, plot = self._card, self._plot
        for at, stop in enumerate(card.route):
            if stop.is_spin:
                lane = plot._replace(x=self._board.x_of(at), width=self._board.step / 2)
                canvas.box(lane.grown(12), theme.PINK.faded(0.1), 16)
        for score in range(0, self._top + 1, self._band):
            y = self._y_of(score)
            canvas.stroke(Point(plot.left, y), Point(plot.right, y), theme.EDGE, 2)
            canvas.text(str(score), plot.left - 16, y, theme.NOTE, theme.MIST, align="right")
        reach = drawn * len(card.route)
        tips = [self._paint_line(canvas, person, reach) for person in range(len(card.people))]
        if len(tips) == 1:  # several people's figures would cover each other, and the board has them
            for score, point in list(zip(card.climb_of(0), self._lines[0], strict=True))[1 : int(reach) + 1]:
                canvas.pill(str(score), *point, edge=theme.PLAYERS[0])
        for person, tip in enumerate(tips):
            # Faces that would hide each other stand side by side.
            crowd = sum(abs(other.y - tip.y) < 2 * _FACE for other in tips[:person])
            x = tip.x + _FACE + (50 if len(tips) == 1 else 14) + (2 * _FACE + 4) * crowd
            paint_portrait(canvas, card.people[person].avatar, x, tip.y, _FACE, theme.PLAYERS[person])

    def _paint_line(self, canvas: Canvas, person: int, reach: float) -> Point:
        """Returns its tip."""
        line, colour = self._lines[person], theme.PLAYERS[person]
        tip = line[0]
        for at, (start, end) in enumerate(pairwise(line[: math.ceil(reach) + 1])):
            tip = start.toward(end, min(1, reach - at))
            canvas.stroke(start, tip, colour.faded(0.35), 14, blur=10)
            canvas.stroke(start, tip, colour, 6)
            canvas.disc(*tip, 10, colour)
        return tip
