"""The saved tables, a page at a time, to continue or delete."""

from dataclasses import dataclass
from functools import partial
from itertools import islice

from game.art.lettering import sign
from game.logic.wording import listed
from game.scenes.cabinets import CABINETS
from game.scenes.portrait import paint_portrait
from game.scenes.sitting import resume_table
from game.storage.tables import SavedTable, delete_table, saved_tables
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.dialogs import confirm
from game.ui.geometry import MIDDLE, Rect
from game.ui.scene import Scene
from game.ui.window import Window

_A_PAGE = 6


@dataclass(kw_only=True)
class TableRow(Control):
    saved: SavedTable

    def paint(self, canvas: Canvas, heat: float, pushed: bool) -> None:
        rect, table = self.rect.moved(0, 2 * pushed), self.saved.table
        accent = CABINETS[self.saved.series.match.rules.game.id].accent
        canvas.panel(rect, theme.EDGE.toward(accent, heat), 24, glow=heat)
        left = rect.left + 32
        canvas.text(table.name, left, rect.y - 20, theme.LABEL, accent, align="left", room=720)
        canvas.text(self.saved.summary, left, rect.y + 22, theme.NOTE, theme.MIST, align="left", room=720)
        for at, seat in enumerate(reversed(table.seats)):
            paint_portrait(canvas, seat.avatar, rect.right - 52 - 52 * at, rect.y - 18, 23, theme.EDGE)
        canvas.text(
            listed(table.names), rect.right - 28, rect.y + 28, theme.NOTE, theme.MIST, align="right", room=560
        )


class SavedTables(Scene):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._unread = saved_tables(window.home)
        self._tables: list[SavedTable] = []
        self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        # One more than the page needs tells whether there is a next.
        self._tables += islice(self._unread, max(0, (page + 1) * _A_PAGE + 1 - len(self._tables)))
        self._page = max(0, min(page, (len(self._tables) - 1) // _A_PAGE))
        self.focus = self.controls()[0].id

    def scroll(self, lines: int) -> None:
        self._turn_to(max(0, self._page + lines))

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        start = self._page * _A_PAGE
        for row, saved in enumerate(self._tables[start : start + _A_PAGE]):
            y, table = 236 + 126 * row, saved.table
            open_it = partial(resume_table, self.window, saved)
            controls += [
                TableRow(table.name, Rect(MIDDLE - 55, y, 1380, 108), open_it, id=table.id, saved=saved),
                Tile(
                    f"Delete {table.name}",
                    Rect(MIDDLE + 700, y, 84, 84),
                    partial(self._confirm_delete, saved),
                    id=f"delete {table.id}",
                    icon="🗑️",
                    wordless=True,
                    colour=theme.PINK,
                ),
            ]
        controls.append(Button("Back", Rect(MIDDLE, 1000, 260, 72), self.back, colour=theme.LILAC))
        turns = [
            ("Newer", -1, Action.PAGE_UP, start > 0),
            ("Older", 1, Action.PAGE_DOWN, len(self._tables) > start + _A_PAGE),
        ]
        for label, way, action, possible in turns:
            if possible:
                rect = Rect(MIDDLE + 320 * way, 1000, 220, 72)
                controls.append(Tile(label, rect, partial(self._turn_to, self._page + way), shortcut=action))
        return controls

    def _confirm_delete(self, saved: SavedTable) -> None:
        confirm(
            self.window,
            f"Delete {saved.table.name}?",
            "Delete",
            partial(self._delete, saved),
            way_out="Keep it",
        )

    def _delete(self, saved: SavedTable) -> None:
        delete_table(self.window.home, saved.table)
        self._tables = [other for other in self._tables if other is not saved]
        self._turn_to(self._page)

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(sign("SAVED TABLES", 76, theme.GREEN), MIDDLE, 96)
        if not self._tables:
            canvas.panel(Rect(MIDDLE, 520, 1000, 220), radius=32)
            canvas.text("No tables yet", MIDDLE, 486, theme.HEADING)
            canvas.text(
                "Every game you start is kept here, move by move.", MIDDLE, 560, theme.STRONG, theme.MIST
            )
        self.paint_controls(canvas)
