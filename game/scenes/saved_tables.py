"""The saved tables, a page at a time, to continue or delete."""

from dataclasses import dataclass
from functools import partial
from itertools import islice

from game.logic.english import as_sentence
from game.logic.errors import SetupError
from game.room.room import Room
from game.scenes import routes
from game.scenes.paged_list import PagedList, paint_company
from game.storage.tables import ListedTable, delete_table, listed_tables, open_table, was_hosted
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.dialogs import UNPLACED, Question
from game.ui.geometry import Rect
from game.ui.theme import Colour
from game.ui.window import Window


@dataclass(kw_only=True)
class TableRow(Control):
    saved: ListedTable

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect, table = self.rect.moved(0, 2 if pushed else 0), self.saved.table
        accent = Colour.of(self.saved.game.colour)
        canvas.panel(rect, theme.EDGE.toward(accent, highlight), 24, glow=highlight)
        left = rect.left + 32
        canvas.text(table.name, left, rect.y - 20, theme.LABEL, accent, align="left", room=720)
        canvas.text(self.saved.summary, left, rect.y + 22, theme.NOTE, theme.MIST, align="left", room=720)
        paint_company(canvas, table, rect, room=660)


class SavedTables(PagedList[ListedTable]):
    title, accent = "SAVED TABLES", theme.GREEN
    nothing_yet = "No tables yet", "Every game you start is kept here, move by move."

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._unread = listed_tables(window.home)
        self._tables: list[ListedTable] = []
        self.turn_to(0)

    def entries(self, wanted: int) -> list[ListedTable]:
        self._tables += islice(self._unread, max(0, wanted - len(self._tables)))
        return self._tables

    def row_controls(self, row: int, entry: ListedTable, rect: Rect) -> list[Control]:
        resume = partial(resume_table, self.window, entry)
        return [TableRow(entry.table.name, rect, resume, id=entry.table.id, saved=entry)]

    def name_of(self, entry: ListedTable) -> str:
        return entry.table.name

    def delete(self, entry: ListedTable) -> None:
        try:
            delete_table(self.window.home, entry.table)
        except SetupError as refusal:
            self.window.toast(str(refusal))
        else:
            self._tables = [other for other in self._tables if other is not entry]


def resume_table(window: Window, saved: ListedTable) -> None:
    if not was_hosted(window.home, saved.table):
        _resume_here(window, saved)
        return
    rect, host = UNPLACED._replace(width=380), partial(window.go, routes.Lan(reopen=saved))
    play = partial(_resume_here, window, saved)
    answers = [
        Button("Host it again", rect, host, id="host", colour=theme.PINK),
        Button("Play on at this screen", rect, play, id="here", colour=theme.LILAC),
    ]
    note = "Host it, and its guests get their seats back. Here, the screen is passed from hand to hand."
    window.open_scene(Question(window, "This table was a LAN party", answers, theme.PINK, note=note))


def _resume_here(window: Window, saved: ListedTable) -> None:
    try:
        window.go(routes.Play(Room(open_table(window.home, saved.table), window.home)))
    except SetupError as error:
        window.toast(as_sentence(error))
