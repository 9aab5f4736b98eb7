"""The saved tables, a page at a time, to continue or delete."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from game.logic.kernel.cards import Art
from game.logic.kernel.seats import Table
from game.room.room import Room
from game.scenes import routes
from game.scenes.backdrops import room_at_hand
from game.scenes.forms import refusal_toasted
from game.scenes.paged_list import ROW, ListRow, PagedList
from game.storage.mods import installed_content
from game.storage.tables import ListedTable, delete_table, listed_tables, open_table, was_hosted
from game.ui import theme
from game.ui.backdrop import Backdrop
from game.ui.controls import Button, Control
from game.ui.dialogs import UNPLACED, Question
from game.ui.layout import Box, Text, column
from game.ui.pane import TitleSign
from game.ui.theme import Colour
from game.ui.window import Window


class TableRow(ListRow):
    saved: ListedTable
    room: Art

    def shows(self) -> tuple[Art, Table]:
        return self.room, self.saved.table

    def words(self) -> Box:
        name = Text(self.label, theme.TITLE, self.colour, "left")
        return column(name, Text(self.saved.summary, theme.NOTE, theme.MIST, "left"), gap=4)


class SavedTables(PagedList[ListedTable]):
    title_sign = TitleSign("SAVED TABLES", theme.GREEN)
    backdrop = Backdrop("diner", has_table=False, light=0.5)
    nothing_yet = "No tables yet", "Every game you start is kept here, move by move."

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._content = installed_content(window.home)
        self._unread = listed_tables(window.home)
        self._tables: list[ListedTable] = []
        self.turn_to(0)

    def entries(self, wanted: int) -> list[ListedTable]:
        self._tables += islice(self._unread, max(0, wanted - len(self._tables)))
        return self._tables

    def row_controls(self, at: int, entry: ListedTable) -> Iterator[Control]:
        table, resume = entry.table, partial(resume_table, self.window, entry)
        colour, room = Colour.of(entry.game.colour), room_at_hand(entry.game, self._content)
        yield TableRow(table.name, ROW, resume, id=table.id, colour=colour, saved=entry, room=room)

    def name_of(self, entry: ListedTable) -> str:
        return entry.table.name

    def delete(self, entry: ListedTable) -> None:
        with refusal_toasted(self.window):
            delete_table(self.window.home, entry.table)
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
    with refusal_toasted(window):
        window.go(routes.Play(Room(open_table(window.home, saved.table), window.home)))
