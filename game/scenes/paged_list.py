"""What the lists of saved tables and of replays share: pages of rows, each with a way to delete it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import ClassVar, Generic, TypeVar

from game.art.cast import figure
from game.art.icons import emoji_for
from game.art.picture import Picture
from game.art.rooms import thumbnail
from game.logic.english import counted, listed
from game.logic.kernel.cards import Art
from game.logic.kernel.seats import Table
from game.scenes.forms import bin_tile
from game.scenes.portrait import paint_portrait, portrait
from game.ui import theme
from game.ui.actions import PAGE_TURNS
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.dialogs import confirm
from game.ui.geometry import FIT, Rect, Size, at_least
from game.ui.layout import Aligned, Box, Confined, Drawing, Item, Text, column, row, spring
from game.ui.look import Look
from game.ui.plates import notice, page, paint_framed, plate, top
from game.ui.scene import Scene
from game.ui.theme import Colour

T = TypeVar("T")

ROW = at_least(height=122)
_A_PAGE, _BIN, _FACE, _ROOM_WIDTH = 6, 84, 27, 190
_COMPANY_WIDTH, _MOST_LETTERS = 600, 44
_APART = 2.7
"""In radii, which leaves room for hats and wings."""


class PagedList(Scene, Generic[T]):
    """It shows nothing until it is first turned to a page."""

    nothing_yet: ClassVar[tuple[str, str]]
    """A heading and a sentence, for while it is empty."""
    page, pages = 0, 1
    rows: Sequence[Sequence[Control]] = ()

    # What a list supplies.

    def entries(self, wanted: int) -> Sequence[T]:
        """The newest first. Those after the first `wanted` may be left out."""
        raise NotImplementedError

    def row_controls(self, at: int, entry: T) -> Iterable[Control]:
        """A `ListRow`, and then any buttons beside it. Asked once, as its page is turned to."""
        raise NotImplementedError

    def corner(self) -> Item:
        return None

    def foot(self) -> Iterable[Item]:
        """For the left of the page's number."""
        return [spring()]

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
        self.rows = [[*self.row_controls(at, entry), self._bin(at, entry)] for at, entry in enumerate(shown)]
        self._boxes = [row(Confined(first, grows=True), *rest, gap=14) for first, *rest in self.rows]
        self.rearrange()
        if not self.control(self.focus):
            self.focus = self.rows[0][0].id if self.rows else "back"

    def _bin(self, at: int, entry: T) -> Control:
        label, ask = f"Delete {self.name_of(entry)}", partial(self._confirm, entry)
        return bin_tile(label, at_least(_BIN, _BIN), ask, f"delete {at}")

    def _confirm(self, entry: T) -> None:
        def delete() -> None:
            self.delete(entry)
            self.turn_to(self.page)

        confirm(self.window, f"Delete {self.name_of(entry)}?", "Delete", delete, way_out="Keep it")

    def scroll(self, lines: int) -> None:
        if (page := max(0, min(self.pages - 1, self.page + lines))) != self.page:
            self.turn_to(page)

    def pictures(self) -> Iterable[Picture]:
        rows = [first for first, *_ in self.rows if isinstance(first, ListRow)]
        return [picture for each in rows for picture in each.pictures()] if rows else [_usher()]

    def arrange(self) -> Box:
        body = top(*self._boxes, gap=14)
        if not self.rows:
            accent = self.title_sign.colour if self.title_sign else theme.CYAN
            body = Aligned(plate(notice(_usher(), *self.nothing_yet, accent, 340), edge=accent, width=1100))
        return page(body, self.back, corner=self.corner(), foot=row(*self.foot(), *self._turns(), gap=14))

    def _turns(self) -> Iterator[Item]:
        """A button that does not apply leaves its place empty, so that the other stays under the pointer."""
        if self.pages == 1:
            return
        for label, (action, way) in zip(("Newer", "Older"), PAGE_TURNS.items(), strict=True):
            tile = Tile(label, FIT, partial(self.scroll, way), id=f"turn {way}", shortcut=action)
            yield Confined(tile if 0 <= self.page + way < self.pages else Box(), width=180)


def _usher() -> Picture:
    return figure(emoji_for("coach"), "waving")


class ListRow(Tile):
    """A game's room, two lines of words, and who sat at the table."""

    radius: float = 24

    def shows(self) -> tuple[Art, Table] | None:
        """The room, and who sat in it."""
        raise NotImplementedError

    def words(self) -> Box:
        raise NotImplementedError

    def measure(self, look: Look) -> Size:
        return 0, 0

    def show(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        """Each page makes its rows anew, so their presses tell them apart more cheaply than their games."""
        canvas.repeat((self.press, self.rect, highlight, pushed), self.paint, canvas, highlight, pushed)

    def pictures(self) -> list[Picture]:
        if not (shown := self.shows()):
            return []
        room, table = shown
        return [thumbnail(room), *(portrait(seat.avatar, _FACE) for seat in table.seats)]

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        if not (shown := self.shows()):
            self.words().paint(canvas, rect.inset(left=28, right=28))
            return
        view, table = thumbnail(shown[0]), shown[1]
        room = Drawing(lambda _, place: paint_framed(canvas, view, place, self.colour), width=_ROOM_WIDTH)
        line = row(room, Confined(self.words(), grows=True), _company(table), gap=22)
        line.paint(canvas, rect.inset(left=12, top=10, right=24, bottom=10))


def _company(table: Table) -> Box:
    """The portraits are all there, but only a few names have room."""

    def paint_faces(canvas: Canvas, rect: Rect) -> None:
        step = min(_APART * _FACE, rect.width / len(table.seats))
        for at, seat in enumerate(reversed(table.seats)):
            x = rect.right - step * (at + 0.5)
            paint_portrait(canvas, seat.avatar, x, rect.y + 3, step / _APART, theme.EDGE, 2)

    names = list(table.names)
    while len(names) > 2 and len(listed(names)) > _MOST_LETTERS:
        names = [*table.names[: len(names) - 2], counted(len(table.names) - len(names) + 2, "other")]
    words = Text(listed(names), theme.NOTE, theme.MIST, "right")
    return Confined(column(Drawing(paint_faces, height=2.4 * _FACE), words), width=_COMPANY_WIDTH)
