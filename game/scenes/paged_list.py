"""What the lists of saved tables and of replays share: pages of rows, each with a way to delete it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import ClassVar, Generic, TypeVar

from game.logic.english import listed
from game.logic.kernel.seats import Table
from game.scenes.forms import side_button
from game.scenes.portrait import paint_portrait
from game.ui import theme
from game.ui.actions import PAGE_TURNS
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.dialogs import confirm
from game.ui.geometry import MIDDLE, Rect
from game.ui.scene import Scene
from game.ui.theme import Colour

T = TypeVar("T")

LIST, FOOT_Y = Rect.between(160, 182, 1760, 920), 1000
_A_PAGE, _ROW, _STEP, _BIN = 6, 108, 126, 84


class PagedList(Scene, Generic[T]):
    """It shows nothing until it is first turned to a page."""

    nothing_yet: ClassVar[tuple[str, str]]
    """A heading and a sentence, for while it is empty."""
    page, pages = 0, 1
    rows: Sequence[Control] = ()

    # What a list supplies.

    def entries(self, wanted: int) -> Sequence[T]:
        """The newest first. Those after the first `wanted` may be left out."""
        raise NotImplementedError

    def row_controls(self, row: int, entry: T, rect: Rect) -> Iterable[Control]:
        """Asked once, as its page is turned to."""
        raise NotImplementedError

    def name_of(self, entry: T) -> str:
        raise NotImplementedError

    def delete(self, entry: T) -> None:
        raise NotImplementedError

    # What lists share.

    def turn_to(self, page: int) -> None:
        entries = self.entries((page + 1) * _A_PAGE + 1)  # one more tells whether there is a next page
        self.pages = max(1, math.ceil(len(entries) / _A_PAGE))
        self.page = min(page, self.pages - 1)
        shown = entries[self.page * _A_PAGE :][:_A_PAGE]
        self.rows = [control for row, entry in enumerate(shown) for control in self._row(row, entry)]
        if not self.control(self.focus):
            self.focus = self.controls()[0].id

    def _row(self, row: int, entry: T) -> list[Control]:
        top = LIST.top + _STEP * row
        strip = Rect.between(LIST.left, top, LIST.right - _BIN - 16, top + _ROW)
        rect, ask = Rect(LIST.right - _BIN / 2, strip.y, _BIN, _BIN), partial(self._confirm, entry)
        label = f"Delete {self.name_of(entry)}"
        bin_tile = Tile(label, rect, ask, id=f"delete {row}", icon="delete", wordless=True, colour=theme.PINK)
        return [*self.row_controls(row, entry, strip), bin_tile]

    def _confirm(self, entry: T) -> None:
        def delete() -> None:
            self.delete(entry)
            self.turn_to(self.page)

        confirm(self.window, f"Delete {self.name_of(entry)}?", "Delete", delete, way_out="Keep it")

    def scroll(self, lines: int) -> None:
        if (page := max(0, min(self.pages - 1, self.page + lines))) != self.page:
            self.turn_to(page)

    def controls(self) -> list[Control]:
        return [*self.rows, *self._foot(), *self.own_controls()]

    def _foot(self) -> Iterator[Control]:
        yield side_button("Back", Rect(MIDDLE, FOOT_Y, 260, 72), self.back, id="back")
        for label, (action, way) in zip(("Newer", "Older"), PAGE_TURNS.items(), strict=True):
            if 0 <= self.page + way < self.pages:
                rect = Rect(MIDDLE + 260 * way, FOOT_Y, 180, 72)
                yield Tile(label, rect, partial(self.scroll, way), id=f"turn {way}", shortcut=action)

    def paint_behind(self, canvas: Canvas) -> None:
        if not self.rows:
            heading, words = self.nothing_yet
            canvas.panel(Rect(MIDDLE, 520, 1100, 220), radius=32)
            canvas.text(heading, MIDDLE, 486, theme.HEADING)
            canvas.text(words, MIDDLE, 560, theme.STRONG, theme.MIST)


class ListRow(Tile):
    radius: float = 24
    fill: Colour = theme.PANEL


def paint_company(canvas: Canvas, table: Table, row: Rect, room: float) -> None:
    """Who sat at the table, at the right of its row."""
    right = row.right - 28
    for at, seat in enumerate(reversed(table.seats)):
        paint_portrait(canvas, seat.avatar, right - 24 - 52 * at, row.y - 18, 23, theme.EDGE)
    canvas.text(listed(table.names), right, row.y + 26, theme.NOTE, theme.MIST, align="right", room=room)
