"""The scoreboard of a run: a row for each person and a column for each stop."""

from functools import partial

from game.logic.english import signed
from game.logic.modes.scorecard import Scorecard, Spins
from game.scenes.portrait import paint_finish, paint_portrait
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.layout import Box, Confined, Drawing, Panel, Text, column, padded, row

_LEFT, _RIGHT, _TOP, _BOTTOM = 74, 1846, 140, 940
_STOPS_FROM, _STOPS_TO = 520, 1670
_HEAD, _FOOT, _RIM = 54, 16, 20


class Scoreboard:
    def __init__(self, card: Scorecard) -> None:
        self._card = card
        self._row = 66 if len(card.people) > 2 else 90
        top = _BOTTOM - _HEAD - self._row * len(card.people) - _FOOT
        self._panel = Rect.between(_LEFT, top, _RIGHT, _BOTTOM)
        self.above = Rect.between(_LEFT, _TOP, _RIGHT, top - 20)
        """The room that it leaves for a map or a chart."""
        self.step = (_STOPS_TO - _STOPS_FROM) / len(card.route)

    def x_of(self, stop: float) -> float:
        return _STOPS_FROM + self.step * (stop + 0.5)

    def paint(self, canvas: Canvas, turn: int | None = None) -> None:
        """`turn` is the person whom the run waits for."""
        canvas.repeat((self, turn, *self._card.entries), self._paint, canvas, turn)

    def _paint(self, canvas: Canvas, turn: int | None) -> None:
        card = self._card
        stops: list[Box] = [
            Text(str(stop), theme.NOTE, theme.GOLD if at == card.passed else theme.MIST)
            for at, stop in enumerate(card.route)
        ]
        head = self._in_columns(Box(), stops, Text("Total", theme.NOTE, theme.MIST), _HEAD - 12)
        lines = (self._line(person, is_awaited=person == turn) for person in range(len(card.people)))
        Panel(column(head, *lines, Box(height=4), gap=8), theme.ORANGE, radius=26, padding=(_RIM, 0)).paint(
            canvas, self._panel
        )

    def _in_columns(self, who: Box, stops: list[Box], total: Box, height: float) -> Box:
        """The stops' columns lie under their places on the map."""
        widths = _STOPS_FROM - _LEFT - _RIM, *[self.step] * len(stops), _RIGHT - _RIM - _STOPS_TO
        cells = zip((who, *stops, total), widths, strict=True)
        return row(*(Confined(cell, width=width) for cell, width in cells), height=height)

    def _line(self, person: int, *, is_awaited: bool) -> Box:
        card, colour, height = self._card, theme.PLAYERS[person], self._row - 8
        is_placed = len(card.people) > 1 and not card.stop
        who = row(
            Drawing(partial(self._paint_finish, person), width=56) if is_placed else None,
            Drawing(partial(self._paint_face, person), width=height),
            Text(card.people[person].name, theme.LABEL, colour, "left", grows=True),
            gap=10,
        )
        stops = [self._points(person, at) for at in range(len(card.route))]
        total = Text(str(card.scores[person]), theme.TITLE, theme.GOLD)
        edge, fill = (colour, theme.RAISED) if is_awaited else (None, theme.PANEL)
        return Panel(self._in_columns(padded(who, 10, 0), stops, total, height), edge, fill, 16, (0, 0))

    def _points(self, person: int, at: int) -> Box:
        if at >= len(points := self._card.points_of(person)):
            return Drawing(lambda canvas, rect: canvas.disc(rect.x, rect.y, 4, theme.EDGE))
        if isinstance(entry := self._card.entries[at], Spins) and entry.spins[person] is None:
            return Text("Walked on", theme.NOTE, theme.MIST)
        return Text(
            signed(points[at]),
            theme.LABEL,
            theme.GREEN if points[at] > 0 else theme.ROSE if points[at] < 0 else theme.MIST,
        )

    def _paint_finish(self, person: int, canvas: Canvas, rect: Rect) -> None:
        paint_finish(canvas, person, self._card.places, rect.x, rect.y, rect.height)

    def _paint_face(self, person: int, canvas: Canvas, rect: Rect) -> None:
        avatar = self._card.people[person].avatar
        paint_portrait(canvas, avatar, rect.x, rect.y + 2, rect.width / 2 - 6, theme.PLAYERS[person])
