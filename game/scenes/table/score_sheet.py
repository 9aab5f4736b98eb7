"""The score sheet: the button that tells where the match stands, and the sheet that it opens."""

from collections.abc import Callable, Sequence

from game.art.svg import emoji
from game.logic.english import signed, unsigned
from game.logic.table.model import ScoreColumn, ScoreSheet, TableModel
from game.scenes.portrait import paint_portrait
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Tile
from game.ui.dialogs import Dialog
from game.ui.geometry import MIDDLE, Rect
from game.ui.scrolling import Scroll
from game.ui.theme import Colour
from game.ui.window import Window

SCORES = "scores"
_HEAD, _ROW, _FOOT = 104, 46, 68
_LABELS, _BAR = 96, 18
_FACE, _NAME_LINE = 26, 27
_FEWEST_ROWS, _MOST_ROWS = 3, 12


def points_colour(points: int) -> Colour:
    return theme.GREEN if points > 0 else theme.ROSE if points < 0 else theme.MIST


class ScoresButton(Tile):
    sheet: ScoreSheet
    shortcut: Action | None = Action.SCORES

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        left, room, apart = rect.left + 58, rect.width - 110, 15 if self.sheet.goal else 0
        canvas.picture(emoji(SCORES, 36), rect.left + 31, rect.y)
        canvas.text(self.sheet.progress, left, rect.y - apart, theme.SMALL_LABEL, align="left", room=room)
        canvas.text(self.sheet.goal, left, rect.y + apart, theme.NOTE, theme.MIST, align="left", room=room)
        self.paint_keycap(canvas, rect.right - 28, rect.y)


class SheetView:
    """The names stay at the top and the totals at the foot, while the deals scroll between them."""

    def __init__(self, model: TableModel, rect: Rect, accent: Colour) -> None:
        assert model.sheet
        self.sheet, self._rect, self._accent = model.sheet, rect, accent
        self._word = model.deal_word.title()
        self._players = {player.seat: player for player in model.players}
        self._head = _head_height(model.sheet)
        whole_rows = (rect.height - self._head - _FOOT) // _ROW * _ROW
        body = Rect.between(rect.left, rect.top + self._head, rect.right, rect.top + self._head + whole_rows)
        self.scroll = Scroll(SCORES, body, _ROW)
        self.scroll.rows = len(model.sheet.rows)
        self.scroll.go_to(self.scroll.reach)
        self.scroll.offset = self.scroll.reach

    @staticmethod
    def size(sheet: ScoreSheet, widest: float) -> tuple[float, float]:
        rows = max(_FEWEST_ROWS, min(len(sheet.rows), _MOST_ROWS))
        width = _LABELS + _BAR + 200 * len(sheet.columns)
        return min(widest, width), _head_height(sheet) + rows * _ROW + _FOOT

    def paint(self, canvas: Canvas) -> None:
        canvas.repeat((self, self.scroll.offset), self._paint, canvas)

    def _paint(self, canvas: Canvas) -> None:
        rect, scroll = self._rect, self.scroll
        strips = rect.inset(left=_LABELS, right=_BAR).columns(len(self.sheet.columns), 6)
        for column, strip in zip(self.sheet.columns, strips, strict=True):
            self._paint_column(canvas, column, strip)
        label_x = rect.left + _LABELS / 2
        canvas.text(self._word, label_x, scroll.area.top - 20, theme.NOTE, theme.MIST, room=_LABELS - 8)
        canvas.text("Total", label_x, rect.bottom - _FOOT / 2, theme.SMALL_LABEL, room=_LABELS - 8)
        for y in (scroll.area.top, rect.bottom - _FOOT):
            canvas.box(Rect(rect.x - _BAR / 2, y, rect.width - _BAR, 3), theme.EDGE)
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

    def _paint_column(self, canvas: Canvas, column: ScoreColumn, strip: Rect) -> None:
        canvas.box(strip, theme.INK.toward(self._accent, 0.16 if column.leads else 0), 16)
        step, room = min(2 * _FACE + 6, strip.width / len(column.seats)), strip.width - 10
        ring = theme.GOLD if column.leads else theme.EDGE
        for at, seat in enumerate(column.seats):
            player, x = self._players[seat], strip.x + step * (at - (len(column.seats) - 1) / 2)
            paint_portrait(canvas, player.avatar, x, strip.top + 36, _FACE, ring)
            canvas.text(player.name, strip.x, strip.top + 82 + at * _NAME_LINE, theme.NOTE, room=room)
        ink = theme.GOLD if column.leads else theme.CREAM
        canvas.text(unsigned(column.total), strip.x, strip.bottom - _FOOT / 2, theme.TITLE, ink, room=room)

    def _paint_deal(self, canvas: Canvas, at: int, strips: Sequence[Rect]) -> None:
        line = self.scroll.row(at).inset(right=_BAR)
        if at % 2:
            canvas.box(line, theme.CREAM.faded(0.04))
        canvas.text(str(at + 1), line.left + _LABELS / 2, line.y, theme.NOTE, theme.MIST)
        for points, strip in zip(self.sheet.rows[at], strips, strict=True):
            ink = points_colour(points)
            canvas.text(signed(points), strip.x, line.y, theme.SMALL_LABEL, ink, room=strip.width - 10)


def _head_height(sheet: ScoreSheet) -> float:
    return _HEAD + _NAME_LINE * (max(len(column.seats) for column in sheet.columns) - 1)


class SheetDialog(Dialog):
    dimming = 0.7

    def __init__(self, window: Window, latest: Callable[[], TableModel], accent: Colour) -> None:
        """It keeps up with the `latest` model, since a table on the network plays on beneath it."""
        super().__init__(window, "Score sheet", Rect(0, 0, 0, 0), accent)
        self._latest = latest
        self._lay_out(latest())
        self.focus = "close"

    def _lay_out(self, model: TableModel) -> None:
        assert model.sheet
        width, height = SheetView.size(model.sheet, 1720)
        width = max(width, 560)
        self.panel = Rect(MIDDLE, 530, width + 64, height + 166)
        self._view = SheetView(model, self.panel.inset(left=38, top=136, right=26, bottom=30), self.accent)

    def update(self, seconds: float) -> None:
        if (model := self._latest()).sheet != self._view.sheet:
            self._lay_out(model)
        super().update(seconds)

    def scrolls(self) -> list[Scroll]:
        return [self._view.scroll]

    def act(self, action: Action) -> None:
        if action in (Action.UP, Action.DOWN):
            self.scroll(1 if action == Action.DOWN else -1)
        else:
            super().act(Action.BACK if action == Action.SCORES else action)

    def paint_behind(self, canvas: Canvas) -> None:
        canvas.text(self._view.sheet.standing, MIDDLE, self.panel.top + 104, theme.STRONG, theme.MIST)
        self._view.paint(canvas)
