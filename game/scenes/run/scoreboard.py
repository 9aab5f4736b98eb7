"""The scoreboard of a run: a row for each person and a column for each stop."""

from game.logic.english import signed
from game.logic.modes.scorecard import Scorecard, Spins
from game.scenes.portrait import paint_finish, paint_portrait
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect

_LEFT, _RIGHT, _TOP, _BOTTOM = 74, 1846, 140, 940
_STOPS_FROM, _STOPS_TO = 520, 1670
_HEAD, _FOOT = 54, 16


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
        card, panel = self._card, self._panel
        canvas.panel(panel, radius=30)
        for at, stop in enumerate(card.route):
            colour = theme.GOLD if at == card.passed else theme.MIST
            canvas.text(str(stop), self.x_of(at), panel.top + 32, theme.NOTE, colour)
        canvas.text("Total", _RIGHT - 96, panel.top + 32, theme.NOTE, theme.MIST)
        for person in range(len(card.people)):
            y = panel.top + _HEAD + self._row * (person + 0.5)
            self._paint_row(canvas, person, Rect(panel.x, y, panel.width - 40, self._row - 8), person == turn)

    def _paint_row(self, canvas: Canvas, person: int, row: Rect, awaited: bool) -> None:
        card, seat, colour = self._card, self._card.people[person], theme.PLAYERS[person]
        edge, fill = (colour, theme.INK.toward(colour, 0.14)) if awaited else (theme.INK, theme.INK)
        canvas.panel(row, edge, 18, fill)
        left = row.left + 46
        if len(card.people) > 1 and not card.stop:
            paint_finish(canvas, person, card.places, left - 6, row.y, row.height)
            left += 62
        paint_portrait(canvas, seat.avatar, left, row.y, row.height / 2 - 6, colour)
        canvas.text(
            seat.name, left + 48, row.y, theme.LABEL, colour, align="left", room=_STOPS_FROM - left - 40
        )
        points = card.points_of(person)
        for at in range(len(card.route)):
            x = self.x_of(at)
            if at >= len(points):
                canvas.disc(x, row.y, 4, theme.EDGE)
            elif isinstance(entry := card.entries[at], Spins) and entry.spins[person] is None:
                canvas.text("Walked on", x, row.y, theme.NOTE, theme.MIST)
            else:
                shade = theme.GREEN if points[at] > 0 else theme.ROSE if points[at] < 0 else theme.MIST
                canvas.text(signed(points[at]), x, row.y, theme.LABEL, shade)
        canvas.text(str(card.scores[person]), _RIGHT - 96, row.y, theme.TITLE, theme.GOLD, room=130)
