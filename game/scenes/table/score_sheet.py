"""The score sheet: the points of each deal of a match, under the faces of those who scored them."""

from collections.abc import Callable, Sequence

from game.art.lettering import wrapped
from game.logic.english import signed, unsigned
from game.logic.table.model import ScoreColumn, ScoreSheet, TableModel
from game.scenes.portrait import Expression, paint_portrait
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.dialogs import FittedDialog
from game.ui.geometry import Rect
from game.ui.layout import Box, Layout, Text, column
from game.ui.look import Look
from game.ui.scrolling import Scroll
from game.ui.theme import Colour
from game.ui.window import Window

SCORES = "scores"
_PORTRAITS, _FOOT = 112, 72
_LABELS, _BAR, _WIDEST = 110, 18, 1760
_FACE, _SQUEEZE = 40, 0.8
_FEWEST_ROWS, _MOST_ROWS = 3, 11


def points_colour(points: int) -> Colour:
    return theme.GREEN if points > 0 else theme.ROSE if points < 0 else theme.MIST


class SheetView:
    """The names stay at the top and the totals at the foot, while the deals scroll between them."""

    def __init__(self, model: TableModel, rect: Rect, accent: Colour, look: Look) -> None:
        assert model.sheet
        self.sheet, self._rect, self._accent = model.sheet, rect, accent
        self._word = model.deal_word.title()
        self._players = {player.seat: player for player in model.players}
        self._names = _names(model, look)
        self._head, step = _head_height(self._names, look), _row_height(look)
        whole_rows = (rect.height + 1 - self._head - _FOOT) // step * step
        body = Rect.between(rect.left, rect.top + self._head, rect.right, rect.top + self._head + whole_rows)
        self.scroll = Scroll(SCORES, body, step)
        self.scroll.rows = len(model.sheet.rows)
        self.scroll.go_to(self.scroll.reach)
        self.scroll.offset = self.scroll.reach

    @staticmethod
    def size(model: TableModel, look: Look) -> tuple[float, float]:
        assert model.sheet
        rows = max(_FEWEST_ROWS, min(len(model.sheet.rows), int(_MOST_ROWS / look.text_scale)))
        head = _head_height(_names(model, look), look)
        return _width(model.sheet, look), head + rows * _row_height(look) + _FOOT

    def paint(self, canvas: Canvas) -> None:
        canvas.repeat((self, self.scroll.offset), self._paint, canvas)

    def _paint(self, canvas: Canvas) -> None:
        rect, scroll = self._rect, self.scroll
        strips = rect.inset(left=_LABELS, right=_BAR).columns(len(self.sheet.columns), 6)
        for side, names, strip in zip(self.sheet.columns, self._names, strips, strict=True):
            self._paint_column(canvas, side, names, strip)
        label_x = rect.left + _LABELS / 2
        canvas.text(self._word, label_x, scroll.area.top - 20, theme.NOTE, theme.MIST, room=_LABELS - 8)
        canvas.text("Total", label_x, rect.bottom - _FOOT / 2, theme.SMALL_LABEL, room=_LABELS - 8)
        for y in (scroll.area.top, rect.bottom - _FOOT):
            canvas.box(Rect(rect.x - _BAR / 2, y, rect.width - _BAR, 2), theme.RULE)
        with canvas.clipped(scroll.area):
            for at in scroll.near():
                self._paint_deal(canvas, at, strips)
        if not self.sheet.rows:
            canvas.pill("Nothing is scored yet", rect.x + _LABELS / 2, scroll.area.y, theme.NOTE, theme.MIST)
        if scroll.reach:
            track = Rect(rect.right - 5, scroll.area.y, 10, scroll.area.height)
            y = track.top + 30 + (track.height - 60) * scroll.offset / scroll.reach
            canvas.box(track, theme.NIGHT, 5)
            canvas.box(Rect(track.x, y, 10, 60), self._accent, 5)

    def _paint_column(self, canvas: Canvas, column: ScoreColumn, names: Sequence[str], strip: Rect) -> None:
        if column.leads:
            canvas.panel(strip, theme.GOLD, 16, theme.RAISED)
        else:
            canvas.box(strip, theme.PANEL, 16)
        mood, line = Expression("smug" if column.leads else "calm"), canvas.look.height(theme.SMALL_LABEL)
        step, room = min(2 * _FACE + 6, strip.width / len(column.seats)), strip.width - 10
        ring = theme.GOLD if column.leads else theme.EDGE
        for at, seat in enumerate(column.seats):
            player, x = self._players[seat], strip.x + step * (at - (len(column.seats) - 1) / 2)
            paint_portrait(canvas, player.avatar, x, strip.top + 64, _FACE, ring, expression=mood)
        for at, name in enumerate(names):
            canvas.text(
                name, strip.x, strip.top + _PORTRAITS + (at + 0.5) * line, theme.SMALL_LABEL, room=room
            )
        ink = theme.GOLD if column.leads else theme.CREAM
        canvas.text(unsigned(column.total), strip.x, strip.bottom - _FOOT / 2, theme.TITLE, ink, room=room)

    def _paint_deal(self, canvas: Canvas, at: int, strips: Sequence[Rect]) -> None:
        line = self.scroll.row(at).inset(right=_BAR)
        if at % 2:
            canvas.box(line, theme.CREAM.faded(0.04))
        canvas.text(str(at + 1), line.left + _LABELS / 2, line.y, theme.NOTE, theme.MIST, room=_LABELS - 8)
        for points, strip in zip(self.sheet.rows[at], strips, strict=True):
            ink = points_colour(points)
            canvas.text(signed(points), strip.x, line.y, theme.LABEL, ink, room=strip.width - 10)


def _width(sheet: ScoreSheet, look: Look) -> float:
    return min(_WIDEST, _LABELS + _BAR + 260 * look.text_scale * len(sheet.columns))


def _names(model: TableModel, look: Look) -> list[list[str]]:
    """The lines at the head of each column. A name takes more than one only if it would be cut."""
    assert model.sheet
    sides = model.sheet.columns
    room = ((_width(model.sheet, look) - _LABELS - _BAR) / len(sides) - 16) / _SQUEEZE
    return [
        [line for seat in side.seats for line in wrapped(model.player(seat).name, *theme.SMALL_LABEL, room)]
        for side in sides
    ]


def _head_height(names: Sequence[Sequence[str]], look: Look) -> float:
    return _PORTRAITS + 8 + look.height(theme.SMALL_LABEL) * max(map(len, names))


def _row_height(look: Look) -> float:
    return round(look.height(theme.LABEL)) + 10


class SheetDialog(FittedDialog):
    dimming = 0.7

    def __init__(self, window: Window, latest: Callable[[], TableModel], accent: Colour) -> None:
        """It keeps up with the `latest` model, since a table on the network plays on beneath it."""
        super().__init__(window, "Score sheet", accent, 620)
        self._latest, self._model = latest, latest()
        self._view = self._fitted_view()
        self.focus = "close"

    def body(self) -> Box:
        sheet = self._model.sheet
        assert sheet
        width, height = SheetView.size(self._model, self.look)
        standing = Text(sheet.standing, theme.STRONG, theme.MIST)
        return column(standing, Box(width=width, height=height, grows=True, name=SCORES), gap=14)

    def _fitted_view(self) -> SheetView:
        rect = Layout(self.arrange(), self.look)[SCORES]
        return SheetView(self._model, rect, self.accent, self.look)

    def arranged_for(self) -> object:
        return self._view

    def update(self, seconds: float) -> None:
        if (model := self._latest()).sheet != self._view.sheet:
            self._model = model
            self._view = self._fitted_view()
        super().update(seconds)

    def scrolls(self) -> list[Scroll]:
        return [self._view.scroll]

    def act(self, action: Action) -> None:
        if action in (Action.UP, Action.DOWN):
            self.scroll(1 if action == Action.DOWN else -1)
        else:
            super().act(Action.BACK if action == Action.SCORES else action)

    def paint_behind(self, canvas: Canvas) -> None:
        super().paint_behind(canvas)
        self._view.paint(canvas)
