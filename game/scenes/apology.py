"""After an unexpected error: back to the menu, with word of the save and the log."""

from functools import partial
from pathlib import Path

from game.art.cast import figure
from game.art.icons import emoji_for
from game.scenes.menu.scene import Menu
from game.storage.error_log import apology, log_error
from game.ui import theme
from game.ui.controls import Button
from game.ui.desktop import show_on_desktop
from game.ui.dialogs import UNPLACED, FittedDialog
from game.ui.layout import Aligned, Box, Drawing, Paragraph, column, row
from game.ui.plates import paint_figure
from game.ui.window import Window


class Apology(FittedDialog):
    dimming = 0.78

    def __init__(self, window: Window, log: Path | None) -> None:
        super().__init__(window, "Sorry, something went wrong", theme.ORANGE, 1400)
        self._log, self.focus = log, "back"

    def arranged_for(self) -> object:
        return self.window.home.trouble

    def body(self) -> Box:
        size, show = UNPLACED, self._log and partial(show_on_desktop, self._log)
        buttons = row(
            Button("Carry on", size, self.back, id="back", colour=theme.ORANGE),
            Button("Show the log", size, show, id="log", colour=theme.LILAC) if show else None,
            Button("Quit", size, self.window.quit, id="quit", colour=theme.LILAC),
            gap=26,
            even=True,
        )
        words = Paragraph(apology(self._log, is_saved=not self.window.home.trouble), theme.STRONG)
        said = column(words, Paragraph(str(self._log or ""), theme.STRONG, theme.GOLD), gap=16, grows=True)
        coach = partial(paint_figure, figure(emoji_for("coach"), "fretting"), self.accent)
        return column(row(Drawing(coach, width=260, height=260), said, gap=24), Aligned(buttons), gap=28)


def apologise(window: Window, error: Exception) -> None:
    """Drop whatever was open, since any of it may be broken."""
    log = log_error(window.home, error)
    window.waiting.abandon()
    if isinstance(menu := window.scenes[0], Menu):
        menu.finish_loading()
    window.start_afresh(Menu(window))
    window.open_scene(Apology(window, log))
