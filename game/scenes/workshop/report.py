"""What an update or a removal did, when that is more than the status line can hold."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.storage.mod_sharing import Report
from game.storage.mod_updates import SET_ASIDE
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.desktop import show_on_desktop
from game.ui.dialogs import Dialog
from game.ui.geometry import MIDDLE, Rect
from game.ui.layout import Text, column, row
from game.ui.look import Look
from game.ui.reader import Reader
from game.ui.window import Window

_WIDTH, _TALLEST = 1320, 940
_SIDE, _HEAD, _FOOT = 60, 116, 124


class ReportDialog(Dialog):
    def __init__(self, window: Window, report: Report, take_file: Callable[[Path], None]) -> None:
        said, panel = [report.headline, *report.notes], Rect(MIDDLE, 520, _WIDTH, _TALLEST)
        room = Reader.room_in(panel.inset(left=_SIDE, right=_SIDE))
        _, height = column(*(Text(each, wrap_at=room) for each in said), gap=28).size(
            Look.of(window.settings)
        )
        panel = panel._replace(height=min(_TALLEST, _HEAD + height + 40 + _FOOT))
        super().__init__(window, report.mod.name, panel, theme.GOLD)
        area = panel.inset(left=_SIDE, top=_HEAD, right=_SIDE, bottom=_FOOT)
        self._reader, self._take_file, self.focus = Reader({"": said}, area, self.accent), take_file, "done"
        self._aside, self._has_set_aside = window.home.folder / SET_ASIDE, report.has_set_aside

    def own_controls(self) -> Iterator[Control]:
        size, show = Rect(0, 0, 320, 68), partial(show_on_desktop, self._aside)
        yield from self._reader.controls()
        yield from row(
            Button("Open set-aside", size, show, id="aside", colour=theme.LILAC)
            if self._has_set_aside
            else None,
            Button("Done", size, self.back, id="done", colour=self.accent),
            gap=26,
        ).controls_at(MIDDLE, self.panel.bottom - 66)

    def scroll(self, lines: int) -> None:
        self._reader.scroll(2 * lines)

    def drop(self, file: Path) -> None:
        """As the next of several that were dropped together."""
        self._take_file(file)

    def paint_behind(self, canvas: Canvas) -> None:
        self._reader.paint(canvas)
