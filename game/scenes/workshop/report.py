"""What an update or a removal did, when that is more than the status line can hold."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.storage.mod_sharing import Report
from game.storage.mod_updates import SET_ASIDE
from game.ui import theme
from game.ui.controls import Button
from game.ui.desktop import show_on_desktop
from game.ui.dialogs import UNPLACED, FittedDialog
from game.ui.geometry import FIT
from game.ui.layout import Aligned, Box, Paragraph, column, row
from game.ui.reader import Reader
from game.ui.window import Window

_WIDTH, _LINE_WIDTH = 1320, 1150


class ReportDialog(FittedDialog):
    def __init__(self, window: Window, report: Report, take_file: Callable[[Path], None]) -> None:
        super().__init__(window, report.mod.name, theme.GOLD, _WIDTH)
        self._said, self._take_file, self.focus = [report.headline, *report.notes], take_file, "done"
        self._reader, self._has_set_aside = Reader({"": self._said}, FIT, self.accent), report.has_set_aside

    def body(self) -> Box:
        show = partial(show_on_desktop, self.window.home.folder / SET_ASIDE)
        buttons = row(
            Button("Open set-aside", UNPLACED, show, id="aside", colour=theme.LILAC)
            if self._has_set_aside
            else None,
            Button("Done", UNPLACED, self.back, id="done", colour=self.accent),
            gap=26,
            even=True,
        )
        text = self._reader.box()
        text.height = column(*map(Paragraph, self._said), gap=28).height_in(_LINE_WIDTH, self.look) + 20
        return column(text, Aligned(buttons), gap=20)

    def scroll(self, lines: int) -> None:
        self._reader.scroll(2 * lines)

    def drop(self, file: Path) -> None:
        """As the next of several that were dropped together."""
        self._take_file(file)
