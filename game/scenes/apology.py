"""After an unexpected error: back to the menu, with word of the save and the log."""

from functools import partial
from pathlib import Path

from game.scenes.menu.scene import Menu
from game.storage.error_log import apology, log_error
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.desktop import show_on_desktop
from game.ui.dialogs import Dialog
from game.ui.geometry import MIDDLE, Rect
from game.ui.layout import row
from game.ui.window import Window


class Apology(Dialog):
    dimming = 0.78

    def __init__(self, window: Window, log: Path | None) -> None:
        super().__init__(window, "Sorry, something went wrong", Rect(MIDDLE, 500, 1320, 440), theme.ORANGE)
        self._log, self.focus = log, "back"

    def own_controls(self) -> list[Control]:
        size, show = Rect(0, 0, 320, 84), self._log and partial(show_on_desktop, self._log)
        buttons = row(
            Button("Carry on", size, self.back, id="back", colour=theme.ORANGE),
            Button("Show the log", size, show, id="log", colour=theme.LILAC) if show else None,
            Button("Quit", size, self.window.quit, id="quit", colour=theme.LILAC),
            gap=26,
        )
        return buttons.controls_at(MIDDLE, self.panel.bottom - 76)

    def paint_behind(self, canvas: Canvas) -> None:
        room = self.panel.width - 120
        note = Rect(MIDDLE, self.panel.top + 124, room, 0)
        words = apology(self._log, is_saved=not self.window.home.trouble)
        canvas.paragraph(words, note, theme.STRONG, theme.MIST, "centre")
        if self._log:
            canvas.paragraph(str(self._log), note.moved(0, 96), theme.STRONG, theme.GOLD, "centre")


def apologise(window: Window, error: Exception) -> None:
    """Drop whatever was open, since any of it may be broken."""
    log = log_error(window.home, error)
    window.waiting.abandon()
    if isinstance(menu := window.scenes[0], Menu):
        menu.finish_loading()
    window.start_afresh(Menu(window))
    window.open_scene(Apology(window, log))
